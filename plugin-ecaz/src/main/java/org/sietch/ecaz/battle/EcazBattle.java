package org.sietch.ecaz.battle;

import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Rules;

/** The faction's powers in battle. */
public final class EcazBattle implements Feature {
    @Override
    public void declare(Rules rules) {
        Feature.of(new JointBattle(), new Duel()).declare(rules);
    }
}
