package org.sietch.bots.play;

import java.util.List;
import java.util.Optional;
import org.sietch.api.bidding.Auctions;
import org.sietch.api.bidding.Lot;
import org.sietch.api.bots.Advice;
import org.sietch.api.bots.Filling;
import org.sietch.api.bots.Suggestion;
import org.sietch.api.content.Card;
import org.sietch.api.spice.Purpose;
import org.sietch.api.spice.Spice;
import org.sietch.api.turn.Sequence;
import org.sietch.bots.judgement.Hand;
import org.sietch.bots.judgement.Mind;
import org.sietch.bots.judgement.Standing;
import org.sietch.bots.level.Weight;
import org.sietch.kernel.Table;
import org.sietch.kernel.prompt.Draft;

/** Charity and auctions. */
final class Bidding {
    /** No hand is so good that a card is worth less. */
    private static final double LEAST = 1.5;

    private static final int RICH = 30;

    private Bidding() {}

    static List<Advice> advice() {
        return List.of(
                Advice.worth("claim-charity", counsel -> 1),
                Tips.on("bid", Bidding::open),
                Tips.on(
                        "sealed-bid",
                        (mind, form) -> Suggestion.of(Filling.nearest(form, (int) Math.round(0.8 * limit(mind))), 1)),
                Advice.on(
                        "discard-down",
                        (counsel, form) ->
                                Suggestion.bestOption(form, option -> -counsel.cardWorth(Card.piece(option.id())))),
                Advice.worth("pay-spice", counsel -> 0.01),
                Tips.on(
                        "pay-with-karama",
                        (mind, form) -> Interference.spendingKarama(
                                mind, form, rest -> Suggestion.of(rest, Auctions.minimum(mind.table()) - 1))),
                Tips.on(
                        "buy-with-karama",
                        (mind, form) -> Auctions.minimum(mind.table()) > funds(mind)
                                ? Interference.spendingKarama(mind, form, rest -> Suggestion.of(rest, lotWorth(mind)))
                                : Optional.empty()));
    }

    private static Optional<Suggestion> open(Mind mind, Draft form) {
        Table table = mind.table();
        if (table.get(Auctions.STANDING)
                .filter(bid -> Standing.isFriend(mind, bid.seat()))
                .isPresent()) return Optional.empty();
        int limit = limit(mind);
        if (Auctions.minimum(table) > limit) return Optional.empty();
        // A seat's own lot may go round only once, so there the bid has to last.
        boolean onlyChance = table.get(Auctions.LOT).map(Lot::seller).isPresent()
                && table.get(Sequence.CURRENT)
                        .filter(order -> order.waiting().size() > 1)
                        .isPresent();
        return Suggestion.of(Filling.nearest(form, onlyChance ? limit - 1 : limit / 2), 1);
    }

    /** The most the seat would pay. It never bids on a Karama's credit. */
    private static int limit(Mind mind) {
        int funds = funds(mind);
        Lot lot = mind.table().get(Auctions.LOT).orElse(null);
        boolean selling = lot != null && mind.seat().equals(lot.seller());
        double means = mind.weight(Weight.BID) + mind.weight(Weight.RICH_BID) * Math.min(funds, RICH) / RICH;
        double worth =
                lotWorth(mind) * (selling ? 0.5 : 1) * means * (1 - mind.blur().cards());
        double spare = Math.max(Math.min(funds, 1), funds - mind.weight(Weight.KEPT_FOR_SHIPPING));
        double whim = mind.random().nextDouble();
        return Math.max(0, Math.min(funds, (int) (Math.min(spare, worth) + whim)));
    }

    private static double lotWorth(Mind mind) {
        int armed = 0;
        for (Card card : mind.hand()) {
            if (card.weapon() || card.defense()) armed++;
        }
        double unseen = Math.max(LEAST, mind.weight(Weight.UNSEEN_CARD) - mind.weight(Weight.SATIETY) * armed);
        Card card = mind.lot().orElse(null);
        double worth = card == null ? unseen : Hand.worthOfAnother(mind, card);
        boolean drawsTwo = mind.seat().id().equals("harkonnen");
        return drawsTwo ? worth + mind.weight(Weight.DOUBLE_DRAW) * unseen : worth;
    }

    private static int funds(Mind mind) {
        return Spice.funds(mind.table(), mind.seat(), Purpose.CARD);
    }
}
