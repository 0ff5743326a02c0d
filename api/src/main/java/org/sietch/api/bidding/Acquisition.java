package org.sietch.api.bidding;

import org.jspecify.annotations.Nullable;
import org.sietch.api.turn.Phases;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.custody.Place;
import org.sietch.kernel.hook.Event;
import org.sietch.kernel.hook.Query;

/**
 * A card that a seat is about to get for a price.
 *
 * @param source the origin of its lot, {@link #KARAMA} for a lot taken outright, or a bundle's own word
 * @param card a secret, unless its lot says otherwise
 */
public record Acquisition(
        String source, Seat buyer, @Nullable Seat seller, int price, Piece card, Place from) {
    /** The origin of a lot from the deck. */
    public static final String NORMAL = "normal";

    /** The source of a lot that a Karama takes outright. */
    public static final String KARAMA = "karama";

    /** Before anything is paid. A guard that stops it must take the card out of its place. */
    public static final Event<Acquisition> PROPOSED = Event.named("acquisition-proposed");

    /** The card is in the buyer's hand, and nobody has had an income or a bonus from it yet. */
    public static final Event<Acquisition> DELIVERED = Event.named("acquisition-delivered");

    /** Whether an effect that exchanges a card just bought in the Bidding phase covers this one. */
    public static final Query<Acquisition, Boolean> REPLACEABLE = Query.about("replaceable", Acquisition::buyer, true);

    /** Whether it is the Bidding phase and {@link #REPLACEABLE} holds. */
    public boolean replaceable(Table table) {
        return table.phase().equals(Phases.BIDDING) && table.query(REPLACEABLE, this);
    }
}
