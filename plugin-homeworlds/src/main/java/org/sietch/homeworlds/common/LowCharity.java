package org.sietch.homeworlds.common;

import org.sietch.api.spice.Charity;
import org.sietch.api.spice.Spice;
import org.sietch.kernel.Text;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Rules;

/** A faction whose world is Low takes 1 more with its Charity (HOME-13, HOME-14). */
public final class LowCharity implements Feature {
    @Override
    public void declare(Rules rules) {
        Power power = rules.openPower("homeworld.charity", "HOME-13");
        power.on(Charity.GIVEN, (game, seat) -> {
            if (game.query(Worlds.RELIEF, seat) && game.invoke(power, seat, Text.of("world.charity", seat)))
                Spice.grant(game, seat, 1);
        });
    }
}
