package org.sietch.classic.phase.shipment;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.sietch.api.board.Board;
import org.sietch.api.board.Location;
import org.sietch.api.board.Territory;
import org.sietch.api.desert.Storm;
import org.sietch.api.forces.Entry;
import org.sietch.api.forces.Forces;
import org.sietch.api.forces.Stack;
import org.sietch.api.shipping.Movement;
import org.sietch.kernel.Few;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.hook.Derived;

/** Where forces can get to in one move. */
final class Paths {
    /** A stack that would move in a group with these kinds. */
    private record Journey(Stack stack, int granted, List<String> kinds) {}

    private static final Derived<Journey, Map<Location, Integer>> WITHIN_RANGE = Derived.of(Paths::search);

    private Paths() {}

    /** The locations within range, whether or not the move may end there. */
    static Few<Location> inRange(Table table, Stack stack, Movement.Terms terms) {
        return Few.from(distances(table, stack, terms, Few.of(stack)).keySet()).filter(to -> isGoal(stack, terms, to));
    }

    /** The distances to those where it may. */
    static Map<Location, Integer> open(Table table, Stack stack, Movement.Terms terms) {
        Map<Location, Integer> distances = distances(table, stack, terms, Few.of(stack));
        Map<Location, Integer> open = new LinkedHashMap<>();
        for (Location to : inRange(table, stack, terms)) {
            if (obstacle(table, stack, to).isEmpty()) open.put(to, distances.get(to));
        }
        return open;
    }

    /** How far a stack is from each location within the range of a group. */
    static Map<Location, Integer> distances(Table table, Stack stack, Movement.Terms terms, List<Stack> group) {
        return table.recall(WITHIN_RANGE, journey(stack, terms, group));
    }

    static boolean leadTo(Table table, Stack stack, Movement.Terms terms, List<Stack> group, Location to) {
        return isGoal(stack, terms, to)
                && distances(table, stack, terms, group).containsKey(to)
                && obstacle(table, stack, to).isEmpty();
    }

    /** The next territories nearly always settle it. */
    static boolean leadAnywhere(Table table, Stack stack, Movement.Terms terms) {
        Board board = Board.of(table);
        int storm = Storm.sector(table);
        if (!mayLeave(table, stack)) return false;
        if (terms.goal() == null && table.query(Movement.RANGE, mover(Few.of(stack), terms)) > 0) {
            for (Location to : board.adjacent(stack.at())) {
                if (board.sector(to) != storm && obstacle(table, stack, to).isEmpty()) return true;
            }
        }
        return !open(table, stack, terms).isEmpty();
    }

    static Optional<Text> obstacle(Table table, Stack stack, Location to) {
        return obstacle(table, stack, to, Entry.Manner.MOVE);
    }

    static Movement.Mover mover(List<Stack> group, Movement.Terms terms) {
        return mover(journey(group.get(0), terms, group));
    }

    private static Journey journey(Stack stack, Movement.Terms terms, List<Stack> group) {
        return new Journey(stack, terms.range(), Few.from(group).map(Stack::kind));
    }

    private static Movement.Mover mover(Journey journey) {
        Stack stack = journey.stack();
        return new Movement.Mover(stack.owner(), stack.at().territory(), journey.granted(), journey.kinds());
    }

    private static Map<Location, Integer> search(Table table, Journey journey) {
        Stack stack = journey.stack();
        Board board = Board.of(table);
        int storm = Storm.sector(table);
        if (!mayLeave(table, stack)) return Map.of();
        return board.distances(
                stack.at(),
                table.query(Movement.RANGE, mover(journey)),
                to -> board.sector(to) != storm,
                via -> obstacle(table, stack, via, Entry.Manner.CROSS).isEmpty());
    }

    private static boolean isGoal(Stack stack, Movement.Terms terms, Location to) {
        Territory goal = terms.goal();
        return !to.equals(stack.at()) && (goal == null || to.isIn(goal));
    }

    private static boolean mayLeave(Table table, Stack stack) {
        return !Storm.covers(table, stack.at()) && table.query(Movement.MOBILE, stack);
    }

    private static Optional<Text> obstacle(Table table, Stack stack, Location to, Entry.Manner manner) {
        return table.query(
                Forces.OBSTACLE, new Entry(stack.owner(), to, manner, stack.at().territory()));
    }
}
