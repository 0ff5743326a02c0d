package org.sietch.nexus.card;

import org.sietch.api.battle.Battles;
import org.sietch.api.battle.Coercion;
import org.sietch.api.battle.Side;
import org.sietch.api.display.Display;
import org.sietch.kernel.Game;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Answer;

/** Voids the Voice, or lends it (NCARD-26, NCARD-28). */
public final class BeneGesseritCard extends NexusCard {
    public BeneGesseritCard() {
        super("bene-gesserit");
    }

    @Override
    public void declare(Rules rules) {
        rules.register(Display.HEARSAY, "nexus-card.commands");
        stops(betrayal(rules, "stop-voice", "NCARD-26"), "bene-gesserit.voice", game -> {});

        LentCoercion.declare(
                secretAlly(rules, "voice", "NCARD-28"),
                Battles.Preparation.COMMAND,
                (action, table, foe) -> Coercion.of(table).command(action, table),
                BeneGesseritCard::command);
    }

    private static void command(Game game, Side foe, Answer answer) {
        game.tell("nexus-card.commands", answer.seat(), foe, Coercion.of(game).describeCommand(answer));
        Coercion.of(game).impose(game, foe, answer);
    }
}
