package org.sietch.host.http;

import io.netty.channel.Channel;
import io.vertx.core.Vertx;
import io.vertx.core.buffer.Buffer;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.ServerWebSocket;
import io.vertx.ext.web.RoutingContext;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.sietch.host.rooms.Caller;
import org.sietch.host.rooms.Listener;
import org.sietch.host.rooms.Problem;
import org.sietch.host.rooms.Rooms;

/** One viewer's WebSocket. A refusal closes it with 4000 plus the HTTP status that the refusal would have had. */
final class LiveSocket implements Listener {
    private static final long HELLO_MILLIS = 10_000;
    private static final long PING_MILLIS = 30_000;

    /** In characters, besides the message that passes it. */
    private static final long MAX_UNREAD = 256 * 1024;

    /** In UTF-8, with room for a frame's header. */
    private static final int MOST_BYTES_PER_CHARACTER = 4;

    /** How long a peer has to read why it is sent away. */
    private static final long FAREWELL_MILLIS = 2000;

    /** A close frame has room for 123 bytes. */
    private static final int MAX_REASON = 120;

    private final Vertx vertx;
    private final ServerWebSocket socket;
    private final Channel channel;
    private final Rooms rooms;
    private final String room;
    private final AtomicLong unread = new AtomicLong();
    private final AtomicBoolean dismissed = new AtomicBoolean();
    private boolean greeted;

    private record Greeting(Caller caller, boolean changesOnly) {}

    private LiveSocket(RoutingContext request, ServerWebSocket socket, Channel channel, Rooms rooms) {
        vertx = request.vertx();
        room = request.pathParam("room");
        this.socket = socket;
        this.channel = channel;
        this.rooms = rooms;
    }

    static void accept(RoutingContext request, Rooms rooms, Callers callers, Clients clients, Limits limits) {
        if (!request.request().canUpgradeToWebSocket()) throw Problem.malformed("This path is a WebSocket.");
        requireKnownOrigin(request, limits.origins());
        Caller byHeader = request.request().headers().contains(HttpHeaders.AUTHORIZATION) ? callers.of(request) : null;
        Channel channel = Channels.of(request.request().connection());
        Runnable release = clients.socket(request);
        channel.closeFuture().addListener(closed -> release.run());
        request.request()
                .toWebSocket()
                .onFailure(refused -> Channels.drop(channel))
                .onSuccess(socket -> {
                    LiveSocket live = new LiveSocket(request, socket, channel, rooms);
                    live.listen(callers);
                    if (byHeader != null) live.join(() -> new Greeting(byHeader, false));
                });
    }

    /** A browser names the page that opens a socket, and lets any page do so. Other clients name none. */
    private static void requireKnownOrigin(RoutingContext request, List<String> others) {
        String origin = request.request().getHeader(HttpHeaders.ORIGIN);
        if (origin == null) return;
        String host = request.request().getHeader(HttpHeaders.HOST);
        if (Stream.concat(Stream.of("http://" + host, "https://" + host), others.stream())
                .noneMatch(origin::equalsIgnoreCase))
            throw Problem.forbidden("A page from another origin may not open this socket.");
    }

    private void listen(Callers callers) {
        long hello = vertx.setTimer(HELLO_MILLIS, timer -> {
            if (!greeted) dismiss(new Problem(408, "Send a token, or {} to watch, as the first message."));
        });
        // Proxies close a quiet connection, and a game can be quiet for a long time.
        long ping = vertx.setPeriodic(PING_MILLIS, timer -> socket.writePing(Buffer.buffer()));
        socket.textMessageHandler(text -> join(() -> {
            Body body = Body.parse(text).only("token", "changesOnly");
            return new Greeting(
                    callers.holding(body.optionalText("token")), body.has("changesOnly") && body.flag("changesOnly"));
        }));
        // Each ping is answered, so a peer that sends them and reads nothing would pile the answers up.
        socket.frameHandler(frame -> {
            if (channel.bytesBeforeWritable() > MOST_BYTES_PER_CHARACTER * unread.get()) Channels.drop(channel);
        });
        socket.exceptionHandler(broken -> socket.close());
        channel.closeFuture().addListener(closed -> {
            vertx.cancelTimer(hello);
            vertx.cancelTimer(ping);
            rooms.leave(room, this);
        });
    }

    @SuppressWarnings("FutureReturnValueIgnored") // its failure is handled by the last stage
    private void join(Supplier<Greeting> reading) {
        if (greeted) return;
        greeted = true;
        try {
            Greeting greeting = reading.get();
            rooms.ask(room, found -> {
                        found.join(greeting.caller(), this, greeting.changesOnly());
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
        if (dismissed.get()) return;
        int length = json.length();
        if (unread.getAndAdd(length) > MAX_UNREAD) {
            dismiss(Problem.overLimit("This connection is too far behind. Connect again."));
            return;
        }
        socket.writeTextMessage(json).onComplete(written -> unread.addAndGet(-length));
    }

    @Override
    public void dismiss(Problem why) {
        if (!dismissed.compareAndSet(false, true)) return;
        String ascii = why.detail().replaceAll("[^ -~]", "?");
        socket.close((short) (4000 + why.status()), ascii.substring(0, Math.min(ascii.length(), MAX_REASON)));
        long farewell = vertx.setTimer(FAREWELL_MILLIS, timer -> Channels.drop(channel));
        channel.closeFuture().addListener(closed -> vertx.cancelTimer(farewell));
        rooms.leave(room, this);
    }
}
