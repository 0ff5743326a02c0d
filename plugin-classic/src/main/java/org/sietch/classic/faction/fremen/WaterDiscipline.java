package org.sietch.classic.faction.fremen;

import java.util.List;
import org.sietch.api.content.Faction;
import org.sietch.api.forces.Allowance;
import org.sietch.api.forces.Revival;
import org.sietch.api.turn.Alliances;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Game;
import org.sietch.kernel.Lifetime;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Text;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Answer;

/** The Fremen cannot pay to revive, and may grant their ally three free revivals (FRE-2, FRE-13). */
public final class WaterDiscipline implements Feature {
    private static final int GRANTED = 3;
    private static final Fact<Boolean> GRANT = Fact.flag("fremen-revival-grant", Lifetime.PHASE);

    @Override
    public void declare(Rules rules) {
        Power grant = rules.power("fremen.ally-revivals", "FRE-13").cancellable();
        Seat fremen = grant.holder();
        grant.on(
                        Revival.OPENS,
                        Revival.Opening.GRANT,
                        (game, phase) ->
                                Alliances.allyOf(game, fremen).ifPresent(ally -> offerGrant(game, grant, ally)))
                .modify(Revival.TAKES_PART, Revival::orAllyHasDead);
        rules.rule("fremen-grant")
                .modify(
                        Revival.ALLOWANCE,
                        Allowance.Step.GRANT,
                        (table, seat, allowance) ->
                                table.is(GRANT.about(seat)) ? allowance.freeAtLeast(GRANTED) : allowance);
        rules.rule("fremen-cannot-pay")
                .modify(
                        Revival.ALLOWANCE,
                        Allowance.Step.FACTION,
                        (table, seat, allowance) -> seat.equals(fremen) ? allowance.paying(false) : allowance);
    }

    private static void offerGrant(Game game, Power power, Seat ally) {
        if (Faction.of(game, ally).freeRevivals() >= GRANTED
                || Revival.of(game).revivable(game, ally)
                        <= game.query(Revival.ALLOWANCE, ally).free()) return;
        Answer answer = game.ask(
                power.holder(),
                Text.of("fremen.ask-grant", ally),
                () -> Action.orPass(List.of(Action.of("grant-revivals"))));
        if (!answer.passed() && game.invoke(power, ally, Text.of("fremen.grants", ally)))
            game.set(GRANT.about(ally), true);
    }
}
