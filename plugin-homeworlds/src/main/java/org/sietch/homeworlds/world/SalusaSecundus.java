package org.sietch.homeworlds.world;

import org.sietch.api.battle.Battles;
import org.sietch.api.board.Territory;
import org.sietch.api.homeworld.Homeworld;
import org.sietch.homeworlds.common.Natives;
import org.sietch.kernel.Few;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Rules;

/** The Sardaukar's world decides how they fight (WORLD-16, WORLD-18). */
public final class SalusaSecundus implements Feature {
    private static final Territory WORLD = new Territory("salusa-secundus");

    @Override
    public void declare(Rules rules) {
        rules.openPower("salusa-secundus.free-support", "WORLD-16")
                .advanced()
                .modify(
                        Battles.TROOPS,
                        Battles.Worth.SUPPORT,
                        (table, side, troops) -> Homeworld.at(table, WORLD)
                                .filter(world -> world.isHigh(table))
                                .map(world -> Few.from(troops)
                                        .map(troop -> troop.kind().id().equals(world.counts())
                                                ? troop.supportedForFree()
                                                : troop))
                                .orElse(Few.from(troops)));
        Natives.bar(
                rules,
                "salusa-secundus-occupied",
                Natives.EMPEROR,
                "emperor.sardaukar",
                table -> table.get(Homeworld.OCCUPIER.about(WORLD)).isPresent());
    }
}
