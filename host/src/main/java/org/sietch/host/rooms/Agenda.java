package org.sietch.host.rooms;

import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.sietch.kernel.Seat;
import org.sietch.kernel.engine.Pause;

/**
 * What a room waits for, and what the server must do there unasked. Times are milliseconds since 1970. It is stored, so
 * any server can do it.
 *
 * @param cue what bots have to consider
 * @param window the event of a timed window
 */
record Agenda(
        Position.@Nullable Cue cue,
        long botsAt,
        @Nullable String window,
        long closesAt,
        @Nullable Decision decision) {

    static final Agenda EMPTY = new Agenda(null, 0, null, 0, null);

    /** Due at once, so that some server reads the game and works out the real one. */
    static final Agenda UNKNOWN = new Agenda(new Position.Cue("", false, false), 0, null, 0, null);

    /**
     * The open decision, so that a list of rooms needs no game in memory.
     *
     * @param pending a secret in a window
     * @param answerBy when bots answer for those who have not, or 0. It depends only on the public event.
     */
    record Decision(String event, int turn, List<Seat> pending, long answerBy) {
        Decision {
            Objects.requireNonNull(event);
            pending = List.copyOf(pending);
        }
    }

    /** What can fall due. */
    enum Task {
        BOTS,
        WINDOW,
        DEADLINE
    }

    /**
     * The agenda at a later position. What was already waiting keeps its time, so a private act never restarts a delay.
     * In a window bots answer at once, whether they pass or respond, so their timing tells nothing.
     */
    Agenda at(Position position, Timing timing, int deadlineSeconds, long now) {
        Position.Cue nextCue = position.cue().orElse(null);
        String nextWindow = position.deadline().orElse(null);
        long bots = nextCue == null
                ? 0
                : now + (nextCue.window() ? 0 : timing.botDelay().toMillis());
        long closes = nextWindow == null ? 0 : now + timing.window().toMillis();
        long answerBy = deadlineSeconds == 0 ? 0 : now + 1000L * deadlineSeconds;
        Pause pause = position.pause();
        return new Agenda(
                nextCue,
                Objects.equals(cue, nextCue) ? Math.min(botsAt, bots) : bots,
                nextWindow,
                Objects.equals(window, nextWindow) ? Math.min(closesAt, closes) : closes,
                pause.event()
                        .map(event -> new Decision(
                                event,
                                pause.table().turn(),
                                pause.pending(),
                                event.equals(event()) && answerBy() != 0 ? answerBy() : answerBy))
                        .orElse(null));
    }

    @Nullable
    String event() {
        return decision == null ? null : decision.event();
    }

    long answerBy() {
        return decision == null ? 0 : decision.answerBy();
    }

    Agenda withoutBots() {
        return new Agenda(null, 0, window, closesAt, decision);
    }

    Agenda withoutWindow() {
        return new Agenda(cue, botsAt, null, 0, decision);
    }

    /** With 0, the deadline is worked out afresh. */
    Agenda answeredBy(long time) {
        if (decision == null) return this;
        return new Agenda(
                cue,
                botsAt,
                window,
                closesAt,
                new Decision(decision.event(), decision.turn(), decision.pending(), time));
    }

    /** The task that falls due first. */
    @Nullable
    Task next() {
        Task first = null;
        for (Task task : Task.values()) {
            if (timeOf(task) < (first == null ? Long.MAX_VALUE : timeOf(first))) first = task;
        }
        return first;
    }

    @Nullable
    Long due() {
        Task next = next();
        return next == null ? null : timeOf(next);
    }

    private long timeOf(Task task) {
        return switch (task) {
            case BOTS -> cue == null ? Long.MAX_VALUE : botsAt;
            case WINDOW -> window == null ? Long.MAX_VALUE : closesAt;
            case DEADLINE -> answerBy() == 0 ? Long.MAX_VALUE : answerBy();
        };
    }
}
