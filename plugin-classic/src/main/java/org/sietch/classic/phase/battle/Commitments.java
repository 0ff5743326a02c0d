package org.sietch.classic.phase.battle;

import java.util.List;
import java.util.Optional;
import org.sietch.api.battle.Battle;
import org.sietch.api.battle.Battles;
import org.sietch.api.battle.Dial;
import org.sietch.api.battle.Plan;
import org.sietch.api.battle.PlanRule;
import org.sietch.api.battle.Side;
import org.sietch.api.battle.Sponsor;
import org.sietch.api.cards.Cards;
import org.sietch.api.cards.Holding;
import org.sietch.api.content.Leader;
import org.sietch.api.spice.Purpose;
import org.sietch.api.spice.Spice;
import org.sietch.kernel.Few;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Rules;

/** Reserves what backs a sealed plan, or an answer or promise about one (SECRET-15, TRUTH-13). */
final class Commitments implements Feature {
    @Override
    public void declare(Rules rules) {
        rules.rule("battle-commitments")
                .extend(Cards.COMMITTED, Commitments::cards)
                .modify(
                        Cards.MAY_PART,
                        (table, parting, allowed) -> allowed
                                && bound(table, parting.seat())
                                        .map(planner ->
                                                planner.without(parting.cards()).keepsItsWord())
                                        .orElse(true))
                .modify(
                        Spice.RESERVED,
                        (table, spending, reserved) -> spending.purpose().equals(Purpose.SUPPORT)
                                ? reserved
                                : reserved + spice(table, spending.seat()))
                .modify(Spice.RESERVED, (table, spending, reserved) -> reserved + sponsoredBy(table, spending.seat()))
                .modify(Cards.MAY_GAIN, (table, holding, allowed) -> allowed && mayGain(table, holding));
    }

    private static List<Piece> cards(Table table, Seat seat) {
        return sealed(table, seat)
                .map(plan -> plan.lineup().cards())
                .or(() -> bound(table, seat)
                        .map(planner -> Few.from(table.pieces(Cards.hand(seat)))
                                .distinct()
                                .filter(card -> !planner.without(List.of(card)).keepsItsWord())))
                .orElse(List.of());
    }

    private static int spice(Table table, Seat seat) {
        int needed = sealed(table, seat)
                .map(plan -> plan.dial().spice())
                .or(() -> bound(table, seat)
                        .map(planner -> planner.plans().dials().stream()
                                .mapToInt(Dial::spice)
                                .min()
                                .orElseThrow()))
                .orElse(0);
        int boost = sealed(table, seat).map(Plan::boost).orElse(0);
        if (needed == 0) return boost;
        Side side = Battle.sideOf(table, seat).orElseThrow();
        return boost + Math.max(0, Sponsor.unsubsidized(table, side, needed) - Sponsor.spice(table, seat));
    }

    private static int sponsoredBy(Table table, Seat seat) {
        Battle battle = table.get(Battle.CURRENT).orElse(null);
        if (battle == null || Planning.revealed(table)) return 0;
        int spice = 0;
        for (Side side : battle.sides())
            spice += table.get(Sponsor.STANDING.about(side))
                    .filter(sponsor -> sponsor.seat().equals(seat))
                    .map(Sponsor::spice)
                    .orElse(0);
        return spice;
    }

    private static boolean mayGain(Table table, Holding holding) {
        Piece piece = holding.piece();
        if (piece.type().equals(Leader.TYPE) && Leader.of(table, piece).companion()) return true;
        return bound(table, holding.seat())
                .map(planner -> planner.with(piece).keepsItsWord())
                .orElse(true);
    }

    private static Optional<Plan> sealed(Table table, Seat seat) {
        return Battle.sideOf(table, seat)
                .filter(side -> !Planning.revealed(table))
                .flatMap(side -> table.get(Plan.SEALED.about(side)));
    }

    /** The planner of a side that has given its word and has yet to seal. */
    private static Optional<Planner> bound(Table table, Seat seat) {
        return Battle.sideOf(table, seat)
                .filter(side -> !Planning.hasSealed(table, side)
                        && Few.from(table.query(Battles.PLAN_RULES, side)).anyMatch(PlanRule::binding))
                .map(side -> Planner.of(table, side));
    }
}
