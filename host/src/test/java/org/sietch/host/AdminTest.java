package org.sietch.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.host.testing.Client.json;

import com.fasterxml.jackson.databind.JsonNode;
import java.sql.SQLException;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.sietch.host.rooms.Timing;
import org.sietch.host.testing.Client;
import org.sietch.host.testing.Live;
import org.sietch.host.testing.TestRoom;

class AdminTest extends HostTest {
    @Test
    void anUploadedJarIsOfferedUntilItIsRetiredAndBothOutlastARestart() {
        TestRoom old = game();
        JsonNode uploaded = upload(ToyJar.base().version("1.1.0"));
        assertThat(uploaded.get("state").asText()).isEqualTo("active");
        restart(PROMPT);
        TestRoom fresh = game();

        String retired = "/bundles/" + uploaded.get("hash").asText() + "/retired";
        JsonNode status = admin("PUT", retired, null).expect(200);
        assertThat(status.get("state").asText()).isEqualTo("retired");
        assertThat(status.get("rooms")).map(JsonNode::asText).containsExactly(fresh.id());
        restart(PROMPT);
        assertThat(Stream.of(old, fresh, game()).map(AdminTest::edition)).containsExactly("1.0.0", "1.1.0", "1.0.0");

        admin("DELETE", retired, null).expect(200);
        assertThat(edition(game())).isEqualTo("1.1.0");
        admin("PUT", "/bundles/unknown/retired", null).refused(404, "No jar");
    }

    @Test
    void aBadUploadIsRefusedAndNotKept() throws SQLException {
        client.upload(ADMIN, new byte[0]).refused(400, "empty");
        client.upload(ADMIN, new byte[100_000]).refused(422, "not a complete jar");
        client.upload(ADMIN, ToyJar.withFaction("rival", "red").bytes()).refused(422, "declared by both");

        assertThat(admin("GET", "/bundles", null).expect(200)).hasSize(1);
        assertThat(sql("SELECT hash FROM jars")).isEmpty();
    }

    @Test
    void aHostAsksForAPreviewAndAnAdminGrantsOrWithdrawsIt() {
        TestRoom room = room("open", PEOPLE);
        room("open", PEOPLE);
        String grant = "/rooms/" + room.id() + "/previews/open";
        assertThat(preview(room)).isEqualTo("needed");

        client.send("POST", room.path("/preview-request"), room.hostToken(), null)
                .expect(200);
        assertThat(preview(room)).isEqualTo("asked");
        assertThat(found("asking=true")).containsExactly(room.id());

        admin("PUT", grant, null).expect(200);
        assertThat(preview(room)).isEqualTo("granted");
        assertThat(found("asking=true")).isEmpty();
        admin("DELETE", grant, null).expect(200);
        assertThat(preview(room)).isEqualTo("needed");

        TestRoom stable = room("toy", PEOPLE);
        client.send("POST", stable.path("/preview-request"), stable.hostToken(), null)
                .refused(422, "not a preview");
    }

    @Test
    void aPreviewCanBeOpenToAllRooms() {
        assertThat(admin("PUT", "/previews/open", null).expect(200).findValuesAsText("openToAll"))
                .containsOnlyOnce("true");
        restart(PROMPT);
        room("open", PEOPLE).start();

        admin("DELETE", "/previews/open", null).expect(200);
        room("open", PEOPLE).tryStart().refused(403, "preview");
        admin("PUT", "/previews/toy", null).refused(422, "not a preview");
        assertThat(admin("GET", "/profiles", null)
                        .expect(200)
                        .findValues("missing")
                        .toString())
                .contains("toy-extra");
    }

