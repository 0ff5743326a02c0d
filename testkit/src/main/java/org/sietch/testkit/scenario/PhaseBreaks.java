package org.sietch.testkit.scenario;

import java.util.List;
import org.sietch.kernel.Game;
import org.sietch.kernel.Text;
import org.sietch.kernel.hook.Stage;
import org.sietch.kernel.plugin.Contents;
import org.sietch.kernel.plugin.Plugin;
import org.sietch.kernel.prompt.Action;

/** Stops a scenario before each phase, so that a test sees what one phase did before the next changes it. */
final class PhaseBreaks implements Plugin {
    static final String ID = "phase-breaks";
    static final String GO_ON = "next-phase";

    @Override
    public String name() {
        return ID;
    }

    @Override
    public void describe(Contents contents) {
        contents.name(Text.ref("action", GO_ON), "Next phase");
        contents.module(
                ID,
                rules -> rules.rule(ID)
                        .on(
                                Game.PHASE_STARTS,
                                Stage.BASE,
                                (game, phase) -> game.withoutAnytime(() -> game.ask(
                                        game.seats().get(0),
                                        Text.of("action." + GO_ON),
                                        () -> List.of(Action.of(GO_ON))))));
    }
}
