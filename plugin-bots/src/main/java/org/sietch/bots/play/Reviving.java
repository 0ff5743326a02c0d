package org.sietch.bots.play;

import java.util.List;
import java.util.Optional;
import org.sietch.api.bots.Advice;
import org.sietch.api.bots.Counsel;
import org.sietch.api.bots.Filling;
import org.sietch.api.bots.Suggestion;
import org.sietch.api.content.Leader;
import org.sietch.api.forces.Forces;
import org.sietch.api.forces.Leaders;
import org.sietch.api.forces.Revival;
import org.sietch.api.spice.Spice;
import org.sietch.bots.judgement.Deployment;
import org.sietch.bots.judgement.Worlds;
import org.sietch.kernel.prompt.Allocation;
import org.sietch.kernel.prompt.Draft;
import org.sietch.kernel.prompt.Option;

/** Bringing forces and leaders back. */
final class Reviving {
    /** Spice beyond this may pay for revivals. */
    private static final int KEPT = 6;

    /** What each spice beyond the budget must gain on a Homeworld. The forces themselves are worth the rest. */
    private static final double RESCUE = 0.3;

    private Reviving() {}

    static List<Advice> advice() {
        return List.of(
                Advice.on("revive-forces", Reviving::forces),
                Advice.on("revive-leader", Reviving::leader),
                Advice.on("ghola", (counsel, form) -> forFree(counsel, form).map(best -> best.plus(-3.5))),
                Advice.on(
                        "imperial-revival",
                        (counsel, form) -> Interference.spendingKarama(counsel, form, rest -> forFree(counsel, rest))),
                Advice.worth("grant-revivals", counsel -> 1),
                Advice.on("revive-for-ally", (counsel, form) -> {
                    int count = (spice(counsel) - 2 * KEPT) / Revival.FORCE_PRICE;
                    return Suggestion.of(Filling.nearest(form, count), count);
                }));
    }

    /** A seat that may act unasked waits for its turn, when it can compare all the leaders on offer. */
    private static Optional<Suggestion> leader(Counsel counsel, Draft form) {
        if (counsel.view().prompt().isEmpty()) return Optional.empty();
        return Suggestion.bestOption(form, option -> {
            Leader leader = counsel.table().lookup(Leader.ALL, option.id());
            int price = form.with(option.id()).price().orElse(0);
            return leaderWorth(counsel, leader) - price * (spice(counsel) > KEPT + price ? 0.3 : 1);
        });
    }

    /** Every free force, and more while the reserves are thin and the spice lasts, or if they save a Homeworld. */
    private static Optional<Suggestion> forces(Counsel counsel, Draft form) {
        Allocation<?> dead = Deployment.elitesFirst(counsel.table(), (Allocation<?>) form.choice());
        int budget = Forces.inReserve(counsel.table(), counsel.seat()) < 8 ? Math.max(0, spice(counsel) - KEPT) : 0;
        Worlds worlds = new Worlds(counsel.table(), counsel.seat());
        Optional<Suggestion> best = Optional.empty();
        double withinBudget = 0;
        for (int count = dead.min(); count <= dead.max(); count++) {
            Draft draft = Filling.finish(form.with(dead.fill(count)), counsel.random());
            int price = draft.price().orElse(0);
            double home = worlds.reserves(dead.fill(count), price);
            if (price <= budget) withinBudget = home;
            if (price <= budget || home - withinBudget > RESCUE * price) best = Suggestion.of(draft, count);
        }
        return best;
    }

    /** A form that revives either one leader or some forces. */
    private static Optional<Suggestion> forFree(Counsel counsel, Draft form) {
        return Suggestion.best(Filling.options(form).stream().map(option -> {
            Draft draft = form.with(option.id());
            if (!option.id().equals(Option.NONE))
                return new Suggestion(
                        draft, leaderWorth(counsel, counsel.table().lookup(Leader.ALL, option.id())));
            Allocation<?> dead = Deployment.elitesFirst(counsel.table(), (Allocation<?>) draft.choice());
            boolean thin = Forces.inReserve(counsel.table(), counsel.seat()) < 4;
            return new Suggestion(draft.with(dead.fill(dead.max())), dead.max() * (thin ? 1.6 : 1));
        }));
    }

    /** A leader matters most when few are left. */
    private static double leaderWorth(Counsel counsel, Leader leader) {
        return leader.strength() * (counsel.table().size(Leaders.held(counsel.seat())) <= 2 ? 1.4 : 0.7);
    }

    private static int spice(Counsel counsel) {
        return Spice.of(counsel.table(), counsel.seat());
    }
}
