package org.sietch.ixians.card;

import org.sietch.api.cards.Cards;
import org.sietch.api.content.Card;
import org.sietch.api.spice.Spice;
import org.sietch.api.turn.Alliances;
import org.sietch.kernel.Audience;
import org.sietch.kernel.Game;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Text;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.hook.Stage;
import org.sietch.kernel.prompt.WindowKind;

/** Everyone gives up half their spice (IXCARD-20). */
public final class Amal implements Feature {
    private static final Piece CARD = Card.piece("amal");
    private static final WindowKind WINDOW = new WindowKind(CARD.id(), true);

    @Override
    public void declare(Rules rules) {
        rules.register(WindowKind.ALL, WINDOW);
        Power power = rules.openPower("card.amal", "IXCARD-20");
        rules.rule("phase-start-card")
                .on(
                        Game.PHASE_STARTS,
                        Stage.BASE,
                        (game, phase) -> Cards.window(
                                game,
                                WINDOW,
                                Text.of("amal.window", Text.ref("phase", phase)),
                                power,
                                CARD,
                                () -> halve(game)));
    }

    private static void halve(Game game) {
        game.tell("amal.played");
        // A pledge made during this very pause must not hide spice.
        game.seats()
                .forEach(
                        seat -> Alliances.allyOf(game, seat).ifPresent(ally -> Spice.takeBackPledge(game, seat, ally)));
        for (Seat seat : game.seats()) {
            int lost = Spice.seize(game, seat, (Spice.of(game, seat) + 1) / 2, Spice.BANK);
            game.tell(Audience.of(seat), Text.of("spice.pays", seat, lost));
        }
    }
}
