package org.sietch.classic.faction.emperor;

import java.util.List;
import java.util.stream.Stream;
import org.sietch.api.battle.Battle;
import org.sietch.api.battle.Battles;
import org.sietch.api.battle.Troop;
import org.sietch.api.content.ForceKind;
import org.sietch.api.nexus.NexusCards;
import org.sietch.api.nexus.NexusEffect;
import org.sietch.classic.faction.Elites;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Few;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Text;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Rules;

/** Sardaukar count double, except against the Fremen (EMP-6, EMP-7). Its Nexus card makes more of them (NCARD-18). */
public final class Sardaukar implements Feature {
    private static final Seat FREMEN = new Seat("fremen");
    private static final int MOST_PROMOTED = 5;
    private static final Fact<Boolean> PROMOTED = Fact.flag("promoted-to-sardaukar", Battles.LIFETIME);

    @Override
    public void declare(Rules rules) {
        Power power = rules.power("emperor.sardaukar", "EMP-6").advanced().cancellable(Battles.LIFETIME);
        power.modify(Battles.TROOPS, Battles.Worth.ELITE, (table, side, troops) -> {
            if (side.opponent().members(table).contains(FREMEN)) return troops;
            return table.is(PROMOTED)
                    ? troops.stream().flatMap(Sardaukar::promoted).toList()
                    : Elites.doubled(troops);
        });

        NexusEffect cunning = NexusEffect.declare(
                rules, power.holder().id(), NexusCards.Panel.CUNNING, "count-as-sardaukar", "NCARD-18");
        cunning.power()
                .advanced()
                .on(
                        Battles.PREPARING,
                        Battles.Preparation.LATE_STRENGTH,
                        (game, battle) -> Battle.sideOf(game, power.holder())
                                .filter(side -> Few.from(
                                                game.query(Battles.POOL, side).keySet())
                                        .noneMatch(ForceKind::elite))
                                .filter(side ->
                                        cunning.window(game, Text.of("sardaukar.cunning-window"), List.of(side.seat())))
                                .ifPresent(side -> {
                                    game.set(PROMOTED, true);
                                    game.contest(Battles.TROOPS, side);
                                }));
    }

    private static Stream<Troop> promoted(Troop troop) {
        int count = Math.min(MOST_PROMOTED, troop.count());
        return Stream.of(troop.withCount(count).doubled(), troop.withCount(troop.count() - count));
    }
}
