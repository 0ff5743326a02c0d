package org.sietch.testkit.sim;

import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;

/** Adds games up, in whatever order they finish. It keeps no game alive. */
final class Tally {
    private final String[] digests;
    private final List<Report.Failure> failures = new ArrayList<>();
    private final Plan plan;
    private final List<Report.Fallback> fallbacks = new ArrayList<>();
    private final Balance balance = new Balance();
    private final Map<String, Stopwatch> times = new TreeMap<>();
    private final SortedMap<String, Integer> powersUsed = new TreeMap<>();
    private final Set<String> powersInPlay = new TreeSet<>();
    private final SortedMap<String, Set<String>> company = new TreeMap<>();
    private int recorded;
    private int skipped;
    private long decisions;
    private long windows;
    private long battles;
    private long turns;
    private long cpuNanos;

    Tally(Plan plan) {
        this.plan = plan;
        digests = new String[plan.games()];
    }

    synchronized int recorded() {
        return recorded;
    }

    synchronized void add(int game, Trial.Result result) {
        if (!record(game, result.digest())) return;
        decisions += result.decisions();
        windows += result.windows();
        battles += result.battles();
        turns += result.turns();
        balance.add(result);
        result.times()
                .forEach((level, time) ->
                        times.computeIfAbsent(level, key -> new Stopwatch()).add(time));
        if (!result.lapses().isEmpty())
            fallbacks.add(new Report.Fallback(
                    game, result.lapses().size(), result.lapses().get(0), plan.repeating(game)));
        result.powersUsed().forEach((id, count) -> powersUsed.merge(id, count, Integer::sum));
        powersInPlay.addAll(result.powersInPlay());
        List<String> together = new ArrayList<>(result.modules());
        result.levels().keySet().forEach(seat -> together.add(seat.id()));
        together.forEach(
                id -> company.computeIfAbsent(id, key -> new HashSet<>()).addAll(together));
    }

    synchronized void add(Report.Failure failure) {
        if (record(failure.game(), "failed")) failures.add(failure);
    }

    /** Gives up the games that nobody has begun. */
    synchronized void skipFrom(int first) {
        for (int game = first; game < digests.length; game++) {
            if (record(game, "skipped")) skipped++;
        }
    }

    synchronized void spent(long nanos) {
        cpuNanos += nanos;
    }

    /** Waits a while for the last game, and says whether it is in. */
    @SuppressWarnings("WaitNotInLoop") // the caller loops, and watches for stalls in between
    synchronized boolean awaitAll(long millis) throws InterruptedException {
        if (recorded < digests.length) wait(millis);
        return recorded == digests.length;
    }

    synchronized Report report() {
        int finished = recorded - failures.size() - skipped;
        SortedMap<String, Report.Timing> answerTimes = new TreeMap<>();
        times.forEach((level, time) -> answerTimes.put(level, time.timing()));
        answerTimes.values().removeIf(timing -> timing.answers() == 0);
        return new Report(
                digests.length,
                finished,
                failures.stream()
                        .sorted(Comparator.comparingInt(Report.Failure::game))
                        .toList(),
                fallbacks.stream()
                        .sorted(Comparator.comparingInt(Report.Fallback::game))
                        .toList(),
                decisions,
                windows,
                battles,
                cpuNanos / 1e9,
                finished == 0 ? 0 : (double) turns / finished,
                balance.winsByFaction,
                balance.winsByLevel,
                balance.gamesByFaction,
                balance.factionShares(),
                balance.levelShares(),
                balance.gamesByWinningLevel,
                balance.gamesByEnding,
                balance.gamesByTurns,
                balance.lastTurnDefaults(),
                answerTimes,
                powersUsed,
                powersInPlay.stream().filter(id -> !powersUsed.containsKey(id)).toList(),
                unmet(),
                digest());
    }

    private List<String> unmet() {
        List<String> pairs = new ArrayList<>();
        company.forEach((one, met) -> company.tailMap(one).keySet().stream()
                .filter(other -> !met.contains(other))
                .forEach(other -> pairs.add(one + "+" + other)));
        return pairs;
    }

    /** An abandoned game may still come to an end, and must not count twice. */
    private boolean record(int game, String digest) {
        if (digests[game] != null) return false;
        digests[game] = digest;
        if (++recorded == digests.length) notifyAll();
        return true;
    }

    private String digest() {
        try {
            byte[] all = String.join(" ", digests).getBytes(StandardCharsets.UTF_8);
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(all), 0, 16);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every Java runtime has SHA-256", e);
        }
    }
}
