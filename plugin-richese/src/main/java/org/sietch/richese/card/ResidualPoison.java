package org.sietch.richese.card;

import java.util.List;
import org.sietch.api.battle.Side;
import org.sietch.api.cards.Cards;
import org.sietch.api.content.Card;
import org.sietch.api.content.Leader;
import org.sietch.api.forces.Leaders;
import org.sietch.kernel.Audience;
import org.sietch.kernel.Game;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Action;

/** Kills one of the opponent's available leaders at random (RCARD-30 to RCARD-32). */
public final class ResidualPoison implements Feature {
    static final Piece CARD = Card.piece("residual-poison");

    @Override
    public void declare(Rules rules) {
        rules.openPower("card.residual-poison", "RCARD-30")
                .offer(
                        BeforePlans.CARDS,
                        (game, seat, side) -> Action.when(
                                Cards.canPlay(game, seat, CARD),
                                () -> Action.of(CARD.id())
                                        .then(answer -> Cards.of(game)
                                                .play(game, seat, CARD, () -> poison(game, side.opponent())))));
    }

    private static void poison(Game game, Side victim) {
        List<Leader> leaders = Leaders.available(game, victim.seat(), victim.territory());
        game.disclose(Audience.ALL, leaders.isEmpty());
        if (leaders.isEmpty()) game.tell("residual-poison.nobody", victim);
        else Leaders.of(game).kill(game, game.pick(leaders));
    }
}
