package org.sietch.classic.faction.harkonnen;

import java.util.List;
import org.sietch.api.battle.Battles;
import org.sietch.api.battle.Plan;
import org.sietch.api.battle.Result;
import org.sietch.api.battle.Side;
import org.sietch.api.content.Leader;
import org.sietch.api.display.Display;
import org.sietch.api.forces.Leaders;
import org.sietch.api.spice.Spice;
import org.sietch.kernel.Audience;
import org.sietch.kernel.Game;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Answer;

/** After a win Harkonnen takes a leader from the loser, to keep or execute (HAR-7 to HAR-14). */
public final class Captives implements Feature {
    private static final int EXECUTION_REWARD = 2;

    @Override
    public void declare(Rules rules) {
        Power power = rules.power("harkonnen.capture", "HAR-7").advanced().cancellable();
        Seat harkonnen = power.holder();
        power.on(Battles.CONCLUDED, Battles.Aftermath.CAPTURE, (game, result) -> {
                    if (harkonnen.equals(result.winner()))
                        capture(game, power, result.battle().side(harkonnen).opponent());
                })
                .on(
                        Battles.CONCLUDED,
                        Battles.Aftermath.RELEASE,
                        (game, result) -> releaseUsed(game, harkonnen, result))
                .on(Game.SETTLE, (game, phase) -> {
                    if (game.size(Leaders.fallen(harkonnen))
                            == Leaders.ofFaction(game, harkonnen).size()) releaseAll(game, harkonnen);
                });
        rules.rule("missing-leaders").advanced().extend(Display.NOTES, Captives::missingNote);
    }

    private static void capture(Game game, Power power, Side loser) {
        Seat harkonnen = power.holder();
        if (!holdsLeader(game, loser.seat())) return;
        Answer wish =
                game.ask(harkonnen, Text.of("capture.ask", loser), () -> Action.orPass(List.of(Action.of("capture"))));
        if (wish.passed() || !game.invoke(power, harkonnen, Text.of("capture.announced", loser))) return;
        List<Leader> candidates = Leaders.available(game, loser.seat(), loser.territory()).stream()
                .filter(leader -> !leader.has(Leader.LOYAL))
                .toList();
        game.disclose(Audience.ALL, candidates.isEmpty());
        if (candidates.isEmpty()) {
            game.tell("capture.nobody", loser);
            return;
        }
        Leader leader = game.pick(candidates);
        Audience witnesses = Audience.of(harkonnen, leader.faction());
        game.disclose(witnesses, leader.id());
        game.tell(witnesses, Text.of("capture.drawn", leader));
        game.ask(
                harkonnen,
                Text.of("capture.fate"),
                () -> List.of(
                        Action.of("keep-captive")
                                .labelled(Text.of("capture.keep", leader, leader.strength()))
                                .then(answer -> keep(game, harkonnen, loser.seat(), leader)),
                        Action.of("execute-captive")
                                .labelled(Text.of("capture.execute", leader))
                                .then(answer -> execute(game, harkonnen, leader, witnesses))));
    }

    /** This is public: everyone sees how many discs a seat holds, and a companion dies only in the open. */
    private static boolean holdsLeader(Table table, Seat seat) {
        return table.pieces(Leaders.held(seat)).stream()
                .anyMatch(piece -> !Leader.of(table, piece).companion());
    }

    private static void keep(Game game, Seat harkonnen, Seat from, Leader leader) {
        game.moveUnder(leader.piece(), Leaders.held(from), Leaders.held(harkonnen));
        game.show(leader.piece(), Leaders.held(harkonnen), Audience.of(leader.faction()));
        game.tell("capture.kept", from);
    }

    private static void execute(Game game, Seat harkonnen, Leader leader, Audience witnesses) {
        Leaders leaders = Leaders.of(game);
        leaders.killUnseen(game, leader, Math.max(2, leaders.deaths(game, leader) + 1), witnesses);
        Spice.grant(game, harkonnen, EXECUTION_REWARD);
        game.tell("capture.executed", leader.faction(), EXECUTION_REWARD);
    }

    private static void releaseUsed(Game game, Seat harkonnen, Result result) {
        if (!result.battle().seats().contains(harkonnen) || (result.byTraitor() && harkonnen.equals(result.winner())))
            return;
        Plan.of(game, result.battle().side(harkonnen))
                .lineup()
                .disc(game)
                .filter(captives(game, harkonnen)::contains)
                .ifPresent(leader -> {
                    release(game, harkonnen, leader);
                    game.tell("capture.returns", leader, leader.faction());
                });
    }

    private static void releaseAll(Game game, Seat harkonnen) {
        List<Leader> captives = captives(game, harkonnen);
        captives.forEach(leader -> release(game, harkonnen, leader));
        if (!captives.isEmpty()) game.tell("capture.all-return");
    }

    private static void release(Game game, Seat harkonnen, Leader leader) {
        game.moveUnder(leader.piece(), Leaders.held(harkonnen), Leaders.held(leader.faction()));
    }

    private static List<Leader> captives(Table table, Seat harkonnen) {
        return table.pieces(Leaders.held(harkonnen)).stream()
                .map(piece -> Leader.of(table, piece))
                .filter(leader -> !leader.faction().equals(harkonnen))
                .toList();
    }

    /** Tells a viewer how many of the leaders it takes to be at home are not. */
    private static List<Text> missingNote(Table table, Seat seat) {
        long seemAtHome = Leaders.ofFaction(table, seat).stream()
                .filter(leader -> !Leaders.isDead(table, leader)
                        && Leaders.holder(table, leader).equals(seat))
                .count();
        int missing = (int) seemAtHome - table.size(Leaders.held(seat));
        return missing > 0 ? List.of(Text.of("capture.missing", missing)) : List.of();
    }
}
