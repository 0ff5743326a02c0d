package org.sietch.classic.pieces;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.sietch.api.battle.Battles;
import org.sietch.api.battle.Plan;
import org.sietch.api.battle.Side;
import org.sietch.api.content.Leader;
import org.sietch.api.display.Display;
import org.sietch.api.forces.Hirelings;
import org.sietch.api.forces.Leaders;
import org.sietch.api.turn.Phases;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Few;
import org.sietch.kernel.Game;
import org.sietch.kernel.Lifetime;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.hook.Stage;

/** Whom each leader for hire serves, and for how long. */
public final class HirelingKeeper implements Feature, Hirelings {
    /** A seat that holds such a leader on other grounds has captured it. */
    public record Tenure(Piece disc, Seat seat, Term term) {}

    private static final Fact<List<Tenure>> TENURES = Fact.listOf("tenures", Tenure.class, Lifetime.GAME);

    @Override
    public void declare(Rules rules) {
        rules.provide(Hirelings.class, this);
        rules.rule("hirelings")
                .on(
                        Battles.CONCLUDED,
                        Battles.Aftermath.LAST,
                        (game, result) -> result.battle().sides().forEach(side -> dismissUsed(game, side)))
                .atEndOf(
                        Phases.MENTAT,
                        game -> standing(game).stream()
                                .filter(tenure -> tenure.term() == Term.THIS_TURN)
                                .forEach(tenure -> Leaders.of(game).release(game, Leader.of(game, tenure.disc()))))
                .on(Leaders.REVIVED, (game, leader) -> {
                    if (leader.has(Leader.FOR_HIRE))
                        Hirelings.holder(game, leader).ifPresent(seat -> hand(game, leader, seat, Term.KEPT));
                })
                .on(Game.SETTLE, (game, turn) -> {
                    List<Tenure> standing = standing(game);
                    if (standing.size() < game.list(TENURES).size()) game.set(TENURES, standing);
                })
                .modify(
                        Leaders.EMPLOYER,
                        Stage.BASE,
                        (table, leader, none) -> Few.from(standing(table))
                                .filter(tenure -> tenure.disc().equals(leader.piece()))
                                .map(Tenure::seat)
                                .first())
                .extend(
                        Display.BADGES,
                        (table, seat) -> Few.from(standing(table))
                                .filter(tenure -> tenure.seat().equals(seat))
                                .map(tenure -> badge(table, tenure)));
    }

    @Override
    public void hand(Game game, Leader leader, Seat seat, Term term) {
        Stream<Tenure> others =
                game.list(TENURES).stream().filter(tenure -> !tenure.disc().equals(leader.piece()));
        game.set(
                TENURES,
                Stream.concat(others, Stream.of(new Tenure(leader.piece(), seat, term)))
                        .toList());
        if (!Hirelings.holder(game, leader).equals(Optional.of(seat)))
            Leaders.of(game).hire(game, leader, seat);
    }

    /** One that has just been captured stays with its captor. */
    private static void dismissUsed(Game game, Side side) {
        Plan.of(game, side)
                .lineup()
                .disc(game)
                .filter(leader -> leader.has(Leader.FOR_HIRE)
                        && Hirelings.holder(game, leader).equals(Optional.of(side.seat())))
                .ifPresent(leader -> Leaders.of(game).release(game, leader));
    }

    private static List<Tenure> standing(Table table) {
        List<Tenure> tenures = table.list(TENURES);
        return tenures.isEmpty()
                ? tenures
                : Few.from(tenures).filter(tenure -> table.holds(Leaders.held(tenure.seat()), tenure.disc()));
    }

    private static Display.Badge badge(Table table, Tenure tenure) {
        Leader leader = Leader.of(table, tenure.disc());
        return new Display.Badge(
                leader.text(),
                Text.of(tenure.term() == Term.KEPT ? "hireling.kept" : "hireling.this-turn", leader.strength()));
    }
}
