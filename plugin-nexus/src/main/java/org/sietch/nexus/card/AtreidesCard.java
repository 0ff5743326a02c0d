package org.sietch.nexus.card;

import java.util.List;
import org.sietch.api.battle.Battles;
import org.sietch.api.battle.Coercion;
import org.sietch.api.battle.Side;
import org.sietch.api.nexus.NexusEffect;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Option;

/** Stops prescience, or lends it (NCARD-3, NCARD-5). */
public final class AtreidesCard extends NexusCard {
    public AtreidesCard() {
        super("atreides");
    }

    @Override
    public void declare(Rules rules) {
        stops(betrayal(rules, "stop-prescience", "NCARD-3"), "atreides.prescience", game -> {});

        NexusEffect lent = secretAlly(rules, "prescience", "NCARD-5");
        lent.power().on(Battles.PREPARING, Battles.Preparation.QUESTION, (game, battle) -> {
            Coercion coercion = Coercion.of(game);
            for (Side side : battle.sides()) {
                lent.window(
                                game,
                                title(lent),
                                List.of(side.seat()),
                                () -> List.of(coercion.question(lent.action(), game, side.opponent())))
                        .ifPresent(answer -> {
                            game.tell(
                                    "nexus-card.asks",
                                    side,
                                    side.opponent(),
                                    Option.ofConstant(answer.get(Coercion.ELEMENT))
                                            .label());
                            coercion.foresee(game, side.opponent(), answer.get(Coercion.ELEMENT), side.seat());
                        });
            }
        });
    }
}
