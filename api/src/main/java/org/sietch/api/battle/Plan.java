package org.sietch.api.battle;

import org.sietch.kernel.Fact;
import org.sietch.kernel.Table;

/** A battle plan. Only its owner knows it until both are revealed. */
public record Plan(Lineup lineup, Dial dial) {
    /** Kept about the seat that sealed it. */
    public static final Fact<Plan> SEALED = Fact.of("plan", Plan.class, Battles.LIFETIME);

    /** The parts of a plan that can be asked about. */
    public enum Element {
        LEADER,
        WEAPON,
        DEFENSE,
        DIAL
    }

    public static Plan of(Table table, Side side) {
        return table.get(SEALED.about(side)).orElseThrow(() -> new IllegalStateException("That plan is not known"));
    }
}
