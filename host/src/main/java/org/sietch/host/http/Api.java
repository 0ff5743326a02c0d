package org.sietch.host.http;

import io.micrometer.core.instrument.Gauge;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.core.VertxOptions;
import io.vertx.core.file.FileSystemOptions;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpServer;
import io.vertx.core.http.HttpServerOptions;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import io.vertx.ext.web.handler.BodyHandler;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.sietch.host.admin.AdminToken;
import org.sietch.host.admin.BundleDesk;
import org.sietch.host.rooms.Lobby;
import org.sietch.host.rooms.Problem;
import org.sietch.host.rooms.Rooms;
import org.sietch.host.rooms.Services;
import org.sietch.host.util.SetupException;

/** The HTTP server. */
public final class Api implements AutoCloseable {
    /** Twice the time between a socket's pings. */
    private static final int IDLE_SECONDS = 60;

    private static final int DRAIN_SECONDS = 25;

    private final Vertx vertx;
    private final Router router;
    private final Clients clients;
    private @Nullable HttpServer server;

    public Api(
            Services services,
            Rooms rooms,
            BundleDesk bundles,
            AdminToken admin,
            Metrics metrics,
            Limits limits,
            Path cache) {
        vertx = Vertx.vertx(
                new VertxOptions().setFileSystemOptions(new FileSystemOptions().setFileCacheDir(cache.toString())));
        router = Router.router(vertx);
        clients = new Clients(limits);
        Gauge.builder("sietch.sockets", clients::openSockets).register(metrics.registry());
        Callers callers = new Callers(admin);
        AdminRoutes adminRoutes = new AdminRoutes(services, rooms, bundles, callers, clients);

        router.route().handler(Site::secure);
        router.route().handler(metrics::time);
        router.route().handler(this::admit);
        router.get("/api/rooms/:room/live")
                .handler(request -> LiveSocket.accept(request, rooms, callers, clients, limits));
        adminRoutes.mountBeforeBodies(router);
        router.route().handler(BodyHandler.create(false).setBodyLimit(Limits.MAX_BODY_BYTES));
        router.get("/health").handler(request -> {
            if (!rooms.storeWorks()) throw Problem.unavailable("The server cannot use its database.");
            Replies.json(request, 200, "{\"status\":\"ready\"}");
        });
        router.get("/metrics").handler(request -> {
            callers.admin(request);
            request.response()
                    .putHeader(HttpHeaders.CONTENT_TYPE, "text/plain; version=0.0.4; charset=utf-8")
                    .end(metrics.scrape());
        });
        String openApi = OpenApi.document();
        router.get("/api/openapi.json").handler(request -> Replies.json(request, 200, openApi));
        new RoomRoutes(new Lobby(services), rooms, callers, clients).mount(router);
        new TableRoutes(services, rooms, callers, clients).mount(router);
        adminRoutes.mount(router);
        Site.mount(router);
        router.route().failureHandler(request -> Replies.failure(request, request.statusCode()));
        for (int status : List.of(400, 404, 405))
            router.errorHandler(status, request -> Replies.failure(request, status));
    }

    private void admit(RoutingContext request) {
        // Otherwise a client that sends requests and reads no reply would pile the replies up here.
        if (request.response().writeQueueFull()) {
            Channels.drop(Channels.of(request.request().connection()));
            return;
        }
        clients.request(request);
        if (request.queryParams().names().stream()
                .anyMatch(name -> name.toLowerCase(Locale.ROOT).contains("token")))
            throw Problem.malformed("A token goes in the Authorization header. A query string ends up in logs.");
        // curl calls any body a form unless told otherwise, and decoding it as one would trip on a "%" in a text.
        request.request().headers().remove(HttpHeaders.CONTENT_TYPE);
        request.next();
    }

    /** Returns the port, which is a free one if 0 was asked for. */
    public int listen(String host, int port) {
        HttpServerOptions options = new HttpServerOptions()
                .setCompressionSupported(true)
                .setHttp2ClearTextEnabled(false)
                .setIdleTimeout(IDLE_SECONDS)
                // Deflating costs a third of a megabyte for each socket, and lets a small frame inflate to a huge one.
                .setPerFrameWebSocketCompressionSupported(false)
                .setPerMessageWebSocketCompressionSupported(false)
                .setMaxWebSocketMessageSize(Limits.MAX_BODY_BYTES);
        try {
            server = join(vertx.createHttpServer(options)
                    .connectionHandler(clients::connect)
                    .requestHandler(router)
                    .listen(port, host));
            return server.actualPort();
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
                .distinct()
                .toList();
    }

    private static <T> T join(Future<T> future) {
        return future.toCompletionStage().toCompletableFuture().join();
    }

    /** Takes no more connections, answers the requests under way, and tells sockets to connect again. */
    @Override
    public void close() {
        try {
            if (server != null) join(server.shutdown(DRAIN_SECONDS, TimeUnit.SECONDS));
        } finally {
            join(vertx.close());
        }
    }
}
