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
    public Territory {}

    @Override
    public Text text() {
        return Text.ref("territory", id);
    }

    // Written out because the generated methods are slow until the JVM has warmed up, and these are called constantly.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Territory that && id.equals(that.id);
    }

    @Override
    public int hashCode() {
        return id.hashCode();
    }
}
