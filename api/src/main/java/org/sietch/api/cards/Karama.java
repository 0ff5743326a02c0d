package org.sietch.api.cards;

import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Few;
import org.sietch.kernel.Game;
import org.sietch.kernel.Lifetime;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.hook.Event;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Query;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Answer;
import org.sietch.kernel.prompt.Choice;
import org.sietch.kernel.prompt.Field;
import org.sietch.kernel.prompt.WindowKind;

/** The Karama card, which every bundle's powers meet. */
public interface Karama {
    /** The id of the card. */
    String CARD_ID = "karama";

    /** The topic of such a window is the id of the power. */
    WindowKind WINDOW = new WindowKind("karama", true);

    /** The kind of window in which a once-per-game power may be used. */
    WindowKind SPECIAL_WINDOW = new WindowKind("special-karama", true);

    /** The use of a power that an open Karama window is about. */
    record Contested(String power, Seat owner, Seat beneficiary) {}

    /** Set while a Karama window is open. */
    Fact<Contested> CONTESTED = Fact.of("contested", Contested.class, Lifetime.PHASE);

    /** Set for a seat that has used its once-per-game power. */
    Fact<Boolean> SPECIAL_USED = Fact.flag("special-karama-used", Lifetime.GAME);

    /** Whether a card can be played for the ordinary uses of a Karama. */
    Query<Holding, Boolean> SERVES = Query.about("serves-as-karama", Holding::seat, false);

    /** Whether a seat could cancel the {@link #CONTESTED} use and still keep its word (TRUTH-13). */
    Query<Seat, Boolean> MAY_CANCEL = Query.perSeat("may-cancel", true);

    /** A Karama has been declared, and is still in its hand. A guard may stop it at no cost. */
    Event<Holding> DECLARED = Event.named("karama-declared");

    /** Set for a seat that may play no Karama in this phase. */
    Fact<Boolean> BARRED = Fact.flag("karama-barred", Lifetime.PHASE);

    /** The card that an action plays as a Karama. */
    Field<Piece> CARD = Field.named("karama");

    /** The implementation in this game. */
    static Karama of(Table table) {
        return table.use(Karama.class);
    }

    /** Those of a seat's cards that serve as a Karama. */
    static List<Piece> among(Table table, Seat seat, List<Piece> cards) {
        return Few.from(cards).filter(card -> table.query(SERVES, new Holding(seat, card)));
    }

    /** Those of its whole hand, committed or not. */
    static List<Piece> held(Table table, Seat seat) {
        return table.recall(Hands.KARAMAS, seat);
    }

    /** The cards that a seat could play as a Karama now. */
    static List<Piece> playable(Table table, Seat seat) {
        return table.recall(Hands.FREE_KARAMAS, seat);
    }

    /** An action whose first field is {@link #CARD}, if the seat has a free card for it. */
    static List<Action> action(Table table, Seat seat, String type, UnaryOperator<Action> rest) {
        List<Piece> cards = playable(table, seat);
        return Action.when(
                !cards.isEmpty(), () -> rest.apply(Action.of(type).field(CARD, soFar -> Choice.oneOf(cards))));
    }

    /** Plays a card for an ordinary use. False if it was stopped, or stood in for a Karama and that was cancelled. */
    default boolean play(Game game, Seat seat, Piece card, Runnable effect) {
        return play(game, seat, card, () -> true, effect);
    }

    /** The same, with a last step that may call it off before the card is spent. */
    boolean play(Game game, Seat seat, Piece card, BooleanSupplier goesAhead, Runnable effect);

    /**
     * The action by which a power's owner uses its once-per-game power, if it can (KARAMA-14).
     *
     * @param fields adds the fields that follow the card
     */
    default List<Action> special(
            Game game, Power power, String type, UnaryOperator<Action> fields, Consumer<Answer> effect) {
        return special(game, power, type, fields, answer -> true, effect);
    }

    /** The same, with a last step that may call it off before the card and the power are spent. */
    List<Action> special(
            Game game,
            Power power,
            String type,
            UnaryOperator<Action> fields,
            Predicate<Answer> goesAhead,
            Consumer<Answer> effect);

    /** A window in which only the owner of a special power is asked (KARAMA-15). True if it used the power. */
    boolean specialWindow(Game game, Power power, Text title, Supplier<List<Action>> actions);
}
