package org.sietch.moritani;

import org.sietch.kernel.Seat;

/** The seat that this bundle is about. */
public final class Moritani {
    public static final Seat SEAT = new Seat("moritani");

    private Moritani() {}
}
