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
 * @param powersUnused powers that were in play in some game and used in none
 * @param unmet the pairs, such as {@code guild+nexus}, of factions and modules that were each in some game, but never
 *     in the same one
 * @param digest the same for the same options, on any number of threads, audited or not
 */
public record Report(
        int games,
        int finished,
        List<Failure> failures,
        long decisions,
        long windows,
        long battles,
        double cpuSeconds,
        double meanTurns,
        SortedMap<String, Integer> winsByFaction,
        SortedMap<String, Integer> winsByLevel,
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

    public boolean passed() {
        return failures.isEmpty();
    }
}
