package org.sietch.classic.phase.shipment;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sietch.api.board.Board;
import org.sietch.api.board.Location;
import org.sietch.api.board.Territory;
import org.sietch.api.desert.Storm;
import org.sietch.api.forces.Entry;
import org.sietch.api.forces.Forces;
import org.sietch.api.forces.Stack;
import org.sietch.api.shipping.Movement;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.hook.Derived;

/** Where forces can get to in one move. */
final class Paths {
    /** A stack that would move in a group with these kinds. */
    private record Journey(
            Stack stack, int granted, @Nullable Territory goal, List<String> kinds) {}

    private static final Derived<Journey, Map<Location, Integer>> WITHIN_RANGE =
            Derived.of((table, journey) -> search(table, journey, Integer.MAX_VALUE));

    private Paths() {}

    /** The distances to the locations within range, whether or not the move may end there. */
    static Map<Location, Integer> of(Table table, Stack stack, Movement.Terms terms, List<Stack> group) {
        return table.recall(WITHIN_RANGE, journey(stack, terms, group));
    }

    /** The same for a stack alone, without those where it may not end. */
    static Map<Location, Integer> open(Table table, Stack stack, Movement.Terms terms) {
        Map<Location, Integer> open = new LinkedHashMap<>(of(table, stack, terms, List.of(stack)));
        open.keySet().removeIf(to -> obstacle(table, stack, to).isPresent());
        return open;
    }

    static boolean leadTo(Table table, Stack stack, Movement.Terms terms, List<Stack> group, Location to) {
        return of(table, stack, terms, group).containsKey(to)
                && obstacle(table, stack, to).isEmpty();
    }

    /** The next territories nearly always settle it. */
    static boolean leadAnywhere(Table table, Stack stack, Movement.Terms terms) {
        for (Location to :
                search(table, journey(stack, terms, List.of(stack)), 1).keySet()) {
            if (obstacle(table, stack, to).isEmpty()) return true;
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
        List<String> kinds = new ArrayList<>(group.size());
        for (Stack member : group) kinds.add(member.kind());
        return new Journey(stack, terms.range(), terms.goal(), kinds);
    }

    private static Movement.Mover mover(Journey journey) {
        Stack stack = journey.stack();
        return new Movement.Mover(stack.owner(), stack.at().territory(), journey.granted(), journey.kinds());
    }

    private static Map<Location, Integer> search(Table table, Journey journey, int farthest) {
        Stack stack = journey.stack();
        Board board = Board.of(table);
        int storm = Storm.sector(table);
        if (board.sector(stack.at()) == storm || !table.query(Movement.MOBILE, stack)) return Map.of();
        Map<Location, Integer> paths = board.distances(
                stack.at(),
                Math.min(farthest, table.query(Movement.RANGE, mover(journey))),
                to -> board.sector(to) != storm,
                via -> obstacle(table, stack, via, Entry.Manner.CROSS).isEmpty());
        paths.remove(stack.at());
        Territory goal = journey.goal();
        if (goal != null) paths.keySet().removeIf(to -> !to.isIn(goal));
        return paths;
    }

    private static Optional<Text> obstacle(Table table, Stack stack, Location to, Entry.Manner manner) {
        return table.query(
                Forces.OBSTACLE, new Entry(stack.owner(), to, manner, stack.at().territory()));
    }
}
