package org.sietch.classic.phase.shipment;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import org.sietch.api.board.Location;
import org.sietch.api.board.Territory;
import org.sietch.api.forces.Entry;
import org.sietch.api.forces.Forces;
import org.sietch.api.forces.Stack;
import org.sietch.api.shipping.Movement;
import org.sietch.api.shipping.Shipping;
import org.sietch.kernel.Few;
import org.sietch.kernel.Game;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Answer;
import org.sietch.kernel.prompt.Choice;
import org.sietch.kernel.prompt.Field;
import org.sietch.kernel.prompt.Option;

/** Moves on the map (MOVE-1 to MOVE-7). */
final class Mover implements Feature, Movement {
    private static final int ORNITHOPTER_RANGE = 3;

    /** Forces that get that far only in the company of those picked first. */
    private static final Field<Map<Stack, Integer>> FOLLOWERS = Field.named("followers");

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
        return Paths.open(table, stack, terms);
    }

    @Override
    public List<Action> action(Game game, Seat seat, Terms terms, Consumer<List<Stack>> made) {
        Few<Stack> free = Few.from(game.query(Forces.STACKS, seat))
                .map(stack -> without(stack, terms.excluded()))
                .filter(stack -> stack.count() > 0);
        Predicate<Stack> mobile = stack -> Paths.leadAnywhere(game, stack, terms);
        Function<Answer, Few<Stack>> leaving =
                soFar -> free.filter(stack -> stack.at().isIn(soFar.get(Forces.FROM)));
        Function<Answer, List<Stack>> able = soFar -> leaving.apply(soFar)
                .filter(stack -> Paths.leadTo(game, stack, terms, Few.of(stack), soFar.get(Forces.TO)));
        Function<Answer, List<Stack>> followers = soFar -> {
            Few<Stack> leaders = Few.from(Stack.picked(soFar.get(Forces.GROUP)));
            return leaving.apply(soFar)
                    .filter(stack -> leaders.noneMatch(other -> other.kind().equals(stack.kind())))
                    .filter(stack -> !Paths.leadTo(game, stack, terms, Few.of(stack), soFar.get(Forces.TO))
                            && Paths.leadTo(game, stack, terms, leaders, soFar.get(Forces.TO)));
        };
        return Action.when(
                free.anyMatch(mobile),
                () -> Action.of("move")
                        .field(
                                Forces.FROM,
                                soFar -> Choice.oneOf(free.filter(mobile)
                                        .map(stack -> stack.at().territory())))
                        .field(
                                Forces.TO,
                                soFar -> Choice.among(
                                        leaving.apply(soFar).flatMap(stack -> destinations(game, stack, terms))))
                        .field(Forces.GROUP, soFar -> Forces.fromStacks(able.apply(soFar), 1, Integer.MAX_VALUE))
                        .fieldIf(
                                soFar -> !followers.apply(soFar).isEmpty(),
                                FOLLOWERS,
                                soFar -> Forces.fromStacks(followers.apply(soFar), 0, Integer.MAX_VALUE))
                        .then(answer -> move(game, answer, terms, made)));
    }

    private static void move(Game game, Answer answer, Terms terms, Consumer<List<Stack>> made) {
        Seat seat = answer.seat();
        Territory from = answer.get(Forces.FROM);
        Location to = answer.get(Forces.TO);
        List<Stack> group = new ArrayList<>(Stack.picked(answer.get(Forces.GROUP)));
        answer.find(FOLLOWERS).ifPresent(followers -> group.addAll(Stack.picked(followers)));
        int distance = group.stream()
                .mapToInt(stack -> Objects.requireNonNull(
                        Paths.distances(game, stack, terms, group).get(to)))
                .max()
                .orElseThrow();
        game.tell("move.declared", seat, Stack.describe(group), from, to);
        int range = game.contest(RANGE, Paths.mover(group, terms), each -> each >= distance);
        if (range < distance) {
            game.tell("move.too-far", seat);
            return;
        }
        Entry entry = new Entry(seat, to, Entry.Manner.MOVE, from);
        if (!game.permit(DECLARED, entry)) return;
        made.accept(Few.from(group).map(stack -> stack.movedTo(to)));
        game.withoutAnytime(() -> game.fire(UNDER_WAY, new Move(entry, group, range)));
        game.expire(LIFETIME);
        Forces.of(game).enter(game, entry, group);
    }

    private static List<Option<Location>> destinations(Table table, Stack stack, Terms terms) {
        Function<Location, Optional<Text>> closing = to -> Paths.obstacle(table, stack, to);
        return Paths.inRange(table, stack, terms).map(to -> Option.of(to, closing));
    }

    private static Stack without(Stack stack, List<Stack> excluded) {
        return excluded.isEmpty()
                ? stack
                : stack.withCount(stack.count()
                        - Stack.total(
                                Few.from(excluded).filter(other -> other.id().equals(stack.id()))));
    }

    private static int movesLeft(Table table, Seat seat) {
        return table.get(MOVES_LEFT.about(seat)).orElse(0);
    }
}
