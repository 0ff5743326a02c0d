package org.sietch.classic.faction.harkonnen;

import java.util.List;
import java.util.Optional;
import org.sietch.api.battle.Battles;
import org.sietch.api.battle.Plan;
import org.sietch.api.battle.Result;
import org.sietch.api.battle.Side;
import org.sietch.api.content.Leader;
import org.sietch.api.display.Display;
import org.sietch.api.forces.Leaders;
import org.sietch.api.spice.Spice;
import org.sietch.kernel.Audience;
import org.sietch.kernel.Few;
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
                .on(Game.SETTLE, (game, turn) -> {
                    if (leaderless(game, harkonnen)) releaseAll(game, harkonnen);
                });
        rules.rule("missing-leaders").advanced().extend(Display.NOTES, Captives::missingNote);
    }

    private static void capture(Game game, Power power, Side loser) {
        Seat harkonnen = power.holder();
        if (!holdsLeader(game, loser.seat())) return;
        Answer wish =
                game.ask(harkonnen, Text.of("capture.ask", loser), () -> Action.orPass(List.of(Action.of("capture"))));
        if (wish.passed() || !game.invoke(power, harkonnen, Text.of("capture.announced", loser))) return;
        List<Leader> candidates = Few.from(Leaders.available(game, loser.seat(), loser.territory()))
                .filter(leader -> !leader.has(Leader.LOYAL));
        game.disclose(Audience.ALL, candidates.isEmpty());
        if (candidates.isEmpty()) {
            game.tell("capture.nobody", loser);
            return;
        }
        Leader leader = game.pick(candidates);
        Audience witnesses =
                game.query(Leaders.CONSPICUOUS, leader) ? Audience.ALL : Audience.of(harkonnen, loser.seat());
        game.disclose(witnesses, leader.id());
        game.tell(witnesses, Text.of("capture.drawn", leader));
        game.ask(
                harkonnen,
                Text.of("capture.fate"),
                () -> List.of(
                        Action.of("keep-captive")
                                .labelled(Text.of("capture.keep", leader, leader.strength()))
                                .then(answer -> keep(game, harkonnen, loser.seat(), leader, witnesses)),
                        Action.of("execute-captive")
                                .labelled(Text.of("capture.execute", leader))
                                .then(answer -> execute(game, harkonnen, leader, witnesses))));
    }

    /** This is public: everyone sees how many discs a seat holds, and a companion dies only in the open. */
    private static boolean holdsLeader(Table table, Seat seat) {
        return Few.from(table.pieces(Leaders.held(seat)))
                .anyMatch(piece -> !Leader.of(table, piece).companion());
    }

    private static void keep(Game game, Seat harkonnen, Seat from, Leader leader, Audience witnesses) {
        game.moveUnder(leader.piece(), Leaders.held(from), Leaders.held(harkonnen));
        game.show(leader.piece(), Leaders.held(harkonnen), witnesses);
        game.tell("capture.kept", from);
    }

    private static void execute(Game game, Seat harkonnen, Leader leader, Audience witnesses) {
        Leaders leaders = Leaders.of(game);
        leaders.killUnseen(game, leader, Math.max(2, leaders.deaths(game, leader) + 1), witnesses);
        Spice.grant(game, harkonnen, EXECUTION_REWARD);
        game.tell("capture.executed", Leaders.home(game, leader), EXECUTION_REWARD);
    }

    private static void releaseUsed(Game game, Seat harkonnen, Result result) {
        if (!result.battle().seats().contains(harkonnen) || (result.byTraitor() && harkonnen.equals(result.winner())))
            return;
        Plan.of(game, result.battle().side(harkonnen))
                .lineup()
                .disc(game)
                .filter(captives(game, harkonnen)::contains)
                .ifPresent(leader -> {
                    Leaders.of(game).release(game, leader);
                    if (!Leaders.isAside(game, leader))
                        game.tell("capture.returns", leader, Leaders.home(game, leader));
                });
    }

    private static void releaseAll(Game game, Seat harkonnen) {
        List<Leader> captives = captives(game, harkonnen);
        captives.forEach(leader -> Leaders.of(game).release(game, leader));
        if (!captives.isEmpty()) game.tell("capture.all-return");
    }

    /** Its own leaders die only in the open, unless one was adopted and it executed that one itself. */
    private static boolean leaderless(Table table, Seat harkonnen) {
        return table.size(Leaders.fallen(harkonnen)) > 0
                && Few.from(Leaders.ofFaction(table, harkonnen)).allMatch(leader -> Leaders.isDead(table, leader));
    }

    private static List<Leader> captives(Table table, Seat harkonnen) {
        return Few.from(table.pieces(Leaders.held(harkonnen)))
                .map(piece -> Leader.of(table, piece))
                .filter(leader -> !Leaders.home(table, leader).equals(harkonnen)
                        && !table.query(Leaders.EMPLOYER, leader).equals(Optional.of(harkonnen)));
    }

    /** Tells a viewer how many of the leaders it takes to be at home are not. */
    private static List<Text> missingNote(Table table, Seat seat) {
        int missing = Leaders.pool(table, seat).size() - table.size(Leaders.held(seat));
        return missing > 0 ? List.of(Text.of("capture.missing", missing)) : List.of();
    }
}
