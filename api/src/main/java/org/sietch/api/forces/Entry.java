package org.sietch.api.forces;

import org.jspecify.annotations.Nullable;
import org.sietch.api.board.Location;
import org.sietch.api.board.Territory;
import org.sietch.kernel.Seat;

/**
 * A wish to bring forces into a location.
 *
 * @param from the territory they leave, or null for reserves
 */
public record Entry(
        Seat seat, Location to, Manner manner, @Nullable Territory from) {
    /** How forces get somewhere. */
    public enum Manner {
        /** A shipment. */
        SHIP,
        /** A shipment that the storm does not close. */
        SHIP_INTO_STORM,
        /** The end of a move. */
        MOVE,
        /** Passing through in a move. */
        CROSS,
        /** A worm ride. */
        RIDE,
        /** An effect puts them there, free, and it is neither a shipment nor a move. */
        SEND,
        /** They come along with another faction's shipment. */
        ACCOMPANY
    }
}
