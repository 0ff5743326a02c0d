package org.sietch.classic.phase.shipment;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.sietch.api.shipping.Movement;
import org.sietch.api.shipping.Shipping;
import org.sietch.api.turn.Phases;
import org.sietch.api.turn.Sequence;
import org.sietch.kernel.Game;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Answer;

/** Phase 6: each seat in turn ships and moves. */
public final class ShipmentPhase implements Feature {
    private static final String DONE = "done";

    @Override
    public void declare(Rules rules) {
        rules.phase(Phases.SHIPMENT, ShipmentPhase::play);
        Feature.of(new Shipper(), new ShipmentForms(), new Mover(), new AllySeparation())
                .declare(rules);
    }

    /** Whether a seat's commitments let it go without a shipment. */
    static boolean mayForfeitShipment(Table table, Seat seat) {
        return table.is(Shipping.SHIPPED.about(seat))
                || table.query(Shipping.OBJECTION, Shipping.Delivery.none(seat)).isEmpty();
    }

    /** Once a seat has done anything, nobody can get ahead of its turn. */
    static void beginTurn(Game game) {
        Sequence.change(game, order -> order.locked(true));
    }

    private static void play(Game game) {
        game.fire(Shipping.OPENS, game.turn());
        Sequence.begin(game, game.seats());
        game.fire(Sequence.BEGINS, Text.ref("phase", Phases.SHIPMENT));
        while (Sequence.of(game).up().isPresent()) {
            game.fire(Shipping.TURN_DUE, Sequence.of(game).up().orElseThrow());
            Seat seat = Sequence.of(game).up().orElseThrow();
            game.set(Shipping.ACTIVE, seat);
            game.set(Movement.MOVES_LEFT.about(seat), 1);
            game.fire(Shipping.TURN_STARTS, seat);
            if (takeTurn(game, seat)) endTurn(game, seat);
            game.clear(Shipping.ACTIVE);
        }
    }

    /** False if a card put another seat first before this one had begun. */
    private static boolean takeTurn(Game game, Seat seat) {
        while (true) {
            Optional<Answer> answer = game.atRest()
                    .askWhile(
                            () -> Sequence.isUp(game, seat), seat, Text.of("shipment.ask"), () -> actions(game, seat));
            if (answer.isEmpty()) return false;
            beginTurn(game);
            if (answer.get().type().equals(DONE)) return true;
        }
    }

    private static List<Action> actions(Game game, Seat seat) {
        List<Action> actions = new ArrayList<>(game.offers(Shipping.TURN_ACTIONS, seat, seat));
        if (mayForfeitShipment(game, seat)) {
            actions.add(Action.of(DONE)
                    .labelled(Text.of("shipment.end-turn"))
                    .noting(answer -> AllySeparation.warnings(game, seat)));
        }
        return actions;
    }

    private static void endTurn(Game game, Seat seat) {
        game.set(Shipping.SHIPPED.about(seat), true);
        AllySeparation.enforce(game, seat);
        game.expire(Movement.LIFETIME);
        Sequence.change(game, order -> order.actedBy(seat).advanced().locked(false));
    }
}
