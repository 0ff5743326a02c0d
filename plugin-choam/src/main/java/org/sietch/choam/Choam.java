package org.sietch.choam;

import java.util.Optional;
import org.sietch.api.turn.Alliances;
import org.sietch.kernel.Audience;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;

/** The seat that this bundle is about. */
public final class Choam {
    public static final Seat SEAT = new Seat("choam");

    /** For what CHOAM alone knows. */
    public static final Audience ALONE = Audience.of(SEAT);

    private Choam() {}

    public static Optional<Seat> ally(Table table) {
        return Alliances.allyOf(table, SEAT);
    }
}
