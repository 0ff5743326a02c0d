package org.sietch.host.rooms;

import java.time.Duration;
import org.jspecify.annotations.Nullable;
import org.sietch.kernel.Seat;

/** What one listener has been sent, so that it is sent only what is new to it, and otherwise nothing. */
final class Feed {
    private final Caller caller;
    private final Listener listener;
    private String room = "";
    private long revision;
    private int lines;

    Feed(Caller caller, Listener listener) {
        this.caller = caller;
        this.listener = listener;
    }

    Caller caller() {
        return caller;
    }

    void push(String roomNow) {
        if (!roomNow.equals(room)) listener.send("{\"room\":" + roomNow + "}");
        room = roomNow;
    }

    void push(String roomNow, Position position, @Nullable Seat viewer, @Nullable Duration closesIn) {
        Position.Mark mark = position.mark(viewer);
        if (roomNow.equals(room) && mark.revision() == revision) return;
        String clock = closesIn == null ? "" : ",\"closesIn\":" + closesIn.toMillis();
        listener.send("{\"room\":" + roomNow + ",\"view\":" + position.view(viewer, lines) + clock + "}");
        room = roomNow;
        revision = mark.revision();
        lines = mark.lines();
    }
}
