package org.sietch.api.cards;

import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import org.sietch.kernel.Audience;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Few;
import org.sietch.kernel.Game;
import org.sietch.kernel.Lifetime;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.custody.Place;
import org.sietch.kernel.hook.Event;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Query;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Field;
import org.sietch.kernel.prompt.Window;
import org.sietch.kernel.prompt.WindowKind;

/** The treachery deck and the hands. */
public interface Cards {
    /** The treachery deck. */
    Place DECK = new Place("deck", "");

    /** The treachery discard pile. */
    Place DISCARD = new Place("discard", "");

    /** Where any piece lies once it has left the game. */
    Place REMOVED = new Place("removed", "");

    /** The card that an action plays or gives. */
    Field<Piece> CARD = Field.named("card");

    /** The other seat that an action is aimed at. */
    Field<Seat> TARGET = Field.named("target");

    /** Cards that one seat discarded together. Unless they were face up, only that seat knows them. */
    record Discard(Seat seat, List<Piece> cards, boolean faceUp) {}

    /** Cards have reached the discard pile. */
    Event<Discard> DISCARDED = Event.named("discarded");

    /** Cards have left the discard pile, by a search or a reshuffle. Carries the pile. */
    Event<Place> DISCARD_THINNED = Event.named("discard-thinned");

    /** How many treachery cards a seat may hold. */
    Query<Seat, Integer> HAND_LIMIT = Query.perSeat("hand-limit", 0);

    /** Set for a seat that is over its hand limit, and discards down to it at the next {@link Game#INTERRUPT}. */
    Fact<Boolean> MUST_DISCARD = Fact.flag("must-discard", Lifetime.PHASE);

    /** Cards in a hand that back a commitment, and so cannot be spent (SECRET-15). */
    Query<Seat, List<Piece>> COMMITTED = Query.perSeat("committed-cards", Few.of());

    /** Whether a seat could take a card or a leader by choice and still keep its word (TRUTH-13). */
    Query<Holding, Boolean> MAY_GAIN = Query.about("may-gain", Holding::seat, true);

    /** Several cards that would leave a hand at once. */
    record Parting(Seat seat, List<Piece> cards) {}

    /** Whether cards that are each free may also go together. A bid or a promise can need any one of several. */
    Query<Parting, Boolean> MAY_PART = Query.about("may-part", Parting::seat, true);

    /** Places in a hand that are kept for a card its owner may be about to win. */
    Query<Seat, Integer> CLAIMED_SLOTS = Query.perSeat("claimed-slots", 0);

    /** The implementation in this game. */
    static Cards of(Table table) {
        return table.use(Cards.class);
    }

    /** A seat's treachery cards. */
    static Place hand(Seat seat) {
        return Place.of("hand", seat);
    }

    /** Where a seat's cards lie face up while they resolve. */
    static Place played(Seat seat) {
        return Place.of("played", seat);
    }

    /** The cards in a hand that are not committed. */
    static List<Piece> free(Table table, Seat seat) {
        Few<Piece> free = Few.from(table.pieces(hand(seat)));
        if (free.isEmpty()) return free;
        for (Piece committed : table.query(COMMITTED, seat)) free = free.without(committed);
        return free;
    }

    /** Whether a seat holds a copy of a card that is not committed. */
    static boolean canPlay(Table table, Seat seat, Piece card) {
        return table.holds(hand(seat), card) && free(table, seat).contains(card);
    }

    /** Those of some cards that a seat may take by choice. */
    static List<Piece> gainable(Table table, Seat seat, List<Piece> cards) {
        return Few.from(cards).filter(card -> table.query(MAY_GAIN, new Holding(seat, card)));
    }

    /** Whether a hand is below its limit. This is public. */
    static boolean hasRoom(Table table, Seat seat) {
        return table.size(hand(seat)) < table.query(HAND_LIMIT, seat);
    }

    /** Whether a hand is above its limit. This is public. */
    static boolean overLimit(Table table, Seat seat) {
        return table.size(hand(seat)) > table.query(HAND_LIMIT, seat);
    }

    /** Sets {@link #MUST_DISCARD} if the seat is over its limit. It asks nothing, so a rule may call it while settling. */
    static void demandDiscard(Game game, Seat seat) {
        if (overLimit(game, seat) && !game.is(MUST_DISCARD.about(seat))) game.set(MUST_DISCARD.about(seat), true);
    }

    /** Whether an optional effect may put a card in this hand. */
    static boolean canReceive(Table table, Seat seat) {
        return table.size(hand(seat)) + table.query(CLAIMED_SLOTS, seat) < table.query(HAND_LIMIT, seat);
    }

    /** Those of some seats that hold a card, and so might hold any (SECRET-13). */
    static List<Seat> holders(Table table, List<Seat> among) {
        return Few.from(among).filter(seat -> table.size(hand(seat)) > 0);
    }

    /**
     * A pause in which every holder of a card is asked whether it plays this one (SECRET-13). The card's id is the topic and
     * the type of the action. True if it was played.
     */
    static boolean window(Game game, WindowKind kind, Text title, Power power, Piece card, Runnable effect) {
        return game.window(
                        new Window(kind, card.id(), title, table -> holders(table, table.seats())),
                        seat -> Action.when(
                                canPlay(game, seat, card),
                                () -> Action.of(card.id())
                                        .creditedTo(power)
                                        .then(answer -> of(game).play(game, seat, card, effect))))
                .isPresent();
    }

    /** Draws a card into a hand, and announces that it did (SECRET-4). */
    static void drawInto(Game game, Seat seat) {
        of(game).draw(game, hand(seat)).ifPresent(card -> {
            game.tell("cards.draws", seat);
            game.tell(Audience.of(seat), Text.of("cards.received", card));
        });
    }

    /** Moves the top card of the deck under a place, reshuffling if need be (BID-4). Empty if there is none. */
    Optional<Piece> draw(Game game, Place to);

    /** Keeps cards committed while something that names them is announced, and returns its result. */
    boolean holding(Game game, List<Holding> cards, BooleanSupplier announcement);

    /** Moves a card from a place into a hand, and names it to that seat alone. */
    void give(Game game, Piece card, Place from, Seat seat);

    /** Shows a card from a hand to all, runs its effect, then discards it. */
    void play(Game game, Seat seat, Piece card, Runnable effect);

    /** The first step of {@link #play}, for a card with another fate. */
    void show(Game game, Seat seat, Piece card);

    /** Discards a card from a hand, and names it to that seat alone. */
    void discardUnseen(Game game, Seat seat, Piece card);

    /** Discards cards that a seat has played, as one batch. */
    void discard(Game game, Seat seat, List<Piece> cards);

    /** Has those of some seats that are over their hand limit discard cards of their choice, unseen, down to it. */
    void discardDown(Game game, List<Seat> seats);
}
