package org.sietch.classic.faction.guild;

import org.sietch.api.cards.Karama;
import org.sietch.api.shipping.Shipping;
import org.sietch.kernel.Text;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Rules;

/** The Guild's special Karama: stop an off-planet shipment (KARAMA-22). */
public final class Embargo implements Feature {
    @Override
    public void declare(Rules rules) {
        Power power = rules.power("guild.special-karama", "KARAMA-22").advanced();
        power.guard(Shipping.DECLARED, (game, shipment) -> {
            if (!shipment.route().offPlanet() || shipment.shipper().equals(power.holder())) return true;
            Karama karama = Karama.of(game);
            return !karama.specialWindow(
                    game,
                    power,
                    Text.of("guild.stop-window", shipment.shipper()),
                    () -> karama.special(
                            game,
                            power,
                            "stop-shipment",
                            action -> action,
                            answer -> game.tell("guild.stops", shipment.shipper())));
        });
    }
}
