package org.sietch.variants.skills;

import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sietch.api.battle.Battles;
import org.sietch.api.battle.Side;
import org.sietch.api.board.Board;
import org.sietch.api.board.Location;
import org.sietch.api.board.Territory;
import org.sietch.api.desert.Storm;
import org.sietch.api.forces.Entry;
import org.sietch.api.forces.Forces;
import org.sietch.api.forces.Stack;
import org.sietch.api.shipping.Movement;
import org.sietch.api.spice.Spice;
import org.sietch.kernel.Few;
import org.sietch.kernel.Game;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Choice;
import org.sietch.kernel.prompt.Field;
import org.sietch.kernel.prompt.Option;

/** Gathers spice on the march, and enriches the field of a victory (SKILL-30, SKILL-31). */
final class Sandmaster implements Feature {
    static final String GATHER = "gather-spice";
    static final String ENRICH = "add-spice";
    private static final int ADDED = 3;
    private static final Field<List<Territory>> ROUTE = Field.named("by-way-of");

    @Override
    public void declare(Rules rules) {
        Power power = Skill.SANDMASTER.declare(rules, "SKILL-30");
        power.on(Movement.UNDER_WAY, (game, move) -> {
                    if (Skill.SANDMASTER.standsFor(game, move.entry().seat())) offerGathering(game, power, move);
                })
                .on(
                        Battles.CONCLUDED,
                        Battles.Aftermath.REWARDS,
                        (game, result) -> result.victor()
                                .filter(side -> Skill.SANDMASTER.leads(game, side))
                                .ifPresent(side -> offerAdding(game, power, side)));
    }

    private static void offerGathering(Game game, Power power, Movement.Move move) {
        Set<List<Territory>> harvests = new LinkedHashSet<>();
        for (Stack stack : move.group())
            walk(game, move, stack.at(), List.of(stack.at().territory()), harvests);
        harvests.remove(List.of());
        if (harvests.isEmpty()) return;
        Seat seat = move.entry().seat();
        game.ask(
                seat,
                Text.of("sandmaster.ask-route"),
                () -> Action.orPass(List.of(Action.of(GATHER)
                        .creditedTo(power)
                        .field(
                                ROUTE,
                                soFar -> Choice.among(Few.from(harvests)
                                        .map(route -> Option.of(
                                                route.stream()
                                                        .map(Territory::id)
                                                        .collect(Collectors.joining(", ")),
                                                Text.from(route),
                                                route))))
                        .then(answer -> {
                            for (Territory territory : answer.get(ROUTE))
                                game.transfer(
                                        Spice.GOOD,
                                        1,
                                        piles(game, territory).get(0).place(),
                                        Spice.purse(seat));
                            game.tell("sandmaster.gathers", seat, answer.get(ROUTE));
                        }))));
    }

    /** Collects the territories with spice along each way to the destination that enters no territory twice. */
    private static void walk(
            Table table, Movement.Move move, Location at, List<Territory> way, Set<List<Territory>> harvests) {
        Board board = Board.of(table);
        Entry entry = move.entry();
        Set<Location> region = board.distances(at, 0, each -> !Storm.covers(table, each), each -> false)
                .keySet();
        if (region.contains(entry.to())) {
            harvests.add(way.stream()
                    .skip(1)
                    .filter(territory -> !piles(table, territory).isEmpty())
                    .sorted(Comparator.comparing(Territory::id))
                    .toList());
            return;
        }
        if (way.size() > move.range()
                || (way.size() > 1
                        && table.query(Forces.OBSTACLE, new Entry(entry.seat(), at, Entry.Manner.CROSS, entry.from()))
                                .isPresent())) return;
        region.stream()
                .flatMap(each -> board.adjacent(each).stream())
                .distinct()
                .filter(next -> !way.contains(next.territory()) && !Storm.covers(table, next))
                .forEach(next -> walk(
                        table,
                        move,
                        next,
                        Stream.concat(way.stream(), Stream.of(next.territory())).toList(),
                        harvests));
    }

    private static void offerAdding(Game game, Power power, Side winner) {
        List<Location> piles = piles(game, winner.territory());
        if (piles.isEmpty()) return;
        game.ask(
                winner.seat(),
                Text.of("sandmaster.ask-add"),
                () -> Action.orPass(List.of(Action.of(ENRICH)
                        .creditedTo(power)
                        .field(Forces.TO, soFar -> Choice.oneOf(piles))
                        .then(answer -> {
                            game.transfer(
                                    Spice.GOOD,
                                    ADDED,
                                    Spice.BANK,
                                    answer.get(Forces.TO).place());
                            game.tell("sandmaster.adds", winner, ADDED, answer.get(Forces.TO));
                        }))));
    }

    static List<Location> piles(Table table, Territory territory) {
        return Few.from(Board.of(table).land(territory).locations()).filter(at -> Spice.at(table, at) > 0);
    }
}