    @Test
    void roomsAreFoundByIdProfileFactionAndState() {
        TestRoom running = game();
        TestRoom waiting = room("open", "{'faction':'green'},{}");

        assertThat(found("search=" + running.id().substring(2, 9).toUpperCase(Locale.ROOT)))
                .containsExactly(running.id());
        assertThat(found("search=green+open")).containsExactly(waiting.id());
        assertThat(found("search=green")).hasSize(2);
        assertThat(found("state=running")).containsExactly(running.id());
        assertThat(found("offset=1")).hasSize(1);
        for (String text : List.of("%25", "_", "'%20OR%201=1--", "%00zzzzzz"))
            assertThat(found("search=" + text)).isEmpty();
        admin("GET", "/rooms?state=asleep", null).refused(400, "must be one of");
        admin("GET", "/rooms?search=" + "x".repeat(101), null).refused(413, "100 characters");
    }

    @Test
    void aPausedRoomTakesNoActionAndItsBotsWaitEvenAcrossARestart() throws SQLException {
        restart(new Timing(NEVER, NEVER, Client.PATIENCE, NEVER));
        TestRoom room = room("toy", "{'faction':'red','bot':'eager'},{'faction':'green'}")
                .start();
        String note = room.action(GREEN, "note", "");
        admin(room, "pause").expect(200);
        restart(PROMPT);

        room.post(GREEN, note).refused(409, "paused");
        assertThat(room.view(GREEN).get("total").asInt()).isZero();
        assertThat(sql("SELECT due FROM rooms")).containsOnlyNulls();
        admin(room, "pause").refused(409, "state is paused");

        assertThat(admin(room, "resume").expect(200).findValuesAsText("text"))
                .containsExactly("An admin paused the game.", "An admin resumed the game.");
        Client.eventually(
                () -> assertThat(room.view(GREEN).get("total").asInt()).isEqualTo(3));
        admin(room, "resume").refused(409, "state is running");
    }

    @Test
    void aClosedRoomKeepsItsSecretsAndNeverGoesOn() {
        TestRoom room = game();
        TestRoom lobby = room("toy", PEOPLE);
        admin(room, "close").expect(200);
        admin(lobby, "close").expect(200);

        room.act(RED, "take", "'amount':1").refused(409, "closed");
        room.get("/export", SPECTATOR).refused(409, "once it is over");
        lobby.tryStart().refused(409, "closed");
        for (String act : List.of("resume", "pause", "rewind", "close"))
            admin(room, act).refused(409, "state is closed");
        assertThat(client.bundle(ADMIN, "name", "toy").get("rooms")).isEmpty();
    }

    @Test
    void aDeletedRoomLeavesNothingBehind() throws SQLException {
        TestRoom room = game();
        room.post(RED, room.action(RED, "take", "'amount':1"), "Idempotency-Key", "k")
                .expect(200);
        try (Live red = room.live(RED)) {
            red.next();
            admin("DELETE", "/rooms/" + room.id(), null).expect(200);
            assertThat(red.closure()).startsWith("4404");
        }
        room.get("/view", RED).refused(404, "no such room");
        admin("DELETE", "/rooms/" + room.id(), null).refused(404, "no such room");
        for (String table : List.of("rooms", "games", "lines", "inputs", "receipts", "pins", "jars"))
            assertThat(sql("SELECT 1 FROM " + table)).as(table).isEmpty();
    }

    @Test
    void aRoomWithADamagedRecordIsListedAndCanBeDeleted() throws SQLException {
        TestRoom room = game();
        sql("UPDATE rooms SET charter = '{}'");
        restart(PROMPT);

        room.get("/view", RED).refused(503, "damaged");
        assertThat(found("")).containsExactly(room.id());
        admin("DELETE", "/rooms/" + room.id(), null).expect(200);
    }

