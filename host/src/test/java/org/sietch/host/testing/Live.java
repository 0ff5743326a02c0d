package org.sietch.host.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.URI;
import java.net.http.WebSocket;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.sietch.host.util.Json;

/** A WebSocket to a room, which keeps what it receives. */
public final class Live implements WebSocket.Listener, AutoCloseable {
    private final BlockingQueue<JsonNode> messages = new LinkedBlockingQueue<>();
    private final CompletableFuture<String> closed = new CompletableFuture<>();
    private final StringBuilder partial = new StringBuilder();
    private final WebSocket socket;

    public Live(Client client, String path, String... header) {
        WebSocket.Builder builder = Client.HTTP.newWebSocketBuilder();
        if (header.length > 0) builder.header(header[0], header[1]);
        socket = builder.buildAsync(URI.create("ws://" + client.address().getAuthority() + path), this)
                .join();
    }

    public Live say(String text) {
        socket.sendText(text, true).join();
        return this;
    }

    public JsonNode next() {
        Client.eventually(() -> assertThat(messages).isNotEmpty());
        return messages.remove();
    }

    /** Waits for the server to close it, and returns the code and the reason. */
    public String closure() {
        return closed.orTimeout(Client.PATIENCE.toSeconds(), TimeUnit.SECONDS).join();
    }

    @Override
    public CompletionStage<?> onText(WebSocket from, CharSequence text, boolean last) {
        partial.append(text);
        if (last) {
            messages.add(Json.read(partial.toString(), JsonNode.class));
            partial.setLength(0);
        }
        from.request(1);
        return null;
    }

    @Override
    public CompletionStage<?> onClose(WebSocket from, int code, String reason) {
        closed.complete(code + " " + reason);
        return null;
    }

    @Override
    public void close() {
        socket.abort();
    }
}
