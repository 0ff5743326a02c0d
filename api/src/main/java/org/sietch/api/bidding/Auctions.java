package org.sietch.api.bidding;

import java.util.List;
import java.util.Optional;
import org.sietch.api.spice.Payment;
import org.sietch.kernel.Audience;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Game;
import org.sietch.kernel.Lifetime;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.custody.Place;
import org.sietch.kernel.hook.Event;
import org.sietch.kernel.hook.Query;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Field;
import org.sietch.kernel.prompt.Prompt;

/** The Bidding phase, and the parts from which any kind of auction is built. */
public interface Auctions {
    /** The cards from the deck that are still to be sold, the next one on top. */
    Place ROW = new Place("row", "");

    /** The lot that is up. */
    Fact<Lot> LOT = Fact.of("lot", Lot.class, Lifetime.PHASE);

    /** The card on offer, for those who know it. */
    Fact<Piece> LOT_CARD = Fact.of("lot-card", Piece.class, Lifetime.PHASE);

    /** The highest open bid. */
    record Standing(Seat seat, int amount) {}

    /** Absent until somebody bids openly on this lot. */
    Fact<Standing> STANDING = Fact.of("standing-bid", Standing.class, Lifetime.PHASE);

    /** The seats with a standing or a sealed bid. */
    Fact<List<Seat>> BIDDERS = Fact.listOf("bidders", Seat.class, Lifetime.PHASE);

    /** The steps after the row, in order. */
    enum Closing {
        /** Lots that do not come from the row. */
        LOTS,
        /** Nothing is left to sell. */
        LAST_WORD
    }

    /** Before the seats with room are counted. Carries the turn. */
    Event<Integer> BEFORE_COUNT = Event.named("before-count");

    /** Before the row is dealt. This, {@link #ROW_SIZE} and {@link #AFTER_ROW} carry the count. */
    Event<Integer> BEFORE_ROW = Event.named("before-row");

    /** How many cards are dealt to the row, given the count. */
    Query<Integer, Integer> ROW_SIZE = Query.named("row-size", 0);

    /** The row has been sold, or given up. */
    Event<Integer> AFTER_ROW = Event.named("after-row", Closing.class);

    /** A row of this many cards, at least one, is about to be dealt. A guard may fill the {@link #ROW} instead. */
    Event<Integer> DEALING = Event.named("dealing-row");

    /** The top card of the row is about to be put up. Carries its number. */
    Event<Integer> NEXT_IN_ROW = Event.named("next-in-row");

    /** A lot is up, and nobody has bid yet. */
    Event<Lot> LOT_OFFERED = Event.named("lot-offered");

    /** A card has been bought, in any phase, and its price has been distributed. Carries the buyer. */
    Event<Seat> PURCHASED = Event.named("purchased");

    /** Some spice. */
    Field<Integer> AMOUNT = Field.named("amount");

    /** The implementation in this game. */
    static Auctions of(Table table) {
        return table.use(Auctions.class);
    }

    /** Marks a prompt's title as a turn to bid openly or pass, which a seat's price limit may answer. */
    static Text turnToBid(Text title) {
        return Text.of("bidding.turn", title);
    }

    /** Whether a prompt's title has that mark. */
    static boolean isTurnToBid(Prompt prompt) {
        return prompt.title().id().equals("bidding.turn");
    }

    /** The least that beats the standing bid. */
    static int minimum(Table table) {
        return table.get(STANDING).map(Standing::amount).orElse(0) + 1;
    }

    /** Whether the card on offer still lies where it was put up. If not, the lot ends unsold. */
    static boolean deliverable(Table truth) {
        return truth.pieces(truth.get(LOT).orElseThrow().from())
                .contains(truth.get(LOT_CARD).orElseThrow());
    }

    /** Makes a lot public, and its card known to an audience. */
    void putUp(Game game, Lot lot, Piece card, Audience knowers);

    /** Lets one more seat know the card. */
    void showLot(Game game, Seat seat);

    /** Whether everyone knows the card. */
    boolean isFaceUp(Table table);

    /** The action that makes an open bid above the standing one, if the seat can. */
    List<Action> openBid(Game game, Seat seat);

    /** The action that makes a sealed bid of 0 or more. */
    Action sealedBid(Game game, Seat seat);

    /** A seat's standing or sealed bid. */
    Optional<Bid> bidOf(Table table, Seat seat);

    /** Sells the lot by the normal method, from the next opener on (BID-6 to BID-11). False if nobody bid. */
    boolean sellNormally(Game game);

    /** Ends the lot for a winning bid: it is settled in spice (BID-10), unless the acquisition is stopped. */
    void sell(Game game, Bid winning);

    /** Ends the lot and releases every bid. */
    void close(Game game);

    /** Any purchase of a card: payment, delivery, income, then bonuses. */
    void purchase(Game game, Payment payment, Piece card, Place from);
}
