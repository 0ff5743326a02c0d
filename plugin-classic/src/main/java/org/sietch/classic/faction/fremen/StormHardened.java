package org.sietch.classic.faction.fremen;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.stream.Collectors;
import org.sietch.api.forces.Cause;
import org.sietch.api.forces.Forces;
import org.sietch.api.forces.Stack;
import org.sietch.kernel.Few;
import org.sietch.kernel.Game;
import org.sietch.kernel.Text;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Rules;

/** The storm takes only half of each Fremen stack (FRE-16, FRE-17). */
public final class StormHardened implements Feature {
    @Override
    public void declare(Rules rules) {
        Power power = rules.power("fremen.storm-losses", "FRE-16").advanced().cancellable();
        power.guard(Forces.DOOMED, (game, loss) -> {
            if (!loss.cause().equals(Cause.STORM) || !loss.seat().equals(power.holder())) return true;
            Collection<List<Stack>> byLocation = loss.stacks().stream()
                    .collect(Collectors.groupingBy(Stack::at, LinkedHashMap::new, Collectors.toList()))
                    .values();
            boolean anySurvive = Few.from(byLocation).anyMatch(stacks -> Stack.total(stacks) > 1);
            if (!anySurvive || !game.invoke(power, loss.seat(), Text.of("fremen.half-losses"))) return true;
            byLocation.forEach(stacks -> loseHalf(game, stacks));
            return false;
        });
    }

    static void loseHalf(Game game, List<Stack> stacks) {
        Forces.of(game).lose(game, stacks, (Stack.total(stacks) + 1) / 2, Cause.STORM);
    }
}
