package org.sietch.classic.faction.fremen;

import java.util.List;
import java.util.stream.IntStream;
import org.sietch.api.desert.Storm;
import org.sietch.api.display.Display;
import org.sietch.api.turn.Phases;
import org.sietch.kernel.Audience;
import org.sietch.kernel.Game;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.custody.Exposure;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.custody.Place;
import org.sietch.kernel.custody.PlaceKind;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.plugin.Contents;

/** With the Fremen seated, cards move the storm and they see the next one (STORM-5, FRE-14). */
public final class StormDeck implements Feature {
    /** Its top card is the one set face down. */
    public static final Place DECK = new Place("storm-deck", "");

    private static final List<Piece> CARDS = IntStream.rangeClosed(1, 6)
            .mapToObj(sectors -> new Piece("storm-card", String.valueOf(sectors)))
            .toList();

    public static void name(Contents contents) {
        CARDS.forEach(card -> contents.name(card.text(), card.id()));
    }

    @Override
    public void declare(Rules rules) {
        if (!rules.advanced()) return;
        rules.register(
                PlaceKind.ALL, PlaceKind.common(DECK.kind(), Exposure.SIZE).inPool(DECK.kind()));
        rules.register(Display.PILES, new Display.Pile(DECK.kind(), DECK));
        rules.prepare(game -> CARDS.forEach(card -> game.create(card, DECK)));
        Power look = rules.power("fremen.see-storm", "FRE-14").cancellable();
        look.guard(Storm.DIALING, (game, turn) -> {
                    if (turn > 1) turnOver(game);
                    return turn == 1;
                })
                .atEndOf(Phases.STORM, game -> {
                    game.shuffle(DECK);
                    if (!game.invoke(look, look.holder(), Text.of("storm-deck.looks"))) return;
                    game.show(top(game), DECK, Audience.of(look.holder()));
                    game.tell(Audience.of(look.holder()), Text.of("storm-deck.next", top(game)));
                });
    }

    private static void turnOver(Game game) {
        game.show(top(game), DECK, Audience.ALL);
        game.set(Storm.DISTANCE, Integer.parseInt(top(game).id()));
        game.tell("storm-deck.revealed", top(game));
    }

    private static Piece top(Table table) {
        return table.pieces(DECK).get(0);
    }
}
