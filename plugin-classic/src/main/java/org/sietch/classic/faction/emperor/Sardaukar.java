package org.sietch.classic.faction.emperor;

import org.sietch.api.battle.Battles;
import org.sietch.classic.faction.Elites;
import org.sietch.kernel.Seat;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Rules;

/** Sardaukar count double, except against the Fremen (EMP-6, EMP-7). */
public final class Sardaukar implements Feature {
    private static final Seat FREMEN = new Seat("fremen");

    @Override
    public void declare(Rules rules) {
        rules.power("emperor.sardaukar", "EMP-6")
                .advanced()
                .cancellable(Battles.LIFETIME)
                .modify(
                        Battles.TROOPS,
                        Battles.Worth.ELITE,
                        (table, side, troops) ->
                                side.opponent().seat().equals(FREMEN) ? troops : Elites.doubled(troops));
    }
}
