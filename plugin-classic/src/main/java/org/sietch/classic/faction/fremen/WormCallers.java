package org.sietch.classic.faction.fremen;

import java.util.List;
import org.sietch.api.board.Board;
import org.sietch.api.board.Land;
import org.sietch.api.cards.Karama;
import org.sietch.api.desert.Worms;
import org.sietch.api.forces.Forces;
import org.sietch.kernel.Game;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Answer;
import org.sietch.kernel.prompt.Choice;

/** The Fremen place extra worms, and summon one with their special Karama (FRE-15, KARAMA-19, KARAMA-20). */
public final class WormCallers implements Feature {
    @Override
    public void declare(Rules rules) {
        Power placing = rules.power("fremen.place-worm", "FRE-15").advanced().cancellable();
        placing.guard(Worms.EXTRA_WORM, (game, worm) -> !place(game, placing, worm));

        Power summoning = rules.power("fremen.special-karama", "KARAMA-19").advanced();
        summoning.on(Worms.BEFORE_NEXUS, (game, turn) -> {
            if (turn == 1) return;
            Karama.of(game)
                    .specialWindow(
                            game,
                            summoning,
                            Text.of("worm.summon-window"),
                            () -> Karama.of(game)
                                    .special(
                                            game,
                                            summoning,
                                            "summon-worm",
                                            action -> inSand(game, action),
                                            answer -> Worms.of(game)
                                                    .appear(
                                                            game,
                                                            new Worms.Worm(
                                                                    Worms.SHAI_HULUD, answer.get(Forces.TERRITORY)))));
        });
    }

    private static boolean place(Game game, Power power, Worms.Worm worm) {
        Answer answer = game.ask(
                power.holder(),
                Text.of("worm.ask-place"),
                () -> Action.orPass(List.of(inSand(game, Action.of("place-worm")))));
        if (answer.passed()
                || !game.invoke(power, power.holder(), Text.of("worm.placed", answer.get(Forces.TERRITORY))))
            return false;
        Worms.of(game).appear(game, worm.at(answer.get(Forces.TERRITORY)));
        return true;
    }

    private static Action inSand(Table table, Action action) {
        return action.field(
                Forces.TERRITORY, soFar -> Choice.oneOf(Board.of(table).territories(Land.Terrain.SAND)));
    }
}
