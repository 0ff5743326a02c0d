package org.sietch.richese.card;

import java.util.List;
import org.sietch.api.cards.Cards;
import org.sietch.api.content.Card;
import org.sietch.api.turn.Alliances;
import org.sietch.kernel.Game;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Text;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Choice;
import org.sietch.richese.trade.Cache;

/** Takes a card that another seat has just discarded (RCARD-33 to RCARD-35). */
public final class SemutaDrug implements Feature {
    private static final Piece CARD = Card.piece("semuta-drug");

    @Override
    public void declare(Rules rules) {
        Power power = rules.openPower("card.semuta-drug", "RCARD-33");
        power.on(
                Cards.DISCARDED,
                (game, discard) -> Cache.window(
                        game,
                        List.of(CARD),
                        Text.of(
                                "semuta.window",
                                discard.seat(),
                                discard.faceUp() ? discard.cards() : Text.of("semuta.unseen")),
                        Alliances.others(game, discard.seat()),
                        seat -> action(game, power, seat, discard)));
    }

    /** An unseen discard is taken blind (RCARD-35). */
    private static List<Action> action(Game game, Power power, Seat seat, Cards.Discard discard) {
        if (!Cards.canPlay(game, seat, CARD)) return List.of();
        List<Piece> cards = discard.faceUp() ? Cards.gainable(game, seat, discard.cards()) : discard.cards();
        return Action.when(
                !cards.isEmpty(),
                () -> Action.of(CARD.id())
                        .creditedTo(power)
                        .fieldIf(soFar -> discard.faceUp(), Cards.CARD, soFar -> Choice.oneOf(cards))
                        .then(answer -> Cards.of(game).play(game, seat, CARD, () -> {
                            Piece card = answer.find(Cards.CARD).orElse(cards.get(0));
                            game.tell("semuta.takes", seat, discard.faceUp() ? card : Text.of("semuta.unseen"));
                            Cards.of(game).give(game, card, Cards.DISCARD, seat);
                            game.fire(Cards.DISCARD_THINNED, Cards.DISCARD);
                        })));
    }
}
