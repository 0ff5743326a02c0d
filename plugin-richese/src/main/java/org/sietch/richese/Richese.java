package org.sietch.richese;

import org.sietch.kernel.Audience;
import org.sietch.kernel.Seat;
import org.sietch.kernel.custody.Exposure;
import org.sietch.kernel.custody.PlaceKind;

/** The seat that this bundle is about. */
public final class Richese {
    public static final Seat SEAT = new Seat("richese");

    /** For what Richese alone knows. */
    public static final Audience ALONE = Audience.of(SEAT);

    private Richese() {}

    /** Places that Richese sees into, and whose size everyone knows. */
    public static PlaceKind placeKind(String id) {
        return PlaceKind.of(id, (table, place, viewer) -> SEAT.equals(viewer) ? Exposure.OPEN : Exposure.SIZE);
    }
}
