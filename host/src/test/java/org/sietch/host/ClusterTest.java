package org.sietch.host;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.sietch.host.rooms.Timing;
import org.sietch.host.testing.Client;
import org.sietch.host.testing.Live;
import org.sietch.host.testing.Reply;
import org.sietch.host.testing.TestPostgres;
import org.sietch.host.testing.TestRoom;

/** Two servers on one PostgreSQL database. The second has an empty plugins folder. */
class ClusterTest extends HostTest {
    private String url;
    private Server second;
    private final Client other = new Client(() -> URI.create("http://127.0.0.1:" + second.port()));

    @Override
    String database() {
        if (url == null) url = TestPostgres.orSkip().newDatabase();
        return url;
    }

    @BeforeEach
    void startSecond() throws IOException {
        Path empty = Files.createDirectory(folder.resolve("empty"));
        second = new Server(new Server.Options(
                "127.0.0.1", 0, folder.resolve("second"), database(), empty, empty, ADMIN, false, PROMPT, limits));
    }

    @AfterEach
    void stopSecond() {
        if (second != null) second.close();
    }

    @Test
    void anyServerServesAnySeatAndPushesWhatAnotherStored() {
        TestRoom here = game();
        TestRoom there = here.via(other);
        try (Live green = there.live(GREEN)) {
            green.next();
            here.act(RED, "note", "").expect(200);
            here.act(RED, "take", "'amount':2").expect(200);
            assertThat(green.next().get("view")).isEqualTo(here.view(GREEN));
        }
        while (here.state().equals("running")) {
            for (int seat = 0; seat < 3; seat++) (seat == GREEN ? there : here).follow(seat);
            assertThat(views(there)).isEqualTo(views(here));
        }
    }

    @Test
    void ofTwoActionsThatRaceOnTwoServersOneIsAppliedAndARetryOnTheOtherGetsItsReply() {
        for (int game = 0; game < 10; game++) {
            TestRoom room = game();
            String take = room.via(other).action(RED, "take", "'amount':1");
            List<CompletableFuture<Reply>> sent = Stream.of(client, other)
                    .map(server -> server.sendAsync(
                            "POST",
                            room.path("/actions"),
                            room.token(RED),
                            take,
                            "Idempotency-Key",
                            server.address().toString()))
                    .toList();
            List<Integer> statuses =
                    sent.stream().map(reply -> reply.join().status()).toList();

            assertThat(statuses).containsExactlyInAnyOrder(200, 409);
            String winner =
                    List.of(client, other).get(statuses.indexOf(200)).address().toString();
            for (Client server : List.of(client, other))
                room.via(server).post(RED, take, "Idempotency-Key", winner).expect(200);
            assertThat(room.view(RED).get("total").asInt()).isEqualTo(1);
        }
    }

    @Test
    void uploadsRetirementsAndDeletionsReachTheOtherServer() {
        String hash = upload(ToyJar.base().version("1.1.0")).get("hash").asText();
        Client.eventually(() ->
                assertThat(other.profile("toy").path("available").asBoolean()).isTrue());
        TestRoom room = other.create("{'profile':'toy','rules':'basic','seats':[{},{}]}")
                .start();

        admin("PUT", "/bundles/" + hash + "/retired", null).expect(200);
        Client.eventually(() -> assertThat(other.profile("toy").isMissingNode()).isTrue());
        try (Live spectator = room.live(SPECTATOR)) {
            spectator.next();
            admin("DELETE", "/rooms/" + room.id(), null).expect(200);
            assertThat(spectator.closure()).startsWith("4404");
        }
    }

    @Test
    void theBotsAndTheDeadlineOfAServerThatStoppedAreServedByTheOther() throws SQLException {
        restart(new Timing(Duration.ofSeconds(2), Duration.ofSeconds(2), Client.PATIENCE, NEVER));
        room("toy", "{'bot':'eager'},{'bot':'eager'}").start();
        TestRoom timed = client.create("{'profile':'toy','rules':'basic','pace':'timed','seats':[" + PEOPLE + "]}")
                .start();
        timed.act(RED, "take", "'amount':1").expect(200);

        server.close();

        // Nobody asks the second server for these rooms.
        Client.eventually(() -> assertThat(sql("SELECT state FROM rooms")).contains("over"));
        Client.eventually(() -> assertThat(sql("SELECT json FROM inputs WHERE json LIKE '%deadline%'"))
                .hasSize(1));
    }

