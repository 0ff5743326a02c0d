package org.sietch.choam.advice;

import java.util.List;
import java.util.Optional;
import org.sietch.api.bots.Advice;
import org.sietch.api.bots.Counsel;
import org.sietch.api.bots.Suggestion;
import org.sietch.api.cards.Karama;
import org.sietch.api.content.Card;
import org.sietch.api.shipping.Shipping;
import org.sietch.api.turn.Phases;
import org.sietch.choam.Choam;
import org.sietch.choam.trade.Swap;
import org.sietch.kernel.Table;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.prompt.Draft;
import org.sietch.kernel.prompt.Option;

/** Selling cards, and trading them with an ally. */
final class MarketAdvice {
    /** What selling a Worthless card brings, and so what using its power must beat. */
    static final double SALE = 2;

    private static final double LIQUIDATION = 3;

    private MarketAdvice() {}

    static List<Advice> advice() {
        return List.of(
                Advice.on(
                        "sell-duplicate",
                        (counsel, form) -> Suggestion.bestOption(
                                form, option -> option.id().endsWith(Karama.CARD_ID) ? 0 : 1)),
                Advice.on(
                        "sell-worthless",
                        (counsel, form) -> Suggestion.bestOption(
                                form, option -> WorthlessAdvice.worthKeeping(counsel.table(), option.id()) ? 0 : SALE)),
                Advice.on("propose-trade", MarketAdvice::propose),
                Advice.on(
                        "answer-trade",
                        (counsel, form) -> Suggestion.bestOption(
                                form, option -> offered(counsel, 0) - worth(counsel, Card.piece(option.id())))),
                // An even trade still helps the ally, which asked for it.
                Advice.worth("accept-trade", counsel -> offered(counsel, 1) - offered(counsel, 0) + 0.1),
                Advice.on("liquidate", MarketAdvice::liquidate));
    }

    /** CHOAM can always sell a Worthless card. */
    static double worth(Counsel counsel, Piece card) {
        boolean saleable = counsel.seat().equals(Choam.SEAT)
                && Card.of(counsel.table(), card).worthless();
        return saleable ? SALE : counsel.cardWorth(card);
    }

    private static double offered(Counsel counsel, int index) {
        return worth(counsel, counsel.table().list(Swap.OFFERED).get(index));
    }

    /** Once a turn, when both hands are new, it offers a spare card for whatever its ally can do without. */
    private static Optional<Suggestion> propose(Counsel counsel, Draft form) {
        Table table = counsel.table();
        if (!table.phase().equals(Phases.BIDDING) || table.get(Swap.PROPOSALS).isPresent()) return Optional.empty();
        return Suggestion.bestOption(form, option -> {
            Card card = table.lookup(Card.ALL, option.id());
            if (card.worthless() || counsel.cardWorth(card.piece()) > SALE) return 0;
            return card.weapon() || card.defense() ? 0.5 : 0.2;
        });
    }

    /** It is for a thin purse just before shipping, and takes only cards that are worth less than their price. */
    private static Optional<Suggestion> liquidate(Counsel counsel, Draft form) {
        if (!Shipping.mayShip(counsel.table(), Choam.SEAT) || ChoamHandbook.spareSpice(counsel) >= 0)
            return Optional.empty();
        double price = 1.6 * LIQUIDATION;
        Suggestion sale = Suggestion.bestOption(form, option -> -worth(counsel, Card.piece(option.id())))
                .orElseThrow();
        while (!sale.draft().complete()) {
            sale = Suggestion.bestOption(
                            sale.draft(),
                            option -> option.id().equals(Option.NONE)
                                    ? 0
                                    : price - worth(counsel, Card.piece(option.id())))
                    .orElseThrow()
                    .plus(sale.worth());
        }
        // It comes before the shipment that it pays for.
        return Optional.of(sale.worth() > 0 ? sale.plus(ChoamHandbook.FIRST) : sale);
    }
}
