package org.sietch.ecaz.leader;

import java.util.List;
import org.sietch.api.content.Leader;
import org.sietch.api.forces.Leaders;
import org.sietch.api.forces.Revival;
import org.sietch.ecaz.Ecaz;
import org.sietch.kernel.Few;
import org.sietch.kernel.Table;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Rules;

/** The price of Duke Vidal, and his part in the cycle of Ecaz's leaders (ECAZ-49, ECAZ-51). */
public final class DukeRevival implements Feature {
    private static final int PRICE = 5;
    private static final int DEAD_TO_OPEN_THE_CYCLE = 5;

    @Override
    public void declare(Rules rules) {
        rules.rule("duke-revival")
                .modify(
                        Revival.LEADER_PRICE,
                        (table, holding, price) ->
                                holding.piece().equals(Duke.leader(table).piece()) ? PRICE : price)
                .modify(Revival.DUE, (table, leader, due) -> due || jumpsTheCycle(table, leader));
    }

    private static boolean jumpsTheCycle(Table table, Leader leader) {
        if (!leader.faction().equals(Ecaz.SEAT)) return false;
        List<Leader> dead = Leaders.dead(table, Ecaz.SEAT);
        Leaders leaders = Leaders.of(table);
        return dead.size() >= DEAD_TO_OPEN_THE_CYCLE
                && Few.from(dead)
                        .allMatch(other -> other.equals(Duke.leader(table))
                                || leaders.deaths(table, other) >= leaders.deaths(table, leader));
    }
}
