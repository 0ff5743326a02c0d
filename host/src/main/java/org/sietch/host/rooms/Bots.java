package org.sietch.host.rooms;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.logging.Logger;
import java.util.random.RandomGenerator;
import org.sietch.host.bundles.Lease;
import org.sietch.host.store.Overtaken;
import org.sietch.host.store.StoreException;
import org.sietch.host.util.Tokens;
import org.sietch.kernel.Line;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.engine.Pause;
import org.sietch.kernel.plugin.Bot;
import org.sietch.kernel.prompt.Draft;
import org.sietch.kernel.prompt.Input;
import org.sietch.kernel.prompt.Prompt;
import org.sietch.kernel.prompt.SeatView;
import org.sietch.testkit.sim.RandomBot;

/** Consults computer players. They are not pinned to a game: each decision uses the bundles that are active then. */
final class Bots {
    /** The level whose advice a person is given. */
    static final String ADVISER = "expert";

    private static final Logger LOG = Logger.getLogger(Bots.class.getName());
    private static final Bot FALLBACK = new RandomBot();

    private final Map<String, Bot> levels;
    private final RandomGenerator random = new SplittableRandom(Tokens.random().nextLong());

    private final Bench bench;

    Bots(Lease active, Bench bench) {
        levels = active.library().bots();
        this.bench = bench;
    }

    /** One decision from each bot that is due at the step's open event, for as long as that event stays open. */
    Step play(Step step, Map<Seat, String> seats) {
        Optional<String> event = step.match().pause().event();
        List<Seat> order = new ArrayList<>(seats.keySet());
        // The first response closes a window, so no seat may always be first. A bot that is not awaited goes before
        // those that are, since their answer may end what it was told of.
        Collections.rotate(order, random.nextInt(order.size()));
        order.sort(Comparator.comparing(step.match().pause().pending()::contains));
        for (Seat seat : order) {
            Pause pause = step.match().pause();
            if (!pause.event().equals(event)) break;
            boolean window = pause.window().isPresent();
            if (!pause.pending().contains(seat) && (window || !step.told().contains(seat))) continue;
            if (!window) step.consulted(seat);
            decide(Objects.requireNonNull(seats.get(seat)), pause, seat).ifPresent(step::apply);
        }
        return step;
    }

    /** Answers the open event for people who are out of time. It passes a window, and sends nothing unasked. */
    Step answerFor(Step step, List<Seat> late) {
        Optional<String> event = step.match().pause().event();
        for (Seat seat : late) {
            Pause pause = step.match().pause();
            if (!pause.event().equals(event) || !pause.pending().contains(seat)) continue;
            Prompt prompt = pause.prompt(seat).orElseThrow();
            step.apply(pause.window()
                    .flatMap(window -> prompt.action(window.kind().pass()))
                    .map(Draft::input)
                    .or(() -> decide(ADVISER, pause, new Asked(pause.seatView(seat))))
                    .orElseThrow());
        }
        return step;
    }

    /** A seat's view without its any-time actions. */
    private record Asked(SeatView whole) implements SeatView {
        @Override
        public Seat seat() {
            return whole.seat();
        }

        @Override
        public Table table() {
            return whole.table();
        }

        @Override
        public Optional<Prompt> prompt() {
            return whole.prompt();
        }

        @Override
        public List<Draft> anytime() {
            return List.of();
        }

        @Override
        public List<Line> chronicle() {
            return whole.chronicle();
        }
    }

    /** The adviser's answer for an awaited seat, unless it is benched. */
    Optional<Input> suggest(Pause pause, Seat seat) {
        Bot adviser = levels.get(ADVISER);
        return adviser != null && bench.holds(adviser) ? Optional.empty() : decide(ADVISER, pause, seat);
    }

    /** A legal input, which is present whenever the seat is awaited. */
    private Optional<Input> decide(String level, Pause pause, Seat seat) {
        return decide(level, pause, pause.seatView(seat));
    }

    private Optional<Input> decide(String level, Pause pause, SeatView view) {
        Bot bot = levels.get(level);
        if (bot == null || bench.holds(bot)) return checked(FALLBACK, pause, view);
        try {
            return bench.timing(level, bot, () -> checked(bot, pause, view));
        } catch (StoreException | Overtaken e) {
            // Old lines could not be fetched. That is no fault of the bot's, and it will be asked again.
            throw e;
        } catch (RuntimeException | LinkageError | StackOverflowError | AssertionError e) {
            LOG.warning("The " + level + " bot failed in phase " + pause.table().phase() + ", so this move is random: "
                    + e);
            return checked(FALLBACK, pause, view);
        }
    }

    private Optional<Input> checked(Bot bot, Pause pause, SeatView view) {
        Seat seat = view.seat();
        Optional<Input> input = bot.decide(view, random).map(Draft::input);
        if (input.isPresent()) {
            if (!seat.equals(input.get().seat())) throw new IllegalStateException("It answered for another seat");
            pause.check(input.get());
        } else if (pause.pending().contains(seat)) {
            throw new IllegalStateException("It gave no answer");
        }
        return input;
    }
}
