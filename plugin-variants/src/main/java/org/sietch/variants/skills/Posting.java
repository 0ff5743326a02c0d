package org.sietch.variants.skills;

import java.util.ArrayList;
import java.util.List;
import org.sietch.api.battle.Battles;
import org.sietch.api.battle.PlanRule;
import org.sietch.api.battle.Side;
import org.sietch.api.content.Leader;
import org.sietch.api.forces.Leaders;
import org.sietch.kernel.Audience;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Few;
import org.sietch.kernel.Game;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Action;

/** Before a battle, a skilled leader stays in front of the shield or goes behind it (SKILL-6, SKILL-7). */
final class Posting implements Feature {
    static final String BEHIND = "take-leader-behind";
    static final String IN_FRONT = "leave-leader-in-front";
    private static final Fact<Piece> LEFT_IN_FRONT = Fact.of("left-in-front", Piece.class, Battles.LIFETIME);

    @Override
    public void declare(Rules rules) {
        rules.rule("skilled-leaders")
                .on(
                        Battles.PREPARING,
                        Battles.Preparation.LEADERS,
                        (game, battle) -> battle.sides().forEach(side -> post(game, side)))
                .extend(
                        Battles.PLAN_RULES,
                        (table, side) ->
                                Few.from(table.get(LEFT_IN_FRONT.about(side)).map(Posting::without)))
                .extend(
                        Battles.PLAN_NOTES,
                        (table, side) -> Few.from(Skill.of(table, side.seat())
                                .filter(skill -> table.is(Skill.BEHIND.about(side)))
                                .map(skill -> Text.of(
                                        "skill.behind-note",
                                        skill,
                                        skill.bearer(table).orElseThrow()))));
    }

    private static void post(Game game, Side side) {
        List<Leader> available = Leaders.available(game, side.seat(), side.territory());
        Leader leader = Skill.of(game, side.seat())
                .flatMap(skill -> skill.bearer(game))
                .filter(available::contains)
                .orElse(null);
        if (leader == null) return;
        game.disclose(Audience.ALL, available.size() == 1);
        boolean behind = available.size() == 1
                || game.ask(side.seat(), Text.of("skill.ask-post", leader), () -> actions(game, side, leader))
                        .type()
                        .equals(BEHIND);
        if (behind) game.set(Skill.BEHIND.about(side), true);
        else game.set(LEFT_IN_FRONT.about(side), leader.piece());
        game.tell(behind ? "skill.behind" : "skill.in-front", side, leader);
    }

    /** A side that has promised to play the leader must take it. */
    private static List<Action> actions(Table table, Side side, Leader leader) {
        List<Action> actions = new ArrayList<>(List.of(Action.of(BEHIND)));
        if (table.query(Battles.PLAN_RULES, side).isEmpty()
                || Battles.of(table)
                        .plans(table, side)
                        .meeting(without(leader.piece()))
                        .isPresent()) actions.add(Action.of(IN_FRONT));
        return actions;
    }

    private static PlanRule without(Piece disc) {
        return PlanRule.onLineup(PlanRule.Rank.FORBID, lineup -> !disc.equals(lineup.leader()));
    }
}
