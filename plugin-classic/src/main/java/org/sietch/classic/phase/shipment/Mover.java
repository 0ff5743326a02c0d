package org.sietch.classic.phase.shipment;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.sietch.api.board.Board;
import org.sietch.api.board.Location;
import org.sietch.api.board.Territory;
import org.sietch.api.desert.Storm;
import org.sietch.api.forces.Entry;
import org.sietch.api.forces.Forces;
import org.sietch.api.forces.Stack;
import org.sietch.api.shipping.Movement;
import org.sietch.api.shipping.Shipping;
import org.sietch.kernel.Game;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Answer;
import org.sietch.kernel.prompt.Choice;
import org.sietch.kernel.prompt.Option;

/** Moves on the map (MOVE-1 to MOVE-7). */
final class Mover implements Feature, Movement {
    private static final int ORNITHOPTER_RANGE = 3;

    @Override
    public void declare(Rules rules) {
        rules.provide(Movement.class, this);
        rules.rule("move")
                .modify(RANGE, Reach.CARD, (table, mover, range) -> Math.max(range, mover.granted()))
                .modify(
                        RANGE,
                        Reach.ORNITHOPTERS,
                        (table, mover, range) ->
                                Forces.holdsCity(table, mover.seat()) ? Math.max(range, ORNITHOPTER_RANGE) : range)
                .offer(
                        Shipping.TURN_ACTIONS,
                        (game, seat, same) -> mayMove(game, seat)
                                ? action(game, seat, Terms.ORDINARY, moved -> spendMove(game, seat))
                                : List.of());
    }

    @Override
    public boolean mayMove(Table table, Seat seat) {
        return movesLeft(table, seat) > 0 && ShipmentPhase.mayForfeitShipment(table, seat);
    }

    @Override
    public void spendMove(Game game, Seat seat) {
        ShipmentPhase.beginTurn(game);
        game.set(Shipping.SHIPPED.about(seat), true);
        game.set(MOVED.about(seat), true);
        game.set(MOVES_LEFT.about(seat), movesLeft(game, seat) - 1);
    }

    @Override
    public Map<Location, Integer> reach(Table table, Stack stack, Terms terms) {
        Map<Location, Integer> reach = paths(table, stack, terms);
        reach.keySet()
                .removeIf(to -> obstacle(table, stack, to, Entry.Manner.MOVE).isPresent());
        return reach;
    }

    @Override
    public List<Action> action(Game game, Seat seat, Terms terms, Consumer<List<Stack>> made) {
        List<Stack> free = game.query(Forces.STACKS, seat).stream()
                .map(stack -> without(stack, terms.excluded()))
                .filter(stack -> stack.count() > 0)
                .toList();
        Predicate<Stack> mobile = stack -> !reach(game, stack, terms).isEmpty();
        Function<Answer, Stream<Stack>> leaving =
                soFar -> free.stream().filter(stack -> stack.at().isIn(soFar.get(Forces.FROM)));
        return Action.when(
                free.stream().anyMatch(mobile),
                () -> Action.of("move")
                        .field(
                                Forces.FROM,
                                soFar -> Choice.oneOf(free.stream()
                                        .filter(mobile)
                                        .map(stack -> stack.at().territory())
                                        .toList()))
                        .field(
                                Forces.TO,
                                soFar -> Choice.among(leaving.apply(soFar)
                                        .flatMap(stack -> destinations(game, stack, terms))
                                        .sorted(Comparator.comparing(Option::id))
                                        .toList()))
                        .field(Forces.GROUP, soFar -> {
                            List<Stack> able = leaving.apply(soFar)
                                    .filter(stack -> reach(game, stack, terms).containsKey(soFar.get(Forces.TO)))
                                    .toList();
                            return Forces.fromStacks(able, 1, Stack.total(able));
                        })
                        .then(answer -> move(game, answer, terms, made)));
    }

    private static void move(Game game, Answer answer, Terms terms, Consumer<List<Stack>> made) {
        Seat seat = answer.seat();
        Territory from = answer.get(Forces.FROM);
        Location to = answer.get(Forces.TO);
        List<Stack> group = Stack.picked(answer.get(Forces.GROUP));
        int distance = group.stream()
                .mapToInt(stack ->
                        Objects.requireNonNull(paths(game, stack, terms).get(to)))
                .max()
                .orElseThrow();
        game.tell("move.declared", seat, Stack.describe(group), from, to);
        Function<Integer, Boolean> enough = range -> range >= distance;
        if (!enough.apply(game.contest(RANGE, new Movement.Mover(seat, from, terms.range()), enough))) {
            game.tell("move.too-far", seat);
            return;
        }
        Entry entry = new Entry(seat, to, Entry.Manner.MOVE, from);
        if (!game.permit(DECLARED, entry)) return;
        made.accept(group.stream().map(stack -> stack.movedTo(to)).toList());
        game.expire(LIFETIME);
        Forces.of(game).enter(game, entry, group);
    }

    private static Stream<Option<Location>> destinations(Table table, Stack stack, Terms terms) {
        return paths(table, stack, terms).keySet().stream()
                .map(to -> Option.of(to).closedIf(obstacle(table, stack, to, Entry.Manner.MOVE)));
    }

    /** Where a stack could get to, whether or not it may stay there. */
    private static Map<Location, Integer> paths(Table table, Stack stack, Terms terms) {
        int storm = Storm.sector(table);
        if (stack.at().sector() == storm) return new LinkedHashMap<>();
        int range =
                table.query(RANGE, new Movement.Mover(stack.owner(), stack.at().territory(), terms.range()));
        Map<Location, Integer> paths = Board.of(table)
                .distances(
                        stack.at(),
                        range,
                        to -> to.sector() != storm,
                        via -> obstacle(table, stack, via, Entry.Manner.CROSS).isEmpty());
        paths.remove(stack.at());
        return paths;
    }

    private static Optional<Text> obstacle(Table table, Stack stack, Location to, Entry.Manner manner) {
        return table.query(
                Forces.OBSTACLE, new Entry(stack.owner(), to, manner, stack.at().territory()));
    }

    private static Stack without(Stack stack, List<Stack> excluded) {
        return excluded.isEmpty()
                ? stack
                : stack.withCount(stack.count()
                        - Stack.total(excluded.stream()
                                .filter(other -> other.id().equals(stack.id()))
                                .toList()));
    }

    private static int movesLeft(Table table, Seat seat) {
        return table.get(MOVES_LEFT.about(seat)).orElse(0);
    }
}
