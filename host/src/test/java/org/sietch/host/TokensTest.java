package org.sietch.host;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.logging.Handler;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import java.util.logging.SimpleFormatter;
import org.junit.jupiter.api.Test;
import org.sietch.host.testing.Client;
import org.sietch.host.testing.Live;
import org.sietch.host.testing.TestRoom;

/** Every route of the OpenAPI document, which another test holds to the router, with every kind of token. */
class TokensTest extends HostTest {
    private static final Map<String, String> BODIES = Map.ofEntries(
            Map.entry("actions", "{'type':'take','event':'0-0','amount':1}"),
            Map.entry("drafts", "{'type':'take','event':'0-0'}"),
            Map.entry("{room}", "{'listed':true}"),
            Map.entry("{seat}", "{'bot':null}"),
            Map.entry("claim", "{}"),
            Map.entry("webhook", "{'url':'none','format':'slack'}"),
            Map.entry("chat", "{'text':'hi'}"),
            Map.entry("notes", "{'text':'hi','revision':0}"),
            Map.entry("bookmark", "{'lines':0,'messages':0}"),
            Map.entry("undo", "{'answer':1}"),
            Map.entry("votes", "{'request':1,'agree':true}"),
            Map.entry("upgrade", "{'dryRun':false}"));

    /** Any other route must name the tokens that it takes. */
    private static final List<String> FOR_ANYONE = List.of(
            "/health",
            "/api/openapi.json",
            "/api/profiles",
            "/api/bots",
            "/api/rooms",
            "/api/my-rooms",
            "/api/webhook-hosts");

    @Test
    void everyRouteRefusesEveryWrongKindOfTokenAndNoneReachesTheLog() throws SQLException {
        TestRoom running = game();
        TestRoom lobby = room("open", PEOPLE);
        TestRoom stranger = game();
        List<String> stored = sql("SELECT version || charter FROM rooms ORDER BY id");
        JsonNode paths = client.get("/api/openapi.json", null).expect(200).get("paths");
        List<String> tokens = new ArrayList<>(List.of(ADMIN));
        Recorder log = new Recorder();
        int refused = 0;

        try (log) {
            for (TestRoom room : List.of(running, lobby)) {
                Map<String, String> kinds = new LinkedHashMap<>(Map.of(
                        "seat",
                        room.token(RED),
                        "host",
                        room.hostToken(),
                        "admin",
                        ADMIN,
                        "guess",
                        "a-guessed-token",
                        "another room's seat",
                        stranger.token(RED),
                        "another room's host",
                        stranger.hostToken()));
                tokens.addAll(kinds.values());
                kinds.put("none", null);
                for (Map.Entry<String, JsonNode> path : paths.properties()) {
                    if (FOR_ANYONE.contains(path.getKey())) continue;
                    for (Map.Entry<String, JsonNode> method : path.getValue().properties()) {
                        List<String> allowed = allowed(method.getValue());
                        for (Map.Entry<String, String> kind : kinds.entrySet()) {
                            if (allowed.contains(kind.getKey())) continue;
                            assertThat(status(room, method.getKey(), path.getKey(), kind.getValue()))
                                    .as("%s %s with the token of: %s", method.getKey(), path.getKey(), kind.getKey())
                                    .isIn(kind.getValue() == null ? List.of(401) : List.of(401, 403));
                            refused++;
                        }
                    }
                }
            }
            assertThat(sql("SELECT version || charter FROM rooms ORDER BY id")).isEqualTo(stored);
            running.act(RED, "explode", ON_PURPOSE).expect(503);
        }

        assertThat(refused).isGreaterThan(300);
        assertThat(sql("SELECT action FROM audit")).isEmpty();
        assertThat(log.text.toString()).contains("is parked").doesNotContain(tokens);
    }

    @Test
    void aTokenInAQueryStringIsRefused() {
        TestRoom room = game();
        for (String name : List.of("token", "access_token"))
            client.get(room.path("/view?" + name + "=" + room.token(RED)), null).refused(400, "Authorization header");
    }

    /** Where spectators may go, so may the room's host and the admin. */
    private static List<String> allowed(JsonNode operation) {
        assertThat(operation.path("security")).as(operation.toString()).isNotEmpty();
        List<String> kinds = new ArrayList<>();
        for (JsonNode way : operation.get("security")) {
            if (way.isEmpty()) kinds.addAll(List.of("none", "host", "admin"));
            way.fieldNames().forEachRemaining(kinds::add);
        }
        return kinds;
    }

    private int status(TestRoom room, String method, String pattern, String token) {
        String path = pattern.replace("{room}", room.id())
                .replace("{seat}", "0")
                .replace("{profile}", "open")
                .replace("{hash}", "abc");
        if (path.endsWith("/live"))
            return Integer.parseInt(new Live(client, path, "Authorization", "Bearer " + token)
                    .closure()
                    .substring(1, 4));
        String body = BODIES.get(pattern.substring(pattern.lastIndexOf('/') + 1));
        return client.send(method.toUpperCase(Locale.ROOT), path, token, body == null ? null : Client.json(body))
                .status();
    }

    private static final class Recorder extends Handler implements AutoCloseable {
        final List<String> text = new CopyOnWriteArrayList<>();

        Recorder() {
            Logger.getLogger("").addHandler(this);
        }

        @Override
        public void publish(LogRecord record) {
            text.add(new SimpleFormatter().format(record));
        }

        @Override
        public void flush() {}

        @Override
        public void close() {
            Logger.getLogger("").removeHandler(this);
        }
    }
}
