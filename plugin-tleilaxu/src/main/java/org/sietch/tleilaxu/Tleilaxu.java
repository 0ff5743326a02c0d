package org.sietch.tleilaxu;

import org.sietch.kernel.Seat;

/** What the faction's powers share. */
public final class Tleilaxu {
    public static final Seat SEAT = new Seat("tleilaxu");

    private Tleilaxu() {}
}
