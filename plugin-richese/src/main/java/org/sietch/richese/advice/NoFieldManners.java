package org.sietch.richese.advice;

import java.util.Map;
import java.util.Optional;
import org.sietch.api.bots.Filling;
import org.sietch.kernel.prompt.Draft;
import org.sietch.kernel.prompt.Option;
import org.sietch.kernel.prompt.SeatView;
import org.sietch.richese.nofield.Proposal;
import org.sietch.richese.nofield.Tokens;

/** What NOFIELD-67, NOFIELD-68 and NRICH-52 ask of a bot that has no plan. */
final class NoFieldManners {
    private NoFieldManners() {}

    static boolean allow(SeatView view, Draft draft) {
        boolean bluffing = Tokens.token(view.table()).equals(Optional.of(Tokens.of(0)));
        return switch (draft.type()) {
            case "reveal-no-field" -> !bluffing;
            case "offer-no-field" -> !bluffing && isGenerous(draft.input().fields());
            case "two-no-fields" -> takesOnePaidForce(view, draft.input().fields());
            case "decline-no-field" -> true;
            default -> !owesRefusal(view);
        };
    }

    private static boolean takesOnePaidForce(SeatView view, Map<String, Object> pair) {
        if (!pair.containsKey(NoFieldAdvice.PAID)) return true;
        Draft form =
                view.prompt().flatMap(prompt -> prompt.action("two-no-fields")).orElseThrow();
        while (!form.field().name().equals(NoFieldAdvice.PAID))
            form = Filling.attempt(form, pair.get(form.field().name())).orElseThrow();
        return Integer.valueOf(Math.min(1, NoFieldAdvice.mostPaid(form))).equals(pair.get(NoFieldAdvice.PAID));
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
