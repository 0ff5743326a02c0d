package org.sietch.ixians.card;

import org.sietch.api.cards.Cards;
import org.sietch.api.content.Card;
import org.sietch.api.desert.Worms;
import org.sietch.api.turn.Phases;
import org.sietch.kernel.Game;
import org.sietch.kernel.Text;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.hook.Stage;
import org.sietch.kernel.prompt.WindowKind;

/** Calls a worm before the first spice card (IXCARD-18, IXCARD-19). */
public final class Thumper implements Feature {
    private static final Piece CARD = Card.piece("thumper");
    private static final WindowKind WINDOW = new WindowKind(CARD.id(), true);

    @Override
    public void declare(Rules rules) {
        rules.register(WindowKind.ALL, WINDOW);
        Power power = rules.openPower("card.thumper", "IXCARD-18");
        power.on(Game.PHASE_STARTS, Stage.OVERRIDE, (game, phase) -> {
            if (phase.equals(Phases.BLOW)
                    && game.turn() > 1
                    && Cards.window(game, WINDOW, Text.of("thumper.window"), power, CARD, () -> {}))
                Worms.of(game).call(game);
        });
    }
}
