package org.sietch.choam.worthless;

import java.util.List;
import org.sietch.api.shipping.Movement;
import org.sietch.api.shipping.Shipping;
import org.sietch.choam.Choam;
import org.sietch.kernel.Fact;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Rules;

/** CHOAM's next move goes one territory further (CHOAM-30). */
public final class Kulon implements Feature {
    private static final Fact<Boolean> RIDING = Fact.flag("kulon", Movement.LIFETIME);

    @Override
    public void declare(Rules rules) {
        Worthless.Use use = Worthless.Use.declare(rules, "kulon", "CHOAM-30");
        use.power()
                .offer(
                        Shipping.TURN_ACTIONS,
                        (game, seat, same) -> !game.is(RIDING)
                                        && Movement.of(game).mayMove(game, seat)
                                ? use.action(
                                        game, action -> action, answer -> seat.text(), answer -> game.set(RIDING, true))
                                : List.of());
        // Once the card is spent there is nothing left to cancel.
        rules.rule("kulon-range")
                .modify(
                        Movement.RANGE,
                        Movement.Reach.BONUS,
                        (table, mover, range) ->
                                mover.seat().equals(Choam.SEAT) && table.is(RIDING) ? range + 1 : range);
    }
}
