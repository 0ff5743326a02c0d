package org.sietch.kernel.engine;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.sietch.kernel.Few;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.prompt.Draft;
import org.sietch.kernel.prompt.Input;
import org.sietch.kernel.prompt.Routine;
import org.sietch.kernel.prompt.WindowKind;

/**
 * The seats' standing orders: which windows to pass and which routines to follow for them, and for how long. They lie
 * outside the game's state, because the answers they cause are stored as ordinary ones.
 *
 * @param sent how many orders each seat has given, which makes a repeated one stale
 */
record Orders(List<Order> standing, SortedMap<String, Integer> sent) {
    static final Orders NONE = new Orders(List.of(), Collections.emptySortedMap());

    enum Until {
        @JsonProperty("phase")
        PHASE,
        @JsonProperty("turn")
        TURN,
        @JsonProperty("game")
        GAME,
        NEVER
    }

    /** What an order is about: a kind of window, or a routine with its limit. */
    record Subject(
            @Nullable String window,
            @Nullable String routine,
            @Nullable Integer limit) {}

    record Order(
            Seat seat,
            @Nullable String window,
            @Nullable String routine,
            @Nullable Integer limit,
            Until until,
            int turn,
            String phase) {
        boolean holds(Table table) {
            return until == Until.GAME
                    || (turn == table.turn() && (until == Until.TURN || phase.equals(table.phase())));
        }

        private boolean isAbout(Subject subject) {
            return Objects.equals(window, subject.window()) && Objects.equals(routine, subject.routine());
        }
    }

    String event(Seat seat) {
        return "orders-" + sent.getOrDefault(seat.id(), 0);
    }

    Orders with(Seat seat, List<Subject> subjects, Until until, Table table) {
        List<Order> next = new ArrayList<>(standing);
        next.removeIf(order -> !order.holds(table)
                || (order.seat().equals(seat) && Few.from(subjects).anyMatch(order::isAbout)));
        for (Subject about : until == Until.NEVER ? List.<Subject>of() : subjects)
            next.add(new Order(
                    seat, about.window(), about.routine(), about.limit(), until, table.turn(), table.phase()));
        SortedMap<String, Integer> counts = new TreeMap<>(sent);
        counts.merge(seat.id(), 1, Integer::sum);
        return new Orders(next, counts);
    }

    List<Order> of(Seat seat, Table table) {
        List<Order> held = new ArrayList<>();
        for (Order order : standing) {
            if (order.seat().equals(seat) && order.holds(table)) held.add(order);
        }
        return held;
    }

    /** An answer that an order gives now. Whether there is one never depends on a secret. */
    Optional<Input> answer(Pause pause) {
        for (Seat seat : pause.pending()) {
            for (Order order : of(seat, pause.table())) {
                Optional<Input> input = answer(order, pause);
                if (input.isPresent()) return input;
            }
        }
        return Optional.empty();
    }

    private static Optional<Input> answer(Order order, Pause pause) {
        Seat seat = order.seat();
        if (pause.window().isPresent()) {
            WindowKind kind = pause.window().get().kind();
            return kind.id().equals(order.window())
                    ? Optional.of(new Input(seat, pause.event().orElseThrow(), kind.pass(), Map.of()))
                    : Optional.empty();
        }
        if (order.routine() == null) return Optional.empty();
        Table known = pause.table().seenBy(null);
        int limit = Objects.requireNonNullElse(order.limit(), 0);
        return known.find(Routine.ALL, order.routine())
                .flatMap(routine -> routine.answering()
                        .answer(known, seat, pause.prompt(seat).orElseThrow(), limit))
                .map(Draft::input);
    }
}
