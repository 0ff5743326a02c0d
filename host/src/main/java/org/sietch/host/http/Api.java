package org.sietch.host.http;

import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.core.VertxOptions;
import io.vertx.core.file.FileSystemOptions;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpServerOptions;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import io.vertx.ext.web.handler.BodyHandler;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.CompletionException;
import org.sietch.host.rooms.Lobby;
import org.sietch.host.rooms.Rooms;
import org.sietch.host.rooms.Services;
import org.sietch.host.util.Resources;
import org.sietch.host.util.SetupException;

/** The HTTP server. */
public final class Api implements AutoCloseable {
    public static final int MAX_BODY_BYTES = 32 * 1024;

    private final Vertx vertx;
    private final Router router;

    public Api(Services services, Rooms rooms, String adminHash, Path cache) {
        vertx = Vertx.vertx(
                new VertxOptions().setFileSystemOptions(new FileSystemOptions().setFileCacheDir(cache.toString())));
        router = Router.router(vertx);
        Callers callers = new Callers(adminHash);
        String openApi = Resources.text(Api.class, "openapi.json");

        router.route().handler(Site::secure);
        router.get("/api/rooms/:room/live").handler(request -> LiveSocket.accept(request, rooms, callers));
        router.route().handler(Api::takeAsJson);
        router.route().handler(BodyHandler.create(false).setBodyLimit(MAX_BODY_BYTES));
        router.get("/health").handler(request -> Replies.json(request, 200, "{\"status\":\"ready\"}"));
        router.get("/api/openapi.json").handler(request -> Replies.json(request, 200, openApi));
        new RoomRoutes(new Lobby(services), rooms, callers).mount(router);
        new AdminRoutes(services, rooms, callers).mount(router);
        Site.mount(router);
        router.route().failureHandler(request -> Replies.failure(request, request.statusCode()));
        for (int status : List.of(400, 404, 405))
            router.errorHandler(status, request -> Replies.failure(request, status));
    }

    /** curl calls any body a form unless told otherwise, and decoding it as one would trip on a "%" in a text. */
    private static void takeAsJson(RoutingContext request) {
        request.request().headers().remove(HttpHeaders.CONTENT_TYPE);
        request.next();
    }

    /** Returns the port, which is a free one if 0 was asked for. */
    public int listen(String host, int port) {
        HttpServerOptions options = new HttpServerOptions()
                .setCompressionSupported(true)
                .setHttp2ClearTextEnabled(false)
                .setMaxWebSocketMessageSize(MAX_BODY_BYTES);
        try {
            return join(vertx.createHttpServer(options).requestHandler(router).listen(port, host))
                    .actualPort();
        } catch (CompletionException e) {
            Throwable cause = Objects.requireNonNullElse(e.getCause(), e);
            throw new SetupException("Cannot listen on " + host + ":" + port + ": " + cause.getMessage(), cause);
        }
    }

    /** Every route of the API, such as {@code GET /api/rooms/:room}. */
    public List<String> routes() {
        return router.getRoutes().stream()
                .filter(route -> route.getPath() != null && route.methods() != null)
                .flatMap(route -> route.methods().stream().map(method -> method + " " + route.getPath()))
                .toList();
    }

    private static <T> T join(Future<T> future) {
        return future.toCompletionStage().toCompletableFuture().join();
    }

    @Override
    public void close() {
        join(vertx.close());
    }
}
