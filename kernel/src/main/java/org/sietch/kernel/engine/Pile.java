package org.sietch.kernel.engine;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.sietch.kernel.Audience;
import org.sietch.kernel.Few;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.custody.Place;

/** The pieces in one place, top first. It never changes, so a checkpoint and all its runs share it. */
final class Pile {
    /** A piece, and who has been shown it where it lies. */
    record Slot(Piece piece, @Nullable Audience shown) {}

    @JsonProperty
    final Place place;

    @JsonProperty
    final Few<Slot> slots;

    final Few<Piece> faces;
    final boolean anyShown;
    private long hash;

    @JsonCreator
    Pile(@JsonProperty("place") Place place, @JsonProperty("slots") List<Slot> slots) {
        this(place, Few.from(slots), Few.from(slots).map(Slot::piece), true);
    }

    private Pile(Place place, Few<Slot> slots, Few<Piece> faces, boolean mayBeShown) {
        this.place = Objects.requireNonNull(place);
        this.slots = slots;
        this.faces = faces;
        anyShown = mayBeShown && slots.anyMatch(slot -> slot.shown() != null);
    }

    Pile with(int index, Slot slot) {
        return new Pile(
                place, slots.with(index, slot), faces.with(index, slot.piece()), anyShown || slot.shown() != null);
    }

    Pile without(int index) {
        return new Pile(place, slots.withoutIndex(index), faces.withoutIndex(index), anyShown);
    }

    int indexOf(Piece piece) {
        int index = faces.indexOf(piece);
        if (index < 0) throw new Misplaced("That " + piece.type() + " is not in " + place);
        return index;
    }

    long hash() {
        if (hash != 0 || slots.isEmpty()) return hash;
        long result = Hash.mix(0, place);
        for (Slot slot : slots) {
            result =
                    Hash.mix(Hash.mix(result, slot.piece().type()), slot.piece().id());
            if (slot.shown() != null) result = Hash.mix(result, slot.shown());
        }
        hash = result;
        return result;
    }

    @Override
    public String toString() {
        return place + "=" + slots;
    }
}
