package org.sietch.homeworlds.world;

import org.sietch.api.homeworld.Homeworld;
import org.sietch.api.spice.Harvest;
import org.sietch.api.spice.Spice;
import org.sietch.homeworlds.common.Natives;
import org.sietch.kernel.Audience;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Text;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Rules;

/** The occupier of the Fremen world takes half of what they collect (WORLD-11). */
public final class SouthernHemisphere implements Feature {
    private static final Seat FREMEN = Natives.FREMEN;

    @Override
    public void declare(Rules rules) {
        Power power = rules.openPower("southern-hemisphere.tribute", "WORLD-11");
        power.on(Harvest.COLLECTED, Harvest.Closing.TRIBUTE, (game, turn) -> {
            int due = game.get(Harvest.TOTAL.about(FREMEN)).orElse(0) / 2;
            Homeworld.occupier(game, FREMEN).filter(occupier -> due > 0).ifPresent(occupier -> {
                game.invoke(power, occupier, Text.of("southern-hemisphere.tribute", due, occupier));
                game.disclose(Audience.of(occupier), Spice.seize(game, FREMEN, due, Spice.purse(occupier)));
            });
        });
    }
}
