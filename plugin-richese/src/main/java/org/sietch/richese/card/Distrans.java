package org.sietch.richese.card;

import java.util.List;
import org.sietch.api.bidding.Auctions;
import org.sietch.api.cards.Cards;
import org.sietch.api.content.Card;
import org.sietch.api.turn.Alliances;
import org.sietch.kernel.Few;
import org.sietch.kernel.Seat;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Choice;

/** Gives another seat a card (RCARD-6 to RCARD-8). */
public final class Distrans implements Feature {
    private static final Piece CARD = Card.piece("distrans");

    @Override
    public void declare(Rules rules) {
        rules.openPower("card.distrans", "RCARD-6").anytime((game, seat) -> {
            if (!Cards.canPlay(game, seat, CARD) || game.get(Auctions.LOT).isPresent()) return List.of();
            List<Piece> cards = Few.from(Cards.free(game, seat)).filter(card -> !card.equals(CARD));
            List<Seat> receivers =
                    Few.from(Alliances.others(game, seat)).filter(other -> Cards.canReceive(game, other));
            return Action.when(
                    !cards.isEmpty() && !receivers.isEmpty(),
                    () -> Action.of(CARD.id())
                            .field(Cards.TARGET, soFar -> Choice.oneOf(receivers))
                            .field(Cards.CARD, soFar -> Choice.oneOf(cards))
                            .then(answer -> Cards.of(game).play(game, seat, CARD, () -> {
                                game.tell("distrans.gives", seat, answer.get(Cards.TARGET));
                                Cards.of(game)
                                        .give(game, answer.get(Cards.CARD), Cards.hand(seat), answer.get(Cards.TARGET));
                            })));
        });
    }
}
