package org.sietch.host.rooms;

import java.util.List;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;
import org.sietch.host.util.Json;
import org.sietch.kernel.Seat;
import org.sietch.kernel.engine.ViewJson;

/** What one listener has been sent, so that it is sent only what is new to it, and otherwise nothing. */
final class Feed {
    private final Caller caller;
    private final Listener listener;
    private final boolean changesOnly;
    private @Nullable Summary room;
    private String roomJson = "";
    private ViewJson sections = ViewJson.EMPTY;
    private long revision;
    private int lines;
    private int rewinds;
    private long latestMessage;
    private int messages;

    Feed(Caller caller, Listener listener, boolean changesOnly) {
        this.caller = caller;
        this.listener = listener;
        this.changesOnly = changesOnly;
    }

    Caller caller() {
        return caller;
    }

    void push(Summary roomNow) {
        if (note(roomNow)) listener.send("{\"room\":" + roomJson + "}");
    }

    void push(Summary roomNow, Position position, @Nullable Seat viewer, @Nullable Long closesIn) {
        Position.Mark mark = position.mark(viewer);
        if (!note(roomNow) && mark.revision() == revision) return;
        ViewJson now = position.sections(viewer);
        List<String> kept = sections.sameAsIn(now);
        listener.send("{\"room\":" + roomJson + ",\"view\":"
                + position.view(viewer, rewinds == position.rewinds() ? lines : 0, kept)
                + (kept.isEmpty() ? "" : ",\"kept\":" + Json.write(kept))
                + (closesIn == null ? "" : ",\"closesIn\":" + closesIn) + "}");
        if (changesOnly) sections = now;
        revision = mark.revision();
        lines = mark.lines();
        rewinds = position.rewinds();
    }

    /** Looks for messages that this listener has not had, if the room's latest is a new one. */
    void push(long latest, IntFunction<List<Talk.Message>> unsent) {
        if (latest == latestMessage) return;
        List<Talk.Message> news = unsent.apply(messages);
        latestMessage = latest;
        if (news.isEmpty()) return;
        messages = news.get(news.size() - 1).n() + 1;
        listener.send("{\"room\":" + roomJson + ",\"chat\":" + Json.write(news) + "}");
    }

    /** True if the room has changed. */
    private boolean note(Summary roomNow) {
        if (roomNow.equals(room)) return false;
        room = roomNow;
        roomJson = Json.write(roomNow);
        return true;
    }
}
