package org.sietch.kernel.engine;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.sietch.kernel.Audience;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.custody.Place;

/** The pieces in one place, top first. It never changes, so a checkpoint and all its runs share it. */
final class Pile {
    /** A piece, and who has been shown it where it lies. */
    record Slot(Piece piece, @Nullable Audience shown) {}

    @JsonProperty
    final Place place;

    @JsonProperty
    final List<Slot> slots;

    final List<Piece> faces;
    final boolean anyShown;
    private long hash;

    @JsonCreator
    Pile(@JsonProperty("place") Place place, @JsonProperty("slots") List<Slot> slots) {
        this.place = Objects.requireNonNull(place);
        this.slots = slots;
        Piece[] pieces = new Piece[slots.size()];
        boolean shown = false;
        for (int i = 0; i < pieces.length; i++) {
            pieces[i] = slots.get(i).piece();
            shown |= slots.get(i).shown() != null;
        }
        faces = List.of(pieces);
        anyShown = shown;
    }

    Pile changed(Consumer<List<Slot>> change) {
        List<Slot> copy = new ArrayList<>(slots.size() + 1);
        copy.addAll(slots);
        change.accept(copy);
        return new Pile(place, copy);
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
