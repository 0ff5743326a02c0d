package org.sietch.kernel;

import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Who may know something. */
public record Audience(boolean everyone, List<Seat> seats) {
    public static final Audience ALL = new Audience(true, List.of());
    public static final Audience NOBODY = new Audience(false, List.of());

    public static Audience of(Seat... seats) {
        if (seats.length == 1) return new Audience(false, List.of(seats[0]));
        return new Audience(false, List.copyOf(new LinkedHashSet<>(Arrays.asList(seats))));
    }

    /** A null viewer is a spectator. */
    public boolean includes(@Nullable Seat viewer) {
        return everyone || (viewer != null && seats.contains(viewer));
    }

    public Audience and(Audience other) {
        if (everyone || other.everyone) return ALL;
        return of(Stream.concat(seats.stream(), other.seats.stream()).toArray(Seat[]::new));
    }
}
