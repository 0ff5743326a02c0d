package org.sietch.bots.play;

import java.util.List;
import java.util.Optional;
import org.sietch.api.bots.Advice;
import org.sietch.api.bots.Counsel;
import org.sietch.api.bots.Filling;
import org.sietch.api.bots.Suggestion;
import org.sietch.api.forces.Forces;
import org.sietch.api.forces.Stack;
import org.sietch.api.shipping.Shipping;
import org.sietch.api.spice.Spice;
import org.sietch.api.turn.Alliances;
import org.sietch.api.turn.Phases;
import org.sietch.bots.judgement.Standing;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.prompt.Draft;

/** Alliances, and helping an ally. */
final class Diplomacy {
    /** The seat shares only the spice beyond this. */
    private static final int KEPT = 14;

    private Diplomacy() {}

    static List<Advice> advice() {
        return List.of(
                Advice.on(
                        "accept-alliance",
                        (counsel, form) ->
                                bestPartner(counsel, form).map(best -> best.worth() > 0 ? best.plus(10) : best)),
                Advice.on(
                        "offer-alliance",
                        (counsel, form) ->
                                counsel.view().prompt().isPresent() ? bestPartner(counsel, form) : Optional.empty()),
                Advice.worth("break-alliance", Diplomacy::betterAlone),
                Advice.on(
                        "give-spice",
                        (counsel, form) -> counsel.table().phase().equals(Phases.CHARITY)
                                ? surplus(counsel, form)
                                : Optional.empty()),
                Advice.on(
                                "pledge",
                                (counsel, form) -> allyStillToShip(counsel) ? surplus(counsel, form) : Optional.empty())
                        .afterOthers(),
                // It cannot read terms, so it says no at once and keeps nobody waiting.
                Advice.worth(
                        "drop-deal-offer", counsel -> counsel.table().setup().isBot(counsel.seat()) ? 0.001 : 0));
    }

    /** An alliance needs one more stronghold, so a partner must bring one, or the seat must have little to lose. */
    private static Optional<Suggestion> bestPartner(Counsel counsel, Draft form) {
        Table table = counsel.table();
        int own = Standing.occupied(table, List.of(counsel.seat()));
        if (Standing.lacking(table, counsel.seat()) <= 0) return Optional.empty();
        return Suggestion.bestOption(form, option -> {
            Seat partner = new Seat(option.id());
            int brought = Standing.occupied(table, List.of(counsel.seat(), partner)) - own;
            int living = Stack.total(table.query(Forces.STACKS, partner)) + Forces.inReserve(table, partner);
            return 3 * brought + living / 8.0 - 2 * own;
        });
    }

    private static double betterAlone(Counsel counsel) {
        Table table = counsel.table();
        int own = Standing.occupied(table, List.of(counsel.seat()));
        boolean carrying = own == Standing.occupied(table, Alliances.side(table, counsel.seat()));
        return carrying && Standing.lacking(table, counsel.seat()) == 1 ? 5 : 0;
    }

    private static boolean allyStillToShip(Counsel counsel) {
        Table table = counsel.table();
        return table.is(Shipping.SHIPPED.about(counsel.seat()))
                && Alliances.allyOf(table, counsel.seat())
                        .filter(ally -> !table.is(Shipping.SHIPPED.about(ally)))
                        .isPresent();
    }

    private static Optional<Suggestion> surplus(Counsel counsel, Draft form) {
        int surplus = Spice.of(counsel.table(), counsel.seat()) - KEPT;
        return surplus < 3 ? Optional.empty() : Suggestion.of(Filling.nearest(form, surplus), 0.1);
    }
}
