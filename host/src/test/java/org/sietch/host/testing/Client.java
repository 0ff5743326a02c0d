package org.sietch.host.testing;

import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.MissingNode;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import org.awaitility.core.ThrowingRunnable;

/** Talks to a test's own server. The address is a supplier because a restart changes the port. */
public final class Client {
    public static final Duration PATIENCE = Duration.ofMinutes(2);
    static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    private final Supplier<URI> address;

    public Client(Supplier<URI> address) {
        this.address = address;
    }

    /** Waits for something that the server does in its own time. The limit only keeps a failure from hanging. */
    public static void eventually(ThrowingRunnable assertion) {
        await().atMost(PATIENCE)
                .pollInSameThread()
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(20))
                .untilAsserted(assertion);
    }

    /** JSON written with single quotes, which need no escapes in Java. */
    public static String json(String singleQuoted) {
        return singleQuoted.replace('\'', '"');
    }

    public URI address() {
        return address.get();
    }

    public Reply get(String path, String token) {
        return send("GET", path, token, null);
    }

    public Reply send(String method, String path, String token, String body, String... headers) {
        return sendAsync(method, path, token, body, headers).join();
    }

    public CompletableFuture<Reply> sendAsync(
            String method, String path, String token, String body, String... headers) {
        return sendBytes(method, path, token, body == null ? null : body.getBytes(StandardCharsets.UTF_8), headers);
    }

    public Reply upload(String adminToken, byte[] jar) {
        return sendBytes("POST", "/api/admin/bundles", adminToken, jar).join();
    }

    public CompletableFuture<Reply> sendBytes(
            String method, String path, String token, byte[] body, String... headers) {
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(address() + path))
                .timeout(PATIENCE)
                .method(
                        method,
                        body == null
                                ? HttpRequest.BodyPublishers.noBody()
                                : HttpRequest.BodyPublishers.ofByteArray(body));
        if (token != null) request.header("Authorization", "Bearer " + token);
        if (headers.length > 0) request.headers(headers);
        return HTTP.sendAsync(request.build(), HttpResponse.BodyHandlers.ofString())
                .thenApply(response -> new Reply(response.statusCode(), response.headers(), response.body()));
    }

    public Reply tryCreate(String singleQuoted) {
        return send("POST", "/api/rooms", null, json(singleQuoted));
    }

    public TestRoom create(String singleQuoted) {
        return new TestRoom(this, tryCreate(singleQuoted).expect(201));
    }

    /** The entry of {@code /api/profiles} with this id, or a missing node. */
    public JsonNode profile(String id) {
        return entry(get("/api/profiles", null), "id", id);
    }

    /** The first entry of {@code /api/admin/bundles} with this value in a field, or a missing node. */
    public JsonNode bundle(String adminToken, String field, String value) {
        return entry(get("/api/admin/bundles", adminToken), field, value);
    }

    private static JsonNode entry(Reply list, String field, String value) {
        for (JsonNode entry : list.expect(200)) {
            if (entry.path(field).asText().equals(value)) return entry;
        }
        return MissingNode.getInstance();
    }
}
