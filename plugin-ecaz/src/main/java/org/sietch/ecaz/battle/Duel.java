package org.sietch.ecaz.battle;

import java.util.List;
import org.sietch.api.battle.Battle;
import org.sietch.api.battle.Battles;
import org.sietch.api.battle.Plan;
import org.sietch.api.battle.PlanRule;
import org.sietch.api.battle.Side;
import org.sietch.api.board.Board;
import org.sietch.api.bots.Advice;
import org.sietch.api.bots.Counsel;
import org.sietch.api.bots.Handbook;
import org.sietch.api.cards.Cards;
import org.sietch.api.cards.Karama;
import org.sietch.api.content.Card;
import org.sietch.api.content.Leader;
import org.sietch.api.forces.Leaders;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Few;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Rules;

/** The special Karama: Ecaz fights unarmed, and gains the difference between the two leaders (ECAZ-53, ECAZ-54). */
final class Duel implements Feature {
    private static final String DECLARE = "declare-duel";
    private static final Fact<Boolean> DECLARED = Fact.flag("ecaz-duel", Battles.LIFETIME);

    @Override
    public void declare(Rules rules) {
        Power power = rules.power("ecaz.special-karama", "ECAZ-53").advanced();
        power.anytime((game, seat) -> Battle.sideOf(game, seat)
                                .filter(side -> possible(game, side))
                                .isPresent()
                        ? Karama.of(game)
                                .special(game, power, DECLARE, action -> action, answer -> game.set(DECLARED, true))
                        : List.of())
                .extend(Battles.PLAN_RULES, (table, side) -> table.is(DECLARED) ? List.of(unarmed(table)) : List.of())
                .extend(
                        Battles.PLAN_NOTES,
                        (table, side) -> table.is(DECLARED) ? List.of(Text.of("duel.note")) : List.of())
                .modify(
                        Battles.TOTAL,
                        Battles.Term.BONUS,
                        (table, side, total) -> table.is(DECLARED) ? total + 2 * difference(table, side) : total);
        rules.register(Handbook.ALL, new Handbook("ecaz-duel", List.of(Advice.worth(DECLARE, Duel::worth))));
    }

    private static boolean possible(Table table, Side side) {
        return !table.is(Karama.SPECIAL_USED.about(side))
                && table.get(Plan.SEALED.about(side)).isEmpty()
                && Battles.of(table).plans(table, side).meeting(unarmed(table)).isPresent();
    }

    private static PlanRule unarmed(Table table) {
        return PlanRule.onLineup(
                PlanRule.Rank.FORBID, lineup -> !lineup.has(table, card -> card.weapon() || card.defense()));
    }

    private static int difference(Table table, Side side) {
        if (Few.from(side.battle().sides())
                .anyMatch(each -> Plan.of(table, each).lineup().leader() == null)) return 0;
        return Math.abs(
                table.query(Battles.LEADER_STRENGTH, side) - table.query(Battles.LEADER_STRENGTH, side.opponent()));
    }

    /** It costs nothing more to a hand without arms, and matters in a stronghold against a stronger leader. */
    private static double worth(Counsel counsel) {
        Table table = counsel.table();
        Side side = Battle.sideOf(table, counsel.seat()).orElseThrow();
        boolean armed = Few.from(table.pieces(Cards.hand(side.seat())))
                .map(card -> Card.of(table, card))
                .anyMatch(card -> card.weapon() || card.defense());
        return armed || !Board.of(table).land(side.territory()).stronghold()
                ? 0
                : strongest(table, side.opponent()) - strongest(table, side);
    }

    private static int strongest(Table table, Side side) {
        return Leaders.available(table, side.seat(), side.territory()).stream()
                .mapToInt(Leader::strength)
                .max()
                .orElse(0);
    }
}
