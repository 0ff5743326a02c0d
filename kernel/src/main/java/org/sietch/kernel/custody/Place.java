package org.sietch.kernel.custody;

import org.jspecify.annotations.Nullable;
import org.sietch.kernel.Named;
import org.sietch.kernel.Seat;

/**
 * Somewhere pieces and goods can lie.
 *
 * @param kind the id of a declared {@link PlaceKind}
 * @param key which place of that kind, such as a seat's id
 */
public record Place(String kind, String key) implements Comparable<Place> {
    public static Place of(String kind, Named subject) {
        return new Place(kind, subject.id());
    }

    /** The seat that this place is keyed by. */
    public Seat seat() {
        return new Seat(key);
    }

    @Override
    public int compareTo(Place other) {
        int byKind = kind.compareTo(other.kind);
        return byKind != 0 ? byKind : key.compareTo(other.key);
    }

    // Written out because the generated methods are slow until the JVM has warmed up, and these are called constantly.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Place that && key.equals(that.key) && kind.equals(that.kind);
    }

    @Override
    public int hashCode() {
        return 31 * key.hashCode() + kind.hashCode();
    }
}
