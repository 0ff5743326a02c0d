package org.sietch.nexus.card;

import java.util.List;
import org.sietch.api.battle.Battles;
import org.sietch.api.battle.Coercion;
import org.sietch.api.battle.Side;
import org.sietch.api.nexus.NexusEffect;
import org.sietch.kernel.hook.Rules;

/** Voids the Voice, or lends it (NCARD-26, NCARD-28). */
public final class BeneGesseritCard extends NexusCard {
    public BeneGesseritCard() {
        super("bene-gesserit");
    }

    @Override
    public void declare(Rules rules) {
        stops(betrayal(rules, "stop-voice", "NCARD-26"), "bene-gesserit.voice", game -> {});

        NexusEffect lent = secretAlly(rules, "voice", "NCARD-28");
        lent.power().on(Battles.PREPARING, Battles.Preparation.COMMAND, (game, battle) -> {
            Coercion coercion = Coercion.of(game);
            for (Side side : battle.sides()) {
                lent.window(
                                game,
                                title(lent),
                                List.of(side.seat()),
                                () -> List.of(coercion.command(lent.action(), game)))
                        .ifPresent(answer -> {
                            game.tell("nexus-card.commands", side, side.opponent(), coercion.describeCommand(answer));
                            coercion.impose(game, side.opponent(), answer);
                        });
            }
        });
    }
}
