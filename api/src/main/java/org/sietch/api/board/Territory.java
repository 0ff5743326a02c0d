package org.sietch.api.board;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import org.jspecify.annotations.Nullable;
import org.sietch.kernel.Named;
import org.sietch.kernel.Text;

/** A territory, by id. {@link Board#land} says what it is like. */
public record Territory(@JsonValue String id) implements Named {
    /** Its stored form is the bare id. */
    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public Territory {
        id = id.intern();
    }

    @Override
    public Text text() {
        return Text.ref("territory", id);
    }

    // Territories are compared constantly, and interned ids need no look at their letters.
    @Override
    @SuppressWarnings("ReferenceEquality")
    public boolean equals(@Nullable Object other) {
        return other instanceof Territory that && id == that.id;
    }

    @Override
    public int hashCode() {
        return id.hashCode();
    }
}
