package org.sietch.ecaz;

import java.util.List;
import java.util.Optional;
import org.sietch.api.board.Board;
import org.sietch.api.board.Territory;
import org.sietch.api.forces.Forces;
import org.sietch.api.turn.Alliances;
import org.sietch.kernel.Few;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;

/** The seat that this bundle is about. */
public final class Ecaz {
    public static final Seat SEAT = new Seat("ecaz");

    private Ecaz() {}

    public static Optional<Seat> ally(Table table) {
        return Alliances.allyOf(table, SEAT);
    }

    /** The territories of the map in which both Ecaz and its ally have forces that occupy. */
    public static List<Territory> shared(Table table) {
        return ally(table)
                .map(ally -> Few.from(Forces.territories(table, SEAT))
                        .filter(territory -> Forces.occupies(table, ally, territory)))
                .orElse(Few.of());
    }

    /** The strongholds among them that no third faction contests. */
    public static long sharedStrongholds(Table table) {
        return Few.from(shared(table))
                .filter(territory -> Board.of(table).land(territory).stronghold()
                        && Forces.controller(table, territory).isPresent())
                .size();
    }
}
