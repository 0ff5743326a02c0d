package org.sietch.classic.card;

import org.sietch.api.cards.Cards;
import org.sietch.api.content.Card;
import org.sietch.api.forces.FreeRevival;
import org.sietch.api.forces.Revival;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Action;

/** Revives a leader or up to five forces at any time (CARD-21 to CARD-23). */
public final class Ghola implements Feature {
    private static final Piece CARD = Card.piece("tleilaxu-ghola");
    private static final int MOST_FORCES = 5;

    @Override
    public void declare(Rules rules) {
        rules.openPower("card.ghola", "CARD-21")
                .anytime((game, seat) -> Action.when(
                        Cards.canPlay(game, seat, CARD) && FreeRevival.possible(game, seat),
                        () -> FreeRevival.fields(Action.of("ghola"), game, seat, MOST_FORCES)
                                .then(answer -> Cards.of(game).play(game, seat, CARD, () -> {
                                    FreeRevival.perform(game, answer);
                                    game.fire(Revival.GHOLA_PLAYED, seat);
                                }))));
    }
}
