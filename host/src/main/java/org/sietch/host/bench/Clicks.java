package org.sietch.host.bench;

import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import org.sietch.host.util.SetupException;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Setup;
import org.sietch.kernel.engine.Checkpoint;
import org.sietch.kernel.engine.Library;
import org.sietch.kernel.engine.Match;
import org.sietch.kernel.engine.Pause;
import org.sietch.kernel.plugin.Bot;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Draft;
import org.sietch.kernel.prompt.Input;

/** Counts the clicks that six people need in whole games, when they answer as the {@code normal} bot does. */
public final class Clicks {
    private static final int SEATS = 6;

    private final Bot bot;
    private final Map<Seat, int[]> clicksAndPassesByFaction = new TreeMap<>(Comparator.comparing(Seat::id));
    private int endings;

    /**
     * Means for one seat in one game.
     *
     * @param endings the clicks that only end a turn of shipment, revival or alliances
     */
    public record Result(
            int games,
            double clicks,
            double barePasses,
            double endings,
            double passShare,
            Map<String, Double> byFaction) {}

    /** What each seat orders at the start, for the whole game. */
    public record Habits(boolean usual, @Nullable Integer priceLimit) {}

    private Clicks(Bot bot) {
        this.bot = bot;
    }

    public static Result run(Library library, String profile, int games, Habits habits) {
        Bot bot = library.bots().get("normal");
        if (bot == null) throw new SetupException("Counting clicks needs the normal bot");
        Clicks clicks = new Clicks(bot);
        for (int seed = 1; seed <= games; seed++) {
            RandomGenerator random = new SplittableRandom(seed);
            Setup setup = library.setup(
                    library.profile(profile).orElseThrow(),
                    Setup.Band.ADVANCED,
                    Collections.nCopies(SEATS, new Library.Wish(null, false, null)),
                    List.of(),
                    Setup.Pace.CONFIRM,
                    random);
            clicks.play(Match.start(Checkpoint.prepare(library.rules(setup), "clicks " + seed)), habits, random);
        }
        return clicks.result(games);
    }

    private void play(Match start, Habits habits, RandomGenerator random) {
        Match match = start;
        for (Seat seat : start.pause().table().seats()) {
            int given = 0;
            if (habits.usual())
                match = match.apply(new Input(seat, "orders-" + given++, "usual-orders", Map.of("until", "game")));
            if (habits.priceLimit() != null)
                match = match.apply(new Input(
                        seat,
                        "orders-" + given++,
                        "routine-order",
                        Map.of("routine", "pass-above", "until", "game", "limit", habits.priceLimit())));
            count(seat, given, 0);
        }
        while (!match.pause().over()) {
            Pause pause = match.pause();
            Seat seat = pause.pending().get(0);
            Input input = bot.decide(pause.seatView(seat), random).orElseThrow().input();
            boolean passes = input.type()
                    .equals(pause.window().map(open -> open.kind().pass()).orElse(Action.PASS));
            count(seat, 1 + fieldsToSet(pause.form(input), input), passes ? 1 : 0);
            if (input.type().equals("done")) endings++;
            match = match.apply(input);
        }
    }

    /** One click sets a field, and none is needed where the form begins with the wanted value. */
    private static int fieldsToSet(Draft form, Input input) {
        int clicks = 0;
        for (Draft draft = form; !draft.complete(); ) {
            Object wanted =
                    Objects.requireNonNull(input.fields().get(draft.field().name()));
            if (!draft.choice().preset().equals(Optional.of(wanted))) clicks++;
            draft = draft.with(wanted);
        }
        return clicks;
    }

    private void count(Seat seat, int clicks, int passes) {
        int[] counts = clicksAndPassesByFaction.computeIfAbsent(seat, key -> new int[2]);
        counts[0] += clicks;
        counts[1] += passes;
    }

    private Result result(int games) {
        Map<String, Double> shares = new LinkedHashMap<>();
        clicksAndPassesByFaction.forEach((seat, counts) -> shares.put(seat.id(), ratio(counts[1], counts[0])));
        int clicks = clicksAndPassesByFaction.values().stream()
                .mapToInt(counts -> counts[0])
                .sum();
        int passes = clicksAndPassesByFaction.values().stream()
                .mapToInt(counts -> counts[1])
                .sum();
        int seats = games * SEATS;
        return new Result(
                games,
                ratio(clicks, seats),
                ratio(passes, seats),
                ratio(endings, seats),
                ratio(passes, clicks),
                shares);
    }

    private static double ratio(int part, int whole) {
        return Math.round(1000.0 * part / whole) / 1000.0;
    }
}
