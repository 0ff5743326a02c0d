package org.sietch.api.battle;

import org.sietch.kernel.Fact;
import org.sietch.kernel.Table;

/**
 * A battle plan. Only its owner knows it until both are revealed.
 *
 * @param boost spice that is paid for the leader, apart from support
 */
public record Plan(Lineup lineup, Dial dial, int boost) {
    /** Kept about the seat that sealed it. */
    public static final Fact<Plan> SEALED = Fact.of("plan", Plan.class, Battles.LIFETIME);

    /** The parts of a plan that can be asked about. */
    public enum Element {
        /** The leader, or the card in its place. */
        LEADER,
        /** The card in the weapon slot. */
        WEAPON,
        /** The card in the defense slot. */
        DEFENSE,
        /** The strength dialed. */
        DIAL
    }

    /** A plan with no boost. */
    public Plan(Lineup lineup, Dial dial) {
        this(lineup, dial, 0);
    }

    /** This plan with other pieces. */
    public Plan with(Lineup amended) {
        return new Plan(amended, dial, boost);
    }

    /** A side's sealed plan. Throws if there is none, or this table may not know it. */
    public static Plan of(Table table, Side side) {
        return table.get(SEALED.about(side)).orElseThrow(() -> new IllegalStateException("That plan is not known"));
    }
}