    @Test
    void aServerCatchesUpOnWhatItMissedWhileItWasNotListening() throws SQLException {
        TestRoom room = game();
        try (Live green = room.via(other).live(GREEN)) {
            green.next();
            String listeners =
                    " FROM pg_stat_activity WHERE datname = current_database() AND query IN ('LISTEN sietch', 'SELECT 1')";
            Client.eventually(() -> assertThat(sql("SELECT pid" + listeners)).hasSize(2));

            // This change announces nothing, as if its notice had been lost.
            sql(
                    "UPDATE rooms SET version = version + 1, charter = replace(charter, '\"asking\"', '\"hold\":\"paused\",\"asking\"')");
            sql("SELECT pg_terminate_backend(pid)" + listeners);

            assertThat(green.next().at("/room/state").asText()).isEqualTo("paused");
        }
    }

    @Test
    void aLostDatabaseRefusesActionsClearlyAndPlayGoesOnWhenItIsBack() {
        TestRoom room = game();
        String take = room.action(RED, "take", "'amount':2");
        try (Live green = room.via(other).live(GREEN)) {
            green.next();
            TestPostgres.orSkip().outage(() -> {
                room.post(RED, take).refused(503, "Nothing was changed");
                Client.eventually(() -> client.get("/health", null).refused(503, "database"));
            });

            Client.eventually(() -> room.post(RED, take, "Idempotency-Key", "k").expect(200));
            assertThat(green.next().at("/view/total").asInt()).isEqualTo(2);
            Client.eventually(() -> client.get("/health", null).expect(200));
        }
    }

    @Test
    void aServerStopsWritingOnceANewerOneHasMigratedTheDatabase() throws SQLException {
        TestRoom room = game();
        String take = room.action(RED, "take", "'amount':2");
        sql("UPDATE format SET version = 99");

        Client.eventually(() -> client.get("/health", null).expect(503));
        room.post(RED, take).refused(503, "Nothing was changed");
    }

    @Test
    void aLobbyOnTheOtherServerHearsThatItsPreviewIsOpenToAll() {
        upload(ToyJar.base().version("1.1.0"));
        Client.eventually(() ->
                assertThat(other.profile("open").path("available").asBoolean()).isTrue());
        try (Live red = room("open", PEOPLE).via(other).live(RED)) {
            assertThat(red.next().at("/room/preview").asText()).isEqualTo("needed");
            admin("PUT", "/previews/open", null).expect(200);
            assertThat(red.next().at("/room/preview").asText()).isEqualTo("granted");
        }
    }

    @Test
    void chatNotesSeatsAndUndoCrossBetweenServers() {
        TestRoom here = game();
        TestRoom there = here.via(other);
        try (Live green = there.live(GREEN);
                Live blue = there.live(BLUE)) {
            Stream.of(green, blue).forEach(Live::next);
            here.say(RED, "'text':'psst','to':1").expect(200);
            assertThat(green.next().at("/chat/0/text").asText()).isEqualTo("psst");
            there.say(GREEN, "'text':'to all'").expect(200);
            assertThat(blue.next().at("/chat/0/text").asText()).isEqualTo("to all");
        }
        here.send("PUT", "/notes", here.token(RED), "{'text':'one','revision':0}")
                .expect(200);
        there.send("PUT", "/notes", here.token(RED), "{'text':'lost','revision':0}")
                .expect(409);
        there.send("PUT", "/notes", here.token(RED), "{'text':'two','revision':1}")
                .expect(200);
        for (TestRoom room : List.of(here, there))
            room.send("PUT", "/bookmark", here.token(RED), "{'lines':1,'messages':2}")
                    .expect(200);
        assertThat(here.get("/notes", RED).body()).contains("two");

        here.act(RED, "roll", ON_PURPOSE).expect(200);
        there.undo(RED).expect(200);
        here.vote(GREEN, true).expect(200);
        there.vote(BLUE, true).expect(200);
        assertThat(here.view(RED).get("chronicle")).isEmpty();

        here.asHost("PATCH", "", "{'listed':true}").expect(200);
        here.asHost("PUT", "/seats/2", "{'open':true}").expect(200);
        assertThat(other.get("/api/rooms", null).expect(200).findValuesAsText("room"))
                .containsExactly(here.id());
        admin("DELETE", "/rooms/" + here.id(), null).expect(200);
    }
}
