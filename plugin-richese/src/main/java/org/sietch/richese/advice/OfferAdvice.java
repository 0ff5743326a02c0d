package org.sietch.richese.advice;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.sietch.api.board.Board;
import org.sietch.api.board.Location;
import org.sietch.api.board.Territory;
import org.sietch.api.bots.Advice;
import org.sietch.api.bots.Counsel;
import org.sietch.api.bots.Filling;
import org.sietch.api.bots.Suggestion;
import org.sietch.api.forces.Forces;
import org.sietch.api.forces.Stack;
import org.sietch.api.shipping.Route;
import org.sietch.api.turn.Alliances;
import org.sietch.kernel.Few;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.prompt.Draft;
import org.sietch.kernel.prompt.Option;
import org.sietch.richese.Richese;
import org.sietch.richese.nofield.Proposal;
import org.sietch.richese.nofield.Tokens;

/** Lending the ally a token, and answering such an offer (NOFIELD-68). */
final class OfferAdvice {
    private static final String OFFER = "offer-no-field";
    private static final String ACCEPT = "accept-no-field";

    /** An offer is answered before anything else is done. */
    private static final double FIRST = 1000;

    private OfferAdvice() {}

    static List<Advice> both() {
        return List.of(
                Advice.on(OFFER, OfferAdvice::offer),
                Advice.worth(ACCEPT, counsel -> welcome(counsel) ? FIRST : 0),
                Advice.worth(
                        "decline-no-field",
                        counsel -> counsel.view().prompt().isPresent() && !welcome(counsel) ? FIRST : 0));
    }

    /** Only when asked, so that a refusal is not pestered. Completion would also turn up a bluffing marker. */
    private static Optional<Suggestion> offer(Counsel counsel, Draft form) {
        Table table = counsel.table();
        if (asked(counsel, OFFER).isEmpty() || Tokens.token(table).equals(Optional.of(Tokens.of(0))))
            return Optional.empty();
        Seat ally = Alliances.allyOf(table, Richese.SEAT).orElseThrow();
        Piece token = Collections.max(table.pieces(Tokens.SUPPLY), Comparator.comparingInt(Tokens::value));
        int forces = Math.min(Tokens.value(token), Forces.inReserve(table, ally));
        if (forces < 2) return Optional.empty();
        return Suggestion.bestOption(
                        form.with(token.id()),
                        option -> use(table, ally, Location.of(option.id()).territory(), forces))
                .flatMap(best -> Filling.attempt(
                                best.draft(),
                                Option.ofConstant(Proposal.Payer.RICHESE).id())
                        .map(draft -> new Suggestion(draft, best.worth())));
    }

    /** Best in an empty stronghold, then where the ally has a fight on its hands, then as a garrison. */
    private static double use(Table table, Seat ally, Territory territory, int forces) {
        if (!Board.of(table).land(territory).stronghold() || Forces.present(table, Richese.SEAT, territory)) return 0;
        int own = Stack.total(Forces.in(table, ally, territory));
        int rivals = Few.from(Forces.occupants(table, territory))
                .filter(seat -> !seat.equals(ally))
                .sum(seat -> Stack.total(Forces.in(table, seat, territory)));
        if (rivals == 0) return own == 0 ? 4 : 2.0 / own;
        return own + forces > rivals ? 3 : 0;
    }

    /** Whether the offer can be completed, and is about as good as the seat's own best shipment. */
    private static boolean welcome(Counsel counsel) {
        if (asked(counsel, ACCEPT).isEmpty()) return false;
        Proposal offer = counsel.table().get(Proposal.OPEN).orElseThrow();
        int forces = Math.min(Tokens.value(offer.token()), Forces.inReserve(counsel.table(), offer.ally()));
        double worth = counsel.shipmentWorth(offer.to(), forces, offer.allyShare());
        double own = asked(counsel, Route.OFF_PLANET.id())
                .flatMap(counsel::usual)
                .map(Suggestion::worth)
                .orElse(0.0);
        return forces > 0 && worth > 0 && worth > 0.7 * own;
    }

    private static Optional<Draft> asked(Counsel counsel, String type) {
        return counsel.view().prompt().flatMap(prompt -> prompt.action(type));
    }
}
