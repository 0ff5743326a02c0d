package org.sietch.richese.trade;

import java.util.List;
import org.sietch.api.bidding.Auctions;
import org.sietch.api.cards.Cards;
import org.sietch.api.cards.Karama;
import org.sietch.api.spice.Payment;
import org.sietch.api.spice.Purpose;
import org.sietch.api.spice.Spice;
import org.sietch.kernel.Game;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Choice;
import org.sietch.richese.Richese;

/** The Richese special Karama: buy any card of the cache in secret (RICH-47 to RICH-51). */
public final class CachePurchase implements Feature {
    private static final int PRICE = 3;

    /** The one window inside which it may be declared (RICH-51). */
    private static final String CARD_INCOME = "emperor.card-income";

    @Override
    public void declare(Rules rules) {
        Power power = rules.power("richese.special-karama", "RICH-47").advanced();
        power.anytime((game, seat) -> action(game, power))
                .offer(
                        Game.INSIDE_WINDOW,
                        (game, seat, window) -> window.topic().equals(CARD_INCOME) ? action(game, power) : List.of());
    }

    private static List<Action> action(Game game, Power power) {
        if (Spice.spendable(game, Richese.SEAT, Purpose.OTHER) < PRICE) return List.of();
        List<Piece> cards = Cards.gainable(game, Richese.SEAT, game.pieces(Cache.PLACE));
        if (cards.isEmpty()) return List.of();
        return Karama.of(game)
                .special(
                        game,
                        power,
                        "buy-from-cache",
                        action -> action.field(Cards.CARD, soFar -> Choice.oneOf(cards))
                                .priced(answer -> PRICE),
                        answer -> {
                            // Nobody else can tell which card left, so any of them may now be in a hand.
                            Cache.circulate(game, game.pieces(Cache.PLACE));
                            game.tell("cache.bought", PRICE);
                            Payment payment = new Payment(
                                    Purpose.CARD,
                                    Richese.SEAT,
                                    List.of(Payment.Share.own(Richese.SEAT, PRICE)),
                                    null,
                                    false);
                            Auctions.of(game).purchase(game, payment, answer.get(Cards.CARD), Cache.PLACE);
                        });
    }
}
