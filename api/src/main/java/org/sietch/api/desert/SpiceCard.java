package org.sietch.api.desert;

import org.jspecify.annotations.Nullable;
import org.sietch.api.board.Location;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.custody.Place;
import org.sietch.kernel.hook.Registry;
import org.sietch.kernel.plugin.Omittable;

/**
 * A card of the spice deck.
 *
 * @param at where it puts spice, or null for a worm
 */
public record SpiceCard(
        String id,
        String name,
        int copies,
        @Omittable @Nullable Location at,
        @Omittable int amount) {
    /** The spice cards of this game. */
    public static final Registry<SpiceCard> ALL = Registry.of("spice card", SpiceCard::id);

    /** The type of their pieces. */
    public static final String TYPE = "spice-card";

    /** The spice deck. */
    public static final Place DECK = new Place("spice-deck", "");

    /** A copy of this card. */
    public Piece piece() {
        return new Piece(TYPE, id);
    }
}
