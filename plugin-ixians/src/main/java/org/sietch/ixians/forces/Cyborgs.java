package org.sietch.ixians.forces;

import java.util.Map;
import org.sietch.api.forces.Allowance;
import org.sietch.api.forces.Forces;
import org.sietch.api.forces.Revival;
import org.sietch.api.homeworld.Homeworld;
import org.sietch.api.shipping.Movement;
import org.sietch.api.spice.Harvest;
import org.sietch.ixians.Ixians;
import org.sietch.kernel.Text;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Rules;

/** Cyborgs outside battle: they move two territories, carry three spice and cost three to revive (IX-3, IX-18 to IX-20). */
public final class Cyborgs implements Feature {
    private static final int RANGE = 2;
    private static final int LOAD = 3;
    private static final int PRICE = 3;
    private static final int SUBOIDS_PER_CYBORG = 2;

    @Override
    public void declare(Rules rules) {
        rules.power("ixians.cyborg-range", "IX-18")
                .cancellable(Movement.LIFETIME)
                .modify(
                        Movement.RANGE,
                        Movement.Reach.FACTION,
                        (table, mover, range) ->
                                mover.kinds().contains(Ixians.CYBORG) ? Math.max(range, RANGE) : range);
        rules.power("ixians.cyborg-collection", "IX-19")
                .modify(
                        Harvest.RATE,
                        (table, stack, rate) -> stack.kind().equals(Ixians.CYBORG) ? Math.max(rate, LOAD) : rate);
        rules.power("ixians.cyborg-revival", "IX-20")
                .modify(Revival.RATIONED, (table, kind, rationed) -> false)
                .modify(
                        Revival.ALLOWANCE,
                        Allowance.Step.FACTION,
                        (table, seat, allowance) -> allowance.priced(allowance.price(), PRICE));
        Power bonus = rules.power("ixians.suboid-bonus", "WORLD-27").onlyIf(Homeworld::inPlay);
        bonus.on(Revival.RETURNED, (game, back) -> {
            if (!back.seat().equals(Ixians.SEAT) || !game.is(Homeworld.HIGH_AT_REVIVAL.about(Ixians.SEAT))) return;
            int count = Math.min(
                    SUBOIDS_PER_CYBORG * back.paid().getOrDefault(Ixians.kind(game, Ixians.CYBORG), 0),
                    game.count(Forces.tanks(Ixians.SEAT), Ixians.SUBOID));
            if (count > 0 && game.invoke(bonus, Ixians.SEAT, Text.of("ixians.suboid-bonus")))
                Revival.of(game).revive(game, Ixians.SEAT, Map.of(Ixians.kind(game, Ixians.SUBOID), count));
        });
    }
}
