package org.sietch.homeworlds.world;

import java.util.List;
import org.sietch.api.cards.Cards;
import org.sietch.api.homeworld.Homeworld;
import org.sietch.api.spice.Purpose;
import org.sietch.api.spice.Spice;
import org.sietch.api.turn.Phases;
import org.sietch.homeworlds.common.Natives;
import org.sietch.kernel.Game;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Text;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Answer;
import org.sietch.kernel.prompt.Choice;

/** The Emperor's main world (WORLD-13 to WORLD-15). */
public final class Kaitain implements Feature {
    private static final Seat EMPEROR = Natives.EMPEROR;
    private static final int PRICE = 2;

    @Override
    public void declare(Rules rules) {
        Power discard = rules.openPower("kaitain.discard", "WORLD-13");
        discard.atEndOf(Phases.BIDDING, game -> {
            boolean done = false;
            while (!done) {
                done = game.askWhile(
                                () -> Homeworld.isHigh(game, EMPEROR) && game.size(Cards.hand(EMPEROR)) > 0,
                                EMPEROR,
                                Text.of("kaitain.ask", PRICE),
                                () -> Action.orPass(action(game, discard)))
                        .map(Answer::passed)
                        .orElse(true);
            }
        });
        Natives.halveIncome(rules.openPower("kaitain.half-income", "WORLD-14"), EMPEROR, Purpose.CARD);
    }

    private static List<Action> action(Game game, Power power) {
        List<Piece> cards = Cards.free(game, EMPEROR);
        return Action.when(
                !cards.isEmpty() && Spice.spendable(game, EMPEROR, Purpose.OTHER) >= PRICE,
                () -> Action.of("pay-to-discard")
                        .creditedTo(power)
                        .field(Cards.CARD, soFar -> Choice.oneOf(cards))
                        .priced(answer -> PRICE)
                        .then(answer -> {
                            Spice.spend(game, EMPEROR, PRICE);
                            game.tell("spice.pays", EMPEROR, PRICE);
                            Cards.of(game).discardUnseen(game, EMPEROR, answer.get(Cards.CARD));
                        }));
    }
}
