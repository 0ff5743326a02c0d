package org.sietch.classic.card.truthtrance;

import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.Stream;
import org.sietch.api.board.Board;
import org.sietch.api.board.Land;
import org.sietch.api.board.Territory;
import org.sietch.api.cards.Cards;
import org.sietch.api.cards.Karama;
import org.sietch.api.display.Display;
import org.sietch.api.forces.Entry;
import org.sietch.api.forces.Forces;
import org.sietch.api.shipping.Route;
import org.sietch.api.shipping.Shipment;
import org.sietch.api.shipping.Shipping;
import org.sietch.api.spice.Purpose;
import org.sietch.api.spice.Spice;
import org.sietch.api.turn.Phases;
import org.sietch.kernel.Audience;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Few;
import org.sietch.kernel.Game;
import org.sietch.kernel.Lifetime;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Answer;
import org.sietch.kernel.prompt.Choice;
import org.sietch.kernel.prompt.Field;

/** Promises about this turn's shipment (TRUTH-11 to TRUTH-14). */
final class ShipmentPromises implements Question {
    /** An answer to whether a seat will ship at least so many reserves to a territory. */
    public record Promise(Territory territory, int least, boolean yes) {
        boolean keptBy(Shipping.Delivery delivery) {
            return (territory.equals(delivery.to()) && delivery.fromReserves() >= least) == yes;
        }

        Text question() {
            return Text.of("promise.shipment", least, territory);
        }
    }

    private static final int MOST_FORCES = 20;
    private static final Fact<List<Promise>> PROMISES = Fact.listOf("shipment-promises", Promise.class, Lifetime.PHASE);
    private static final Field<Integer> LEAST = Field.named("number");

    @Override
    public void declare(Rules rules) {
        rules.rule("shipment-promises")
                .modify(
                        Shipping.OBJECTION,
                        (table, delivery, earlier) -> earlier.or(() -> Few.from(open(table, delivery.seat()))
                                .first(promise -> !promise.keptBy(delivery))
                                .map(promise -> Text.of("closed.promise"))))
                .modify(
                        Spice.RESERVED,
                        (table, spending, reserved) -> spending.purpose().equals(Purpose.SHIPMENT)
                                ? reserved
                                : reserved + ownShare(table, spending.seat()))
                .modify(
                        Forces.RESERVED,
                        (table, seat, reserved) -> reserved
                                + open(table, seat).stream()
                                        .filter(Promise::yes)
                                        .mapToInt(Promise::least)
                                        .max()
                                        .orElse(0))
                .modify(Karama.MAY_CANCEL, (table, seat, allowed) -> allowed && !reliesOnContested(table, seat))
                .extend(
                        Display.NOTES,
                        (table, seat) -> Few.from(open(table, seat))
                                .map(promise -> Text.of(
                                        promise.yes() ? "promise.yes-note" : "promise.no-note", promise.question())))
                .on(
                        Shipping.STOPPED,
                        (game, shipment) -> game.list(PROMISES.about(shipment.shipper())).stream()
                                .filter(Promise::yes)
                                .forEach(promise -> Question.release(game, shipment.shipper(), promise.question())))
                .on(Game.SETTLE, (game, turn) -> {
                    if (!game.every(PROMISES).isEmpty()) game.seats().forEach(seat -> releaseImpossible(game, seat));
                });
    }

    @Override
    public String type() {
        return "truthtrance-shipment";
    }

    @Override
    public boolean mayBePutTo(Table known, Seat seat) {
        return known.phase().equals(Phases.SHIPMENT) && !known.is(Shipping.SHIPPED.about(seat));
    }

    @Override
    public Action fields(Action action, Table known) {
        return action.field(
                        Forces.TERRITORY,
                        soFar -> Choice.oneOf(Few.from(Board.of(known).lands()).map(Land::territory)))
                .field(LEAST, soFar -> Choice.number(1, MOST_FORCES));
    }

    @Override
    public boolean put(Game game, Answer asked) {
        Seat seat = asked.get(Cards.TARGET);
        Function<Boolean, Promise> promise = yes -> new Promise(asked.get(Forces.TERRITORY), asked.get(LEAST), yes);
        Text question = promise.apply(true).question();
        Question.announce(game, asked, question);
        boolean yes = Question.promise(
                game, seat, question, each -> keepable(game, seat, open(game, seat), promise.apply(each)));
        game.append(PROMISES.about(seat), promise.apply(yes), Audience.ALL);
        return true;
    }

    private static List<Promise> open(Table table, Seat seat) {
        List<Promise> promises = table.list(PROMISES.about(seat));
        return promises.isEmpty() || table.is(Shipping.SHIPPED.about(seat)) ? List.of() : promises;
    }

    /** Whether the open Karama window is about an advantage that serves a seat which has promised to ship. */
    private static boolean reliesOnContested(Table table, Seat seat) {
        return Few.from(open(table, seat)).anyMatch(Promise::yes)
                && Shipping.mayShip(table, seat)
                && table.get(Karama.CONTESTED)
                        .filter(use -> use.beneficiary().equals(seat))
                        .isPresent();
    }

    private static void releaseImpossible(Game game, Seat seat) {
        // A further shipment that a card grants is not bound by them.
        if (game.is(Shipping.SHIPPED.about(seat))) game.clear(PROMISES.about(seat));
        List<Promise> promises = open(game, seat);
        List<Promise> kept = new ArrayList<>();
        for (Promise promise : promises) {
            if (keepable(game, seat, kept, promise)) kept.add(promise);
            else Question.release(game, seat, promise.question());
        }
        if (kept.size() < promises.size()) game.set(PROMISES.about(seat), List.copyOf(kept));
    }

    private static boolean keepable(Table table, Seat seat, List<Promise> earlier, Promise promise) {
        OptionalInt price = cheapest(
                table, seat, Stream.concat(earlier.stream(), Stream.of(promise)).toList());
        return price.isPresent() && price.getAsInt() <= Spice.funds(table, seat, Purpose.SHIPMENT);
    }

    private static int ownShare(Table table, Seat seat) {
        List<Promise> promises = open(table, seat);
        return promises.isEmpty()
                ? 0
                : Math.max(0, cheapest(table, seat, promises).orElse(0) - Spice.pledged(table, seat));
    }

    /** The lowest price at which all these promises can be kept, if they can. */
    private static OptionalInt cheapest(Table table, Seat seat, List<Promise> promises) {
        Promise largest =
                Few.from(promises).filter(Promise::yes).best(Promise::least).orElse(null);
        if (largest == null) return OptionalInt.of(0);
        Shipping.Delivery delivery = new Shipping.Delivery(seat, largest.territory(), largest.least());
        if (largest.least() > Forces.inReserve(table, seat)
                || !Few.from(promises).allMatch(promise -> promise.keptBy(delivery))) return OptionalInt.empty();
        return table.query(Shipping.ROUTES, seat).stream()
                .filter(route -> route.kind() == Route.Kind.FROM_RESERVES
                        && route.cardLimit().isEmpty())
                .flatMapToInt(route -> Board.of(table).land(largest.territory()).locations().stream()
                        .filter(to -> route.reaches().test(Board.of(table).land(to.territory()), to)
                                && table.query(Forces.OBSTACLE, new Entry(seat, to, route.manner(), null))
                                        .isEmpty())
                        .mapToInt(to -> Shipping.price(table, new Shipment(seat, route, null, to, largest.least()))))
                .min();
    }
}
