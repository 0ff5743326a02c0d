package org.sietch.ixians.bidding;

import java.util.List;
import org.sietch.api.bidding.Acquisition;
import org.sietch.api.cards.Cards;
import org.sietch.api.cards.Holding;
import org.sietch.api.turn.Alliances;
import org.sietch.ixians.Ixians;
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

/** The Ixians' ally may exchange a card it has just bought for the top card of the deck (IX-34 to IX-36). */
public final class Replacement implements Feature {
    @Override
    public void declare(Rules rules) {
        Power power = rules.power("ixians.ally-replacement", "IX-34").cancellable();
        power.on(Acquisition.DELIVERED, (game, bought) -> {
            if (Alliances.allied(game, Ixians.SEAT, bought.buyer()) && bought.replaceable(game))
                game.withoutAnytime(() -> offer(game, power, bought.buyer(), bought.card()));
        });
    }

    private static void offer(Game game, Power power, Seat ally, Piece card) {
        Answer answer = game.ask(
                ally,
                Text.of("ixians.ask-replace"),
                () -> Action.orPass(List.of(
                        Action.of("replace-purchase").field(Cards.CARD, soFar -> Choice.oneOf(List.of(card))))));
        if (answer.passed()
                || !Cards.of(game)
                        .holding(
                                game,
                                List.of(new Holding(ally, card)),
                                () -> game.invoke(power, ally, Text.of("ixians.replaces", ally)))) return;
        Cards.of(game).discardUnseen(game, ally, card);
        Cards.drawInto(game, ally);
    }
}
