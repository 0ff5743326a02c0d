package org.sietch.classic.phase;

import java.util.List;
import java.util.Optional;
import org.sietch.api.board.Board;
import org.sietch.api.forces.Forces;
import org.sietch.api.spice.Spice;
import org.sietch.api.turn.Alliances;
import org.sietch.api.turn.Phases;
import org.sietch.api.turn.Victory;
import org.sietch.kernel.Audience;
import org.sietch.kernel.Few;
import org.sietch.kernel.Game;
import org.sietch.kernel.Outcome;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.hook.Derived;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.hook.Stage;

/** Phase 9: bribes are collected and victory is checked. */
public final class MentatPhase implements Feature {
    /** The occupants of each stronghold that has any. The context is the turn. */
    private static final Derived<Integer, Few<List<Seat>>> GARRISONS =
            Derived.of((table, turn) -> Few.from(Board.of(table).strongholds())
                    .map(land -> Forces.occupants(table, land.territory()))
                    .filter(occupants -> !occupants.isEmpty()));

    @Override
    public void declare(Rules rules) {
        rules.phase(Phases.MENTAT, MentatPhase::play);
        rules.rule("victory")
                .modify(Victory.STRONGHOLDS, Stage.BASE, (table, seat, none) -> controlled(table, seat))
                .modify(
                        Victory.NEEDED,
                        Stage.BASE,
                        (table, seat, none) -> table.seats().size() == 2
                                        || Alliances.allyOf(table, seat).isPresent()
                                ? 4
                                : 3)
                .modify(
                        Victory.CLAIM,
                        Victory.Rank.STRONGHOLDS,
                        (table, turn, claim) -> claim.or(() -> byStrongholds(table)))
                .modify(
                        Victory.CLAIM,
                        Victory.Rank.MOST_STRONGHOLDS,
                        (table, turn, claim) ->
                                turn < Phases.lastTurn(table) ? claim : claim.or(() -> Optional.of(byMost(table))));
    }

    private static void play(Game game) {
        for (Seat seat : game.seats()) {
            int bribes = game.count(Spice.bribes(seat), Spice.GOOD);
            if (bribes == 0) continue;
            game.transfer(Spice.GOOD, bribes, Spice.bribes(seat), Spice.purse(seat));
            game.tell("mentat.bribes", seat, bribes);
        }
        game.fire(Victory.BEFORE_CHECK, game.turn());
        game.contest(Victory.CLAIM, game.turn()).map(Victory.Claim::outcome).ifPresent(outcome -> {
            game.tell(Audience.ALL, outcome.reason());
            game.end(outcome);
        });
        if (game.outcome().isEmpty()) game.fire(Victory.AFTER_CHECK, game.turn());
    }

    private static int controlled(Table table, Seat seat) {
        Seat ally = Alliances.allyOf(table, seat).orElse(seat);
        return table.recall(GARRISONS, table.turn())
                .sum(occupants -> Few.from(occupants).allMatch(each -> each.equals(seat) || each.equals(ally)) ? 1 : 0);
    }

    /** If two sides qualify, the earlier in storm order wins (WIN-5). */
    private static Optional<Victory.Claim> byStrongholds(Table table) {
        return Few.from(table.seats())
                .first(seat -> table.query(Victory.STRONGHOLDS, seat) >= table.query(Victory.NEEDED, seat))
                .map(seat -> claim(
                        Victory.Rank.STRONGHOLDS,
                        "victory.strongholds",
                        Alliances.side(table, seat),
                        table.query(Victory.STRONGHOLDS, seat)));
    }

    private static Victory.Claim byMost(Table table) {
        int most = table.seats().stream()
                .mapToInt(seat -> table.query(Victory.STRONGHOLDS, seat))
                .max()
                .orElseThrow();
        List<Seat> winners = Few.from(table.seats()).filter(seat -> table.query(Victory.STRONGHOLDS, seat) == most);
        return claim(Victory.Rank.MOST_STRONGHOLDS, "victory.most", winners, most);
    }

    private static Victory.Claim claim(Victory.Rank rank, String key, List<Seat> winners, int strongholds) {
        return new Victory.Claim(rank, new Outcome(winners, Text.of(key, winners, strongholds)));
    }
}
