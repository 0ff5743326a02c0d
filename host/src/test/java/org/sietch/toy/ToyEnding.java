package org.sietch.toy;

import java.util.List;
import org.sietch.kernel.Game;
import org.sietch.kernel.Outcome;
import org.sietch.kernel.Text;

/** First loaded at the very end of a game, which fails if its bundle was uninstalled too soon. */
final class ToyEnding {
    private ToyEnding() {}

    static void end(Game game) {
        game.end(new Outcome(List.of(game.seats().get(0)), Text.of("won")));
    }
}
