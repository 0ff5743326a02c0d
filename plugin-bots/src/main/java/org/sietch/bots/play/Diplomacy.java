package org.sietch.bots.play;

import java.util.List;
import java.util.Optional;
import org.sietch.api.bots.Advice;
import org.sietch.api.bots.Filling;
import org.sietch.api.bots.Suggestion;
import org.sietch.api.forces.Forces;
import org.sietch.api.forces.Stack;
import org.sietch.api.shipping.Shipping;
import org.sietch.api.turn.Alliances;
import org.sietch.api.turn.Phases;
import org.sietch.bots.judgement.Ambition;
import org.sietch.bots.judgement.Mind;
import org.sietch.bots.judgement.Survey;
import org.sietch.bots.level.Skill;
import org.sietch.bots.level.Weight;
import org.sietch.bots.memory.Recent;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.prompt.Draft;

/** Alliances, and helping an ally. */
final class Diplomacy {
    /** Less than this is not worth handing over. */
    private static final int LEAST_GIFT = 3;

    private Diplomacy() {}

    static List<Advice> advice() {
        return List.of(
                Tips.on("accept-alliance", Diplomacy::accept),
                Tips.on(
                        "offer-alliance",
                        (mind, form) -> mind.has(Skill.COURTSHIP)
                                        && mind.view().prompt().isPresent()
                                ? bestPartner(mind, form)
                                : Optional.empty()),
                Tips.worth("break-alliance", Diplomacy::leaving),
                Tips.on("give-spice", (mind, form) -> surplus(mind, form, Weight.KEPT_FROM_ALLY))
                        .onlyIn(Phases.CHARITY),
                Tips.on("pledge", Diplomacy::pledge).afterOthers());
    }

    /** A diplomat first asks those whom it likes better. Any other level takes the first useful offer. */
    private static Optional<Suggestion> accept(Mind mind, Draft form) {
        return bestPartner(mind, form)
                .map(best -> best.worth() > 0 ? best.plus(mind.has(Skill.DIPLOMACY) ? 0.3 : 10) : best);
    }

    private static Optional<Suggestion> bestPartner(Mind mind, Draft form) {
        if (mind.survey().lacking(mind.seat()) <= 0) return Optional.empty();
        List<Seat> heirs = Ambition.heirs(mind);
        return Suggestion.bestOption(form, option -> {
            Seat partner = new Seat(option.id());
            boolean heard = mind.has(Skill.COURTSHIP) || !mind.table().setup().isBot(partner);
            return heard ? appeal(mind, partner, heirs) : -1;
        });
    }

    /** An alliance needs one more stronghold, so a partner must bring one, or the seat must have little to lose. */
    private static double appeal(Mind mind, Seat partner, List<Seat> heirs) {
        Table table = mind.table();
        int own = mind.survey().occupied(mind.seat(), mind.seat());
        int brought = mind.survey().occupied(mind.seat(), partner) - own;
        int living = Stack.total(table.query(Forces.STACKS, partner)) + Forces.inReserve(table, partner);
        double appeal = mind.weight(Weight.PARTNER_STRONGHOLD) * brought
                + mind.weight(Weight.PARTNER_FORCE) * living
                - mind.weight(Weight.INDEPENDENCE) * own;
        if (!mind.has(Skill.DIPLOMACY)) return appeal;
        double elapsed = (double) table.turn() / Phases.lastTurn(mind.table());
        return appeal
                + (brought > 0 ? mind.weight(Weight.PARTNER_LEAD) * Math.max(0, own + brought - 2) : 0)
                + mind.weight(Weight.PARTNER_SPICE) * Math.min(mind.spice(partner), 40)
                + mind.weight(Weight.PARTNER_MIGHT) * mind.might().leadOverViewer(partner)
                + (heirs.contains(partner) ? 2 * elapsed * mind.weight(Weight.PARTNER_HEIR) : 0)
                - mind.weight(Weight.PRIDE);
    }

    private static double leaving(Mind mind) {
        Table table = mind.table();
        Seat seat = mind.seat();
        Seat ally = Alliances.allyOf(table, seat).orElseThrow();
        Survey survey = mind.survey();
        if (survey.occupied(seat, seat) == survey.occupied(seat, ally) && survey.lacking(seat) == 1) return 5;
        if (!mind.has(Skill.DIPLOMACY) || survey.lacking(seat) <= 0) return 0;
        List<Seat> heirs = Ambition.heirs(mind);
        double best = 0;
        for (Seat other : Alliances.others(table, seat)) {
            if (Alliances.allyOf(table, other).isEmpty()) best = Math.max(best, appeal(mind, other, heirs));
        }
        double gain = best - appeal(mind, ally, heirs) - mind.weight(Weight.LOYALTY);
        return gain <= 0 || Recent.hasJustAllied(mind.chronicle(), seat) ? 0 : gain;
    }

    /** A pledge that is not used comes back, so a diplomat makes one as soon as it can. */
    private static Optional<Suggestion> pledge(Mind mind, Draft form) {
        Table table = mind.table();
        Seat ally = Alliances.allyOf(table, mind.seat()).orElseThrow();
        if (table.is(Shipping.SHIPPED.about(ally))) return Optional.empty();
        if (table.is(Shipping.SHIPPED.about(mind.seat()))) return surplus(mind, form, Weight.KEPT_FOR_BATTLE);
        return mind.has(Skill.DIPLOMACY) ? surplus(mind, form, Weight.KEPT_FROM_ALLY) : Optional.empty();
    }

    private static Optional<Suggestion> surplus(Mind mind, Draft form, Weight kept) {
        int surplus = (int) (mind.spice(mind.seat()) - mind.weight(kept));
        return surplus < LEAST_GIFT ? Optional.empty() : Suggestion.of(Filling.nearest(form, surplus), 0.1);
    }
}
