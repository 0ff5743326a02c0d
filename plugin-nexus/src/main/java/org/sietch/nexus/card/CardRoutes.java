package org.sietch.nexus.card;

import java.util.List;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.sietch.api.nexus.NexusEffect;
import org.sietch.api.shipping.Fee;
import org.sietch.api.shipping.Route;
import org.sietch.api.shipping.Shipment;
import org.sietch.api.shipping.Shipping;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.hook.Stage;

/** Shipments that a Nexus card opens. Each is an ordinary route that spends the card when it is declared. */
final class CardRoutes {
    private CardRoutes() {}

    /** Builds a holder's routes, given those that it has anyway. */
    interface Source {
        List<Route> routes(Table table, Seat holder, List<Route> ordinary);
    }

    /** @param prefix what the ids of these routes, and no others, start with */
    static void open(NexusEffect effect, String prefix, Source source, Fee.Part part, UnaryOperator<Fee> price) {
        Predicate<Shipment> ours = shipment -> shipment.route().id().startsWith(prefix);
        effect.power()
                .modify(
                        Shipping.ROUTES,
                        Stage.OVERRIDE,
                        (table, seat, routes) -> effect.serves(table, seat)
                                ? Stream.concat(routes.stream(), source.routes(table, seat, routes).stream())
                                        .toList()
                                : routes)
                .modify(Shipping.FEE, part, (table, shipment, fee) -> ours.test(shipment) ? price.apply(fee) : fee)
                .guard(Shipping.DECLARED, Stage.BASE, (game, shipment) -> {
                    if (ours.test(shipment)) effect.spend(game, shipment.shipper());
                    return true;
                });
    }
}
