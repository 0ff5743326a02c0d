package org.sietch.ecaz.ambassador;

import org.sietch.api.bidding.Auctions;
import org.sietch.api.cards.Cards;
import org.sietch.api.spice.Payment;
import org.sietch.api.spice.Purpose;
import org.sietch.api.spice.Spice;
import org.sietch.kernel.Audience;
import org.sietch.kernel.Game;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.custody.Place;

/** The Richese Ambassador. It is an ordinary purchase, so whatever follows one follows it (AMB-1 to AMB-19). */
public final class Purchase {
    /** Holds the card between the draw and the payment. */
    static final Place COUNTER = new Place("ambassador-purchase", "");

    private static final String SOURCE = "ambassador";
    private static final int PRICE = 3;

    private Purchase() {}

    public static boolean possible(Table table, Seat buyer) {
        return Spice.spendable(table, buyer, Purpose.OTHER) >= PRICE
                && Cards.canReceive(table, buyer)
                && table.size(Cards.DECK) + table.size(Cards.DISCARD) > 0;
    }

    static void make(Game game, Seat buyer) {
        boolean possible = possible(game, buyer);
        game.disclose(Audience.ALL, possible);
        game.tell(possible ? "ambassador.buys" : "ambassador.buys-nothing", buyer, PRICE);
        if (!possible) return;
        Piece card = Cards.of(game).draw(game, COUNTER).orElseThrow();
        Auctions.of(game).purchase(game, Payment.own(Purpose.CARD, SOURCE, buyer, PRICE), card, COUNTER);
    }
}
