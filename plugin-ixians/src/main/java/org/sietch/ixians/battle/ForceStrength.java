package org.sietch.ixians.battle;

import java.util.List;
import java.util.function.UnaryOperator;
import org.sietch.api.battle.Battle;
import org.sietch.api.battle.Battles;
import org.sietch.api.battle.Troop;
import org.sietch.api.bots.Advice;
import org.sietch.api.bots.Handbook;
import org.sietch.api.forces.Stack;
import org.sietch.api.nexus.NexusCards;
import org.sietch.api.nexus.NexusEffect;
import org.sietch.ixians.Ixians;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Few;
import org.sietch.kernel.Lifetime;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Rules;

/** Cyborgs count double and suboids half, unless the Nexus card makes them whole (IX-13, IX-14, NCARD-31). */
public final class ForceStrength implements Feature {
    private static final String CUNNING = "strong-suboids";
    private static final Fact<Boolean> STRONG = Fact.flag("strong-suboids", Lifetime.TURN);

    /** With fewer, the card is better kept. */
    private static final int WORTH_THE_CARD = 3;

    @Override
    public void declare(Rules rules) {
        Power cyborgs = rules.power("ixians.cyborg-strength", "IX-13").cancellable(Battles.LIFETIME);
        Seat ixians = cyborgs.holder();
        cyborgs.modify(
                Battles.TROOPS,
                Battles.Worth.ELITE,
                (table, side, troops) -> change(troops, Ixians.CYBORG, Troop::doubled));
        rules.rule("suboid-strength").modify(Battles.TROOPS, Battles.Worth.SUPPORT, (table, side, troops) -> {
            int halves = table.is(STRONG) ? 2 : 1;
            return change(troops, Ixians.SUBOID, troop -> new Troop(troop.kind(), troop.count(), halves, halves));
        });
        NexusEffect cunning = NexusEffect.declare(rules, ixians.id(), NexusCards.Panel.CUNNING, CUNNING, "NCARD-31");
        cunning.power().on(Battles.PREPARING, Battles.Preparation.LAST_STRENGTH, (game, battle) -> {
            if (suboids(game, ixians) > 0 && cunning.window(game, Text.of("suboids.cunning-window"), List.of(ixians)))
                game.set(STRONG, true);
        });
        rules.register(
                Handbook.ALL,
                new Handbook(
                        "ixian-strength",
                        List.of(Advice.worth(
                                CUNNING, counsel -> suboids(counsel.table(), ixians) - WORTH_THE_CARD + 1))));
    }

    private static List<Troop> change(List<Troop> troops, String kind, UnaryOperator<Troop> change) {
        return Few.from(troops).map(troop -> troop.kind().id().equals(kind) ? change.apply(troop) : troop);
    }

    private static int suboids(Table table, Seat ixians) {
        return Battle.sideOf(table, ixians)
                .map(side -> Stack.total(SuboidTrade.suboids(table, side)))
                .orElse(0);
    }
}
