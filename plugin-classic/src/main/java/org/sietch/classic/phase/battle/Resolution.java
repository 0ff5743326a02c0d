package org.sietch.classic.phase.battle;

import java.util.List;
import java.util.Optional;
import org.sietch.api.battle.Battle;
import org.sietch.api.battle.Battles;
import org.sietch.api.battle.Dial;
import org.sietch.api.battle.Plan;
import org.sietch.api.battle.Result;
import org.sietch.api.battle.Side;
import org.sietch.api.content.Leader;
import org.sietch.api.desert.Worms;
import org.sietch.api.forces.Cause;
import org.sietch.api.forces.Forces;
import org.sietch.api.forces.Leaders;
import org.sietch.api.spice.Spice;
import org.sietch.kernel.Few;
import org.sietch.kernel.Game;
import org.sietch.kernel.Seat;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.hook.Stage;

/** Decides a battle whose plans are on the table, and takes its toll (BATTLE-18 to BATTLE-29). */
final class Resolution implements Feature {
    @Override
    public void declare(Rules rules) {
        rules.rule("battle-result")
                .modify(
                        Battles.WINS_TIES,
                        Stage.BASE,
                        (table, side, none) -> side.seat().equals(side.battle().aggressor()))
                .modify(
                        Battles.LEADER_STRENGTH,
                        Stage.BASE,
                        (table, side, none) -> Plan.of(table, side)
                                .lineup()
                                .disc(table)
                                .map(Leader::strength)
                                .orElse(0))
                .modify(
                        Battles.DIALED,
                        Stage.BASE,
                        (table, side, none) -> Plan.of(table, side).dial().halves())
                .modify(
                        Battles.TOTAL,
                        Battles.Term.BASE,
                        (table, side, none) -> table.query(Battles.DIALED, side)
                                + (table.query(Battles.SLAIN, side)
                                        ? 0
                                        : 2 * table.query(Battles.LEADER_STRENGTH, side)));
    }

    static Result resolve(Game game, Battle battle, List<Side> betrayed) {
        boolean explosion = betrayed.isEmpty() && Weapons.explode(game, battle);
        Result result = !betrayed.isEmpty()
                ? betrayal(game, battle, betrayed)
                : explosion ? explosion(game, battle) : clash(game, battle);
        game.set(Result.CURRENT, result);
        game.fire(Battles.DECIDED, result);
        SupportPayments.charge(game, result);
        int bounty = killLeaders(game, result.slain());
        if (explosion) devastate(game, battle);
        for (Side side : result.byTraitor() ? betrayed : Few.from(result.loser())) rout(game, side);
        result.victor().ifPresent(winner -> {
            if (result.byTraitor() || !Weapons.barrage(game, battle)) collect(game, winner, bounty);
            if (!result.byTraitor()) Losses.take(game, winner);
            PlayedCards.keepOrDiscard(game, winner);
        });
        return result;
    }

    private static Result betrayal(Game game, Battle battle, List<Side> betrayed) {
        Side winner = betrayed.size() == 1 ? betrayed.get(0).opponent() : null;
        if (winner == null) game.tell("battle.two-traitors");
        else game.tell("battle.won-by-traitor", winner);
        return new Result(battle, winner == null ? null : winner.seat(), true, betrayed);
    }

    private static Result explosion(Game game, Battle battle) {
        game.tell("battle.explosion", battle.territory());
        return new Result(battle, null, false, battle.sides());
    }

    private static Result clash(Game game, Battle battle) {
        Side attacker = battle.side(battle.aggressor());
        battle.sides().forEach(side -> game.contest(Battles.WARDS, side));
        List<Side> slain = Few.from(battle.sides()).filter(side -> game.contest(Battles.SLAIN, side));
        int attack = total(game, attacker);
        int defense = total(game, attacker.opponent());
        Side winner = attack > defense || (attack == defense && game.contest(Battles.WINS_TIES, attacker))
                ? attacker
                : attacker.opponent();
        if (attack == defense) Terms.tellTie(game, attacker);
        game.tell(
                attack == defense ? "battle.won-tie" : "battle.won",
                winner,
                Dial.text(Math.max(attack, defense)),
                Dial.text(Math.min(attack, defense)));
        return new Result(battle, winner.seat(), false, slain);
    }

    private static int total(Game game, Side side) {
        game.contest(Battles.LEADER_STRENGTH, side);
        game.contest(Battles.DIALED, side);
        int total = game.contest(Battles.TOTAL, side);
        Terms.tell(game, side, total);
        return total;
    }

    /** Returns the strength of the leaders killed. */
    private static int killLeaders(Game game, List<Side> sides) {
        int strength = Few.from(sides).sum(side -> game.query(Battles.LEADER_STRENGTH, side));
        for (Side side : sides)
            Plan.of(game, side)
                    .lineup()
                    .disc(game)
                    .ifPresent(leader -> Leaders.of(game).kill(game, leader));
        return strength;
    }

    private static void devastate(Game game, Battle battle) {
        for (Side side : battle.sides()) {
            Optional.ofNullable(Plan.of(game, side).lineup().companion())
                    .ifPresent(companion -> Leaders.of(game).kill(game, Leader.of(game, companion)));
        }
        Worms.of(game).layWaste(game, battle.territory(), Cause.EXPLOSION);
        battle.sides().forEach(side -> PlayedCards.discard(game, side));
    }

    private static void rout(Game game, Side side) {
        for (Seat member : side.members(game))
            Forces.of(game).destroy(game, member, at -> at.isIn(side.territory()), Cause.BATTLE);
        PlayedCards.discard(game, side);
    }

    private static void collect(Game game, Side winner, int bounty) {
        if (bounty == 0) return;
        Spice.grant(game, winner.seat(), bounty);
        game.tell("battle.bounty", winner, bounty);
    }
}
