package org.sietch.testkit.sim;

import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.List;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;

/** Adds games up, in whatever order they finish. It keeps no game alive. */
final class Tally {
    private final String[] digests;
    private final List<Report.Failure> failures = new ArrayList<>();
    private final SortedMap<String, Integer> winsByFaction = new TreeMap<>();
    private final SortedMap<String, Integer> winsByLevel = new TreeMap<>();
    private final SortedMap<String, Integer> powersUsed = new TreeMap<>();
    private final Set<String> powersInPlay = new TreeSet<>();
    private final SortedMap<String, Set<String>> company = new TreeMap<>();
    private int recorded;
    private long decisions;
    private long windows;
    private long battles;
    private long turns;
    private long cpuNanos;

    Tally(int games) {
        digests = new String[games];
    }

    synchronized void add(int game, Trial.Result result) {
        if (!record(game, result.digest())) return;
        decisions += result.decisions();
        windows += result.windows();
        battles += result.battles();
        turns += result.turns();
        result.levels().forEach((seat, level) -> {
            int wins = result.winners().contains(seat) ? 1 : 0;
            winsByFaction.merge(seat.id(), wins, Integer::sum);
            winsByLevel.merge(level, wins, Integer::sum);
        });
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
        int finished = recorded - failures.size();
        return new Report(
                digests.length,
                finished,
                failures.stream()
                        .sorted(Comparator.comparingInt(Report.Failure::game))
                        .toList(),
                decisions,
                windows,
                battles,
                cpuNanos / 1e9,
                finished == 0 ? 0 : (double) turns / finished,
                winsByFaction,
                winsByLevel,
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
