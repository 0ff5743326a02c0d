package org.sietch.classic.faction.guild;

import java.util.ArrayList;
import java.util.List;
import org.sietch.api.content.Faction;
import org.sietch.api.shipping.Route;
import org.sietch.api.shipping.Shipping;
import org.sietch.kernel.Lifetime;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Rules;

/** Shipments from the board (GUILD-4, GUILD-5, GUILD-9, GUILD-10). */
public final class GuildRoutes implements Feature {
    @Override
    public void declare(Rules rules) {
        Power power = rules.power("guild.routes", "GUILD-4").sharedWithAlly().cancellable(Lifetime.TURN);
        power.extend(Shipping.ROUTES, (table, seat) -> {
            List<Route> routes = new ArrayList<>(List.of(route("cross-ship", Route.Kind.ACROSS, power)));
            if (seat.equals(power.holder())) routes.add(route("return-to-reserves", Route.Kind.TO_RESERVES, power));
            if (!Faction.of(table, seat).reservesOffPlanet())
                routes.add(route("cross-ship-reserves", Route.Kind.FROM_RESERVES, power));
            return routes;
        });
    }

    private static Route route(String id, Route.Kind kind, Power power) {
        return Route.of(id, kind, false, power);
    }
}
