package org.sietch.richese.nofield;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.sietch.api.board.Location;
import org.sietch.api.forces.Entry;
import org.sietch.api.forces.Forces;
import org.sietch.api.shipping.Route;
import org.sietch.api.shipping.Shipment;
import org.sietch.api.shipping.Shipping;
import org.sietch.api.spice.Purpose;
import org.sietch.api.spice.Spice;
import org.sietch.kernel.Game;
import org.sietch.kernel.Lifetime;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Text;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Answer;
import org.sietch.kernel.prompt.Choice;
import org.sietch.kernel.prompt.Option;
import org.sietch.richese.Richese;

/** Richese ships a token face down, priced as one force (NOFIELD-14 to NOFIELD-24). */
public final class OwnNoField implements Feature {
    static final Route ROUTE = new Route(
            "ship-no-field", Route.Kind.FROM_RESERVES, true, false, Entry.Manner.SHIP, anywhere -> true, null);

    @Override
    public void declare(Rules rules) {
        Power power = rules.power("richese.no-field", "NOFIELD-14").cancellable(Lifetime.TURN);
        power.offer(
                Shipping.TURN_ACTIONS,
                (game, seat, same) ->
                        Shipping.mayShip(game, seat) && Tokens.marker(game).isEmpty()
                                ? action(game, power)
                                : List.of());
    }

    static Shipment shipment(Seat shipper, Location to) {
        return new Shipment(shipper, ROUTE, null, to, 1);
    }

    private static List<Action> action(Game game, Power power) {
        Shipping shipping = Shipping.of(game);
        int funds = Spice.funds(game, Richese.SEAT, Purpose.SHIPMENT);
        List<Option<Location>> destinations = shipping.destinations(game, Richese.SEAT, ROUTE, null, to -> {
            int price = Shipping.price(game, shipment(Richese.SEAT, to));
            return price > funds
                    ? Optional.of(Text.of("closed.price", price))
                    : game.query(Shipping.OBJECTION, new Shipping.Delivery(Richese.SEAT, to.territory(), 0));
        });
        Function<Answer, Shipment> terms = answer -> shipment(Richese.SEAT, answer.get(Forces.TO));
        return Action.when(destinations.stream().anyMatch(Option::open), () -> {
            Action action = Action.of(ROUTE.id())
                    .field(Tokens.TOKEN, soFar -> Tokens.available(game))
                    .field(Forces.TO, soFar -> Choice.among(destinations));
            return Spice.payable(
                            action,
                            game,
                            Richese.SEAT,
                            Purpose.SHIPMENT,
                            answer -> Shipping.price(game, terms.apply(answer)))
                    .noting(answer -> shipping.notes(game, terms.apply(answer)))
                    .then(answer -> {
                        Location to = answer.get(Forces.TO);
                        if (!game.invoke(
                                power,
                                Richese.SEAT,
                                Text.of("no-field.declared", to, Shipping.price(game, terms.apply(answer))))) return;
                        shipping.ship(
                                game,
                                terms.apply(answer),
                                Shipping.Funding.declared(game, answer),
                                () -> List.of(Tokens.ship(game, answer.get(Tokens.TOKEN), to)));
                    });
        });
    }
}
