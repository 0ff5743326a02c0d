package org.sietch.nexus.card;

import java.util.function.BiConsumer;
import java.util.function.BiPredicate;
import org.sietch.api.forces.Revival;
import org.sietch.api.nexus.NexusEffect;
import org.sietch.kernel.Game;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Answer;

/** An effect that is an option of its holder's revival (NEXUS-28). */
final class RevivalOption {
    /** Adds an effect's fields for one seat. */
    @FunctionalInterface
    interface Form {
        Action fill(Table table, Seat seat, Action action);
    }

    private RevivalOption() {}

    static void offer(NexusEffect effect, BiPredicate<Table, Seat> possible, Form form, BiConsumer<Game, Answer> use) {
        effect.power()
                .offer(
                        Revival.ACTIONS,
                        (game, seat, same) -> effect.option(
                                game,
                                seat,
                                () -> possible.test(game, seat),
                                action -> form.fill(game, seat, action),
                                answer -> use.accept(game, answer)));
    }
}
