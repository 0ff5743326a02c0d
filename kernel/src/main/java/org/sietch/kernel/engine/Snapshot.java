package org.sietch.kernel.engine;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sietch.kernel.Outcome;
import org.sietch.kernel.Seat;

/**
 * The stored form of a game's state. It names no class.
 *
 * @param serial how many phases have been played
 * @param lines the length of the chronicle
 */
record Snapshot(
        int serial,
        int turn,
        String phase,
        List<Seat> seats,
        String key,
        long draws,
        int lines,
        @Nullable Outcome outcome,
        List<Pile> piles,
        List<Custody.Stock> goods,
        List<FactEntry> facts,
        List<Facts.Cancellation> cancellations) {

    Snapshot withCustody(List<Pile> otherPiles, List<Custody.Stock> otherGoods) {
        return new Snapshot(
                serial, turn, phase, seats, key, draws, lines, outcome, otherPiles, otherGoods, facts, cancellations);
    }
}
