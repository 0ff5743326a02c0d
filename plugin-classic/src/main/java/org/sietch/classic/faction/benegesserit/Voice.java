package org.sietch.classic.faction.benegesserit;

import java.util.List;
import org.sietch.api.battle.Battles;
import org.sietch.api.battle.Coercion;
import org.sietch.api.battle.Side;
import org.sietch.api.display.Display;
import org.sietch.kernel.Game;
import org.sietch.kernel.Text;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Answer;

/** The Bene Gesserit command the opponent that they or their ally face (BG-6, BG-10). */
public final class Voice implements Feature {
    @Override
    public void declare(Rules rules) {
        rules.register(Display.HEARSAY, "voice.commands");
        Power power = rules.power("bene-gesserit.voice", "BG-6").cancellable();
        power.on(
                Battles.PREPARING,
                Battles.Preparation.COMMAND,
                (game, battle) -> battle.friendOf(game, power.holder())
                        .filter(side -> !game.cancelled(power, side.seat()))
                        .ifPresent(side -> speak(game, power, side)));
    }

    private static void speak(Game game, Power power, Side friend) {
        Side foe = friend.opponent();
        Coercion coercion = Coercion.of(game);
        Answer answer = game.ask(
                power.holder(),
                Text.of("voice.ask", foe),
                () -> Action.orPass(List.of(coercion.command(Action.of("voice"), game))));
        if (!answer.passed()
                && game.invoke(power, friend.seat(), Text.of("voice.commands", foe, coercion.describeCommand(answer))))
            coercion.impose(game, foe, answer);
    }
}
