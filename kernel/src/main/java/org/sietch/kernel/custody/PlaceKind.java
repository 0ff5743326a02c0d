package org.sietch.kernel.custody;

import java.util.function.Function;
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

    /** Decides what a viewer, or a spectator (null), may know of a place. */
    @FunctionalInterface
    public interface Viewing {
        Exposure of(Table table, Place place, @Nullable Seat viewer);
    }

    private record Common(Exposure exposure) implements Viewing {
        @Override
        public Exposure of(Table table, Place place, @Nullable Seat viewer) {
            return exposure;
        }
    }

    private record Owned(Function<Table, Exposure> toOthers) implements Viewing {
        @Override
        public Exposure of(Table table, Place place, @Nullable Seat viewer) {
            return viewer != null && viewer.id().equals(place.key()) ? Exposure.OPEN : toOthers.apply(table);
        }
    }

    public static PlaceKind of(String id, Viewing viewing) {
        return new PlaceKind(id, viewing, null, false);
    }

    /** Places that look the same to everyone. */
    public static PlaceKind common(String id, Exposure exposure) {
        return of(id, new Common(exposure));
    }

    /** Places keyed by a seat, and open to that seat. */
    public static PlaceKind owned(String id, Exposure toOthers) {
        return owned(id, table -> toOthers);
    }

    /** The same, where what all others know depends on the game. */
    public static PlaceKind owned(String id, Function<Table, Exposure> toOthers) {
        return of(id, new Owned(toOthers));
    }

    /** Whether it was declared {@link #common}. */
    public boolean isCommon() {
        return viewing instanceof Common;
    }

    /** Whether it was declared {@link #owned}. */
    public boolean isOwned() {
        return viewing instanceof Owned;
    }

    /** What its viewing decides. Naming the usual kinds lets the compiler call them directly. */
    public Exposure exposure(Table table, Place place, @Nullable Seat viewer) {
        if (viewing instanceof Common common) return common.exposure;
        return viewing instanceof Owned owned ? owned.of(table, place, viewer) : viewing.of(table, place, viewer);
    }

    public PlaceKind inPool(String name) {
        return new PlaceKind(id, viewing, name, bottomless);
    }

    public PlaceKind withoutBottom() {
        return new PlaceKind(id, viewing, pool, true);
    }
}
