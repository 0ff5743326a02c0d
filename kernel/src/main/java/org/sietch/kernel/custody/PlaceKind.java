package org.sietch.kernel.custody;

import org.jspecify.annotations.Nullable;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.hook.Registry;

/**
 * A family of places with one rule about who may look.
 *
 * @param pool places in one pool hold interchangeable secrets, which the audit deals anew to look for leaks
 * @param bottomless whether goods may be taken that are not there, as from a bank
 */
public record PlaceKind(
        String id, Viewing viewing, @Nullable String pool, boolean bottomless) {
    public static final Registry<PlaceKind> ALL = Registry.of("place kind", PlaceKind::id);

    private static final Viewing OPEN_TO_ALL = (table, place, viewer) -> Exposure.OPEN;

    /** Decides what a viewer, or a spectator (null), may know of a place. */
    @FunctionalInterface
    public interface Viewing {
        Exposure of(Table table, Place place, @Nullable Seat viewer);
    }

    public static PlaceKind of(String id, Viewing viewing) {
        return new PlaceKind(id, viewing, null, false);
    }

    /** Places that look the same to everyone. */
    public static PlaceKind common(String id, Exposure exposure) {
        return of(id, exposure == Exposure.OPEN ? OPEN_TO_ALL : (table, place, viewer) -> exposure);
    }

    /** Places keyed by a seat, and open to that seat. */
    public static PlaceKind owned(String id, Exposure toOthers) {
        return of(
                id,
                (table, place, viewer) -> viewer != null && viewer.id().equals(place.key()) ? Exposure.OPEN : toOthers);
    }

    /** Whether it was declared {@link #common} and open. */
    public boolean isAlwaysOpen() {
        return viewing.equals(OPEN_TO_ALL);
    }

    public PlaceKind inPool(String name) {
        return new PlaceKind(id, viewing, name, bottomless);
    }

    public PlaceKind withoutBottom() {
        return new PlaceKind(id, viewing, pool, true);
    }
}
