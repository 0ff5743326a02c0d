package org.sietch.variants.strongholds;

import java.util.Optional;
import org.sietch.api.battle.Battles;
import org.sietch.api.display.Display;
import org.sietch.api.forces.Forces;
import org.sietch.api.turn.Phases;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Few;
import org.sietch.kernel.Game;
import org.sietch.kernel.Seat;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.hook.Stage;

/** Each card goes to whoever controls its stronghold when a turn ends (HOLD-2 to HOLD-4). */
final class Holders implements Feature {
    @Override
    public void declare(Rules rules) {
        rules.rule("stronghold-cards")
                .on(Game.PHASE_ENDS, Stage.OVERRIDE, (game, phase) -> {
                    if (phase.equals(Phases.MENTAT) && game.outcome().isEmpty())
                        Few.of(StrongholdCard.values()).forEach(card -> award(game, card));
                })
                .extend(
                        Battles.PLAN_NOTES,
                        (table, side) -> Few.of(StrongholdCard.values())
                                .filter(card ->
                                        card != StrongholdCard.HIDDEN_MOBILE_STRONGHOLD && card.serves(table, side))
                                .map(StrongholdCard::about))
                .extend(
                        Display.BADGES,
                        (table, seat) -> Few.of(StrongholdCard.values())
                                .filter(card -> card.isHeldBy(table, seat))
                                .map(card -> new Display.Badge(card.text(), card.about())));
    }

    private static void award(Game game, StrongholdCard card) {
        Fact<Seat> holder = StrongholdCard.HOLDER.about(card);
        Optional<Seat> controller = Forces.controller(game, card.territory());
        if (controller.equals(game.get(holder))) return;
        if (controller.isPresent()) {
            game.set(holder, controller.get());
            game.tell("stronghold-card.taken", controller.get(), card);
        } else {
            game.clear(holder);
            game.tell("stronghold-card.set-aside", card);
        }
    }
}
