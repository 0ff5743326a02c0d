package org.sietch.ixians.bidding;

import java.util.List;
import org.sietch.api.bidding.Auctions;
import org.sietch.api.cards.Cards;
import org.sietch.api.cards.Holding;
import org.sietch.ixians.Ixians;
import org.sietch.kernel.Audience;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Game;
import org.sietch.kernel.Lifetime;
import org.sietch.kernel.Text;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.custody.Place;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Choice;

/** Once in a Bidding phase the Ixians swap a card of theirs for the next one of the row (IX-10 to IX-12). */
public final class Technology implements Feature {
    private static final Fact<Boolean> USED = Fact.flag("technology-used", Lifetime.PHASE);
    private static final Place HAND = Cards.hand(Ixians.SEAT);

    @Override
    public void declare(Rules rules) {
        Power power = rules.power("ixians.technology", "IX-10").advanced().cancellable();
        power.on(
                Auctions.NEXT_IN_ROW,
                (game, number) -> game.askWhile(
                                () -> !game.is(USED) && game.size(HAND) > 0,
                                Ixians.SEAT,
                                Text.of("ixians.ask-technology", number),
                                () -> Action.orPass(Action.when(
                                        !Cards.free(game, Ixians.SEAT).isEmpty(),
                                        () -> Action.of("swap-next-lot")
                                                .field(
                                                        Cards.CARD,
                                                        soFar -> Choice.oneOf(Cards.free(game, Ixians.SEAT))))))
                        .flatMap(answer -> answer.find(Cards.CARD))
                        .ifPresent(card -> swap(game, power, card)));
    }

    private static void swap(Game game, Power power, Piece card) {
        game.set(USED, true);
        if (!Cards.of(game)
                .holding(
                        game,
                        List.of(new Holding(Ixians.SEAT, card)),
                        () -> game.invoke(power, Ixians.SEAT, Text.of("ixians.swaps")))) return;
        Piece next = game.pieces(Auctions.ROW).get(0);
        Cards.of(game).give(game, next, Auctions.ROW, Ixians.SEAT);
        game.move(card, HAND, Auctions.ROW);
        game.tell(Audience.of(Ixians.SEAT), Text.of("ixians.swapped", card));
    }
}
