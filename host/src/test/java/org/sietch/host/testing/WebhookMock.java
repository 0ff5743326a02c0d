package org.sietch.host.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.sietch.host.util.Json;

/** Stands in for Discord or Slack on a free loopback port, and keeps what is posted to it. */
public final class WebhookMock implements AutoCloseable {
    private final Queue<JsonNode> posts = new ConcurrentLinkedQueue<>();
    private final HttpServer server;
    private volatile String redirect;
    private volatile boolean silent;

    public WebhookMock() throws IOException {
        server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", exchange -> {
            String body = new String(exchange.getRequestBody().readAllBytes(), StandardCharsets.UTF_8);
            posts.add(Json.read(body.isEmpty() ? "{}" : body, JsonNode.class));
            if (silent) return;
            if (redirect != null) exchange.getResponseHeaders().add("Location", redirect);
            exchange.sendResponseHeaders(redirect == null ? 204 : 307, -1);
            exchange.close();
        });
        server.start();
    }

    public String origin() {
        return "http://127.0.0.1:" + server.getAddress().getPort();
    }

    public void redirectTo(String url) {
        redirect = url;
    }

    public void neverAnswer() {
        silent = true;
    }

    public JsonNode next() {
        Client.eventually(() -> assertThat(posts).isNotEmpty());
        return posts.remove();
    }

    public List<JsonNode> unread() {
        return List.copyOf(posts);
    }

    @Override
    public void close() {
        server.stop(0);
    }
}
