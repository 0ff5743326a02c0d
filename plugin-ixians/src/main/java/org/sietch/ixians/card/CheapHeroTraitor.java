package org.sietch.ixians.card;

import java.util.Optional;
import org.sietch.api.battle.Battles;
import org.sietch.api.battle.Plan;
import org.sietch.api.content.Card;
import org.sietch.api.content.Leader;
import org.sietch.api.forces.Leaders;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Rules;

/** The module {@code cheap-hero-traitor}: one traitor card for every Cheap Hero (IXCARD-27). */
public final class CheapHeroTraitor implements Feature {
    private static final Piece CARD = new Piece(Leader.TRAITOR_TYPE, "cheap-hero");

    @Override
    public void declare(Rules rules) {
        rules.prepare(game -> {
            game.create(CARD, Leaders.TRAITOR_DECK);
            game.shuffle(Leaders.TRAITOR_DECK);
        });
        rules.rule("cheap-hero-traitor")
                .modify(
                        Battles.TRAITOR_CARD,
                        (table, side, other) ->
                                Plan.of(table, side).lineup().has(table, Card::hero) ? Optional.of(CARD) : other);
    }
}
