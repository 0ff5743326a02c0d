package org.sietch.classic.pieces;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.sietch.api.audit.Invariant;
import org.sietch.api.board.Board;
import org.sietch.api.board.Land;
import org.sietch.api.board.Location;
import org.sietch.api.board.Territory;
import org.sietch.api.content.Faction;
import org.sietch.api.content.ForceKind;
import org.sietch.api.desert.Storm;
import org.sietch.api.forces.Arrival;
import org.sietch.api.forces.Cause;
import org.sietch.api.forces.Entry;
import org.sietch.api.forces.Forces;
import org.sietch.api.forces.Stack;
import org.sietch.api.turn.Alliances;
import org.sietch.kernel.Game;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.custody.Exposure;
import org.sietch.kernel.custody.PlaceKind;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.hook.Stage;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Answer;

/** Where forces are, where they may go, and how they are lost. */
public final class ForceKeeper implements Feature, Forces {
    private static final int STRONGHOLD_CAPACITY = 2;

    @Override
    public void declare(Rules rules) {
        rules.provide(Forces.class, this);
        rules.register(PlaceKind.ALL, PlaceKind.common("reserves", Exposure.OPEN));
        rules.register(PlaceKind.ALL, PlaceKind.common("tanks", Exposure.OPEN));
        rules.register(
                Invariant.ALL,
                new Invariant(
                        "stronghold-capacity",
                        table -> Board.of(table).territories(Land.Terrain.STRONGHOLD).stream()
                                .allMatch(stronghold ->
                                        Forces.occupants(table, stronghold).size() <= STRONGHOLD_CAPACITY)));
        rules.prepare(game -> game.all(ForceKind.ALL)
                .forEach(kind -> game.create(kind.id(), kind.count(), Forces.reserves(kind.owner()))));
        rules.rule("forces")
                .extend(STACKS, Stage.BASE, ForceKeeper::realStacks)
                .modify(
                        OBSTACLE,
                        Check.CAPACITY,
                        (table, entry, none) -> full(table, entry) ? Optional.of(Text.of("closed.full")) : none)
                .modify(
                        OBSTACLE,
                        Check.ALLY,
                        (table, entry, earlier) ->
                                endsWithAlly(table, entry) ? Optional.of(Text.of("closed.ally")) : earlier)
                .modify(
                        OBSTACLE,
                        Check.STORM,
                        (table, entry, earlier) ->
                                inStorm(table, entry) ? Optional.of(Text.of("closed.storm")) : earlier);
    }

    /** Whether a seat's ally has forces in a territory that allies may not share (ALLY-7). */
    public static boolean allyIsIn(Table table, Seat seat, Territory territory) {
        return Alliances.allyOf(table, seat)
                        .filter(ally -> Forces.present(table, ally, territory))
                        .isPresent()
                && !Board.of(table).land(territory).haven();
    }

    /** Whether two other factions occupy a stronghold (SHIP-7). */
    public static boolean isFullFor(Table table, Seat seat, Territory territory) {
        return Board.of(table).land(territory).stronghold()
                && Forces.occupants(table, territory).stream()
                                .filter(other -> !other.equals(seat))
                                .count()
                        >= STRONGHOLD_CAPACITY;
    }

    @Override
    public List<Stack> deploy(Game game, Map<ForceKind, Integer> troops, Location to) {
        List<Stack> placed = new ArrayList<>();
        troops.forEach((kind, count) -> {
            game.transfer(kind.id(), count, Forces.reserves(kind.owner()), to.place());
            if (count > 0) placed.add(new Stack(kind.owner(), to, kind.id(), count, false));
        });
        return placed;
    }

    @Override
    public List<Stack> relocate(Game game, List<Stack> stacks, Location to) {
        for (Stack stack : stacks) {
            if (stack.marker()) game.fire(MARKER_MOVES, new Relocation(stack, to));
            else game.transfer(stack.kind(), stack.count(), stack.at().place(), to.place());
        }
        return stacks.stream().map(stack -> stack.movedTo(to)).toList();
    }

    @Override
    public void enter(Game game, Entry entry, List<Stack> stacks) {
        Arrival arrival = new Arrival(entry, relocate(game, stacks, entry.to()), false);
        game.fire(Arrival.PLACED, arrival);
        react(game, arrival);
    }

    /** The reactions to forces that have been placed. */
    public static void react(Game game, Arrival arrival) {
        game.settle();
        game.fire(Arrival.ARRIVED, arrival);
        game.expire(Arrival.LIFETIME);
    }

    @Override
    public List<Stack> unmask(Game game, List<Stack> stacks) {
        if (stacks.stream().noneMatch(Stack::marker)) return stacks;
        stacks.stream().filter(Stack::marker).forEach(marker -> game.fire(UNMASK, marker));
        List<Location> locations = stacks.stream().map(Stack::at).toList();
        return Forces.where(game, stacks.get(0).owner(), locations::contains);
    }

    @Override
    public void destroy(Game game, Seat seat, Predicate<Location> where, Cause cause) {
        List<Stack> stacks = Forces.where(game, seat, where);
        if (!stacks.isEmpty() && game.permit(DOOMED, new Loss(seat, stacks, cause))) {
            kill(game, unmask(game, Forces.where(game, seat, where)), cause);
        }
    }

    @Override
    public void lose(Game game, List<Stack> among, int count, Cause cause) {
        if (count <= 0) return;
        if (count >= Stack.total(among)) {
            kill(game, among, cause);
        } else if (among.size() == 1) {
            kill(game, List.of(among.get(0).withCount(count)), cause);
        } else {
            Answer answer = game.ask(
                    among.get(0).owner(),
                    Text.of("forces.choose-losses", count, cause),
                    () -> List.of(
                            Action.of("lose-forces").field(GROUP, soFar -> Forces.fromStacks(among, count, count))));
            kill(game, Stack.picked(answer.get(GROUP)), cause);
        }
    }

    private static void kill(Game game, List<Stack> stacks, Cause cause) {
        if (stacks.isEmpty()) return;
        Seat seat = stacks.get(0).owner();
        stacks.forEach(
                stack -> game.transfer(stack.kind(), stack.count(), stack.at().place(), Forces.tanks(seat)));
        game.tell(
                "forces.lost",
                seat,
                Stack.describe(stacks),
                stacks.stream().map(stack -> stack.at().territory()).distinct().toList(),
                cause);
        game.fire(LOST, new Loss(seat, stacks, cause));
    }

    private static List<Stack> realStacks(Table table, Seat seat) {
        List<Stack> stacks = new ArrayList<>();
        for (ForceKind kind : Faction.of(table, seat).forces()) {
            table.holdings(kind.id()).forEach((place, count) -> {
                if (place.kind().equals(Location.PLACE))
                    stacks.add(new Stack(seat, Location.of(place.key()), kind.id(), count, false));
            });
        }
        return Collections.unmodifiableList(stacks);
    }

    private static boolean full(Table table, Entry entry) {
        return isFullFor(table, entry.seat(), entry.to().territory());
    }

    private static boolean endsWithAlly(Table table, Entry entry) {
        boolean ends = entry.manner() == Entry.Manner.MOVE || entry.manner() == Entry.Manner.RIDE;
        return ends && allyIsIn(table, entry.seat(), entry.to().territory());
    }

    private static boolean inStorm(Table table, Entry entry) {
        return entry.manner() != Entry.Manner.SHIP_INTO_STORM && Storm.covers(table, entry.to());
    }
}
