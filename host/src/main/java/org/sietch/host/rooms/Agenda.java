package org.sietch.host.rooms;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * What the server must do in a room unasked, and when, in milliseconds since 1970. It is stored, so any server can do it.
 *
 * @param cue what bots have to consider
 * @param window the event of a timed window
 */
record Agenda(
        Position.@Nullable Cue cue, long botsAt, @Nullable String window, long closesAt) {
    static final Agenda EMPTY = new Agenda(null, 0, null, 0);

    /** Due at once, so that some server reads the game and works out the real one. */
    static final Agenda UNKNOWN = new Agenda(new Position.Cue("", false, false), 0, null, 0);

    /**
     * The agenda at a later position. What was already waiting keeps its time, so a private act never restarts a delay.
     * In a window bots answer at once, whether they pass or respond, so their timing tells nothing.
     */
    Agenda at(Position position, Timing timing, long now) {
        Position.Cue nextCue = position.cue().orElse(null);
        String nextWindow = position.deadline().orElse(null);
        long bots = nextCue == null
                ? 0
                : now + (nextCue.window() ? 0 : timing.botDelay().toMillis());
        long closes = nextWindow == null ? 0 : now + timing.window().toMillis();
        return new Agenda(
                nextCue,
                Objects.equals(cue, nextCue) ? Math.min(botsAt, bots) : bots,
                nextWindow,
                Objects.equals(window, nextWindow) ? Math.min(closesAt, closes) : closes);
    }

    Agenda withoutBots() {
        return new Agenda(null, 0, window, closesAt);
    }

    boolean botsComeFirst() {
        return cue != null && (window == null || botsAt <= closesAt);
    }

    @Nullable
    Long due() {
        if (botsComeFirst()) return botsAt;
        return window == null ? null : closesAt;
    }
}
