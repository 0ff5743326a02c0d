package org.sietch.ecaz.leader;

import org.sietch.api.battle.Battles;
import org.sietch.api.cards.Cards;
import org.sietch.api.content.Leader;
import org.sietch.api.forces.Leaders;
import org.sietch.api.turn.Phases;
import org.sietch.ecaz.Ecaz;
import org.sietch.kernel.Few;
import org.sietch.kernel.Text;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.hook.Stage;

/** One Ecaz leader can never be a traitor (ECAZ-3). */
public final class Loyalty implements Feature {
    @Override
    public void declare(Rules rules) {
        Power power = rules.power("ecaz.loyalty", "ECAZ-3").advanced();
        power.on(Phases.SETTING_UP, Phases.SetupStep.BEFORE_TRAITORS, (game, phase) -> {
            Piece card = game.pick(Few.from(Leaders.ofFaction(game, Ecaz.SEAT))
                    .map(Leader::traitorCard)
                    .filter(game.pieces(Leaders.TRAITOR_DECK)::contains));
            game.move(card, Leaders.TRAITOR_DECK, Cards.REMOVED);
            game.invoke(power, Ecaz.SEAT, Text.of("loyalty.shown", card));
        });
        rules.rule("ecaz-loyal-leader")
                .modify(
                        Battles.TRAITOR_CARD,
                        Stage.OVERRIDE,
                        (table, side, card) -> card.filter(it -> !table.holds(Cards.REMOVED, it)));
    }
}
