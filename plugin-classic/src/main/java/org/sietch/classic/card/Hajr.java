package org.sietch.classic.card;

import org.sietch.api.cards.Cards;
import org.sietch.api.content.Card;
import org.sietch.api.shipping.Movement;
import org.sietch.api.shipping.Shipping;
import org.sietch.kernel.Fact;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Action;

/** One more move (CARD-19, CARD-20). */
public final class Hajr implements Feature {
    private static final Piece CARD = Card.piece("hajr");

    @Override
    public void declare(Rules rules) {
        rules.openPower("card.hajr", "CARD-19")
                .offer(
                        Shipping.TURN_ACTIONS,
                        (game, seat, same) -> Action.when(
                                Cards.canPlay(game, seat, CARD),
                                () -> Action.of(CARD.id())
                                        .then(answer -> Cards.of(game).play(game, seat, CARD, () -> {
                                            Fact<Integer> moves = Movement.MOVES_LEFT.about(seat);
                                            game.set(moves, game.get(moves).orElseThrow() + 1);
                                        }))));
    }
}
