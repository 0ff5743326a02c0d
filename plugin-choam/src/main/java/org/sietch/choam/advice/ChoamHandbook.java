package org.sietch.choam.advice;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.sietch.api.bots.Advice;
import org.sietch.api.bots.Counsel;
import org.sietch.api.bots.Filling;
import org.sietch.api.bots.Handbook;
import org.sietch.api.bots.Receipt;
import org.sietch.api.bots.Suggestion;
import org.sietch.api.bots.Worths;
import org.sietch.api.spice.Spice;
import org.sietch.api.turn.Phases;
import org.sietch.choam.Choam;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Allocation;
import org.sietch.kernel.prompt.Draft;

/** Teaches bots to play CHOAM, and to deal with it. */
public final class ChoamHandbook implements Feature {
    /** Ranks an action above the shipment or move that it prepares. */
    static final double FIRST = 1000;

    /** Spice beyond this may pay for an ally's battle or for revivals. */
    private static final int KEPT = 6;

    @Override
    public void declare(Rules rules) {
        Receipt.declare(
                rules,
                Receipt.income("choam.income", 0).of("choam"),
                Receipt.income("support.income", 0).of("choam"),
                Receipt.income("market.duplicate", 1).of("choam"),
                Receipt.income("market.worthless", 1).of("choam"),
                Receipt.income("market.liquidates", 0).of("choam"));
        List<Advice> advice = Stream.of(finance(), MarketAdvice.advice(), WorthlessAdvice.advice())
                .flatMap(List::stream)
                .toList();
        rules.register(Handbook.ALL, new Handbook(Choam.SEAT.id(), advice));
        // A High Tupile is a penalty (WORLD-34).
        Worths.highWorld(rules, Choam.SEAT, -1);
    }

    static int spareSpice(Counsel counsel) {
        return Spice.of(counsel.table(), counsel.seat()) - KEPT;
    }

    private static List<Advice> finance() {
        return List.of(
                Advice.on(
                        "place-inflation",
                        (counsel, form) -> Suggestion.of(
                                form.with("double"),
                                counsel.table().turn() >= Phases.lastTurn(counsel.table()) - 1
                                                || spareSpice(counsel) < 0
                                        ? 1
                                        : 0)),
                Advice.on(
                        "fund-support",
                        (counsel, form) -> Suggestion.of(Filling.nearest(form, spareSpice(counsel)), 1)),
                Advice.on("revive-forces", ChoamHandbook::revive),
                Advice.worth("audit", counsel -> 1),
                Advice.worth("pay-auditor", counsel -> spareSpice(counsel) > KEPT ? 1 : 0));
    }

    private static Optional<Suggestion> revive(Counsel counsel, Draft form) {
        if (!counsel.seat().equals(Choam.SEAT) || !(form.choice() instanceof Allocation<?> dead))
            return Optional.empty();
        int count = Math.min(dead.max(), spareSpice(counsel));
        return count < dead.min() ? Optional.empty() : Suggestion.of(form.with(dead.fill(count)), count);
    }
}
