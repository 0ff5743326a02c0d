package org.sietch.kernel.engine;

import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.sietch.kernel.Few;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Text;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Input;
import org.sietch.kernel.prompt.Window;

/** One call that waits: who is awaited, for what, and under which event id. */
final class Round {
    static final String HOLD = "hold";
    private static final Text PASS = Action.pass().label();

    final String id;
    final Text title;
    final @Nullable Window window;
    final Function<Seat, List<Action>> actions;

    /** The seats that may still answer. */
    final Supplier<List<Seat>> pending;

    /** The seats that everyone sees as awaited. A window never shows who has passed. */
    final Supplier<List<Seat>> shown;

    boolean awaitsDeadline;
    boolean atRest;
    private Few<Seat> answered = Few.of();

    Round(
            String id,
            Text title,
            @Nullable Window window,
            Supplier<List<Seat>> pending,
            Supplier<List<Seat>> shown,
            Function<Seat, List<Action>> actions) {
        this.id = id;
        this.title = title;
        this.window = window;
        this.pending = pending;
        this.shown = shown;
        this.actions = actions;
    }

    static Action pass(Window window) {
        return Action.of(window.kind().pass()).labelled(PASS);
    }

    /** Only a seat's own answers change its event, so a repeat is stale and nobody else's answer is. */
    String event(Seat seat) {
        int count = answered.sum(each -> each.equals(seat) ? 1 : 0);
        return count == 0 ? id : id + "." + count;
    }

    /** Whether this is, was or will be some seat's event. */
    boolean hasEvent(String event) {
        return event.equals(id) || event.startsWith(id + ".");
    }

    void answeredBy(Seat seat) {
        if (window == null) answered = answered.with(seat);
    }

    boolean hasAnswered(Seat seat) {
        return answered.contains(seat);
    }

    /** Whether this input only passes this window. */
    boolean isPassedBy(Input input) {
        return window != null
                && window.kind().pass().equals(input.type())
                && id.equals(input.event())
                && input.fields().isEmpty();
    }
}
