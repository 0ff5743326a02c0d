package org.sietch.choam.worthless;

import java.util.Optional;
import org.sietch.api.cards.Cards;
import org.sietch.api.forces.Revival;
import org.sietch.api.turn.Alliances;
import org.sietch.choam.Choam;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Lifetime;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Text;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.hook.Stage;
import org.sietch.kernel.prompt.Choice;

/** Denies one player its free revivals (CHOAM-31). */
public final class LaLaLa implements Feature {
    private static final Fact<Seat> DENIED = Fact.of("la-la-la", Seat.class, Lifetime.PHASE);

    @Override
    public void declare(Rules rules) {
        Worthless.Use use = Worthless.Use.declare(rules, "la-la-la", "CHOAM-31");
        use.power()
                .on(
                        Revival.OPENS,
                        Stage.OVERRIDE,
                        (game, phase) -> use.window(
                                game,
                                Text.of("la-la-la.window"),
                                action -> action.field(
                                        Cards.TARGET, soFar -> Choice.oneOf(Alliances.others(game, Choam.SEAT))),
                                answer -> answer.get(Cards.TARGET).text(),
                                answer -> game.set(DENIED, answer.get(Cards.TARGET))));
        rules.rule("free-revival-denied")
                .modify(
                        Revival.ALLOWANCE,
                        Stage.OVERRIDE,
                        (table, seat, allowance) ->
                                table.get(DENIED).equals(Optional.of(seat)) ? allowance.withFree(0) : allowance);
    }
}
