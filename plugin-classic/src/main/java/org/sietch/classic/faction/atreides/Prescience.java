package org.sietch.classic.faction.atreides;

import java.util.List;
import org.sietch.api.battle.Battles;
import org.sietch.api.battle.Coercion;
import org.sietch.api.battle.Plan;
import org.sietch.api.battle.Side;
import org.sietch.api.nexus.NexusCards;
import org.sietch.api.nexus.NexusEffect;
import org.sietch.kernel.Game;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Text;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Answer;
import org.sietch.kernel.prompt.Option;

/** Atreides learns one element of the plan that it or its ally faces (ATR-4, ATR-8), or two with its Nexus card. */
public final class Prescience implements Feature {
    private static final String TYPE = "prescience";

    @Override
    public void declare(Rules rules) {
        Power power = rules.power("atreides.prescience", "ATR-4").cancellable();
        Seat atreides = power.holder();
        NexusEffect cunning =
                NexusEffect.declare(rules, atreides.id(), NexusCards.Panel.CUNNING, "second-element", "NCARD-4");
        power.on(
                Battles.PREPARING,
                Battles.Preparation.QUESTION,
                (game, battle) -> battle.friendOf(game, atreides)
                        .map(Side::opponent)
                        .ifPresent(foe -> {
                            Coercion coercion = Coercion.of(game);
                            Answer first = game.ask(
                                    atreides,
                                    Text.of("prescience.ask", foe),
                                    () -> Action.orPass(List.of(coercion.question(Action.of(TYPE), game, foe))));
                            if (first.passed() || !put(game, power, foe, first)) return;
                            cunning.window(
                                            game,
                                            Text.of("prescience.cunning-window"),
                                            List.of(atreides),
                                            () -> List.of(coercion.question(cunning.action(TYPE), game, foe)))
                                    .ifPresent(second -> put(game, power, foe, second));
                        }));
    }

    private static boolean put(Game game, Power power, Side foe, Answer question) {
        Plan.Element element = question.get(Coercion.ELEMENT);
        boolean allowed = game.invoke(
                power,
                foe.opponent().seat(),
                Text.of("prescience.names", foe, Option.ofConstant(element).label()));
        if (allowed) Coercion.of(game).foresee(game, foe, element, power.holder());
        return allowed;
    }
}
