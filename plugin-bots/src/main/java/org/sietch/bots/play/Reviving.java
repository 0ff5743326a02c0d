package org.sietch.bots.play;

import java.util.List;
import java.util.Optional;
import org.sietch.api.bots.Advice;
import org.sietch.api.bots.Filling;
import org.sietch.api.bots.Suggestion;
import org.sietch.api.content.Leader;
import org.sietch.api.forces.Forces;
import org.sietch.api.forces.Leaders;
import org.sietch.api.forces.Revival;
import org.sietch.api.spice.Spice;
import org.sietch.bots.judgement.Deployment;
import org.sietch.bots.judgement.Mind;
import org.sietch.bots.judgement.Worlds;
import org.sietch.bots.level.Weight;
import org.sietch.kernel.Few;
import org.sietch.kernel.prompt.Allocation;
import org.sietch.kernel.prompt.Draft;
import org.sietch.kernel.prompt.Option;

/** Bringing forces and leaders back. */
final class Reviving {

    /** What each spice beyond the budget must gain on a Homeworld. The forces themselves are worth the rest. */
    private static final double RESCUE = 0.3;

    private Reviving() {}

    static List<Advice> advice() {
        return List.of(
                Tips.on("revive-forces", Reviving::forces),
                Tips.on("revive-leader", Reviving::leader),
                Tips.on("ghola", (mind, form) -> forFree(mind, form).map(best -> best.plus(-3.5))),
                Tips.on(
                        "imperial-revival",
                        (mind, form) -> Interference.spendingKarama(mind, form, rest -> forFree(mind, rest))),
                Tips.worth("grant-revivals", mind -> 1),
                Tips.on("revive-for-ally", (mind, form) -> {
                    int count = (spice(mind) - 2 * kept(mind)) / Revival.FORCE_PRICE;
                    return Suggestion.of(Filling.nearest(form, count), count);
                }));
    }

    /** A seat that may act unasked waits for its turn, when it can compare all the leaders on offer. */
    private static Optional<Suggestion> leader(Mind mind, Draft form) {
        if (mind.view().prompt().isEmpty()) return Optional.empty();
        return Suggestion.bestOption(form, option -> {
            Leader leader = mind.table().lookup(Leader.ALL, option.id());
            int price = form.with(option.id()).price().orElse(0);
            return leaderWorth(mind, leader) - price * (spice(mind) > kept(mind) + price ? 0.3 : 1);
        });
    }

    /** Every free force, and more while the reserves are thin and the spice lasts, or if they save a Homeworld. */
    private static Optional<Suggestion> forces(Mind mind, Draft form) {
        Allocation<?> dead = Deployment.elitesFirst(mind.table(), (Allocation<?>) form.choice());
        boolean thin = Forces.inReserve(mind.table(), mind.seat()) < mind.weight(Weight.THIN_RESERVES);
        int budget = Math.max(0, spice(mind) - (thin ? kept(mind) : (int) mind.weight(Weight.RICH_REVIVAL)));
        Few<Draft> drafts = Few.times(
                dead.max() - dead.min() + 1,
                more -> Filling.finish(form.with(dead.fill(dead.min() + more)), mind.random()));
        int within = drafts.size() - 1;
        while (within >= 0 && price(drafts.get(within)) > budget) within--;
        Worlds worlds = mind.worlds();
        int best = within;
        for (int more = within + 1; more < drafts.size() && worlds.inPlay(); more++) {
            int price = price(drafts.get(more));
            double anyway =
                    within < 0 ? 0 : worlds.reserves(dead.fill(dead.min() + within), 1, price(drafts.get(within)));
            if (worlds.reserves(dead.fill(dead.min() + more), 1, price) - anyway > RESCUE * price) best = more;
        }
        return best < 0 ? Optional.empty() : Suggestion.of(drafts.get(best), dead.min() + best);
    }

    private static int price(Draft draft) {
        return draft.price().orElse(0);
    }

    /** A form that revives either one leader or some forces. */
    private static Optional<Suggestion> forFree(Mind mind, Draft form) {
        return Suggestion.best(Filling.options(form).stream().map(option -> {
            Draft draft = form.with(option.id());
            if (!option.id().equals(Option.NONE))
                return new Suggestion(draft, leaderWorth(mind, mind.table().lookup(Leader.ALL, option.id())));
            Allocation<?> dead = Deployment.elitesFirst(mind.table(), (Allocation<?>) draft.choice());
            boolean thin = Forces.inReserve(mind.table(), mind.seat()) < 4;
            return new Suggestion(draft.with(dead.fill(dead.max())), dead.max() * (thin ? 1.6 : 1));
        }));
    }

    /** A leader matters most when few are left. */
    private static double leaderWorth(Mind mind, Leader leader) {
        return leader.strength()
                * mind.weight(Weight.LEADER_REVIVAL)
                * (mind.table().size(Leaders.held(mind.seat())) <= 2 ? 2 : 1);
    }

    private static int spice(Mind mind) {
        return Spice.of(mind.table(), mind.seat());
    }

    /** Spice beyond this may pay for revivals. */
    private static int kept(Mind mind) {
        return (int) Math.round(mind.weight(Weight.KEPT_FROM_REVIVAL));
    }
}
