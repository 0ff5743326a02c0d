package org.sietch.tleilaxu.revival;

import org.sietch.api.forces.Allowance;
import org.sietch.api.forces.Revival;
import org.sietch.kernel.Few;
import org.sietch.kernel.Lifetime;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Rules;
import org.sietch.tleilaxu.Tleilaxu;

/** The Tleilaxu revive without limit, at half price, and last of all (TLX-16, TLX-17, TLX-37). */
public final class OwnRevival implements Feature {
    @Override
    public void declare(Rules rules) {
        rules.power("tleilaxu.unlimited-revival", "TLX-16")
                .cancellable(Lifetime.PHASE)
                .modify(
                        Revival.ALLOWANCE,
                        Allowance.Step.FACTION,
                        (table, seat, allowance) -> allowance.limitAtLeast(Allowance.UNLIMITED));
        HalfPrice.declare(rules.power("tleilaxu.half-price", "TLX-16"), (table, seat) -> seat.equals(Tleilaxu.SEAT));
        rules.rule("tleilaxu-revival")
                .modify(Revival.LEADER_LEFT, (table, seat, left) -> left || seat.equals(Tleilaxu.SEAT))
                .modify(
                        Revival.DUE,
                        (table, leader, due) -> due || leader.faction().equals(Tleilaxu.SEAT))
                .modify(
                        Revival.TAKES_PART,
                        (table, seat, already) -> already
                                || (seat.equals(Tleilaxu.SEAT)
                                        && Few.from(table.seats()).anyMatch(any -> Revival.hasDead(table, any))))
                .modify(Revival.FINISHES_LAST, (table, seat, last) -> last || seat.equals(Tleilaxu.SEAT));
    }
}
