package org.sietch.testkit.sim;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.SplittableRandom;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentSkipListMap;
import java.util.function.Consumer;
import org.sietch.api.bots.Tunable;
import org.sietch.kernel.Seat;
import org.sietch.kernel.engine.Library;

/**
 * Improves a level's weights by self-play, with an evolution strategy. Every seat of that level plays each game with its
 * own random variation of the weights, and after a round they move toward the variations that won more often than their
 * faction does. Weights vary by factors, so they stay above 0.
 */
public final class Tuning {
    /** The standard deviation of the logarithm of a variation. */
    private static final double VARIATION = 0.4;
    /** How far one seat's result moves the logarithm of a weight. The last round moves it a third as far. */
    private static final double RATE = 0.006;
    /** The most that one round may move it. */
    private static final double STRIDE = 0.4;

    private final Library library;
    private final String level;
    private final Tunable bot;
    private final List<String> names;
    private final double[] logs;
    private final Map<String, Score> factions = new HashMap<>();

    /** What a round has led to. */
    public record Round(int number, List<Report> reports, SortedMap<String, Double> weights) {}

    private record Played(long seed, String profile, Seat seat, int wins) {}

    private record Score(int games, int wins) {}

    private Tuning(Library library, String level, Map<String, Double> start) {
        this.library = library;
        this.level = level;
        if (!(library.bots().get(level) instanceof Tunable tunable)) {
            List<String> levels = library.bots().keySet().stream()
                    .filter(id -> library.bots().get(id) instanceof Tunable)
                    .toList();
            throw new IllegalArgumentException("The level " + level + " has no weights to tune; these have: " + levels);
        }
        bot = tunable.with(start);
        names = List.copyOf(bot.weights().keySet());
        logs = bot.weights().values().stream().mapToDouble(Math::log).toArray();
    }

    /**
     * Plays each plan once in every round, on new seeds, and returns the last weights. The same arguments give the same
     * weights on any number of threads. Throws {@link IllegalArgumentException}, in words for the user.
     *
     * @param start replaces some of the level's own weights
     */
    public static SortedMap<String, Double> run(
            Library library,
            String level,
            Map<String, Double> start,
            List<Plan> plans,
            int rounds,
            Consumer<Round> listener) {
        if (rounds < 1) throw new IllegalArgumentException("There must be at least 1 round, not " + rounds);
        if (!plans.stream().allMatch(plan -> plan.bots().contains(level)))
            throw new IllegalArgumentException("The level " + level + " must have a seat in the games that tune it");
        Tuning tuning = new Tuning(library, level, start);
        for (int round = 0; round < rounds; round++) {
            List<Played> played = new ArrayList<>();
            List<Report> reports = new ArrayList<>();
            for (int i = 0; i < plans.size(); i++) {
                Plan plan = plans.get(i);
                reports.add(tuning.play(plan.withSeed(plan.seed() + (long) round * plans.size() + i), played));
            }
            tuning.learn(played, RATE / (1 + 2.0 * round / Math.max(1, rounds - 1)));
            listener.accept(new Round(round + 1, reports, tuning.weights(new double[tuning.logs.length])));
        }
        return tuning.weights(new double[tuning.logs.length]);
    }

    private Report play(Plan plan, List<Played> played) {
        Map<Integer, Trial.Result> results = new ConcurrentSkipListMap<>();
        Casting varied = (id, usual, seat, seed) -> id.equals(level) ? bot.with(weights(variation(seed, seat))) : usual;
        Report report = Simulation.run(library, plan, varied, results::put, done -> {});
        results.forEach((game, result) -> result.levels().forEach((seat, id) -> {
            int wins = result.winners().contains(seat) ? 1 : 0;
            if (id.equals(level)) played.add(new Played(plan.seedOf(game), plan.profile(), seat, wins));
        }));
        return report;
    }

    private void learn(List<Played> played, double rate) {
        for (Played each : played)
            factions.merge(
                    key(each),
                    new Score(1, each.wins),
                    (one, other) -> new Score(one.games + 1, one.wins + other.wins));
        double[] pull = new double[logs.length];
        for (Played each : played) {
            Score usual = Objects.requireNonNull(factions.get(key(each)));
            double surprise = each.wins - (double) usual.wins / usual.games;
            double[] variation = variation(each.seed, each.seat);
            for (int i = 0; i < pull.length; i++) pull[i] += surprise * variation[i];
        }
        for (int i = 0; i < logs.length; i++) logs[i] += Math.max(-STRIDE, Math.min(STRIDE, rate * pull[i]));
    }

    private double[] variation(long seed, Seat seat) {
        SplittableRandom random = new SplittableRandom(
                new SplittableRandom(seed).nextLong() + seat.id().hashCode());
        double[] variation = new double[logs.length];
        Arrays.setAll(variation, i -> random.nextGaussian());
        return variation;
    }

    private SortedMap<String, Double> weights(double[] variation) {
        SortedMap<String, Double> weights = new TreeMap<>();
        for (int i = 0; i < logs.length; i++) weights.put(names.get(i), Math.exp(logs[i] + VARIATION * variation[i]));
        return weights;
    }

    private static String key(Played played) {
        return played.profile + "/" + played.seat.id();
    }
}
