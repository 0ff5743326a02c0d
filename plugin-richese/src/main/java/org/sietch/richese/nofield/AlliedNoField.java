package org.sietch.richese.nofield;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import org.sietch.api.content.Faction;
import org.sietch.api.content.ForceKind;
import org.sietch.api.display.Display;
import org.sietch.api.forces.Entry;
import org.sietch.api.forces.Forces;
import org.sietch.api.shipping.Shipping;
import org.sietch.api.spice.Payment;
import org.sietch.api.spice.Purpose;
import org.sietch.api.spice.Spice;
import org.sietch.api.turn.Alliances;
import org.sietch.api.turn.Sequence;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Few;
import org.sietch.kernel.Game;
import org.sietch.kernel.Lifetime;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Answer;
import org.sietch.kernel.prompt.Choice;
import org.sietch.kernel.prompt.Field;
import org.sietch.kernel.prompt.Option;
import org.sietch.richese.Richese;

/** Richese lets its ally ship with a token (NOFIELD-52 to NOFIELD-66). */
public final class AlliedNoField implements Feature {
    private static final Fact<Boolean> ASKED = Fact.flag("no-field-offer-asked", Lifetime.PHASE);
    private static final Field<Proposal.Payer> PAYER = Field.named("payer");
    private static final Field<Proposal> TERMS = Field.named("offer");

    @Override
    public void declare(Rules rules) {
        Power power = rules.power("richese.allied-no-field", "NOFIELD-52")
                .sharedWithAlly()
                .cancellable(Lifetime.TURN);
        power.on(Shipping.TURN_STARTS, (game, seat) -> shipper(game, power).ifPresent(ally -> ask(game, ally)))
                .anytime((game, seat) -> seat.equals(Richese.SEAT)
                                && game.is(ASKED)
                                && game.get(Proposal.OPEN).isEmpty()
                        ? shipper(game, power).map(ally -> offer(game, ally)).orElse(List.of())
                        : List.of())
                // A refusal is private, so it must not be an answer to the turn's public prompt.
                .anytime((game, seat) -> Few.from(madeTo(game, seat)
                        .map(proposal ->
                                Action.of("decline-no-field").then(answer -> drop(game, proposal, "allied.declined")))))
                .offer(
                        Shipping.TURN_ACTIONS,
                        (game, seat, same) -> Few.from(madeTo(game, seat)
                                .filter(proposal -> completable(game, proposal))
                                .map(proposal -> acceptance(game, power, proposal))))
                .on(
                        Game.SETTLE,
                        (game, turn) -> game.get(Proposal.OPEN)
                                .filter(proposal -> !Shipping.mayShip(game, proposal.ally())
                                        || Shipping.price(game, proposal.shipment()) != proposal.price())
                                .ifPresent(proposal -> drop(game, proposal, "allied.lapsed")));
        rules.rule("no-field-offer")
                .modify(
                        Spice.RESERVED,
                        (table, spending, reserved) -> spending.seat().equals(Richese.SEAT)
                                ? reserved
                                        + table.get(Proposal.OPEN)
                                                .map(Proposal::richeseShare)
                                                .orElse(0)
                                : reserved)
                .extend(
                        Display.SCENES,
                        (table, phase) -> Few.from(table.get(Proposal.OPEN)
                                .map(proposal -> new Display.Scene(
                                        "offer",
                                        Text.of("allied.scene"),
                                        proposal.to().territory(),
                                        List.of(),
                                        List.of(new Display.Row(Richese.SEAT, proposal.text()))))));
    }

    /** The ally, if it is about to ship from off-planet reserves. */
    private static Optional<Seat> shipper(Table table, Power power) {
        return Alliances.allyOf(table, Richese.SEAT)
                .filter(ally -> Shipping.mayShip(table, ally)
                        && Faction.of(table, ally).reservesOffPlanet()
                        && !table.cancelled(power, ally));
    }

    private static void ask(Game game, Seat ally) {
        game.askWhile(
                        () -> Sequence.isUp(game, ally),
                        Richese.SEAT,
                        Text.of("allied.ask", ally),
                        () -> Action.orPass(offer(game, ally)))
                .ifPresent(answer -> {
                    game.set(ASKED, true);
                    Sequence.change(game, order -> order.locked(true));
                });
    }

