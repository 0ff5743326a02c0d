package org.sietch.nexus.card;

import java.util.List;
import java.util.stream.Stream;
import org.sietch.api.content.Faction;
import org.sietch.api.nexus.NexusEffect;
import org.sietch.api.shipping.Fee;
import org.sietch.api.shipping.Movement;
import org.sietch.api.shipping.Route;
import org.sietch.api.shipping.Shipping;
import org.sietch.api.spice.Payment;
import org.sietch.api.spice.Payments;
import org.sietch.api.spice.Purpose;
import org.sietch.api.spice.Spice;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.hook.Rules;

/** Takes a shipment's price, ships twice, or ships as the Guild would (NCARD-22 to NCARD-25). */
public final class GuildCard extends NexusCard {
    private static final String PREFIX = "guild-card-";

    public GuildCard() {
        super("guild");
    }

    @Override
    public void declare(Rules rules) {
        NexusEffect theft = betrayal(rules, "take-shipment-payment", "NCARD-22");
        theft.power().on(Payments.DUE, (game, bill) -> {
            Payment due = bill.payment();
            if (!due.purpose().equals(Purpose.SHIPMENT) || due.total() == 0) return;
            theft.window(game, title(theft), game.seats(), () -> List.of(theft.action()))
                    .ifPresent(answer -> {
                        due.shares()
                                .forEach(share -> game.transfer(
                                        Spice.GOOD, share.amount(), share.from(), Spice.purse(answer.seat())));
                        bill.payWith(List.of());
                    });
        });

        NexusEffect again = cunning(rules, "second-shipment", "NCARD-24");
        again.power()
                .offer(
                        Shipping.TURN_ACTIONS,
                        (game, seat, same) -> again.option(
                                game, seat, () -> game.is(Shipping.SHIPPED.about(seat)), action -> action, answer -> {
                                    // It comes after the ordinary move, so an unused one is given up. Hajr's is not.
                                    if (!game.is(Movement.MOVED.about(seat)))
                                        Movement.of(game).spendMove(game, seat);
                                    game.clear(Shipping.SHIPPED.about(seat));
                                }));

        NexusEffect lent = secretAlly(rules, "ship-as-guild", "NCARD-25");
        CardRoutes.open(
                lent,
                PREFIX,
                GuildCard::routes,
                Fee.Part.RATE,
                fee -> fee.halved().paidToBank());
    }

    /** The Guild's own three, and any other way that is open to every faction. */
    private static List<Route> routes(Table table, Seat seat, List<Route> ordinary) {
        Stream<Route> guild = Stream.of(
                route("ship", Route.Kind.FROM_RESERVES, Faction.of(table, seat).reservesOffPlanet()),
                route("cross-ship", Route.Kind.ACROSS, false),
                route("return", Route.Kind.TO_RESERVES, false));
        Stream<Route> common =
                ordinary.stream().filter(route -> route.power() == null && !route.equals(Route.OFF_PLANET));
        return Stream.concat(guild, common)
                .map(route -> route.byCard(PREFIX + route.id(), Route.UNLIMITED))
                .toList();
    }

    private static Route route(String id, Route.Kind kind, boolean offPlanet) {
        return Route.of(id, kind, offPlanet, null);
    }
}
