package org.sietch.choam.worthless;

import java.util.List;
import org.sietch.api.content.ForceKind;
import org.sietch.api.forces.Forces;
import org.sietch.api.forces.Stack;
import org.sietch.api.turn.Alliances;
import org.sietch.api.turn.Victory;
import org.sietch.choam.Choam;
import org.sietch.kernel.Few;
import org.sietch.kernel.Game;
import org.sietch.kernel.Text;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Choice;
import org.sietch.kernel.prompt.Field;
import org.sietch.kernel.prompt.Option;

/** Sends one force of another player home before victory is checked (CHOAM-32, CHOAM-33, NOFIELD-36). */
public final class TripToGamont implements Feature {
    private static final Field<Stack> FORCE = Field.named("force");

    @Override
    public void declare(Rules rules) {
        Worthless.Use use = Worthless.Use.declare(rules, "trip-to-gamont", "CHOAM-32");
        use.power().on(Victory.BEFORE_CHECK, (game, turn) -> {
            List<Stack> targets = Few.from(Alliances.others(game, Choam.SEAT))
                    .flatMap(seat -> Few.from(game.query(Forces.STACKS, seat)));
            if (targets.isEmpty()) return;
            use.window(
                    game,
                    Text.of("trip-to-gamont.window"),
                    action -> action.field(
                            FORCE,
                            soFar -> Choice.among(
                                    Few.from(targets).map(stack -> Option.of(stack.id(), describe(stack), stack)))),
                    answer -> describe(answer.get(FORCE)),
                    answer -> sendHome(game, answer.get(FORCE)));
        });
    }

    /** Aiming at a sector reveals a marker of that faction there. */
    private static void sendHome(Game game, Stack target) {
        Few.from(Forces.of(game).unmask(game, Forces.where(game, target.owner(), target.at()::equals)))
                .first(stack -> target.marker() || stack.kind().equals(target.kind()))
                .ifPresent(stack -> Forces.of(game).recall(game, List.of(stack.withCount(1))));
    }

    private static Text describe(Stack stack) {
        return Text.of("trip-to-gamont.target", stack.owner(), ForceKind.counted(1, stack.kind()), stack.at());
    }
}
