package org.sietch.richese.nofield;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.sietch.api.board.Location;
import org.sietch.api.content.Faction;
import org.sietch.api.forces.Forces;
import org.sietch.api.forces.Stack;
import org.sietch.api.homeworld.Homeworld;
import org.sietch.api.nexus.NexusCards;
import org.sietch.api.nexus.NexusEffect;
import org.sietch.api.shipping.Route;
import org.sietch.api.shipping.Shipment;
import org.sietch.api.shipping.Shipping;
import org.sietch.api.spice.Purpose;
import org.sietch.api.spice.Spice;
import org.sietch.kernel.Few;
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

    /** The card fixes its load at the two tokens and what is paid for (NRICH-38). */
    private static final Route PAIR = ROUTE.byCard(ROUTE.id(), 2);

    private static final Field<Integer> PAID = Field.named("noFieldReserves");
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
        Load load = new Load(game, ROUTE, 0);
        return Action.when(
                load.possible(),
                () -> terms(
                                game,
                                Action.of(ROUTE.id()).field(Tokens.TOKEN, soFar -> Tokens.available(game)),
                                soFar -> load)
                        .then(answer -> ship(
                                game,
                                power,
                                load,
                                answer,
                                () -> List.of(Tokens.ship(game, answer.get(Tokens.TOKEN), answer.get(Forces.TO))))));
    }

    private static List<Action> pair(Game game, Power power, NexusEffect cunning) {
        Function<Piece, Load> load = open -> new Load(game, PAIR, Tokens.value(open));
        Supplier<List<Option<Piece>>> opens =
                () -> Few.from(Tokens.available(game).options())
                        .filter(token -> load.apply(token.value()).possible());
        return cunning.option(
                game,
                Richese.SEAT,
                () -> !opens.get().isEmpty(),
                action -> terms(
                        game,
                        action.field(OPEN, soFar -> Choice.among(opens.get()))
                                .field(
                                        HIDDEN,
                                        soFar -> Choice.among(Few.from(
                                                        Tokens.available(game).options())
                                                .filter(token -> !token.value().equals(soFar.get(OPEN)))))
                                .noting(answer -> List.of(Text.of(
                                        "pair.note",
                                        load.apply(answer.get(OPEN)).placed(paid(answer))))),
                        soFar -> load.apply(soFar.get(OPEN))),
                answer -> ship(game, power, load.apply(answer.get(OPEN)), answer, () -> {
                    List<Stack> group = new ArrayList<>(Tokens.shipOpen(game, answer.get(OPEN), answer.get(Forces.TO)));
                    group.add(Tokens.ship(game, answer.get(HIDDEN), answer.get(Forces.TO)));
                    return group;
                }));
    }

    /** Adds the destination, the paid forces and the price to a form that has named its tokens. */
    private static Action terms(Table table, Action action, Function<Answer, Load> load) {
        Function<Answer, Shipment> shipment =
                answer -> load.apply(answer).shipment(answer.get(Forces.TO), paid(answer));
        action.field(Forces.TO, soFar -> Choice.among(load.apply(soFar).destinations()))
                .countIf(
                        soFar -> Homeworld.isHigh(table, Richese.SEAT),
                        PAID,
                        soFar -> load.apply(soFar).paidForces(soFar.get(Forces.TO)))
                .noting(answer ->
                        paid(answer) == 0 ? List.of() : List.of(Text.of("no-field.with-forces", paid(answer))))
                .noting(answer -> Shipping.of(table).notes(table, shipment.apply(answer)));
        return Spice.payable(
                action, table, Richese.SEAT, Purpose.SHIPMENT, answer -> Shipping.price(table, shipment.apply(answer)));
    }

    private static void ship(Game game, Power power, Load load, Answer answer, Supplier<List<Stack>> tokens) {
        Location to = answer.get(Forces.TO);
        int paid = paid(answer);
        Shipment shipment = load.shipment(to, paid);
        if (paid > 0) game.tell("no-field.with-forces", paid);
        if (!game.invoke(power, Richese.SEAT, Text.of("no-field.declared", to, Shipping.price(game, shipment)))) return;
        Shipping.of(game).ship(game, shipment, Shipping.Funding.declared(game, answer), () -> {
            // The paid forces leave reserves first (NRICH-43).
            List<Stack> group = new ArrayList<>(Forces.of(game)
                    .deploy(game, Map.of(Faction.of(game, Richese.SEAT).forces().get(0), paid), to));
            group.addAll(tokens.get());
            return group;
        });
    }

    private static int paid(Answer answer) {
        return answer.find(PAID).orElse(0);
    }
}
