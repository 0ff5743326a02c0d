package org.sietch.variants.skills;

import java.util.List;
import java.util.stream.IntStream;
import org.sietch.api.battle.Battles;
import org.sietch.api.battle.Side;
import org.sietch.api.board.Board;
import org.sietch.api.board.Location;
import org.sietch.api.board.Territory;
import org.sietch.api.forces.Forces;
import org.sietch.api.forces.Stack;
import org.sietch.api.shipping.Shipment;
import org.sietch.api.shipping.Shipping;
import org.sietch.api.spice.Spice;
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

/** Slips a force into a shipment to an empty territory, and makes off with the spice of a battlefield (SKILL-32, SKILL-33). */
final class Smuggler implements Feature {
    static final String SMUGGLE = "smuggle";

    /** The sizes of this shipment that would break a promise. Promises end as soon as the shipment is made. */
    private static final Fact<List<Integer>> FORSWORN = Fact.listOf("smuggler-forsworn", Integer.class, Lifetime.PHASE);

    @Override
    public void declare(Rules rules) {
        Power power = Skill.SMUGGLER.declare(rules, "SKILL-32");
        power.guard(Shipping.DECLARED, (game, shipment) -> {
                    notePromises(game, shipment);
                    return true;
                })
                .on(Shipping.UNLOADED, (game, cargo) -> offer(game, power, cargo))
                .on(
                        Battles.CONCLUDED,
                        Battles.Aftermath.PLUNDER,
                        (game, result) -> result.battle().sides().stream()
                                .filter(side -> Skill.SMUGGLER.leads(game, side))
                                .forEach(side -> plunder(game, power, side)));
    }

    private static void notePromises(Game game, Shipment shipment) {
        Seat seat = shipment.shipper();
        Location to = shipment.to();
        if (to == null || !Skill.SMUGGLER.standsFor(game, seat)) return;
        game.set(
                FORSWORN,
                IntStream.rangeClosed(1, Forces.inReserve(game, seat))
                        .filter(size -> game.query(
                                        Shipping.OBJECTION, new Shipping.Delivery(seat, to.territory(), size))
                                .isPresent())
                        .boxed()
                        .toList());
    }

    private static boolean breaksPromise(Table table, Shipping.Cargo cargo) {
        int real = Stack.total(Few.from(cargo.group()).filter(stack -> !stack.marker()));
        return table.list(FORSWORN).contains(real + 1);
    }

    private static void offer(Game game, Power power, Shipping.Cargo cargo) {
        Shipment shipment = cargo.shipment();
        Seat seat = shipment.shipper();
        Location to = shipment.to();
        if (to == null
                || !shipment.route().offPlanet()
                || shipment.route().capped()
                || !Skill.SMUGGLER.standsFor(game, seat)
                || !Board.of(game).land(to.territory()).onMap()
                || Forces.inReserve(game, seat) == 0
                || breaksPromise(game, cargo)
                || !wasEmpty(game, to.territory(), cargo)) return;
        game.withoutAnytime(() -> game.ask(
                seat,
                Text.of("smuggler.ask", to),
                () -> Action.orPass(List.of(Action.of(SMUGGLE)
                        .creditedTo(power)
                        .field(Forces.TROOPS, soFar -> Forces.fromReserves(game, seat, 1, 1))
                        .then(answer -> {
                            cargo.group().addAll(Forces.of(game).deploy(game, answer.get(Forces.TROOPS), to));
                            game.tell("smuggler.smuggles", seat, Forces.describe(answer.get(Forces.TROOPS)));
                        })))));
    }

    private static boolean wasEmpty(Table table, Territory territory, Shipping.Cargo cargo) {
        return Few.from(table.seats()).sum(seat -> Stack.total(Forces.in(table, seat, territory)))
                == Stack.total(cargo.group());
    }

    private static void plunder(Game game, Power power, Side side) {
        int most = Skill.SMUGGLER.bearer(game).orElseThrow().strength();
        int taken = 0;
        for (Location pile : Sandmaster.piles(game, side.territory())) {
            int amount = Math.min(most - taken, Spice.at(game, pile));
            game.transfer(Spice.GOOD, amount, pile.place(), Spice.purse(side.seat()));
            taken += amount;
        }
        if (taken > 0) game.invoke(power, side.seat(), Text.of("smuggler.plunders", side, taken));
    }
}
