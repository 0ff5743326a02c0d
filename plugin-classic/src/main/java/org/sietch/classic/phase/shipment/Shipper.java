package org.sietch.classic.phase.shipment;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.sietch.api.board.Board;
import org.sietch.api.board.Land;
import org.sietch.api.board.Location;
import org.sietch.api.board.Territory;
import org.sietch.api.content.Faction;
import org.sietch.api.forces.Arrival;
import org.sietch.api.forces.Entry;
import org.sietch.api.forces.Forces;
import org.sietch.api.forces.Stack;
import org.sietch.api.shipping.Fee;
import org.sietch.api.shipping.Route;
import org.sietch.api.shipping.Shipment;
import org.sietch.api.shipping.Shipping;
import org.sietch.api.spice.Payment;
import org.sietch.api.spice.Payments;
import org.sietch.api.spice.Purpose;
import org.sietch.classic.pieces.ForceKeeper;
import org.sietch.kernel.Audience;
import org.sietch.kernel.Game;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.hook.Stage;
import org.sietch.kernel.prompt.Option;

/** Prices and resolves a shipment (SHIP-4, SHIP-9). */
final class Shipper implements Feature, Shipping {
    @Override
    public void declare(Rules rules) {
        rules.provide(Shipping.class, this);
        rules.rule("shipping")
                .extend(
                        ROUTES,
                        Stage.BASE,
                        (table, seat) ->
                                Faction.of(table, seat).reservesOffPlanet() ? List.of(Route.OFF_PLANET) : List.of())
                .modify(
                        FEE,
                        Fee.Part.BASE,
                        (table, shipment, none) -> new Fee(shipment.count(), unit(table, shipment), false, false));
    }

    @Override
    public List<Option<Location>> destinations(
            Table table,
            Seat seat,
            Route route,
            @Nullable Territory from,
            Function<Location, Optional<Text>> objection) {
        Function<Location, Optional<Text>> closing =
                to -> obstacle(table, seat, route, from, to).or(() -> objection.apply(to));
        List<Option<Location>> options = new ArrayList<>(128);
        for (Land land : Board.of(table).everywhere()) {
            if (land.territory().equals(from)) continue;
            for (Location to : land.locations()) {
                if (route.reaches().test(land, to)) options.add(Option.of(to, closing));
            }
        }
        return options;
    }

    static Optional<Text> obstacle(Table table, Seat seat, Route route, @Nullable Territory from, Location to) {
        return table.query(Forces.OBSTACLE, new Entry(seat, to, route.manner(), from));
    }

    @Override
    public List<Text> notes(Table table, Shipment shipment) {
        List<Text> notes = new ArrayList<>();
        Fee fee = table.query(FEE, shipment);
        if (fee.price() > 0)
            notes.add(Text.of(fee.half() ? "shipment.half-fare" : "shipment.fare", fee.count(), fee.unit()));
        table.explain(FEE, shipment)
                .forEach(power -> notes.add(Text.of(
                        "shipment.priced-by",
                        power,
                        Text.ref("rule", power.rule().orElseThrow()))));
        if (fee.toBank()) notes.add(Text.of("shipment.to-bank"));
        Location to = shipment.to();
        if (to != null && ForceKeeper.allyIsIn(table, shipment.shipper(), to.territory()))
            notes.add(Text.of("shipment.ally-there", to.territory()));
        return notes;
    }

    @Override
    public void ship(Game game, Shipment shipment, Funding funding, Supplier<List<Stack>> cargo) {
        Seat seat = shipment.shipper();
        ShipmentPhase.beginTurn(game);
        if (!game.permit(DECLARED, shipment)) {
            game.set(SHIPPED.about(seat), true);
            game.fire(STOPPED, shipment);
            return;
        }
        if (!routeHolds(game, shipment)) return;
        Fee fee = game.contest(FEE, shipment, Fee::price);
        Optional<List<Payment.Share>> shares = funding.cover(fee.price());
        game.disclose(Audience.ALL, shares.isPresent());
        if (shares.isEmpty()) {
            game.tell("shipment.withdrawn", seat, fee.price());
            return;
        }
        game.set(SHIPPED.about(seat), true);
        complete(
                game,
                shipment,
                new Payment(Purpose.SHIPMENT, shipment.route().id(), seat, shares.get(), null, fee.toBank()),
                cargo);
    }

    private static void complete(Game game, Shipment shipment, Payment payment, Supplier<List<Stack>> cargo) {
        Seat seat = shipment.shipper();
        Location to = shipment.to();
        Payments payments = game.use(Payments.class);
        if (to != null) AllySeparation.noteShipment(game, seat, to.territory());
        Payment made = payments.charge(game, payment);
        List<Stack> group = new ArrayList<>(cargo.get());
        game.fire(UNLOADED, new Cargo(shipment, group));
        game.tell(payment.total() == 0 ? "shipment.done-free" : "shipment.done", seat, payment.total());
        Optional<Arrival> arrival = Optional.ofNullable(to)
                .map(at -> new Arrival(
                        new Entry(seat, at, shipment.route().manner(), shipment.from()),
                        group,
                        shipment.route().offPlanet()));
        arrival.ifPresent(it -> game.fire(Arrival.PLACED, it));
        payments.distribute(game, made);
        arrival.ifPresent(it -> ForceKeeper.react(game, it));
    }

    private static boolean routeHolds(Game game, Shipment shipment) {
        Power power = shipment.route().power();
        return power == null
                || !power.isCancellable()
                || game.invoke(power, shipment.shipper(), Text.of("shipment.by-route", shipment.shipper(), power));
    }

    private static int unit(Table table, Shipment shipment) {
        if (shipment.route().free()) return 0;
        Location to = shipment.to();
        if (to == null) return 1;
        Land land = Board.of(table).land(to.territory());
        return land.walled() || !land.onMap() ? 1 : 2;
    }
}
