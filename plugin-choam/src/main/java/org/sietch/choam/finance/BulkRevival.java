package org.sietch.choam.finance;

import org.sietch.api.forces.Allowance;
import org.sietch.api.forces.Revival;
import org.sietch.kernel.Lifetime;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Rules;

/** CHOAM revives any number of forces at 1 spice each (CHOAM-14, CHOAM-15). */
public final class BulkRevival implements Feature {
    @Override
    public void declare(Rules rules) {
        rules.power("choam.revival", "CHOAM-14")
                .cancellable(Lifetime.PHASE)
                .modify(
                        Revival.ALLOWANCE,
                        Allowance.Step.FACTION,
                        (table, seat, allowance) ->
                                allowance.limitAtLeast(Allowance.UNLIMITED).priced(1, 1));
    }
}
