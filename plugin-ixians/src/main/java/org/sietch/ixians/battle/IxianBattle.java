package org.sietch.ixians.battle;

import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Rules;

/** The faction's powers in battle. */
public final class IxianBattle implements Feature {
    static final String SUBOID = "suboid";
    static final String CYBORG = "cyborg";

    @Override
    public void declare(Rules rules) {
        Feature.of(new ForceStrength(), new SuboidTrade()).declare(rules);
    }
}
