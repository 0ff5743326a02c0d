package org.sietch.kernel.custody;

import org.jspecify.annotations.Nullable;
import org.sietch.kernel.Named;
import org.sietch.kernel.Text;

/**
 * A card, disc or token. Two copies are equal, so there is no identity that a viewer could follow through a shuffle.
 *
 * @param type what sort of piece it is; its name is the text {@code type.id}
 * @param id its face
 */
public record Piece(String type, String id) implements Named {
    @Override
    public Text text() {
        return Text.ref(type, id);
    }

    // Written out because the generated methods are slow until the JVM has warmed up, and these are called constantly.
    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Piece that
                && id.hashCode() == that.id.hashCode()
                && id.equals(that.id)
                && type.equals(that.type);
    }

    @Override
    public int hashCode() {
        return 31 * id.hashCode() + type.hashCode();
    }
}
