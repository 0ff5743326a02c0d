package org.sietch.classic.phase;

import java.util.List;
import java.util.Optional;
import org.sietch.api.cards.Holding;
import org.sietch.api.content.Leader;
import org.sietch.api.forces.Leaders;
import org.sietch.api.forces.Revival;
import org.sietch.api.spice.Purpose;
import org.sietch.api.spice.Spice;
import org.sietch.kernel.Few;
import org.sietch.kernel.Game;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.hook.Stage;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Choice;
import org.sietch.kernel.prompt.Option;

/** A faction's own revival of a leader (REVIVE-5 to REVIVE-7). */
final class LeaderRevival implements Feature {
    @Override
    public void declare(Rules rules) {
        rules.rule("leader-revival")
                .modify(Revival.DUE, Stage.BASE, (table, leader, none) -> due(table, leader))
                .modify(
                        Revival.LEADER_LEFT,
                        Stage.BASE,
                        (table, seat, none) -> !table.is(Revival.LEADER_REVIVED.about(seat)))
                .modify(
                        Revival.LEADER_LEFT,
                        Stage.OVERRIDE,
                        (table, seat, left) -> left && !table.is(Revival.STOPPED.about(seat)))
                .modify(
                        Revival.LEADER_PRICE,
                        Stage.BASE,
                        (table, disc, none) -> Leader.of(table, disc.piece()).strength())
                .offer(
                        Revival.ACTIONS,
                        (game, seat, same) -> game.query(Revival.LEADER_LEFT, seat) ? action(game, seat) : List.of());
    }

    private static List<Action> action(Game game, Seat seat) {
        List<Option<Leader>> options = Few.from(Leaders.revivable(game, seat))
                .map(leader -> Option.of(leader).closedIf(objection(game, seat, leader)));
        return Action.when(
                Few.from(options).anyMatch(Option::open),
                () -> Action.of("revive-leader")
                        .field(Leaders.LEADER, soFar -> Choice.among(options))
                        .priced(answer -> price(game, seat, answer.get(Leaders.LEADER)))
                        .noting(answer -> RevivalPhase.reasons(
                                game,
                                Revival.LEADER_PRICE,
                                new Holding(seat, answer.get(Leaders.LEADER).piece())))
                        .then(answer -> {
                            Leader leader = answer.get(Leaders.LEADER);
                            if (Revival.declare(game, seat, leader.text())
                                    && Revival.of(game).buy(game, seat, leader))
                                game.set(Revival.LEADER_REVIVED.about(seat), true);
                        }));
    }

    private static Optional<Text> objection(Table table, Seat seat, Leader dead) {
        if (!table.query(Revival.DUE, dead)) return Optional.of(Text.of("closed.death-count"));
        int price = price(table, seat, dead);
        return price > Spice.spendable(table, seat, Purpose.REVIVAL)
                ? Optional.of(Text.of("closed.price", price))
                : Optional.empty();
    }

    private static boolean due(Table table, Leader dead) {
        Leaders leaders = Leaders.of(table);
        return dead.has(Leader.OUTSIDE_CYCLE)
                || Few.from(Leaders.ofFaction(table, dead.faction()))
                        .filter(leader -> !leader.companion()
                                && !leader.has(Leader.OUTSIDE_CYCLE)
                                && Leaders.home(table, leader).equals(dead.faction())
                                && Leaders.holder(table, leader).equals(dead.faction()))
                        .allMatch(leader -> leaders.deaths(table, leader) >= leaders.deaths(table, dead));
    }

    private static int price(Table table, Seat seat, Leader leader) {
        return table.query(Revival.LEADER_PRICE, new Holding(seat, leader.piece()));
    }
}
