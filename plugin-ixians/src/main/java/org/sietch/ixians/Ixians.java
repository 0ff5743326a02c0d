package org.sietch.ixians;

import org.sietch.api.content.ForceKind;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;

/** What the faction's powers share. */
public final class Ixians {
    public static final Seat SEAT = new Seat("ixians");
    public static final String CYBORG = "cyborg";
    public static final String SUBOID = "suboid";

    private Ixians() {}

    public static ForceKind kind(Table table, String id) {
        return table.lookup(ForceKind.ALL, id);
    }
}
