package org.sietch.host;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.sietch.host.rooms.Timing;
import org.sietch.host.testing.Client;
import org.sietch.host.testing.Live;
import org.sietch.host.testing.Reply;
import org.sietch.host.testing.TestRoom;
import org.sietch.toy.ToyPlugin;

/** Rooms that leave memory, and a store that fails or runs ahead. */
class OutageTest extends HostTest {
    @Test
    void anIdleRoomLeavesMemoryAndReturnsForItsDeadline() throws SQLException {
        restart(new Timing(Duration.ZERO, NEVER, Client.PATIENCE, Duration.ofMillis(100)));
        TestRoom room = timedWindow();
        Client.eventually(() -> assertThat(metric("sietch_rooms_loaded")).isZero());

        closeAt(System.currentTimeMillis());

        Client.eventually(() ->
                assertThat(sql("SELECT json FROM inputs")).last().asString().contains("deadline"));
        assertThat(room.view(RED).at("/awaiting/seats").toString()).isEqualTo("[\"green\"]");
    }

    @Test
    void aDeadlineKeepsItsTimeAcrossARestartUnlessItFellInTheOutage() throws SQLException {
        Timing slow = new Timing(Duration.ZERO, NEVER, Client.PATIENCE, NEVER);
        restart(slow);
        TestRoom room = timedWindow();
        List<String> due = sql("SELECT due FROM rooms");
        restart(slow);
        room.view(RED);
        assertThat(sql("SELECT due FROM rooms")).isEqualTo(due);

        server.close();
        closeAt(1);
        restart(slow);

        Client.eventually(
                () -> assertThat(Long.parseLong(sql("SELECT due FROM rooms").get(0)))
                        .isGreaterThan(Long.parseLong(due.get(0))));
        assertThat(room.view(RED).at("/awaiting/timed").asBoolean()).isTrue();
    }

    @Test
    void aDatabaseFileThatIsGoneRefusesActionsUntilItIsBack() throws IOException {
        TestRoom room = game();
        String take = room.action(RED, "take", "'amount':1");
        Path file = data().resolve("sietch.db");
        Path away = Files.move(file, folder.resolve("away.db"));

        room.post(RED, take).refused(503, "Nothing was changed");
        Client.eventually(() -> client.get("/health", null).refused(503, "database"));
        Files.move(away, file);

        room.post(RED, take).expect(200);
        restart(PROMPT);
        assertThat(room.view(RED).get("total").asInt()).isEqualTo(1);
    }

    @Test
    void botsThatCouldNotStoreTheirMoveTryAgainUnasked() throws SQLException {
        sql("CREATE TRIGGER failing BEFORE INSERT ON inputs BEGIN SELECT RAISE(ABORT, 'disk is full'); END");
        TestRoom room = room("toy", "{'bot':'eager'},{'bot':'eager'}").start();
        assertThat(room.view(SPECTATOR).get("total").asInt()).isZero();

        sql("DROP TRIGGER failing");

        Client.eventually(() -> assertThat(sql("SELECT state FROM rooms")).containsExactly("over"));
    }

    @Test
    void aBotThatCannotFetchOldLinesWaitsInsteadOfMovingAtRandom() throws SQLException {
        TestRoom room = game();
        for (int seat : List.of(RED, GREEN, BLUE)) {
            room.act(seat, "take", "'amount':1").expect(200);
            room.act(seat == RED ? GREEN : RED, "object", "").expect(200);
        }
        room.act(RED, "note", "").expect(200);
        List<String> inputs = sql("SELECT json FROM inputs");
        sql("UPDATE lines SET n = -1 WHERE n = 0");
        System.clearProperty(ToyPlugin.READ_CHRONICLE);

        room.asHost("PUT", "/seats/0", "{'bot':'reading'}").expect(200);
        Client.eventually(
                () -> assertThat(System.getProperty(ToyPlugin.READ_CHRONICLE)).isNotNull());
        room.summary(GREEN);

        assertThat(sql("SELECT json FROM inputs")).isEqualTo(inputs);
        sql("UPDATE lines SET n = 0 WHERE n = -1");
        Client.eventually(
                () -> assertThat(room.view(GREEN).get("total").asInt()).isEqualTo(6));
    }

    @Test
    void aWriteThatLostTheCompareAndSwapIsJudgedAgainOnTheStoredRoom() throws SQLException {
        TestRoom room = game();
        String take = room.action(RED, "take", "'amount':1");
        sql("UPDATE rooms SET version = version + 1, charter = json_set(charter, '$.oversight.hold', 'paused')");

        room.post(RED, take).refused(409, "paused");

        assertThat(sql("SELECT json FROM inputs")).isEmpty();
    }

    @Test
    void listenersHearOfAStoredChangeThatABriefFailureHid() throws SQLException {
        TestRoom room = game();
        String take = room.action(RED, "take", "'amount':1");
        try (Live green = room.live(GREEN)) {
            green.next();
            // As after a commit that took effect and reported a failure. The server's own checks still succeed.
            sql("UPDATE rooms SET version = version + 1, charter = json_set(charter, '$.oversight.hold', 'paused')");
            sql("ALTER TABLE receipts RENAME TO away");

            room.post(RED, take, "Idempotency-Key", "k").refused(503, "database");

            assertThat(green.next().at("/room/state").asText()).isEqualTo("paused");
        }
    }

    @Test
    void stoppingAnswersTheRequestUnderWayAndClosesSockets() {
        TestRoom room = game();
        Live green = room.live(GREEN);
        green.next();
        CompletableFuture<Reply> slow =
                client.sendAsync("POST", room.path("/actions"), room.token(RED), room.action(RED, "loop", ON_PURPOSE));
        awaitLooping();

        CompletableFuture<Void> stopped = CompletableFuture.runAsync(server::close, task -> new Thread(task).start());
        assertThat(green.closure()).matches("(1000|1001|4503) .*");
        System.setProperty(ToyPlugin.STOP_LOOPING, "true");

        slow.join().expect(200);
        stopped.join();
    }

    private TestRoom timedWindow() {
        TestRoom room = client.create("{'profile':'toy','rules':'basic','pace':'timed','seats':[" + PEOPLE + "]}")
                .start();
        room.act(RED, "take", "'amount':1").expect(200);
        return room;
    }

    /** Stands in for the passing of time. */
    private void closeAt(long time) throws SQLException {
        sql("UPDATE rooms SET version = version + 1, due = " + time
                + ", charter = json_set(charter, '$.agenda.closesAt', " + time + ")");
    }
}
