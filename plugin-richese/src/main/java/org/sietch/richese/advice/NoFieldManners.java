package org.sietch.richese.advice;

import java.util.Map;
import java.util.Optional;
import org.sietch.kernel.prompt.Draft;
import org.sietch.kernel.prompt.Option;
import org.sietch.kernel.prompt.SeatView;
import org.sietch.richese.nofield.Proposal;
import org.sietch.richese.nofield.Tokens;

/** What NOFIELD-67 and NOFIELD-68 ask of a bot that has no plan. */
final class NoFieldManners {
    private NoFieldManners() {}

    static boolean allow(SeatView view, Draft draft) {
        boolean bluffing = Tokens.token(view.table()).equals(Optional.of(Tokens.of(0)));
        return switch (draft.type()) {
            case "reveal-no-field" -> !bluffing;
            case "offer-no-field" -> !bluffing && isGenerous(draft.input().fields());
            case "decline-no-field" -> true;
            default -> !owesRefusal(view);
        };
    }

    private static boolean isGenerous(Map<String, Object> offer) {
        return !Tokens.of(0).id().equals(offer.get("token"))
                && Option.ofConstant(Proposal.Payer.RICHESE).id().equals(offer.get("payer"));
    }

    /** Whether this seat, in its turn, has an offer that it cannot complete. */
    private static boolean owesRefusal(SeatView view) {
        return view.table()
                        .get(Proposal.OPEN)
                        .filter(offer -> offer.ally().equals(view.seat()))
                        .isPresent()
                && view.prompt()
                        .filter(prompt -> prompt.action("done").isPresent()
                                && prompt.action("accept-no-field").isEmpty())
                        .isPresent();
    }
}
