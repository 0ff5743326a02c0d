package org.sietch.host;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.ShrinkingMode;
import net.jqwik.api.lifecycle.AfterProperty;
import net.jqwik.api.lifecycle.BeforeProperty;
import org.sietch.host.testing.Client;
import org.sietch.host.testing.Reply;
import org.sietch.host.testing.TestRoom;
import org.sietch.host.util.Folders;
import org.sietch.host.util.Json;

/** Seeded damage to what clients send and to what is stored. Nothing gets a 500. */
class MalformedInputTest {
    private final HostTest host = new HostTest() {};
    private TestRoom room;

    /** Replaces or removes one node of a JSON document, or cuts its text short. */
    record Damage(int where, String value, boolean cut) {
        String to(String json) {
            if (cut) return json.substring(0, where % json.length()) + (value.length() % 2 == 0 ? value : "");
            JsonNode document = Json.read(json, JsonNode.class);
            List<Consumer<JsonNode>> slots = new ArrayList<>();
            collect(document, slots);
            slots.get(where % slots.size())
                    .accept(
                            value.isEmpty()
                                    ? null
                                    : Json.read("[" + value + "]", JsonNode.class)
                                            .get(0));
            return document.toString();
        }

        private static void collect(JsonNode node, List<Consumer<JsonNode>> slots) {
            if (node instanceof ObjectNode object) {
                object.fieldNames()
                        .forEachRemaining(key -> slots.add(value -> {
                            if (value == null) object.remove(key);
                            else object.set(key, value);
                        }));
            } else if (node instanceof ArrayNode array) {
                IntStream.range(0, array.size())
                        .forEach(index -> slots.add(value -> {
                            if (value == null) array.remove(index);
                            else array.set(index, value);
                        }));
            }
            node.forEach(child -> collect(child, slots));
        }
    }

    @Provide
    Arbitrary<Damage> damage() {
        Arbitrary<String> values = Arbitraries.oneOf(
                Arbitraries.of(
                        "",
                        "null",
                        "true",
                        "-1",
                        "0",
                        "1.5",
                        "1e400",
                        "99999999999",
                        "[]",
                        "{}",
                        "[null]",
                        "[[1]]",
                        "{\"a\":null}",
                        "\"\"",
                        "\"\\u0000\"",
                        "\"\\ud800\"",
                        "\"red\""),
                Arbitraries.strings().ofMaxLength(8).map(Json::write));
        return Combinators.combine(
                        Arbitraries.randomValue(random -> random.nextInt(100_000)),
                        values,
                        Arbitraries.of(true, false, false, false, false))
                .as(Damage::new);
    }

    @BeforeProperty
    void start() throws IOException {
        host.folder = Files.createTempDirectory("sietch");
        host.startServer();
        room = host.game();
    }

    @AfterProperty
    void stop() throws IOException {
        host.stopServer();
        Folders.delete(host.folder);
    }

    @Property(tries = 200, seed = "1", shrinking = ShrinkingMode.OFF)
    void aDamagedRequestIsRefusedOrHarmless(@ForAll("damage") Damage damage) {
        String admin = "/api/admin/rooms/" + room.id();
        List<List<String>> requests = List.of(
                List.of(
                        "POST",
                        room.path("/actions"),
                        room.token(0),
                        "{'type':'explode','event':'0-a0','word':'hello'}"),
                List.of("POST", room.path("/drafts"), room.token(0), "{'type':'take','event':'0-0','amount':1}"),
                List.of(
                        "POST",
                        "/api/rooms",
                        "",
                        "{'profile':'open','rules':'basic','pace':'timed','modules':['crowd'],'seats':[{'faction':'red','position':1},{'bot':'eager'},{}]}"),
                List.of("PUT", admin + "/seats/2", HostTest.ADMIN, "{'bot':null}"),
                List.of("POST", admin + "/upgrade", HostTest.ADMIN, "{'dryRun':true,'rewind':false}"));
        for (List<String> request : requests) {
            String token = request.get(2).isEmpty() ? null : request.get(2);
            Reply reply =
                    host.client.send(request.get(0), request.get(1), token, damage.to(Client.json(request.get(3))));
            assertThat(reply.status()).as(reply.body()).isLessThan(500);
        }
    }

    @Property(tries = 200, seed = "2", shrinking = ShrinkingMode.OFF)
    void aDamagedSaveOpensOrParksItsRoomAlone(@ForAll("damage") Damage damage, @ForAll("columns") String column)
            throws SQLException {
        if (room.view(0).get("total").asInt() == 0)
            room.playUntil(() -> room.view(0).get("turn").asInt() == 2);
        String table = column.equals("charter") ? "rooms" : column.equals("json") ? "lines" : "games";
        String whole = host.sql("SELECT " + column + " FROM " + table).get(0);
        String charter = host.sql("SELECT charter FROM rooms").get(0);
        String memo = host.sql("SELECT memo FROM games").get(0);

        store(table, column, damage.to(whole));
        for (String path : List.of("", "/view", "/catalog", "/suggestion"))
            assertThat(room.get(path, 0).status()).as(path).isIn(200, 204, 401, 409, 503);
        assertThat(host.admin("GET", "/rooms", null).status()).isEqualTo(200);

        store(table, column, whole);
        store("games", "memo", memo);
        store("rooms", "charter", charter);
        assertThat(room.state()).isEqualTo("running");
    }

    @Provide
    Arbitrary<String> columns() {
        return Arbitraries.of("save", "save", "save", "memo", "charter", "json");
    }

    private void store(String table, String column, String value) throws SQLException {
        String hex = HexFormat.of().formatHex(value.getBytes(StandardCharsets.UTF_8));
        host.sql("UPDATE " + table + " SET " + column + " = CAST(x'" + hex + "' AS TEXT)"
                + (table.equals("lines") ? " WHERE n = 0" : ""));
        host.sql("UPDATE rooms SET version = version + 1");
        host.server.rooms().allChanged();
    }
}
