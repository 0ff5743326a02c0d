package org.sietch.host;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.sietch.host.http.Limits;
import org.sietch.host.testing.Client;
import org.sietch.host.testing.Reply;

class HttpTest extends HostTest {
    @Test
    void thePageIsServedAtItsOwnPathsUnderAStrictPolicy() {
        Reply home = client.get("/", null);

        assertThat(home.status()).isEqualTo(200);
        assertThat(home.headers().firstValue("Content-Type").orElseThrow()).startsWith("text/html");
        assertThat(home.headers().firstValue("Content-Security-Policy").orElseThrow())
                .startsWith("default-src 'none'; script-src 'self';")
                .doesNotContain("unsafe", "*");
        assertThat(client.get("/rooms/abc", null).body()).isEqualTo(home.body());
        assertThat(client.get("/admin", null).body()).isEqualTo(home.body());
        client.get("/org/sietch/host/Server.class", null).refused(404, "nothing at this path");
    }

    @Test
    void everyErrorIsProblemDetails() {
        client.get("/health", null).expect(200);
        client.get("/api/nothing", null).refused(404, "nothing at this path");
        client.get("/api/rooms/nowhere/view", null).refused(404, "no such room");
        client.send("DELETE", "/api/profiles", null, null).refused(405, "DELETE");
        client.send("GET", game().path("/view"), null, null, "Authorization", "Basic abc")
                .refused(401, "Bearer");
    }

    @Test
    void aBodyIsReadAsJsonEvenWhenCurlCallsItAForm() {
        String body = Client.json("{'profile':'toy','rules':'basic','seats':[{},{}]}") + " ".repeat(2000);

        client.send("POST", "/api/rooms", null, body, "Content-Type", "application/x-www-form-urlencoded")
                .expect(201);
    }

    @Test
    void anOversizedBodyIsRefusedBeforeItIsSent() throws IOException {
        client.send("POST", "/api/rooms", null, " ".repeat(Limits.MAX_BODY_BYTES + 1))
                .refused(413, "32768 bytes");

        try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), server.port())) {
            socket.setSoTimeout((int) Client.PATIENCE.toMillis());
            socket.getOutputStream()
                    .write("POST /api/rooms HTTP/1.1\r\nHost: test\r\nContent-Length: 1000000\r\n\r\n"
                            .getBytes(StandardCharsets.US_ASCII));

            assertThat(new String(socket.getInputStream().readAllBytes(), StandardCharsets.US_ASCII))
                    .startsWith("HTTP/1.1 413");
        }
    }

    @Test
    void theOpenApiDocumentListsExactlyTheRoutes() {
        JsonNode document = client.get("/api/openapi.json", null).expect(200);
        List<String> described = new ArrayList<>();
        for (Map.Entry<String, JsonNode> path : document.get("paths").properties()) {
            String pattern = path.getKey().replaceAll("\\{(\\w+)}", ":$1");
            path.getValue()
                    .fieldNames()
                    .forEachRemaining(method -> described.add(method.toUpperCase(Locale.ROOT) + " " + pattern));
        }

        assertThat(described).containsExactlyInAnyOrderElementsOf(server.routes());
        assertThat(document.findValuesAsText("$ref"))
                .isNotEmpty()
                .noneMatch(ref -> document.at(ref.substring(1)).isMissingNode());
    }
}
