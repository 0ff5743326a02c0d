package org.sietch.choam.worthless;

import org.sietch.api.cards.Cards;
import org.sietch.api.forces.Revival;
import org.sietch.api.turn.Alliances;
import org.sietch.choam.Choam;
import org.sietch.kernel.Text;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Choice;

/** Denies one player its free revivals (CHOAM-31). */
public final class LaLaLa implements Feature {

    @Override
    public void declare(Rules rules) {
        Worthless.Use use = Worthless.Use.declare(rules, "la-la-la", "CHOAM-31");
        use.power()
                .on(
                        Revival.OPENS,
                        Revival.Opening.DENIAL,
                        (game, phase) -> use.window(
                                game,
                                Text.of("la-la-la.window"),
                                action -> action.field(
                                        Cards.TARGET, soFar -> Choice.oneOf(Alliances.others(game, Choam.SEAT))),
                                answer -> answer.get(Cards.TARGET).text(),
                                answer -> game.set(Revival.FREE_DENIED.about(answer.get(Cards.TARGET)), true)));
    }
}
