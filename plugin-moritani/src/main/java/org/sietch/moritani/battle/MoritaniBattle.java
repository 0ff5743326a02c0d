package org.sietch.moritani.battle;

import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Rules;

/** The faction's powers in battle. */
public final class MoritaniBattle implements Feature {
    @Override
    public void declare(Rules rules) {
        Feature.of(new AssassinateLeaders(), new Salvage(), new Dictation()).declare(rules);
    }
}
