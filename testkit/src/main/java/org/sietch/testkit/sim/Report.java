package org.sietch.testkit.sim;

import java.util.List;
import java.util.SortedMap;
import org.sietch.kernel.engine.Fault;

/**
 * What {@code sietch simulate --json} prints. The counts cover finished games.
 *
 * @param cpuSeconds the processor time of the threads that played and audited
 * @param winsByFaction each member of a winning alliance counts
 * @param winsByLevel each winning seat counts
 * @param fallbacks the games in which a bot failed, so that a random answer stood in. An audit counts them as failures.
 * @param gamesByFaction in how many games each was seated
 * @param factionShares the share of those games that it won
 * @param levelShares each level's share of all winning seats
 * @param gamesByWinningLevel a game that allies of different levels won counts as {@code mixed}
 * @param gamesByEnding by the rank of the winning claim, such as {@code strongholds} or {@code default}
 * @param lastTurnDefaults the games that nobody won, or was foretold to win, by strongholds
 * @param answerTimes by level, for the answers to everything but windows
 * @param powersUnused powers that were in play in some game and used in none
 * @param unmet the pairs, such as {@code guild+nexus}, of factions and modules that were each in some game, but never
 *     in the same one
 * @param digest the same for the same options, on any number of threads, audited or not
 */
public record Report(
        int games,
        int finished,
        List<Failure> failures,
        List<Fallback> fallbacks,
        long decisions,
        long windows,
        long battles,
        double cpuSeconds,
        double meanTurns,
        SortedMap<String, Integer> winsByFaction,
        SortedMap<String, Integer> winsByLevel,
        SortedMap<String, Integer> gamesByFaction,
        SortedMap<String, Share> factionShares,
        SortedMap<String, Share> levelShares,
        SortedMap<String, Integer> gamesByWinningLevel,
        SortedMap<String, Integer> gamesByEnding,
        SortedMap<Integer, Integer> gamesByTurns,
        Share lastTurnDefaults,
        SortedMap<String, Timing> answerTimes,
        SortedMap<String, Integer> powersUsed,
        List<String> powersUnused,
        List<String> unmet,
        String digest) {

    /**
     * A game that did not finish cleanly.
     *
     * @param game its number in the run, from 0
     * @param command repeats this one game
     * @param suspects the powers that may be behind it, the likeliest first
     * @param trace where the code was, innermost call first
     */
    public record Failure(
            int game, String message, String command, Fault fault, List<String> suspects, List<String> trace) {}

    /**
     * A game in which a bot failed.
     *
     * @param message the first failure
     */
    public record Fallback(int game, int times, String message, String command) {}

    /** Elapsed time, so it includes any wait for a core. */
    public record Timing(long answers, double medianMillis, double p99Millis, double longestMillis) {}

    public boolean passed() {
        return failures.isEmpty();
    }
}
