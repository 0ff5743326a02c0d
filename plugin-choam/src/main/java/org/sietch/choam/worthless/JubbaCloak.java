package org.sietch.choam.worthless;

import java.util.List;
import org.sietch.api.board.Territory;
import org.sietch.api.desert.Storm;
import org.sietch.api.forces.Cause;
import org.sietch.api.forces.Forces;
import org.sietch.api.forces.Stack;
import org.sietch.choam.Choam;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Few;
import org.sietch.kernel.Lifetime;
import org.sietch.kernel.Text;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Choice;

/** Shelters CHOAM's forces in one territory from a storm move (CHOAM-26). */
public final class JubbaCloak implements Feature {
    private static final Fact<Territory> CLOAKED = Fact.of("jubba-cloak", Territory.class, Lifetime.PHASE);

    @Override
    public void declare(Rules rules) {
        Worthless.Use use = Worthless.Use.declare(rules, "jubba-cloak", "CHOAM-26");
        use.power()
                .on(Storm.STRIKING, (game, hit) -> {
                    List<Territory> exposed = Few.from(Forces.where(game, Choam.SEAT, hit))
                            .map(stack -> stack.at().territory());
                    if (exposed.isEmpty()) return;
                    use.window(
                            game,
                            Text.of("jubba-cloak.window"),
                            action -> action.field(Forces.TERRITORY, soFar -> Choice.oneOf(exposed)),
                            answer -> answer.get(Forces.TERRITORY).text(),
                            answer -> game.set(CLOAKED, answer.get(Forces.TERRITORY)));
                })
                .guard(Forces.DOOMED, (game, loss) -> {
                    Territory cloaked = game.get(CLOAKED).orElse(null);
                    if (cloaked == null
                            || !loss.seat().equals(Choam.SEAT)
                            || !loss.cause().equals(Cause.STORM)) return true;
                    List<Stack> others =
                            Few.from(loss.stacks()).filter(stack -> !stack.at().isIn(cloaked));
                    Forces.of(game).lose(game, others, Stack.total(others), Cause.STORM);
                    return false;
                });
    }
}
