package org.sietch.api.shipping;

import java.util.OptionalInt;
import java.util.function.BiPredicate;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.sietch.api.board.Land;
import org.sietch.api.board.Location;
import org.sietch.api.forces.Entry;
import org.sietch.kernel.hook.Power;

/**
 * A way to ship.
 *
 * @param id the type of its action
 * @param leaves the lands it takes forces from, unless they come from reserves
 * @param reaches the lands it serves, before any obstacle
 * @param power the advantage that grants it, which is used each time it is taken
 * @param cardLimit for a route that only spending a card opens, the most forces it takes
 */
public record Route(
        String id,
        Kind kind,
        boolean offPlanet,
        boolean free,
        Entry.Manner manner,
        Predicate<Land> leaves,
        BiPredicate<Land, Location> reaches,
        @Nullable Power power,
        OptionalInt cardLimit) {
    /** The {@link #cardLimit} of a card that takes any number of forces. */
    public static final int UNLIMITED = Integer.MAX_VALUE;

    /** The ordinary shipment (SHIP-3). */
    public static final Route OFF_PLANET = of("ship", Kind.FROM_RESERVES, true, null);

    /** Where forces come from and go to. */
    public enum Kind {
        /** From reserves to a land. */
        FROM_RESERVES,
        /** From one land to another. */
        ACROSS,
        /** From a land back to reserves. */
        TO_RESERVES
    }

    /** A route that is paid for, and serves the whole map. */
    public static Route of(String id, Kind kind, boolean offPlanet, @Nullable Power power) {
        return new Route(
                id,
                kind,
                offPlanet,
                false,
                Entry.Manner.SHIP,
                Land::onMap,
                (land, to) -> land.onMap(),
                power,
                OptionalInt.empty());
    }

    /** This route with other ends. */
    public Route between(Predicate<Land> from, Predicate<Land> to) {
        return new Route(id, kind, offPlanet, free, manner, from, (land, at) -> to.test(land), power, cardLimit);
    }

    /** This route as a card opens it, under another id. */
    public Route byCard(String otherId, int most) {
        return new Route(otherId, kind, offPlanet, free, manner, leaves, reaches, power, OptionalInt.of(most));
    }

    /** Whether a card fixes its load, so that nothing else can go along. */
    public boolean capped() {
        return cardLimit.orElse(UNLIMITED) < UNLIMITED;
    }
}
