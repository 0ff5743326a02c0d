package org.sietch.testkit.sim;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.random.RandomGenerator;
import org.sietch.api.bots.Manners;
import org.sietch.kernel.plugin.Bot;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Amount;
import org.sietch.kernel.prompt.Choice;
import org.sietch.kernel.prompt.Draft;
import org.sietch.kernel.prompt.Prompt;
import org.sietch.kernel.prompt.SeatView;

/**
 * Gives legal answers at random. It knows no rule, but leans toward declining, small numbers and powers not yet seen,
 * so that its games have play in them and come to an end.
 */
public final class RandomBot implements Bot {
    public static final String LEVEL = "random";

    private static final String DONE = "done";
    private static final String HOLD = "hold";

    /** Against 1 for an ordinary action. */
    private static final double DECLINING = 0.7;

    private static final double DECLINING_IN_A_WINDOW = 4;
    private static final double UNSEEN_POWER = 4;

    /** Against 1 for sending nothing unasked. */
    private static final double ANYTIME = 0.08;

    /** An awaited seat looks at its any-time actions at one decision in this many. */
    private static final int DISTRACTION = 10;

    /** A range up to this wide is sampled evenly. */
    private static final int NARROW = 3;

    /** One number in this many is drawn from its whole range. */
    private static final int WILD = 16;

    /** How often it draws again when a bundle's manners reject its choice. */
    private static final int PATIENCE = 100;

    private final Predicate<String> seen;

    public RandomBot() {
        this(power -> true);
    }

    /** A bot that prefers the powers whose ids this test rejects. */
    public RandomBot(Predicate<String> seen) {
        this.seen = seen;
    }

    @Override
    public Optional<Draft> decide(SeatView view, RandomGenerator random) {
        Optional<Draft> chosen = choose(view, random);
        for (int tries = 1;
                tries < PATIENCE
                        && chosen.filter(draft -> !Manners.allAllow(view, draft))
                                .isPresent();
                tries++) {
            chosen = choose(view, random);
        }
        if (chosen.isEmpty() || Manners.allAllow(view, chosen.get())) return chosen;
        // The only mannerly action may be a rare any-time one. A legal answer still beats none.
        Optional<Draft> rude = chosen;
        return view.anytime().stream()
                .map(draft -> fill(draft, random))
                .filter(draft -> Manners.allAllow(view, draft))
                .findFirst()
                .or(() -> view.prompt().isPresent() ? rude : Optional.empty());
    }

    private Optional<Draft> choose(SeatView view, RandomGenerator random) {
        Optional<Prompt> prompt = view.prompt();
        Optional<Draft> chosen = Optional.empty();
        if (prompt.isEmpty() || random.nextInt(DISTRACTION) == 0)
            chosen = pick(view.anytime(), draft -> ANYTIME * novelty(draft), 1, random);
        return chosen.or(() -> prompt.flatMap(open -> pick(open.actions(), draft -> weight(open, draft), 0, random)))
                .map(draft -> fill(draft, random));
    }

    private double weight(Prompt prompt, Draft draft) {
        return switch (draft.type()) {
            case Action.PASS, DONE -> prompt.window() == null ? DECLINING : DECLINING_IN_A_WINDOW;
            case HOLD -> 0;
            default -> novelty(draft);
        };
    }

    private double novelty(Draft draft) {
        return draft.power().filter(seen.negate()).isPresent() ? UNSEEN_POWER : 1;
    }

    private static Optional<Draft> pick(
            List<Draft> drafts, ToDoubleFunction<Draft> weight, double nothing, RandomGenerator random) {
        Draft chosen = null;
        double total = nothing;
        for (Draft draft : drafts) {
            double share = weight.applyAsDouble(draft);
            total += share;
            if (random.nextDouble() * total < share) chosen = draft;
        }
        return Optional.ofNullable(chosen);
    }

    private static Draft fill(Draft empty, RandomGenerator random) {
        Draft draft = empty;
        while (!draft.complete()) {
            Choice<?> choice = draft.choice();
            draft = draft.with(choice instanceof Amount amount ? modest(amount, random) : choice.sample(random));
        }
        return draft;
    }

    private static Object modest(Amount amount, RandomGenerator random) {
        if (amount.max() - amount.min() <= NARROW || random.nextInt(WILD) == 0) return amount.sample(random);
        int value = amount.min();
        while (value < amount.max() && random.nextBoolean()) value++;
        return value;
    }
}
