package org.sietch.choam.advice;

import java.util.List;
import java.util.function.ToIntFunction;
import org.sietch.api.battle.Battle;
import org.sietch.api.battle.Battles;
import org.sietch.api.battle.Plan;
import org.sietch.api.battle.Side;
import org.sietch.api.bots.Advice;
import org.sietch.api.bots.Counsel;
import org.sietch.api.bots.Handbook;
import org.sietch.kernel.Table;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Rules;

/** Teaches bots when to bite. */
public final class WeaponHandbook implements Feature {
    @Override
    public void declare(Rules rules) {
        rules.register(
                Handbook.ALL,
                new Handbook("choam-richese-cards", List.of(Advice.worth("use-poison-tooth", WeaponHandbook::gain))));
    }

    /** It is worth using only to turn a defeat into a win on the dials. */
    private static double gain(Counsel counsel) {
        Table table = counsel.table();
        Side own = Battle.sideOf(table, counsel.seat()).orElseThrow();
        ToIntFunction<Side> dial = side -> Plan.of(table, side).dial().halves();
        return !wins(table, own, side -> table.query(Battles.TOTAL, side)) && wins(table, own, dial) ? 1 : 0;
    }

    private static boolean wins(Table table, Side own, ToIntFunction<Side> total) {
        int lead = total.applyAsInt(own) - total.applyAsInt(own.opponent());
        return lead > 0 || (lead == 0 && table.query(Battles.WINS_TIES, own));
    }
}
