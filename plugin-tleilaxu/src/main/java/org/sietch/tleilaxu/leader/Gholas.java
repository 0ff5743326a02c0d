package org.sietch.tleilaxu.leader;

import java.util.List;
import java.util.Optional;
import org.sietch.api.cards.Holding;
import org.sietch.api.content.Leader;
import org.sietch.api.display.Display;
import org.sietch.api.forces.Leaders;
import org.sietch.api.forces.Revival;
import org.sietch.api.spice.Purpose;
import org.sietch.api.spice.Spice;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Few;
import org.sietch.kernel.Game;
import org.sietch.kernel.Lifetime;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Choice;
import org.sietch.kernel.prompt.Option;
import org.sietch.tleilaxu.Tleilaxu;

/** The Tleilaxu fill their pool with other factions' dead leaders (TLX-28 to TLX-33). */
public final class Gholas implements Feature {
    private static final int POOL = 5;
    private static final Fact<Boolean> CANCELLED = Fact.flag("ghola-cancelled", Lifetime.PHASE);

    @Override
    public void declare(Rules rules) {
        Power power = rules.power("tleilaxu.ghola", "TLX-28").advanced().cancellable();
        power.offer(Revival.ACTIONS, (game, seat, same) -> living(game) < POOL ? action(game, power) : List.of());
        Display.notes(rules, "gholas-note", Tleilaxu.SEAT, table -> {
            List<Leader> gholas = Few.from(table.all(Leader.ALL))
                    .filter(leader -> table.get(Leaders.ADOPTED.about(leader)).isPresent());
            return gholas.isEmpty() ? List.of() : List.of(Text.of("ghola.note", gholas));
        });
    }

    private static long living(Table table) {
        return Few.from(table.all(Leader.ALL))
                .filter(leader -> table.query(Leaders.EMPLOYER, leader)
                                .orElseGet(() -> Leaders.home(table, leader))
                                .equals(Tleilaxu.SEAT)
                        && !Leaders.isDead(table, leader))
                .size();
    }

    private static List<Action> action(Game game, Power power) {
        Table known = game.seenBy(null);
        List<Option<Leader>> options = Few.from(game.all(Leader.ALL))
                .filter(leader -> !leader.faction().equals(Tleilaxu.SEAT)
                        && !leader.companion()
                        && !leader.has(Leader.LOYAL)
                        && !leader.has(Leader.FOR_HIRE)
                        && Leaders.isDead(known, leader)
                        && !game.is(CANCELLED.about(leader)))
                .map(leader -> Option.of(leader).closedIf(objection(game, leader)));
        return Action.when(
                Few.from(options).anyMatch(Option::open),
                () -> Action.of("grow-ghola")
                        .field(Leaders.LEADER, soFar -> Choice.among(options))
                        .priced(answer -> price(game, answer.get(Leaders.LEADER)))
                        .then(answer -> {
                            Leader leader = answer.get(Leaders.LEADER);
                            if (game.invoke(power, Tleilaxu.SEAT, Text.of("ghola.announced", leader)))
                                Revival.of(game).buy(game, Tleilaxu.SEAT, leader);
                            else game.set(CANCELLED.about(leader), true);
                        }));
    }

    private static Optional<Text> objection(Table table, Leader leader) {
        if (table.list(Revival.UNFINISHED).contains(leader.faction()))
            return Optional.of(Text.of("closed.still-reviving", leader.faction()));
        int price = price(table, leader);
        return price > Spice.spendable(table, Tleilaxu.SEAT, Purpose.REVIVAL)
                ? Optional.of(Text.of("closed.price", price))
                : Optional.empty();
    }

    private static int price(Table table, Leader leader) {
        return table.query(Revival.LEADER_PRICE, new Holding(Tleilaxu.SEAT, leader.piece()));
    }
}
