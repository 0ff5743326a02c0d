package org.sietch.richese.nofield;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import org.sietch.api.board.Location;
import org.sietch.api.forces.Entry;
import org.sietch.api.forces.Forces;
import org.sietch.api.forces.Stack;
import org.sietch.api.nexus.NexusCards;
import org.sietch.api.nexus.NexusEffect;
import org.sietch.api.shipping.Route;
import org.sietch.api.shipping.Shipment;
import org.sietch.api.shipping.Shipping;
import org.sietch.api.spice.Purpose;
import org.sietch.api.spice.Spice;
import org.sietch.kernel.Game;
import org.sietch.kernel.Lifetime;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Answer;
import org.sietch.kernel.prompt.Choice;
import org.sietch.kernel.prompt.Field;
import org.sietch.kernel.prompt.Option;
import org.sietch.richese.Richese;

/** Richese ships a token face down, priced as one force (NOFIELD-14 to NOFIELD-24), or two with its Nexus card (NRICH-22). */
public final class OwnNoField implements Feature {
    static final Route ROUTE = Route.of("ship-no-field", Route.Kind.FROM_RESERVES, true, null);

    private static final Field<Piece> OPEN = Field.named("open");
    private static final Field<Piece> HIDDEN = Field.named("hidden");

    @Override
    public void declare(Rules rules) {
        Power power = rules.power("richese.no-field", "NOFIELD-14").cancellable(Lifetime.TURN);
        NexusEffect cunning =
                NexusEffect.declare(rules, Richese.SEAT.id(), NexusCards.Panel.CUNNING, "two-no-fields", "NRICH-22");
        power.offer(Shipping.TURN_ACTIONS, (game, seat, same) -> {
            if (!Shipping.mayShip(game, seat) || Tokens.marker(game).isPresent()) return List.of();
            return Stream.concat(single(game, power).stream(), pair(game, power, cunning).stream())
                    .toList();
        });
    }

    static Shipment shipment(Seat shipper, Location to) {
        return new Shipment(shipper, ROUTE, null, to, 1);
    }

    private static List<Action> single(Game game, Power power) {
        return Action.when(
                possible(game, 0),
                () -> destination(
                                game,
                                Action.of(ROUTE.id()).field(Tokens.TOKEN, soFar -> Tokens.available(game)),
                                soFar -> 0)
                        .then(answer -> ship(
                                game,
                                power,
                                answer,
                                () -> List.of(Tokens.ship(game, answer.get(Tokens.TOKEN), answer.get(Forces.TO))))));
    }

    private static List<Action> pair(Game game, Power power, NexusEffect cunning) {
        Supplier<List<Option<Piece>>> opens = () -> Tokens.available(game).options().stream()
                .filter(token -> possible(game, forces(game, token.value())))
                .toList();
        return cunning.option(
                game,
                Richese.SEAT,
                () -> !opens.get().isEmpty(),
                action -> destination(
                        game,
                        action.field(OPEN, soFar -> Choice.among(opens.get()))
                                .field(
                                        HIDDEN,
                                        soFar -> Choice.among(Tokens.available(game).options().stream()
                                                .filter(token -> !token.value().equals(soFar.get(OPEN)))
                                                .toList()))
                                .noting(answer -> List.of(Text.of("pair.note", forces(game, answer.get(OPEN))))),
                        soFar -> forces(game, soFar.get(OPEN))),
                answer -> ship(game, power, answer, () -> {
                    List<Stack> group = new ArrayList<>(Tokens.shipOpen(game, answer.get(OPEN), answer.get(Forces.TO)));
                    group.add(Tokens.ship(game, answer.get(HIDDEN), answer.get(Forces.TO)));
                    return group;
                }));
    }

    private static int forces(Table table, Piece open) {
        return Math.min(Tokens.value(open), Forces.inReserve(table, Richese.SEAT));
    }

    private static boolean possible(Table table, int realForces) {
        return destinations(table, realForces).stream().anyMatch(Option::open);
    }

    private static List<Option<Location>> destinations(Table table, int realForces) {
        int funds = Spice.funds(table, Richese.SEAT, Purpose.SHIPMENT);
        return Shipping.of(table).destinations(table, Richese.SEAT, ROUTE, null, to -> {
            int price = Shipping.price(table, shipment(Richese.SEAT, to));
            return price > funds
                    ? Optional.of(Text.of("closed.price", price))
                    : table.query(Shipping.OBJECTION, new Shipping.Delivery(Richese.SEAT, to.territory(), realForces));
        });
    }

    /** Adds the destination and the price to a form that has named its tokens. */
    private static Action destination(Table table, Action action, ToIntFunction<Answer> realForces) {
        action.field(Forces.TO, soFar -> Choice.among(destinations(table, realForces.applyAsInt(soFar))))
                .noting(answer -> Shipping.of(table).notes(table, terms(answer)));
        return Spice.payable(
                action, table, Richese.SEAT, Purpose.SHIPMENT, answer -> Shipping.price(table, terms(answer)));
    }

    private static void ship(Game game, Power power, Answer answer, Supplier<List<Stack>> cargo) {
        Text declaration = Text.of("no-field.declared", answer.get(Forces.TO), Shipping.price(game, terms(answer)));
        if (game.invoke(power, Richese.SEAT, declaration))
            Shipping.of(game).ship(game, terms(answer), Shipping.Funding.declared(game, answer), cargo);
    }

    private static Shipment terms(Answer answer) {
        return shipment(Richese.SEAT, answer.get(Forces.TO));
    }
}
