package org.sietch.api.bots;

import org.sietch.api.homeworld.Homeworld;
import org.sietch.kernel.Seat;
import org.sietch.kernel.hook.Query;
import org.sietch.kernel.hook.Rules;

/** Values, in spice, that a bundle knows better than a bot. */
public final class Worths {
    /** What a world's being High is worth to its native, over being Low. */
    public static final Query<Homeworld, Double> HIGH_WORLD = Query.about("high-world-worth", Homeworld::faction, 2.0);

    private Worths() {}

    /** Declares {@link #HIGH_WORLD} for a faction's worlds. */
    public static void highWorld(Rules rules, Seat faction, double worth) {
        rules.rule(faction.id() + "-high-world-worth")
                .modify(HIGH_WORLD, (table, world, usual) -> world.faction().equals(faction) ? worth : usual);
    }
}
