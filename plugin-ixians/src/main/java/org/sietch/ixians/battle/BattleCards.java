package org.sietch.ixians.battle;

import org.sietch.kernel.plugin.Contents;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Rules;
/** The rules of the cards that go in a battle plan. */
public final class BattleCards implements Feature {
    public static BattleCards load(Contents contents) {
 return new BattleCards();
}

    @Override
    public void declare(Rules rules) {}
}
