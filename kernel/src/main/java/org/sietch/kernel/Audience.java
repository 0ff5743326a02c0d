package org.sietch.kernel;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** Who may know something. */
public record Audience(boolean everyone, List<Seat> seats) {
    public static final Audience ALL = new Audience(true, Few.of());
    public static final Audience NOBODY = new Audience(false, Few.of());

    public static Audience of(Seat... seats) {
        if (seats.length == 1) return new Audience(false, Few.of(seats[0]));
        return new Audience(false, Few.of(seats).distinct());
    }

    /** A null viewer is a spectator. */
    public boolean includes(@Nullable Seat viewer) {
        return everyone || (viewer != null && seats.contains(viewer));
    }

    public Audience and(Audience other) {
        if (everyone || other.everyone) return ALL;
        return new Audience(false, Few.<Seat>from(seats).concat(other.seats).distinct());
    }
}
