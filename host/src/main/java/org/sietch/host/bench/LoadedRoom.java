package org.sietch.host.bench;

import io.vertx.core.CompositeFuture;
import io.vertx.core.Future;
import io.vertx.core.Promise;
import io.vertx.core.http.HttpClient;
import io.vertx.core.http.HttpClientResponse;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.HttpResponseExpectation;
import io.vertx.core.http.WebSocketClient;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.sietch.host.util.Json;

/** The six people of one room under load. Only one event loop touches it. */
final class LoadedRoom {
    private static final String REVISION = "\"revision\":";

    private final Script script;
    private final String path;
    private final List<Socket> sockets =
            Stream.generate(Socket::new).limit(Script.SEATS).toList();
    private int next;
    private boolean waiting;

    /** What one seat has been pushed. */
    private static final class Socket {
        long revision;
        long pushedAt;
        long wanted = 1;
        boolean open;
        Promise<Long> arrival = Promise.promise();

        void receive(String push) {
            open = true;
            revision = revision(push);
            pushedAt = System.nanoTime();
            if (revision >= wanted) arrival.tryComplete(pushedAt);
        }

        /** When a revision arrived, or will. */
        Future<Long> arrivalOf(long number, long sentAt) {
            if (revision >= number) return Future.succeededFuture(pushedAt > sentAt ? pushedAt : System.nanoTime());
            wanted = number;
            arrival = Promise.promise();
            return arrival.future();
        }
    }

    LoadedRoom(Script script, String id, int played) {
        this.script = script;
        path = "/api/rooms/" + id;
        next = played;
    }

    /** Done once every seat has its first view. */
    CompositeFuture connect(WebSocketClient client) {
        return Future.all(IntStream.range(0, Script.SEATS)
                .mapToObj(seat -> client.connect(path + "/live").compose(socket -> {
                    Socket state = sockets.get(seat);
                    socket.exceptionHandler(broken -> socket.close());
                    socket.textMessageHandler(state::receive).closeHandler(closed -> {
                        state.open = false;
                        state.arrival.tryFail("The socket was closed: " + socket.closeReason());
                    });
                    socket.writeTextMessage(
                            Json.write(Map.of("token", script.tokens().get(seat), "changesOnly", true)));
                    return state.arrival.future();
                }))
                .toList());
    }

    int openSockets() {
        return (int) sockets.stream().filter(socket -> socket.open).count();
    }

    boolean isReady() {
        return !waiting && next < script.inputs().size();
    }

    /** Gives the nanoseconds until the push. A room whose action fails sends no more. */
    Future<Long> act(HttpClient http) {
        int input = next++;
        int seat = script.seat(input);
        long sentAt = System.nanoTime();
        waiting = true;
        return http.request(HttpMethod.POST, path + "/actions")
                .compose(request -> request.putHeader(
                                "Authorization", "Bearer " + script.tokens().get(seat))
                        .putHeader("Idempotency-Key", "action-" + input)
                        .send(script.body(input))
                        .expecting(HttpResponseExpectation.SC_OK)
                        .compose(HttpClientResponse::body))
                .compose(reply -> sockets.get(seat).arrivalOf(revision(reply.toString()), sentAt))
                .map(arrivedAt -> arrivedAt - sentAt)
                .onSuccess(delay -> waiting = false);
    }

    /** Parsing whole pushes would take more of the machine than the server does. */
    private static long revision(String json) {
        int start = json.indexOf(REVISION);
        if (start < 0) return 0;
        start += REVISION.length();
        int end = start;
        while (Character.isDigit(json.charAt(end))) end++;
        return Long.parseLong(json, start, end, 10);
    }
}
