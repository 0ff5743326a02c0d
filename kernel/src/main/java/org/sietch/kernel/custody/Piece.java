package org.sietch.kernel.custody;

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
}
