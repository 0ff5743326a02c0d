package org.sietch.api.forces;

import java.util.List;
import java.util.Optional;
import org.sietch.api.battle.Battle;
import org.sietch.api.battle.Battles;
import org.sietch.api.battle.Plan;
import org.sietch.api.content.Leader;
import org.sietch.api.turn.Phases;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Game;
import org.sietch.kernel.Lifetime;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.plugin.Contents;

/**
 * The leader for hire (ECAZ-46 to ECAZ-52). Two factions bring him, and several bundles lay claim to him. In a game
 * without him nobody can take him.
 */
public final class DukeVidal {
    public static final Leader LEADER = new Leader(
            "duke-vidal",
            "Duke Prad Vidal",
            new Seat("ecaz"),
            6,
            false,
            List.of(Leader.FOR_HIRE, Leader.OUTSIDE_CYCLE));

    private static final int REVIVAL_PRICE = 5;
    private static final int DEAD_TO_OPEN_THE_CYCLE = 5;
    private static final Fact<Tenure> TENURE = Fact.of("duke-tenure", Tenure.class, Lifetime.GAME);

    /** How long an unused Duke stays. */
    public enum Term {
        KEPT,
        THIS_TURN
    }

    /** Whom he serves. A seat that holds him on other grounds has captured him. */
    public record Tenure(Seat seat, Term term) {}

    private DukeVidal() {}

    /** The feature that each faction which brings him includes. */
    public static Feature load(Contents contents) {
        contents.name(LEADER.text(), LEADER.name());
        return rules -> rules.once(LEADER.id(), DukeVidal::declare);
    }

    public static boolean inPlay(Table table) {
        return table.find(Leader.ALL, LEADER.id()).isPresent();
    }

    /** Who has him alive, as a captive or not. */
    public static Optional<Seat> holder(Table table) {
        return table.seats().stream()
                .filter(seat -> table.pieces(Leaders.held(seat)).contains(LEADER.piece()))
                .findFirst();
    }

    /** Whether he is in the game, alive and no captive. */
    public static boolean takeable(Table table) {
        return Leaders.isAside(table, LEADER) || tenure(table).isPresent();
    }

    /** Hands him to a seat from wherever he is, even from the Tanks or captivity. This is no revival. */
    public static void hand(Game game, Seat seat, Term term) {
        game.set(TENURE, new Tenure(seat, term));
        if (!holder(game).equals(Optional.of(seat))) Leaders.of(game).hire(game, LEADER, seat);
    }

    /** Takes him from whoever holds him. If he is dead he stays so. */
    public static void setAside(Game game) {
        if (holder(game).isPresent()) Leaders.of(game).release(game, LEADER);
    }

    private static Optional<Tenure> tenure(Table table) {
        return table.get(TENURE).filter(tenure -> holder(table).equals(Optional.of(tenure.seat())));
    }

    private static void declare(Rules rules) {
        rules.register(Leader.ALL, LEADER);
        rules.rule(LEADER.id())
                .on(Battles.CONCLUDED, Battles.Aftermath.LAST, (game, result) -> {
                    if (holder(game)
                            .flatMap(seat -> Battle.sideOf(game, seat))
                            .filter(side -> LEADER.piece()
                                    .equals(Plan.of(game, side).lineup().leader()))
                            .isPresent()) setAside(game);
                })
                .atEndOf(Phases.MENTAT, game -> {
                    if (tenure(game)
                            .filter(tenure -> tenure.term() == Term.THIS_TURN)
                            .isPresent()) setAside(game);
                })
                .on(Leaders.REVIVED, (game, leader) -> {
                    if (leader.equals(LEADER)) holder(game).ifPresent(seat -> hand(game, seat, Term.KEPT));
                })
                .on(Game.SETTLE, (game, phase) -> {
                    if (game.get(TENURE).isPresent() && tenure(game).isEmpty()) game.clear(TENURE);
                })
                .modify(
                        Leaders.EMPLOYER,
                        (table, leader, other) ->
                                leader.equals(LEADER) ? tenure(table).map(Tenure::seat) : other)
                .modify(
                        Revival.LEADER_PRICE,
                        (table, holding, price) -> holding.piece().equals(LEADER.piece()) ? REVIVAL_PRICE : price)
                .modify(Revival.DUE, (table, leader, due) -> due || jumpsTheCycle(table, leader));
    }

    /** ECAZ-51. */
    private static boolean jumpsTheCycle(Table table, Leader leader) {
        if (!leader.faction().equals(LEADER.faction())) return false;
        List<Leader> dead = Leaders.dead(table, LEADER.faction());
        Leaders leaders = Leaders.of(table);
        return dead.size() >= DEAD_TO_OPEN_THE_CYCLE
                && dead.stream()
                        .allMatch(other ->
                                other.equals(LEADER) || leaders.deaths(table, other) >= leaders.deaths(table, leader));
    }
}
