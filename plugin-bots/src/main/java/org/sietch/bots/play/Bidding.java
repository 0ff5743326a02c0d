package org.sietch.bots.play;

import java.util.List;
import java.util.Optional;
import org.sietch.api.bidding.Auctions;
import org.sietch.api.bidding.Lot;
import org.sietch.api.bots.Advice;
import org.sietch.api.bots.Counsel;
import org.sietch.api.bots.Filling;
import org.sietch.api.bots.Suggestion;
import org.sietch.api.content.Card;
import org.sietch.api.spice.Purpose;
import org.sietch.api.spice.Spice;
import org.sietch.api.turn.Sequence;
import org.sietch.bots.judgement.Hand;
import org.sietch.bots.judgement.Standing;
import org.sietch.kernel.Table;
import org.sietch.kernel.prompt.Draft;

/** Charity and auctions. */
final class Bidding {
    /** What a card from the deck is worth on average, to a hand with nothing in it. */
    private static final double UNSEEN_CARD = 4.2;

    private static final int KEPT_FOR_SHIPPING = 3;

    private Bidding() {}

    static List<Advice> advice() {
        return List.of(
                Advice.worth("claim-charity", counsel -> 1),
                Advice.on("bid", Bidding::open),
                Advice.on(
                        "sealed-bid",
                        (counsel, form) ->
                                Suggestion.of(Filling.nearest(form, (int) Math.round(0.8 * limit(counsel))), 1)),
                Advice.on(
                        "discard-down",
                        (counsel, form) ->
                                Suggestion.bestOption(form, option -> -counsel.cardWorth(Card.piece(option.id())))),
                Advice.worth("pay-spice", counsel -> 0.01),
                Advice.on(
                        "pay-with-karama",
                        (counsel, form) -> Interference.spendingKarama(
                                counsel, form, rest -> Suggestion.of(rest, Auctions.minimum(counsel.table()) - 1))),
                Advice.on(
                        "buy-with-karama",
                        (counsel, form) -> Interference.spendingKarama(
                                counsel,
                                form,
                                rest -> Auctions.minimum(counsel.table()) > funds(counsel)
                                        ? Suggestion.of(rest, lotWorth(counsel))
                                        : Optional.empty())));
    }

    private static Optional<Suggestion> open(Counsel counsel, Draft form) {
        Table table = counsel.table();
        int limit = limit(counsel);
        boolean allyLeads = table.get(Auctions.STANDING)
                .filter(bid -> Standing.isFriend(counsel, bid.seat()))
                .isPresent();
        if (allyLeads || Auctions.minimum(table) > limit) return Optional.empty();
        // A seat's own lot may go round only once, so there the bid has to last.
        boolean onlyChance = table.get(Auctions.LOT).map(Lot::seller).isPresent()
                && table.get(Sequence.CURRENT)
                        .filter(order -> order.waiting().size() > 1)
                        .isPresent();
        return Suggestion.of(Filling.nearest(form, onlyChance ? limit - 1 : limit / 2), 1);
    }

    /** The most the seat would pay. It never bids on a Karama's credit. */
    private static int limit(Counsel counsel) {
        int funds = funds(counsel);
        boolean selling = counsel.table()
                .get(Auctions.LOT)
                .map(Lot::seller)
                .filter(counsel.seat()::equals)
                .isPresent();
        double worth = lotWorth(counsel) * (selling ? 0.5 : 1) * (0.55 + Math.min(funds, 30) / 30.0);
        int spare = Math.max(Math.min(funds, 1), funds - KEPT_FOR_SHIPPING);
        return Math.max(0, Math.min(spare, (int) (worth + counsel.random().nextDouble())));
    }

    private static double lotWorth(Counsel counsel) {
        long armed = Hand.of(counsel.table(), counsel.seat()).stream()
                .filter(card -> card.weapon() || card.defense())
                .count();
        return counsel.table()
                .get(Auctions.LOT_CARD)
                .map(counsel::cardWorth)
                .orElse(Math.max(1.5, UNSEEN_CARD - 0.9 * armed));
    }

    private static int funds(Counsel counsel) {
        return Spice.funds(counsel.table(), counsel.seat(), Purpose.CARD);
    }
}
