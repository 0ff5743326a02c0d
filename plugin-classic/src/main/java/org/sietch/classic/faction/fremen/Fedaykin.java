package org.sietch.classic.faction.fremen;

import org.sietch.api.battle.Battles;
import org.sietch.api.battle.Troop;
import org.sietch.classic.faction.Elites;
import org.sietch.kernel.Few;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Rules;

/** Fedaykin count double, and no Fremen needs spice to fight (FRE-19, FRE-20). */
public final class Fedaykin implements Feature {
    @Override
    public void declare(Rules rules) {
        rules.power("fremen.fedaykin", "FRE-19")
                .advanced()
                .cancellable(Battles.LIFETIME)
                .modify(Battles.TROOPS, Battles.Worth.ELITE, (table, side, troops) -> Elites.doubled(troops));
        rules.power("fremen.free-support", "FRE-20")
                .advanced()
                .cancellable(Battles.LIFETIME)
                .modify(
                        Battles.TROOPS,
                        Battles.Worth.SUPPORT,
                        (table, side, troops) -> Few.from(troops).map(Troop::supportedForFree));
    }
}
