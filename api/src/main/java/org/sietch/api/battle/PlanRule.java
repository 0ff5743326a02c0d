package org.sietch.api.battle;

import java.util.function.Predicate;

/**
 * A limit on a side's plan. Limits apply in order of rank, and one that would leave no plan is skipped: that is all
 * that "must if able" means.
 *
 * @param able the limit is also skipped if no lineup passes this test
 */
public record PlanRule(Rank rank, Predicate<Lineup> lineup, Predicate<Dial> dial, Predicate<Lineup> able) {
    /** The {@link #dial} test of a limit on pieces alone. */
    static final Predicate<Dial> ANY_DIAL = any -> true;

    /** From strongest to weakest. */
    public enum Rank {
        /** An element already committed. */
        ANSWER,
        /** Something may not be played. */
        FORBID,
        /** A leader must be played. */
        LEADER,
        /** Something must be played. */
        COMMAND,
        /** An answer to Truthtrance. */
        PROMISE
    }

    /** A limit on pieces alone. */
    public static PlanRule onLineup(Rank rank, Predicate<Lineup> test) {
        return new PlanRule(rank, test, ANY_DIAL, any -> true);
    }

    /** A limit on numbers alone. */
    public static PlanRule onDial(Rank rank, Predicate<Dial> test) {
        return new PlanRule(rank, any -> true, test, any -> true);
    }

    /** This limit with another {@link #able} test. */
    public PlanRule onlyIfAbleTo(Predicate<Lineup> test) {
        return new PlanRule(rank, lineup, dial, test);
    }

    /** Whether the side gave its own word, so that what it needs to keep it is reserved. */
    public boolean binding() {
        return rank == Rank.ANSWER || rank == Rank.PROMISE;
    }

    /** Whether a plan keeps to this limit. */
    public boolean accepts(Plan plan) {
        return lineup.test(plan.lineup()) && dial.test(plan.dial());
    }
}
