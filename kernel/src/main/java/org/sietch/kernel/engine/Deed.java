package org.sietch.kernel.engine;

import org.sietch.kernel.Audience;

/**
 * Something that a power did, kept so that the audit can name the power behind a fault. It is as secret as the game.
 *
 * @param serial the number of the phase in the game
 * @param audience who could notice it
 * @param what equal in two games that went the same way
 */
public record Deed(int serial, String power, Kind kind, Audience audience, Object what) {
    /** What sort of thing it did. */
    public enum Kind {
        TOLD,
        SET,
        ASKED,
        MOVED,
        ACTED
    }
}
