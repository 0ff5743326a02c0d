package org.sietch.host.http;

import io.netty.handler.codec.http.HttpResponseStatus;
import io.vertx.core.Future;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.ext.web.RoutingContext;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;
import org.sietch.host.rooms.Problem;
import org.sietch.host.store.StoreException;
import org.sietch.host.util.Json;

/** Writes JSON replies, and every failure as RFC 9457 problem details. */
final class Replies {
    /** The key under which a route that takes larger bodies notes its limit. */
    static final String BODY_LIMIT = "body-limit";

    private static final Logger LOG = Logger.getLogger(Replies.class.getName());
    private static final long LINGER_MILLIS = 500;

    record Details(String type, String title, int status, String detail) {}

    private Replies() {}

    static void json(RoutingContext request, int status, String json) {
        request.response()
                .setStatusCode(status)
                .putHeader(HttpHeaders.CONTENT_TYPE, "application/json")
                .putHeader(HttpHeaders.CACHE_CONTROL, "no-store")
                .end(json);
    }

    /** Comes back to the request's event loop with a room's answer. */
    static <T> Future<T> awaiting(RoutingContext request, CompletableFuture<T> answer) {
        return Future.fromCompletionStage(answer, request.vertx().getOrCreateContext())
                .onFailure(request::fail);
    }

    static void json(RoutingContext request, CompletableFuture<String> answer) {
        awaiting(request, answer).onSuccess(json -> json(request, 200, json));
    }

    /** For work that reads or writes the store outside any room. */
    static void blocking(RoutingContext request, int status, Callable<Object> work) {
        request.vertx()
                .executeBlocking(() -> Json.write(work.call()), false)
                .onSuccess(json -> json(request, status, json))
                .onFailure(request::fail);
    }

    static void failure(RoutingContext request, int status) {
        HttpServerResponse response = request.response();
        if (response.headWritten() || response.closed()) return;
        Throwable thrown = request.failure();
        boolean routing = status >= 400 && status < 500 && !(thrown instanceof Problem);
        Problem problem = routing ? new Problem(status, words(request, status)) : explain(thrown);
        if (problem.status() == 401) response.putHeader("WWW-Authenticate", "Bearer");
        if (status == 413) hangUp(request);
        String title = HttpResponseStatus.valueOf(problem.status()).reasonPhrase();
        response.setStatusCode(problem.status())
                .putHeader(HttpHeaders.CONTENT_TYPE, "application/problem+json")
                .putHeader(HttpHeaders.CACHE_CONTROL, "no-store")
                .end(Json.write(new Details("about:blank", title, problem.status(), problem.detail())));
    }

    /** What a client may be told of a failure. Anything unexpected goes to the log instead. */
    static Problem explain(@Nullable Throwable thrown) {
        if (thrown instanceof Problem problem) return problem;
        if (thrown instanceof StoreException store) {
            LOG.severe("A request was refused, because the database failed: " + store.getMessage());
            return Problem.unavailable("The server cannot use its database just now. "
                    + (store.uncertain()
                            ? "The request may have been stored: send it again with the same Idempotency-Key."
                            : "Nothing was changed."));
        }
        LOG.log(Level.SEVERE, "A request failed", thrown);
        return new Problem(500, "The server failed. Its log has the cause.");
    }

    /** Spares the server the rest of a body. Closing at once could reset the connection before the reply is read. */
    private static void hangUp(RoutingContext request) {
        request.response().putHeader(HttpHeaders.CONNECTION, "close");
        request.vertx()
                .setTimer(LINGER_MILLIS, timer -> request.request().connection().close());
    }

    private static String words(RoutingContext request, int status) {
        return switch (status) {
            case 404 -> "There is nothing at this path.";
            case 405 -> "This path does not take " + request.request().method() + ".";
            case 413 -> "A body may have at most " + request.get(BODY_LIMIT, Limits.MAX_BODY_BYTES) + " bytes.";
            default -> "The request's path, query, headers or encoding cannot be read.";
        };
    }
}
