package org.sietch.bots.judgement;

import org.sietch.api.board.Land;
import org.sietch.kernel.Few;

/** One territory as it stands. Seats are numbered as in the {@link Survey}, and sets of them are bits. */
final class Site {
    final Land land;
    /** By seat: its forces, their strength with all the spice that they can take, and with none. */
    final int[] forces;

    final double[] supported;
    final double[] bare;
    Few<Spot> spots = Few.of();

    int present;
    /** Those who are there without occupying it. */
    int passive;

    // What the position adds: whether it has looked at it, the strongest rival there or -1, and its latest odds of
    // holding the territory.
    boolean entered;
    int foe = -1;
    double odds = 1;

    /** The chance that no later shipment takes it, if the seat has it to itself. The race works it out. */
    double safety = 1;

    Site(Land land, int seats) {
        this.land = land;
        forces = new int[seats];
        supported = new double[seats];
        bare = new double[seats];
    }

    int occupants() {
        return present & ~passive;
    }

    boolean isPassive(int seat) {
        return (passive >> seat & 1) != 0;
    }

    boolean isHeldBy(int seat) {
        return forces[seat] > 0 && !isPassive(seat);
    }

    /** The highest dial that a seat can pay for. */
    double dial(int seat, double spice) {
        if (forces[seat] <= 0) return 0;
        return bare[seat] + (supported[seat] - bare[seat]) * Math.min(1, spice / forces[seat]);
    }
}
