package org.sietch.bots.judgement;

import java.util.List;
import java.util.function.Predicate;
import org.sietch.api.board.Board;
import org.sietch.api.board.Land;
import org.sietch.api.board.Location;
import org.sietch.api.bots.Counsel;
import org.sietch.api.forces.Forces;
import org.sietch.api.forces.Stack;
import org.sietch.api.turn.Alliances;
import org.sietch.api.turn.Victory;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;

/** How near the sides are to a stronghold victory. */
public final class Standing {
    private Standing() {}

    /** How many more strongholds a seat's side needs, counting those it would control if it won every battle. */
    public static int lacking(Table table, Seat seat) {
        List<Seat> side = Alliances.side(table, seat);
        return table.query(Victory.NEEDED, seat) - occupied(table, side);
    }

    public static int occupied(Table table, List<Seat> seats) {
        return (int) Board.of(table).territories(Land.Terrain.STRONGHOLD).stream()
                .filter(stronghold -> seats.stream().anyMatch(seat -> Forces.occupies(table, seat, stronghold)))
                .count();
    }

    public static boolean isFriend(Counsel counsel, Seat other) {
        return Alliances.side(counsel.table(), counsel.seat()).contains(other);
    }

    /** What the bot gains if every force in some locations dies. Its own side's losses weigh more than a rival's. */
    public static double ifDestroyed(Counsel counsel, Predicate<Location> where) {
        double gain = 0;
        for (Seat seat : counsel.table().seats()) {
            gain += Stack.total(Forces.where(counsel.table(), seat, where)) * (isFriend(counsel, seat) ? -1.5 : 0.7);
        }
        return gain;
    }
}
