package org.sietch.testkit.sim;

import java.util.List;
import java.util.Locale;
import java.util.SortedMap;
import java.util.TreeMap;

/** Who won, how and when. */
final class Balance {
    /** The winners of a game who were of more than one level. */
    static final String MIXED = "mixed";

    final SortedMap<String, Integer> winsByFaction = new TreeMap<>();
    final SortedMap<String, Integer> winsByLevel = new TreeMap<>();
    final SortedMap<String, Integer> gamesByFaction = new TreeMap<>();
    final SortedMap<String, Integer> gamesByWinningLevel = new TreeMap<>();
    final SortedMap<String, Integer> gamesByEnding = new TreeMap<>();
    final SortedMap<Integer, Integer> gamesByTurns = new TreeMap<>();

    private int games;
    private int defaults;
    private long winners;
    private long winnersSquared;

    void add(Trial.Result result) {
        result.levels().forEach((seat, level) -> {
            int wins = result.winners().contains(seat) ? 1 : 0;
            winsByFaction.merge(seat.id(), wins, Integer::sum);
            winsByLevel.merge(level, wins, Integer::sum);
            gamesByFaction.merge(seat.id(), 1, Integer::sum);
        });
        List<String> levels =
                result.winners().stream().map(result.levels()::get).distinct().toList();
        if (!levels.isEmpty()) gamesByWinningLevel.merge(levels.size() == 1 ? levels.get(0) : MIXED, 1, Integer::sum);
        String ending = result.ending()
                .map(rank -> rank.name().toLowerCase(Locale.ROOT).replace('_', '-'))
                .orElse("other");
        gamesByEnding.merge(ending, 1, Integer::sum);
        gamesByTurns.merge(result.turns(), 1, Integer::sum);
        if (result.endedByDefault()) defaults++;
        games++;
        winners += result.winners().size();
        winnersSquared += (long) result.winners().size() * result.winners().size();
    }

    SortedMap<String, Share> factionShares() {
        SortedMap<String, Share> shares = new TreeMap<>();
        gamesByFaction.forEach((faction, played) ->
                shares.put(faction, Share.counted(winsByFaction.getOrDefault(faction, 0), played)));
        return shares;
    }

    /** Allies win together, so their seats count as one trial and not as two. */
    SortedMap<String, Share> levelShares() {
        SortedMap<String, Share> shares = new TreeMap<>();
        double trials = (double) winners * winners / Math.max(1, winnersSquared);
        winsByLevel.forEach((level, wins) -> shares.put(level, Share.of((double) wins / Math.max(1, winners), trials)));
        return shares;
    }

    Share lastTurnDefaults() {
        return Share.counted(defaults, games);
    }
}
