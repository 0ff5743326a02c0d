package org.sietch.ixians.bidding;

import java.util.Comparator;
import java.util.List;
import org.sietch.api.bidding.Auctions;
import org.sietch.api.cards.Cards;
import org.sietch.api.display.Display;
import org.sietch.api.homeworld.Homeworld;
import org.sietch.ixians.Ixians;
import org.sietch.kernel.Audience;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Few;
import org.sietch.kernel.Game;
import org.sietch.kernel.Lifetime;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Text;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.custody.Place;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Answer;
import org.sietch.kernel.prompt.Choice;
import org.sietch.kernel.prompt.Field;

/** The Ixians, or the occupier of Ix, see the row and one card more, and put one back (IX-6 to IX-9, WORLD-29). */
public final class Inspection implements Feature {
    private enum End {
        ON_TOP,
        UNDERNEATH
    }

    /** The cards that went into the row, in an order that says nothing. */
    private static final Fact<List<Piece>> SEEN = Fact.listOf("inspected-row", Piece.class, Lifetime.PHASE);

    private static final Field<End> END = Field.named("deck-end");

    @Override
    public void declare(Rules rules) {
        Power own = rules.power("ixians.inspection", "IX-6").cancellable();
        Power seized = rules.openPower("ixians.seized-inspection", "WORLD-29").onlyIf(Homeworld::inPlay);
        own.guard(Auctions.DEALING, (game, size) -> {
            Seat seat = Homeworld.occupier(game, Ixians.SEAT).orElse(Ixians.SEAT);
            boolean inspects =
                    game.invoke(seat.equals(Ixians.SEAT) ? own : seized, seat, Text.of("ixians.inspects", seat));
            if (inspects) game.withoutAnytime(() -> inspect(game, seat, size));
            return !inspects;
        });
        rules.rule("inspected-row").extend(Display.SCENES, (table, phase) -> scene(table.list(SEEN)));
    }

    private static List<Display.Scene> scene(List<Piece> seen) {
        return seen.isEmpty()
                ? List.of()
                : List.of(new Display.Scene(
                        "inspected-row",
                        Text.of("ixians.row-scene"),
                        null,
                        List.of(),
                        List.of(new Display.Row(null, Text.of("ixians.row-seen", seen)))));
    }

    private static void inspect(Game game, Seat seat, int size) {
        Place cards = Showing.draw(game, seat, size + 1);
        if (game.size(cards) > size)
            game.ask(
                    seat,
                    Text.of("ixians.ask-return"),
                    () -> List.of(Action.of("return-to-deck")
                            .field(Cards.CARD, soFar -> Choice.oneOf(game.pieces(cards)))
                            .field(END, soFar -> Choice.oneOfConstants(List.of(End.values())))
                            .then(answer -> putBack(game, cards, answer))));
        game.set(SEEN, Few.from(game.pieces(cards)).sorted(Comparator.comparing(Piece::id)), Audience.of(seat));
        game.pieces(cards).forEach(card -> game.move(card, cards, Auctions.ROW));
        game.shuffle(Auctions.ROW);
    }

    private static void putBack(Game game, Place cards, Answer answer) {
        Piece card = answer.get(Cards.CARD);
        boolean top = answer.get(END) == End.ON_TOP;
        if (top) game.move(card, cards, Cards.DECK);
        else game.moveUnder(card, cards, Cards.DECK);
        game.tell(top ? "ixians.returns-on-top" : "ixians.returns-underneath", answer.seat());
        game.tell(Audience.of(answer.seat()), Text.of("ixians.returned", card));
    }
}
