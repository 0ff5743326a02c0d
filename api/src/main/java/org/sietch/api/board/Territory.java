package org.sietch.api.board;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import org.sietch.kernel.Named;
import org.sietch.kernel.Text;

/** A territory, by id. {@link Board#land} says what it is like. */
public record Territory(@JsonValue String id) implements Named {
    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public Territory {}

    @Override
    public Text text() {
        return Text.ref("territory", id);
    }
}
