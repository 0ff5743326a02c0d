package org.sietch.classic.phase.battle;

import java.util.List;
import org.sietch.api.battle.Battles;
import org.sietch.api.battle.Dial;
import org.sietch.api.battle.Plan;
import org.sietch.api.battle.Side;
import org.sietch.kernel.Few;
import org.sietch.kernel.Game;
import org.sietch.kernel.Text;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Query;

/** Tells the table each term of a side's total, so that the lines add up to it (BATTLE-24). */
final class Terms {
    private final Game game;
    private final Side side;
    private int told;

    private Terms(Game game, Side side) {
        this.game = game;
        this.side = side;
    }

    static void tell(Game game, Side side, int total) {
        Terms terms = new Terms(game, side);
        terms.add(Plan.of(game, side).dial().halves(), Text.of("term.dial"));
        terms.addPowers(Battles.DIALED);
        terms.addLeader();
        terms.addPowers(Battles.TOTAL);
        if (terms.told != total)
            terms.add(
                    total - terms.told, Text.of(Weapons.barrage(game, side.battle()) ? "term.barrage" : "term.other"));
    }

    static void tellTie(Game game, Side attacker) {
        game.trace(Battles.WINS_TIES, attacker).forEach(change -> game.tell("battle.tie-by", change.power()));
    }

    private void addPowers(Query<Side, Integer> query) {
        for (Query.Change<Integer> change : game.trace(query, side))
            add(change.after() - change.before(), change.power().text());
    }

    private void addLeader() {
        Piece leader = Plan.of(game, side).lineup().leader();
        if (leader == null) return;
        if (game.query(Battles.SLAIN, side)) {
            List<Power> powers = powers(Battles.SLAIN);
            add(0, Text.of("term.slain", leader, powers.isEmpty() ? Weapons.fatal(game, side) : powers));
            return;
        }
        List<Power> powers = powers(Battles.LEADER_STRENGTH);
        add(
                2 * game.query(Battles.LEADER_STRENGTH, side),
                powers.isEmpty() ? leader.text() : Text.of("term.leader-by", leader, powers));
    }

    private <V> List<Power> powers(Query<Side, V> query) {
        return Few.from(game.trace(query, side)).map(Query.Change::power);
    }

    private void add(int halves, Text source) {
        told += halves;
        game.tell("battle.term", side, Dial.text(halves), source);
    }
}
