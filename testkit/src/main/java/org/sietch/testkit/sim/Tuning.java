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
import java.util.function.IntToDoubleFunction;
import org.sietch.api.bots.Tunable;
import org.sietch.kernel.Seat;
import org.sietch.kernel.engine.Library;

/**
 * Improves a level's weights by self-play, with an evolution strategy. Every seat of that level plays each game with its
 * own random variation of the weights, and after a round they move toward the variations that won more often than their
 * faction does. Weights vary by factors, so they stay above 0.
 *
 * <p>One game says very little, so each step is mostly chance. What comes out is the average of the later rounds.
 */
public final class Tuning {
    /** The standard deviation of the logarithm of a variation. */
    private static final double VARIATION = 0.4;
    /** How far one seat's result moves the logarithm of a weight, in the first round and in the last. */
    private static final double FIRST_RATE = 0.006;

    private static final double LAST_RATE = 0.001;

    /** Draws each weight back to where it began, as a share of that step. Without it one that matters little drifts. */
    private static final double TETHER = 0.001;

    /** What a last-turn default costs every seat, in wins. A seat that seeks only its own wins learns to stall. */
    private static final double DULLNESS = 0.3;

    /** The most that one round may move it. */
    private static final double STRIDE = 0.4;

    private final Library library;
    private final String level;
    private final Tunable bot;
    private final List<String> names;
    private final double[] origin;
    private final double[] logs;
    private final Map<String, Score> factions = new HashMap<>();

    /** What a round has led to. */
    public record Round(int number, List<Report> reports, SortedMap<String, Double> weights) {}

    private record Played(long seed, String profile, Seat seat, double reward) {}

    private record Score(int games, double rewards) {}

    private Tuning(Library library, String level, Map<String, Double> start) {
        this.library = library;
        this.level = level;
        if (!(library.bots().get(level) instanceof Tunable tunable)) {
            List<String> levels = library.bots().keySet().stream()
                    .filter(id -> library.bots().get(id) instanceof Tunable)
                    .toList();
            throw new IllegalArgumentException("The level " + level + " has no weights to tune; these have: " + levels);
        }
        bot = tunable.with(tunable.guesses()).with(start);
        names = List.copyOf(bot.weights().keySet());
        logs = bot.weights().values().stream().mapToDouble(Math::log).toArray();
        origin = logs.clone();
    }

    /**
     * Plays each plan once in every round, on new seeds, and returns the weights. The same arguments give the same
     * weights on any number of threads. Throws {@link IllegalArgumentException}, in words for the user.
     *
     * @param start replaces some of the level's {@linkplain Tunable#guesses guesses}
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
        double[] average = tuning.logs.clone();
        for (int round = 0; round < rounds; round++) {
            List<Played> played = new ArrayList<>();
            List<Report> reports = new ArrayList<>();
            for (int i = 0; i < plans.size(); i++) {
                Plan plan = plans.get(i);
                reports.add(tuning.play(plan.withSeed(plan.seed() + (long) round * plans.size() + i), played));
            }
            tuning.learn(played, FIRST_RATE * Math.pow(LAST_RATE / FIRST_RATE, round / Math.max(1.0, rounds - 1)));
            int averaged = Math.max(1, round + 1 - rounds / 2);
            Arrays.setAll(average, i -> average[i] + (tuning.logs[i] - average[i]) / averaged);
            listener.accept(new Round(round + 1, reports, tuning.weights(i -> average[i])));
        }
        return tuning.weights(i -> average[i]);
    }

    private Report play(Plan plan, List<Played> played) {
        Map<Integer, Trial.Result> results = new ConcurrentSkipListMap<>();
        Casting varied = (id, usual, seat, seed) -> id.equals(level) ? varied(seed, seat) : usual;
        Report report = Simulation.run(library, plan, varied, results::put, done -> {});
        results.forEach((game, result) -> result.levels().forEach((seat, id) -> {
            double reward = (result.winners().contains(seat) ? 1 : 0) - (result.endedByDefault() ? DULLNESS : 0);
            if (id.equals(level)) played.add(new Played(plan.seedOf(game), plan.profile(), seat, reward));
        }));
        return report;
    }

    private void learn(List<Played> played, double rate) {
        for (Played each : played)
            factions.merge(
                    key(each),
                    new Score(1, each.reward),
                    (one, other) -> new Score(one.games + 1, one.rewards + other.rewards));
        double[] pull = new double[logs.length];
        for (Played each : played) {
            Score usual = Objects.requireNonNull(factions.get(key(each)));
            double surprise = each.reward - usual.rewards / usual.games;
            double[] variation = variation(each.seed, each.seat);
            for (int i = 0; i < pull.length; i++) pull[i] += surprise * variation[i] - TETHER * (logs[i] - origin[i]);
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

    private Tunable varied(long seed, Seat seat) {
        double[] variation = variation(seed, seat);
        return bot.with(weights(i -> logs[i] + VARIATION * variation[i]));
    }

    private SortedMap<String, Double> weights(IntToDoubleFunction logarithm) {
        SortedMap<String, Double> weights = new TreeMap<>();
        for (int i = 0; i < logs.length; i++) weights.put(names.get(i), Math.exp(logarithm.applyAsDouble(i)));
        return weights;
    }

    private static String key(Played played) {
        return played.profile + "/" + played.seat.id();
    }
}
