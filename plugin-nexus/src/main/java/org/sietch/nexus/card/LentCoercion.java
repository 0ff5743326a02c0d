package org.sietch.nexus.card;

import java.util.List;
import org.sietch.api.battle.Battles;
import org.sietch.api.battle.Side;
import org.sietch.api.nexus.NexusEffect;
import org.sietch.kernel.Game;
import org.sietch.kernel.Table;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Answer;

/** A Secret Ally's hold on the opposing plan: each side in turn gets a window for it (NCARD-5, NCARD-28). */
final class LentCoercion {
    @FunctionalInterface
    interface Form {
        Action against(Action action, Table table, Side foe);
    }

    @FunctionalInterface
    interface Effect {
        void run(Game game, Side foe, Answer answer);
    }

    private LentCoercion() {}

    static void declare(NexusEffect lent, Battles.Preparation step, Form form, Effect effect) {
        lent.power().on(Battles.PREPARING, step, (game, battle) -> {
            for (Side side : battle.sides()) {
                lent.window(
                                game,
                                NexusCard.title(lent),
                                List.of(side.seat()),
                                () -> List.of(form.against(lent.action(), game, side.opponent())))
                        .ifPresent(answer -> effect.run(game, side.opponent(), answer));
            }
        });
    }
}
