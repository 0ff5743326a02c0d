package org.sietch.api.bots;

import org.sietch.api.content.Leader;
import org.sietch.api.homeworld.Homeworld;
import org.sietch.kernel.Seat;
import org.sietch.kernel.hook.Query;
import org.sietch.kernel.hook.Rules;

/** Values, in spice, that bots and the advice of bundles share. */
public final class Worths {
    /** What a world's being High is worth to its native, over being Low. */
    public static final Query<Homeworld, Double> HIGH_WORLD = Query.about("high-world-worth", Homeworld::faction, 2.0);

    private Worths() {}

    /** Declares {@link #HIGH_WORLD} for a faction's worlds. */
    public static void highWorld(Rules rules, Seat faction, double worth) {
        rules.rule(faction.id() + "-high-world-worth")
                .modify(HIGH_WORLD, (table, world, usual) -> world.faction().equals(faction) ? worth : usual);
    }

    /** Strong leaders fight most often. The card of an own leader only keeps it safe, and some cards name no leader. */
    public static double traitor(Counsel counsel, String card) {
        return counsel.table()
                .find(Leader.ALL, card)
                .map(leader -> leader.strength() * (leader.faction().equals(counsel.seat()) ? 0.3 : 1))
                .orElse(2.0);
    }
}
