package org.sietch.variants.discoveries;

import java.util.List;
import org.sietch.api.board.Location;
import org.sietch.api.cards.Cards;
import org.sietch.api.display.Display;
import org.sietch.api.forces.Forces;
import org.sietch.api.spice.Harvest;
import org.sietch.api.spice.Spice;
import org.sietch.kernel.Audience;
import org.sietch.kernel.Few;
import org.sietch.kernel.Game;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.custody.Place;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Answer;

/** In Spice Collection, those who stand by a token see it and may reveal it (DISC-7 to DISC-10). */
public final class Search implements Feature {
    private static final int STASH = 7;

    /** A face-down token. */
    private record Hidden(Find.Pile pile, Location at) {
        Place place() {
            return pile.at(at);
        }
    }

    @Override
    public void declare(Rules rules) {
        Power power = rules.openPower("discovery.reveal", "DISC-7");
        power.on(
                        Harvest.COLLECTED,
                        Harvest.Closing.CHOICES,
                        (game, turn) -> hidden(game).forEach(token -> offer(game, power, token)))
                .extend(
                        Display.TOKENS,
                        (table, phase) -> Few.from(hidden(table)).map(token -> display(table, token)));
    }

    private static List<Hidden> hidden(Table table) {
        return Few.of(Find.Pile.values())
                .flatMap(pile ->
                        Few.from(table.places(pile.hiding())).map(place -> new Hidden(pile, Location.of(place.key()))));
    }

    /** Where face-down tokens lie. This is public. */
    static List<Location> hidingPlaces(Table table) {
        return Few.from(hidden(table)).map(Hidden::at);
    }

    private static void offer(Game game, Power power, Hidden token) {
        List<Seat> finders = Forces.occupants(game, token.at().territory());
        if (finders.isEmpty()) return;
        Find find = Find.of(game.pieces(token.place()).get(0));
        Audience audience = new Audience(false, finders);
        game.show(find.piece(), token.place(), audience);
        game.tell(audience, Text.of("discovery.seen", token.at(), find));
        for (Seat seat : finders) {
            Answer answer = game.ask(
                    seat,
                    Text.of("discovery.ask", token.at()),
                    () -> Action.orPass(List.of(Action.of("reveal-discovery")
                            .labelled(Text.of("discovery.reveal", find))
                            .noting(sent -> List.of(find.does()))
                            .creditedTo(power))));
            if (answer.passed()) continue;
            reveal(game, seat, find, token);
            return;
        }
    }

    private static void reveal(Game game, Seat seat, Find find, Hidden token) {
        game.tell("discovery.revealed", seat, find, token.at());
        switch (find) {
            case SPICE_STASH -> {
                game.move(find.piece(), token.place(), Cards.REMOVED);
                Spice.grant(game, seat, STASH);
                game.tell("discovery.spice", seat, STASH);
            }
            case TREACHERY_CARD_STASH -> {
                game.move(find.piece(), token.place(), Cards.REMOVED);
                Cards.drawInto(game, seat);
                Cards.of(game).discardDown(game, List.of(seat));
            }
            case ORNITHOPTER_TOKEN -> OrnithopterToken.give(game, seat, token.place());
            default -> Sites.open(game, find, token.place(), token.at());
        }
    }

    private static Display.Token display(Table table, Hidden token) {
        Text back = Text.of("discovery." + token.pile().id);
        Text label = Few.from(table.pieces(token.place()))
                .first()
                .map(piece ->
                        Text.of("discovery.known", back, piece, Find.of(piece).does()))
                .orElse(Text.of("discovery.unknown", back));
        return new Display.Token(token.at(), null, token.pile() == Find.Pile.HIEREG ? "H" : "S", label);
    }
}
