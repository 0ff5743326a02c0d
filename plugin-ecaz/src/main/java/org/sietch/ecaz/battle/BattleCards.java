package org.sietch.ecaz.battle;

import org.sietch.api.content.Components;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.plugin.Contents;

/** The cards of this box that go in a battle plan. */
public final class BattleCards {
    private BattleCards() {}

    public static Feature load(Contents contents) {
        return Feature.of(
                Components.load(contents, "data/battle-cards.json").deck(),
                new Reinforcements(),
                new HarassAndWithdraw(),
                new BattleCardAdvice());
    }
}
