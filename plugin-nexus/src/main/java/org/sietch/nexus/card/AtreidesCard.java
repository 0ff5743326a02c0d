package org.sietch.nexus.card;

import org.sietch.api.battle.Battles;
import org.sietch.api.battle.Coercion;
import org.sietch.api.battle.Plan;
import org.sietch.api.battle.Side;
import org.sietch.kernel.Game;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Answer;
import org.sietch.kernel.prompt.Option;

/** Stops prescience, or lends it (NCARD-3, NCARD-5). */
public final class AtreidesCard extends NexusCard {
    public AtreidesCard() {
        super("atreides");
    }

    @Override
    public void declare(Rules rules) {
        stops(betrayal(rules, "stop-prescience", "NCARD-3"), "atreides.prescience", game -> {});

        LentCoercion.declare(
                secretAlly(rules, "prescience", "NCARD-5"),
                Battles.Preparation.QUESTION,
                (action, table, foe) -> Coercion.of(table).question(action, table, foe),
                AtreidesCard::ask);
    }

    private static void ask(Game game, Side foe, Answer answer) {
        Plan.Element element = answer.get(Coercion.ELEMENT);
        game.tell(
                "nexus-card.asks",
                answer.seat(),
                foe,
                Option.ofConstant(element).label());
        Coercion.of(game).foresee(game, foe, element, answer.seat());
    }
}
