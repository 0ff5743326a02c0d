package org.sietch.kernel;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;

/** One player's place in a game. Its id is the id of the faction it plays. */
public record Seat(@JsonValue String id) implements Named {
    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public Seat {}

    @Override
    public Text text() {
        return Text.ref("faction", id);
    }
}
