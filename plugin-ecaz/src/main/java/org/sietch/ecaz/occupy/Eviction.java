package org.sietch.ecaz.occupy;

import java.util.List;
import org.sietch.api.board.Territory;
import org.sietch.api.forces.Forces;
import org.sietch.api.nexus.NexusCards;
import org.sietch.api.nexus.NexusEffect;
import org.sietch.api.turn.Phases;
import org.sietch.ecaz.Ecaz;
import org.sietch.kernel.Few;
import org.sietch.kernel.Game;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.hook.Stage;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Answer;
import org.sietch.kernel.prompt.Choice;

/** The Betrayal of the Ecaz Nexus card sends its ally's forces home from a shared territory (NCARD-36, NCARD-37). */
public final class Eviction implements Feature {
    private static final List<String> PHASES =
            List.of(Phases.STORM, Phases.BLOW, Phases.CHARITY, Phases.BIDDING, Phases.REVIVAL);

    @Override
    public void declare(Rules rules) {
        NexusEffect effect =
                NexusEffect.declare(rules, Ecaz.SEAT.id(), NexusCards.Panel.BETRAYAL, "evict-ally", "NCARD-36");
        effect.power()
                .offer(
                        Game.AT_REST,
                        (game, seat, turn) -> effect.option(
                                game,
                                seat,
                                () -> PHASES.contains(game.phase())
                                        && !together(game).isEmpty(),
                                action -> form(game, action),
                                answer -> evict(game, answer)))
                .on(Game.PHASE_ENDS, Stage.OVERRIDE, (game, phase) -> {
                    if (!phase.equals(Phases.REVIVAL) || together(game).isEmpty()) return;
                    effect.window(
                                    game,
                                    Text.of("eviction.window"),
                                    game.seats(),
                                    () -> List.of(form(game, effect.action())))
                            .ifPresent(answer -> evict(game, answer));
                });
    }

    private static Action form(Table table, Action action) {
        return action.field(Forces.TERRITORY, soFar -> Choice.oneOf(together(table)));
    }

    private static List<Territory> together(Table table) {
        return Few.from(Forces.territories(table, Ecaz.SEAT))
                .filter(territory -> Ecaz.ally(table)
                        .filter(ally -> Forces.present(table, ally, territory))
                        .isPresent());
    }

    private static void evict(Game game, Answer answer) {
        Seat ally = Ecaz.ally(game).orElseThrow();
        Territory territory = answer.get(Forces.TERRITORY);
        Forces forces = Forces.of(game);
        forces.recall(game, forces.unmask(game, Forces.in(game, ally, territory)));
        game.tell("eviction.done", ally, territory);
    }
}
