package org.sietch.richese.trade;

import java.util.List;
import java.util.Optional;
import org.sietch.api.bidding.Acquisition;
import org.sietch.api.bidding.Auctions;
import org.sietch.api.cards.Cards;
import org.sietch.api.cards.Karama;
import org.sietch.api.nexus.NexusCards;
import org.sietch.api.nexus.NexusEffect;
import org.sietch.api.spice.Payment;
import org.sietch.api.spice.Purpose;
import org.sietch.api.spice.Spice;
import org.sietch.kernel.Game;
import org.sietch.kernel.Text;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Answer;
import org.sietch.kernel.prompt.Choice;
import org.sietch.kernel.prompt.Field;
import org.sietch.richese.Richese;

/** The Richese special Karama: buy any card of the cache in secret (RICH-47 to RICH-51, NRICH-85 to NRICH-88). */
public final class CachePurchase implements Feature {
    private static final int PRICE = 3;
    private static final String SOURCE = "specialKarama";

    /** The one window inside which it may be declared (RICH-51). */
    private static final String CARD_INCOME = "emperor.card-income";

    private enum Means {
        SPICE,
        NEXUS_CARD
    }

    private static final Field<Means> MEANS = Field.named("means");

    @Override
    public void declare(Rules rules) {
        Power power = rules.power("richese.special-karama", "RICH-47").advanced();
        NexusEffect waiver =
                NexusEffect.declare(rules, "emperor", NexusCards.Panel.SECRET_ALLY, "keep-cache-price", "NRICH-88");
        waiver.power().advanced();
        rules.rule("cache-purchase-is-final")
                .modify(
                        Acquisition.REPLACEABLE,
                        (table, bought, may) -> may && !bought.source().equals(SOURCE));
        power.anytime((game, seat) -> action(game, power, waiver))
                .offer(
                        Game.INSIDE_WINDOW,
                        (game, seat, window) ->
                                window.topic().equals(CARD_INCOME) ? action(game, power, waiver) : List.of());
    }

    private static List<Action> action(Game game, Power power, NexusEffect waiver) {
        if (Karama.held(game, Richese.SEAT).isEmpty()
                || game.is(Karama.SPECIAL_USED.about(Richese.SEAT))
                || Spice.spendable(game, Richese.SEAT, Purpose.OTHER) < PRICE) return List.of();
        List<Piece> cards = Cards.gainable(game, Richese.SEAT, game.pieces(Cache.PLACE));
        if (cards.isEmpty()) return List.of();
        return Karama.of(game)
                .special(
                        game,
                        power,
                        "buy-from-cache",
                        action -> action.field(Cards.CARD, soFar -> Choice.oneOf(cards))
                                .fieldIf(
                                        soFar -> waiver.serves(game, Richese.SEAT),
                                        MEANS,
                                        soFar -> Choice.oneOfConstants(List.of(Means.values())))
                                .priced(answer -> PRICE),
                        answer -> {
                            // Nobody else can tell which card leaves, so any of them may now be out in the world.
                            Cache.circulate(game, game.pieces(Cache.PLACE));
                            return game.permit(
                                    Acquisition.PROPOSED,
                                    new Acquisition(
                                            SOURCE, Richese.SEAT, null, PRICE, answer.get(Cards.CARD), Cache.PLACE));
                        },
                        answer -> buy(game, answer, waiver));
    }

    private static void buy(Game game, Answer answer, NexusEffect waiver) {
        boolean waived = answer.find(MEANS).equals(Optional.of(Means.NEXUS_CARD));
        game.tell("cache.bought", PRICE);
        if (waived) {
            waiver.spend(game, Richese.SEAT);
            game.invoke(waiver.power(), Richese.SEAT, Text.of("cache.price-kept"));
        }
        Payment payment = new Payment(
                Purpose.CARD,
                SOURCE,
                Richese.SEAT,
                List.of(Payment.Share.own(Richese.SEAT, waived ? 0 : PRICE)),
                null,
                false);
        Auctions.of(game).purchase(game, payment, answer.get(Cards.CARD), Cache.PLACE);
    }
}