    @Test
    void aSeatInARunningGameGetsANewLinkOrABotAndTheTableIsTold() {
        TestRoom room = game();
        String seat = "/rooms/" + room.id() + "/seats/0";
        room.act(RED, "note", "").expect(200);
        JsonNode before = room.view(RED);
        try (Live red = room.live(RED)) {
            red.next();
            String token =
                    admin("PUT", seat, "{'bot':null}").expect(200).get("token").asText();
            assertThat(red.closure()).startsWith("4401");
            assertThat(client.get(room.path("/view"), token).expect(200)).isEqualTo(before);
        }

        admin("PUT", seat, "{'bot':'eager'}").expect(200);
        Client.eventually(
                () -> assertThat(room.view(GREEN).get("total").asInt()).isEqualTo(3));

        String token =
                admin("PUT", seat, "{'bot':null}").expect(200).get("token").asText();
        assertThat(client.get(room.path("/view"), token)
                        .expect(200)
                        .get("revision")
                        .asInt())
                .isGreaterThan(before.get("revision").asInt());
        assertThat(room.get("", GREEN).json().findValuesAsText("text"))
                .containsExactly(
                        "An admin made a new link for seat 1.",
                        "An admin handed seat 1 to a bot.",
                        "An admin made a new link for seat 1.");
    }

    @Test
    void eachUseIsInTheAuditLogWithoutATokenOrASecret() {
        TestRoom room = game();
        room.act(RED, "note", "").expect(200);
        admin(room, "resume").expect(409);
        String token = admin("PUT", "/rooms/" + room.id() + "/seats/1", "{'bot':null}")
                .expect(200)
                .get("token")
                .asText();
        admin("POST", "/upgrade", "{'dryRun':true}").expect(200);
        upload(ToyJar.extra());
        room.act(RED, "explode", ON_PURPOSE).expect(503);
        restart(PROMPT);

        JsonNode log = admin("GET", "/audit", null).expect(200);
        assertThat(log.findValuesAsText("action")).containsExactly("upload", "upgrade-dry-run", "new-link", "resume");
        assertThat(log.findValuesAsText("outcome"))
                .containsExactly("toy-extra 1.0.0", "no room to move", "done", "refused: The room's state is running.");
        assertThat(log.get(2).toString()).contains(json("'client':'127.0.0.1'"), room.id() + " seat 2");
        assertThat(admin("GET", "/audit?before=" + log.get(2).get("n"), null).expect(200))
                .containsExactly(log.get(3));
        for (String path : List.of("/admin/audit", "/admin/rooms", "/admin/bundles", "/rooms/" + room.id()))
            assertThat(client.get("/api" + path, ADMIN).body())
                    .doesNotContain(token, "tokenHash", "hostHash", "Yueh", "private-note");
    }

    @Test
    void metricsCountActionsParkedRoomsAndRequestsByRoute() {
        TestRoom room = game();
        room.act(RED, "note", "").expect(200);
        room.act(RED, "explode", ON_PURPOSE).expect(503);

        assertThat(Stream.of("sietch_actions_total", "sietch_rooms_parked_total", "sietch_rooms_loaded")
                        .map(this::metric))
                .containsOnly(1.0);
        assertThat(client.get("/metrics", ADMIN).body())
                .contains(
                        "http_server_requests_seconds_count{route=\"/api/rooms/:room/actions\",status=\"200\"} 1",
                        "jvm_memory_used_bytes")
                .doesNotContain(room.id());
    }

    private List<String> found(String query) {
        return admin("GET", "/rooms?" + query, null)
                .expect(200)
                .valueStream()
                .map(entry -> entry.get("room").asText())
                .toList();
    }

    private static String preview(TestRoom room) {
        return room.get("", SPECTATOR).expect(200).get("preview").asText();
    }

    static String edition(TestRoom room) {
        return room.view(SPECTATOR).get("edition").asText();
    }

    @Test
    void aWaitingLobbyHearsWhenItsPreviewOpensToAllAndCloses() {
        try (Live red = room("open", PEOPLE).live(RED)) {
            assertThat(red.next().at("/room/preview").asText()).isEqualTo("needed");
            admin("PUT", "/previews/open", null).expect(200);
            assertThat(red.next().at("/room/preview").asText()).isEqualTo("granted");
            admin("DELETE", "/previews/open", null).expect(200);
            assertThat(red.next().at("/room/preview").asText()).isEqualTo("needed");
        }
    }
}
