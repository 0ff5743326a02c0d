package org.sietch.nexus.card;

import java.util.List;
import org.sietch.api.desert.Worms;
import org.sietch.api.forces.Allowance;
import org.sietch.api.forces.Cause;
import org.sietch.api.forces.Entry;
import org.sietch.api.forces.Forces;
import org.sietch.api.forces.Revival;
import org.sietch.api.nexus.NexusEffect;
import org.sietch.api.shipping.Movement;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Lifetime;
import org.sietch.kernel.hook.Rules;

/** Grounds the Fremen, or lends their ways (NCARD-11, NCARD-12, NCARD-14, NCARD-15). */
public final class FremenCard extends NexusCard {
    private static final int FREE_REVIVALS = 3;
    private static final Fact<Boolean> RAISED = Fact.flag("nexus-free-revivals", Lifetime.PHASE);

    public FremenCard() {
        super("fremen");
    }

    @Override
    public void declare(Rules rules) {
        NexusEffect grounding = betrayal(rules, "stop-worm-rides", "NCARD-11");
        grounding.power().guard(Movement.DECLARED, (game, entry) -> {
            boolean stopped =
                    entry.manner() == Entry.Manner.RIDE && entry.seat().equals(faction) && anyoneUses(game, grounding);
            if (stopped) game.set(Worms.GROUNDED.about(faction), true);
            return !stopped;
        });
        stops(
                betrayal(rules, "stop-long-move", "NCARD-12"),
                "fremen.range",
                game -> game.cancel("fremen.range", faction, Lifetime.TURN));

        NexusEffect survival = secretAlly(rules, "survive-worm", "NCARD-14");
        survival.power()
                .guard(
                        Forces.DOOMED,
                        (game, loss) -> !(loss.cause().equals(Cause.WORM)
                                && survival.window(game, title(survival), List.of(loss.seat()))));

        RevivalOption.offer(
                secretAlly(rules, "free-revivals", "NCARD-15"),
                (table, seat) -> Revival.mayHaveFree(table, seat)
                        && table.query(Revival.ALLOWANCE, seat).free() < FREE_REVIVALS,
                (table, seat, action) -> action,
                (game, answer) -> game.set(RAISED.about(answer.seat()), true));
        rules.rule("nexus-free-revivals")
                .modify(
                        Revival.ALLOWANCE,
                        Allowance.Step.FLOOR,
                        (table, seat, allowance) ->
                                table.is(RAISED.about(seat)) ? allowance.freeAtLeast(FREE_REVIVALS) : allowance);
    }
}
