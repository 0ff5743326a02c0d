package org.sietch.api.battle;

import org.sietch.api.content.ForceKind;

/**
 * A side's forces of one kind, and what each is worth in half points.
 *
 * @param supported its worth with spice; the same as {@code unsupported} if it takes none
 */
public record Troop(ForceKind kind, int count, int supported, int unsupported) {
    /** Whether support makes one stronger. */
    public boolean takesSpice() {
        return supported > unsupported;
    }

    /** Another number of the same forces. */
    public Troop withCount(int other) {
        return new Troop(kind, other, supported, unsupported);
    }

    /** The same forces at twice the worth. */
    public Troop doubled() {
        return new Troop(kind, count, supported * 2, unsupported * 2);
    }

    /** The same forces at their supported worth, with no spice. */
    public Troop supportedForFree() {
        return new Troop(kind, count, supported, supported);
    }
}
