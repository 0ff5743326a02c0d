package org.sietch.kernel;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import org.jspecify.annotations.Nullable;

/** One player's place in a game. Its id is the id of the faction it plays. */
public record Seat(@JsonValue String id) implements Named {
    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public Seat {
        id = id.intern();
    }

    // Seats are compared more than anything else, and interned ids need no look at their letters.
    @Override
    @SuppressWarnings("ReferenceEquality")
    public boolean equals(@Nullable Object other) {
        return other instanceof Seat seat && id == seat.id;
    }

    @Override
    public int hashCode() {
        return id.hashCode();
    }

    @Override
    public Text text() {
        return Text.ref("faction", id);
    }
}