    /** It is checked against Richese's spice alone, so it tells Richese nothing of its ally's (NOFIELD-59). */
    private static List<Action> offer(Game game, Seat ally) {
        BiFunction<Answer, Proposal.Payer, Proposal> terms = (answer, payer) -> new Proposal(
                ally,
                answer.get(Tokens.TOKEN),
                answer.get(Forces.TO),
                payer,
                Shipping.price(game, OwnNoField.shipment(ally, answer.get(Forces.TO))));
        Function<Answer, Proposal> proposal = answer -> terms.apply(answer, answer.get(PAYER));
        return Action.when(
                Tokens.mayRevealByChoice(game),
                () -> Action.of("offer-no-field")
                        .repeatable()
                        .field(Tokens.TOKEN, soFar -> Tokens.available(game))
                        .field(
                                Forces.TO,
                                soFar -> Choice.among(Shipping.of(game)
                                        .destinations(game, ally, OwnNoField.ROUTE, null, to -> Optional.empty())))
                        .field(
                                PAYER,
                                soFar -> Choice.among(Stream.of(Proposal.Payer.values())
                                        .map(payer -> Option.ofConstant(payer)
                                                .closedIf(objection(game, terms.apply(soFar, payer))))
                                        .toList()))
                        .priced(answer -> proposal.apply(answer).price())
                        .noting(answer -> notes(game, proposal.apply(answer)))
                        .then(answer -> {
                            Proposal made = proposal.apply(answer);
                            game.set(Proposal.OPEN, made, made.parties());
                            game.tell(made.parties(), Text.of("allied.offered", made));
                        }));
    }

    private static Optional<Text> objection(Table table, Proposal proposal) {
        if (proposal.payer() == Proposal.Payer.BOTH && proposal.price() != 2)
            return Optional.of(Text.of("allied.cannot-split"));
        boolean affordable = proposal.richeseShare() <= Spice.spendable(table, Richese.SEAT, Purpose.OTHER);
        return affordable ? Optional.empty() : Optional.of(Text.of("closed.price", proposal.richeseShare()));
    }

    private static List<Text> notes(Table table, Proposal proposal) {
        List<Text> notes = new ArrayList<>(List.of(proposal.text()));
        if (table.query(Shipping.FEE, proposal.shipment()).half()) notes.add(Text.of("allied.half-price"));
        notes.addAll(Shipping.of(table).notes(table, proposal.shipment()));
        return notes;
    }

    private static boolean completable(Table table, Proposal proposal) {
        Seat ally = proposal.ally();
        return proposal.allyShare() <= Spice.spendable(table, ally, Purpose.SHIPMENT)
                && table.query(Forces.OBSTACLE, new Entry(ally, proposal.to(), Entry.Manner.SHIP, null))
                        .isEmpty()
                && table.query(
                                Shipping.OBJECTION,
                                new Shipping.Delivery(ally, proposal.to().territory(), proposal.forces(table)))
                        .isEmpty();
    }

    private static Action acceptance(Game game, Power power, Proposal proposal) {
        int count = proposal.forces(game);
        return Action.of("accept-no-field")
                .field(TERMS, soFar -> Choice.oneOf(List.of(proposal)))
                .fieldIf(
                        soFar -> count > 0,
                        Forces.TROOPS,
                        soFar -> Forces.fromReserves(game, proposal.ally(), count, count))
                .priced(answer -> proposal.allyShare())
                .noting(answer -> notes(game, proposal))
                .then(answer ->
                        accept(game, power, proposal, answer.find(Forces.TROOPS).orElse(Map.of())));
    }

    private static void accept(Game game, Power power, Proposal proposal, Map<ForceKind, Integer> troops) {
        Seat ally = proposal.ally();
        game.clear(Proposal.OPEN);
        if (!game.invoke(power, ally, Text.of("allied.declared", ally, proposal.to(), proposal.price()))) return;
        List<Payment.Share> shares = List.of(
                Payment.Share.own(Richese.SEAT, proposal.richeseShare()),
                Payment.Share.own(ally, proposal.allyShare()));
        Shipping.Funding funding = price ->
                price == proposal.price() && completable(game, proposal) ? Optional.of(shares) : Optional.empty();
        Shipping.of(game).ship(game, proposal.shipment(), funding, () -> {
            Tokens.spend(game, proposal.token());
            game.tell("allied.shipped", proposal.token(), ally, Forces.describe(troops), proposal.to());
            return Forces.of(game).deploy(game, troops, proposal.to());
        });
    }

    private static Optional<Proposal> madeTo(Table table, Seat seat) {
        return table.get(Proposal.OPEN).filter(proposal -> proposal.ally().equals(seat));
    }

    private static void drop(Game game, Proposal proposal, String key) {
        game.clear(Proposal.OPEN);
        game.tell(proposal.parties(), Text.of(key, proposal.ally()));
    }
}
