package org.sietch.host.http;

import io.vertx.core.Vertx;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.ServerWebSocket;
import io.vertx.ext.web.RoutingContext;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import org.sietch.host.rooms.Caller;
import org.sietch.host.rooms.Listener;
import org.sietch.host.rooms.Problem;
import org.sietch.host.rooms.Rooms;

/** One viewer's WebSocket. A refusal closes it with 4000 plus the HTTP status that the refusal would have had. */
final class LiveSocket implements Listener {
    private static final long HELLO_MILLIS = 10_000;
    private static final long PING_MILLIS = 30_000;
    private static final long MAX_UNREAD = 8 << 20;

    /** A close frame has room for 123 bytes. */
    private static final int MAX_REASON = 120;

    private final ServerWebSocket socket;
    private final Rooms rooms;
    private final String room;
    private final AtomicLong unread = new AtomicLong();
    private boolean greeted;

    private LiveSocket(ServerWebSocket socket, Rooms rooms, String room) {
        this.socket = socket;
        this.rooms = rooms;
        this.room = room;
    }

    static void accept(RoutingContext request, Rooms rooms, Callers callers) {
        if (!request.request().canUpgradeToWebSocket()) throw Problem.malformed("This path is a WebSocket.");
        Caller byHeader = request.request().headers().contains(HttpHeaders.AUTHORIZATION) ? callers.of(request) : null;
        request.request().toWebSocket().onSuccess(socket -> {
            LiveSocket live = new LiveSocket(socket, rooms, request.pathParam("room"));
            live.listen(request.vertx(), callers);
            if (byHeader != null) live.join(() -> byHeader);
        });
    }

    private void listen(Vertx vertx, Callers callers) {
        long hello = vertx.setTimer(HELLO_MILLIS, timer -> {
            if (!greeted) dismiss(new Problem(408, "Send a token, or {} to watch, as the first message."));
        });
        // Proxies close a quiet connection, and a game can be quiet for a long time.
        long ping = vertx.setPeriodic(PING_MILLIS, timer -> socket.writePing(Buffer.buffer()));
        socket.textMessageHandler(text ->
                join(() -> callers.holding(Body.parse(text).only("token").optionalText("token"))));
        socket.exceptionHandler(broken -> socket.close());
        socket.closeHandler(closed -> {
            vertx.cancelTimer(hello);
            vertx.cancelTimer(ping);
            rooms.leave(room, this);
        });
    }

    @SuppressWarnings("FutureReturnValueIgnored") // its failure is handled by the last stage
    private void join(Supplier<Caller> greeting) {
        if (greeted) return;
        greeted = true;
        try {
            Caller caller = greeting.get();
            rooms.ask(room, found -> {
                        found.join(caller, this);
                        return true;
                    })
                    .whenComplete((joined, failure) -> {
                        if (failure != null) dismiss(Replies.explain(failure));
                    });
        } catch (Problem malformed) {
            dismiss(malformed);
        }
    }

    @Override
    public void send(String json) {
        if (unread.getAndAdd(json.length()) > MAX_UNREAD) {
            dismiss(Problem.overLimit("This connection is too far behind. Connect again."));
            return;
        }
        socket.writeTextMessage(json).onComplete(written -> unread.addAndGet(-json.length()));
    }

    @Override
    public void dismiss(Problem why) {
        String ascii = why.detail().replaceAll("[^ -~]", "?");
        socket.close((short) (4000 + why.status()), ascii.substring(0, Math.min(ascii.length(), MAX_REASON)));
        rooms.leave(room, this);
    }
}
