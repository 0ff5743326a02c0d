package org.sietch.classic.pieces;

import java.util.ArrayList;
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
import org.sietch.kernel.Fact;
import org.sietch.kernel.Few;
import org.sietch.kernel.Game;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.custody.Exposure;
import org.sietch.kernel.custody.Place;
import org.sietch.kernel.custody.PlaceKind;
import org.sietch.kernel.hook.Derived;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.hook.Stage;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Answer;

/** Where forces are, where they may go, and how they are lost. */
public final class ForceKeeper implements Feature, Forces {
    private static final int STRONGHOLD_CAPACITY = 2;
    private static final Derived<Seat, Real> REAL = Derived.of(ForceKeeper::realStacks);
    private static final Fact<Boolean> ARRIVING = Fact.flag("arriving", Arrival.LIFETIME);

    private record Real(List<Stack> onMap, List<Stack> offMap) {}

    @Override
    public void declare(Rules rules) {
        rules.provide(Forces.class, this);
        rules.register(PlaceKind.ALL, PlaceKind.common("reserves", Exposure.OPEN));
        rules.register(PlaceKind.ALL, PlaceKind.common("tanks", Exposure.OPEN));
        rules.register(Invariant.ALL, new Invariant("stronghold-capacity", ForceKeeper::withinCapacity));
        rules.prepare(game ->
                game.all(ForceKind.ALL).forEach(kind -> game.create(kind.id(), kind.count(), game.query(HOME, kind))));
        rules.rule("forces")
                .extend(
                        STACKS,
                        Stage.BASE,
                        (table, seat) -> table.recall(REAL, seat).onMap())
                .extend(
                        OFF_MAP,
                        Stage.BASE,
                        (table, seat) -> table.recall(REAL, seat).offMap())
                .extend(RESERVES, Stage.BASE, (table, seat) -> List.of(Place.of("reserves", seat)))
                .modify(
                        HOME,
                        Stage.BASE,
                        (table, kind, none) ->
                                table.query(RESERVES, kind.owner()).get(0))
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
                        .filter(ally -> Forces.present(table, ally, territory) && !Forces.coexist(table, seat, ally))
                        .isPresent()
                && !Board.of(table).land(territory).haven();
    }

    /** Whether two other factions occupy a stronghold (SHIP-7). */
    public static boolean isFullFor(Table table, Seat seat, Territory territory) {
        if (!Board.of(table).land(territory).walled()) return false;
        List<Seat> occupants = Forces.occupants(table, territory);
        if (occupants.size() < STRONGHOLD_CAPACITY) return false;
        Few<Seat> counted = Few.of(seat);
        for (Seat other : occupants) {
            if (counted.noneMatch(one -> one.equals(other) || Forces.coexist(table, one, other)))
                counted = counted.with(other);
        }
        return counted.size() > STRONGHOLD_CAPACITY;
    }

    /** A faction that coexists stays put when its alliance ends, so it is not counted. */
    private static boolean withinCapacity(Table table) {
        return Few.from(Board.of(table).lands())
                .filter(Land::walled)
                .allMatch(land -> Few.from(Forces.occupants(table, land.territory()))
                                .filter(seat -> !table.query(COEXISTS, seat))
                                .size()
                        <= STRONGHOLD_CAPACITY);
    }

    @Override
    public void draw(Game game, Map<ForceKind, Integer> troops, Place to) {
        troops.forEach((kind, count) -> Reserves.draw(game, kind, count, to));
    }

    @Override
    public void recall(Game game, List<Stack> stacks) {
        for (Stack stack : stacks) {
            Place from = stack.at().place();
            if (!game.query(RESERVES, stack.owner()).contains(from))
                game.transfer(
                        stack.kind(), stack.count(), from, game.query(HOME, game.lookup(ForceKind.ALL, stack.kind())));
        }
    }

    @Override
    public void arrive(Game game, Arrival arrival) {
        game.fire(Arrival.PLACED, arrival);
        react(game, arrival);
    }

    @Override
    public List<Stack> deploy(Game game, Map<ForceKind, Integer> troops, Location to) {
        List<Stack> placed = new ArrayList<>();
        draw(game, troops, to.place());
        troops.forEach((kind, count) -> {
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
        return Few.from(stacks).map(stack -> stack.movedTo(to));
    }

    @Override
    public void enter(Game game, Entry entry, List<Stack> stacks) {
        arrive(game, new Arrival(entry, relocate(game, stacks, entry.to()), false));
    }

    /** The reactions to forces that have been placed. */
    public static void react(Game game, Arrival arrival) {
        boolean outermost = !game.is(ARRIVING);
        game.set(ARRIVING, true);
        game.settle();
        game.fire(Arrival.ARRIVED, arrival);
        if (outermost) game.expire(Arrival.LIFETIME);
    }

    @Override
    public List<Stack> unmask(Game game, List<Stack> stacks) {
        if (Few.from(stacks).noneMatch(Stack::marker)) return stacks;
        stacks.stream().filter(Stack::marker).forEach(marker -> game.fire(UNMASK, marker));
        List<Location> locations = Few.from(stacks).map(Stack::at);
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
                Few.from(stacks).map(stack -> stack.at().territory()).distinct(),
                cause);
        game.fire(LOST, new Loss(seat, stacks, cause));
    }

    private static Real realStacks(Table table, Seat seat) {
        Board board = Board.of(table);
        List<Stack> onMap = new ArrayList<>();
        List<Stack> offMap = new ArrayList<>();
        for (ForceKind kind : Faction.of(table, seat).forces()) {
            table.holdings(kind.id(), Location.PLACE).forEach((place, count) -> {
                Location at = board.location(place);
                boolean mapped = at.sector() != Location.NO_SECTOR
                        || board.land(at.territory()).onMap();
                (mapped ? onMap : offMap).add(new Stack(seat, at, kind.id(), count, false));
            });
        }
        return new Real(Few.from(onMap), Few.from(offMap));
    }

    private static boolean full(Table table, Entry entry) {
        return isFullFor(table, entry.seat(), entry.to().territory());
    }

    private static boolean endsWithAlly(Table table, Entry entry) {
        boolean ends = entry.manner() == Entry.Manner.MOVE
                || entry.manner() == Entry.Manner.RIDE
                || entry.manner() == Entry.Manner.SEND;
        return ends && allyIsIn(table, entry.seat(), entry.to().territory());
    }

    private static boolean inStorm(Table table, Entry entry) {
        return entry.manner() != Entry.Manner.SHIP_INTO_STORM && Storm.covers(table, entry.to());
    }
}
