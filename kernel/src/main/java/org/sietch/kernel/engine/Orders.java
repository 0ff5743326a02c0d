package org.sietch.kernel.engine;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Answer;
import org.sietch.kernel.prompt.Choice;
import org.sietch.kernel.prompt.Draft;
import org.sietch.kernel.prompt.Field;
import org.sietch.kernel.prompt.Input;
import org.sietch.kernel.prompt.WindowKind;

/**
 * The seats' standing orders: which windows to pass for them, and for how long. They lie outside the game's state,
 * because the passes they cause are stored as ordinary answers.
 *
 * @param sent how many orders each seat has given, which makes a repeated one stale
 */
record Orders(List<Order> standing, SortedMap<String, Integer> sent) {
    static final String TYPE = "standing-order";
    static final Orders NONE = new Orders(List.of(), Collections.emptySortedMap());

    private static final Field<WindowKind> WINDOW = Field.named("window");
    private static final Field<Until> UNTIL = Field.named("until");

    enum Until {
        @JsonProperty("phase")
        PHASE,
        @JsonProperty("turn")
        TURN,
        @JsonProperty("game")
        GAME,
        NEVER
    }

    record Order(Seat seat, String window, Until until, int turn, String phase) {
        boolean holds(Table table) {
            return until == Until.GAME
                    || (turn == table.turn() && (until == Until.TURN || phase.equals(table.phase())));
        }
    }

    /** The form for a new order, unless the game is over or has no windows. */
    Optional<Draft> form(Pause pause, Seat seat) {
        List<WindowKind> kinds = pause.table().all(WindowKind.ALL);
        if (pause.over() || kinds.isEmpty() || !pause.table().seats().contains(seat)) return Optional.empty();
        Action action = Action.of(TYPE)
                .field(WINDOW, soFar -> Choice.oneOf(kinds))
                .field(UNTIL, soFar -> Choice.oneOfConstants(List.of(Until.values())));
        return Optional.of(new Draft(seat, "orders-" + sent.getOrDefault(seat.id(), 0), action));
    }

    Orders with(Answer answer, Table table) {
        Seat seat = answer.seat();
        String window = answer.get(WINDOW).id();
        List<Order> next = new ArrayList<>(standing);
        next.removeIf(order -> order.seat().equals(seat) && order.window().equals(window));
        if (answer.get(UNTIL) != Until.NEVER)
            next.add(new Order(seat, window, answer.get(UNTIL), table.turn(), table.phase()));
        SortedMap<String, Integer> counts = new TreeMap<>(sent);
        counts.merge(seat.id(), 1, Integer::sum);
        return new Orders(next, counts);
    }

    List<Order> of(Seat seat, Table table) {
        return standing.stream()
                .filter(order -> order.seat().equals(seat) && order.holds(table))
                .toList();
    }

    /** A pass that an order gives now. It never looks at a hand. */
    Optional<Input> pass(Pause pause) {
        String kind = pause.window().map(window -> window.kind().id()).orElse(null);
        return pause.pending().stream()
                .filter(seat -> of(seat, pause.table()).stream()
                        .anyMatch(order -> order.window().equals(kind)))
                .findFirst()
                .map(seat -> new Input(
                        seat,
                        pause.event().orElseThrow(),
                        pause.window().orElseThrow().kind().pass(),
                        Map.of()));
    }
}
