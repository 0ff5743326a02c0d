package org.sietch.api.shipping;

import java.util.OptionalInt;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.sietch.api.board.Location;
import org.sietch.api.forces.Entry;
import org.sietch.kernel.hook.Power;

/**
 * A way to ship.
 *
 * @param id the type of its action
 * @param reaches the destinations it serves, before any obstacle
 * @param power the advantage that grants it, which is used each time it is taken
 * @param cardLimit for a route that only spending a card opens, the most forces it takes
 */
public record Route(
        String id,
        Kind kind,
        boolean offPlanet,
        boolean free,
        Entry.Manner manner,
        Predicate<Location> reaches,
        @Nullable Power power,
        OptionalInt cardLimit) {
    /** The ordinary shipment (SHIP-3). */
    public static final Route OFF_PLANET =
            new Route("ship", Kind.FROM_RESERVES, true, false, Entry.Manner.SHIP, anywhere -> true, null);

    public Route(
            String id,
            Kind kind,
            boolean offPlanet,
            boolean free,
            Entry.Manner manner,
            Predicate<Location> reaches,
            @Nullable Power power) {
        this(id, kind, offPlanet, free, manner, reaches, power, OptionalInt.empty());
    }

    /** This route as a card opens it, under another id. */
    public Route byCard(String otherId, int most) {
        return new Route(otherId, kind, offPlanet, free, manner, reaches, power, OptionalInt.of(most));
    }

    /** Where forces come from and go to. */
    public enum Kind {
        FROM_RESERVES,
        ACROSS,
        TO_RESERVES
    }
}
