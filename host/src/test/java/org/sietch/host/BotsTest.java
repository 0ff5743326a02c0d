package org.sietch.host;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.sql.SQLException;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sietch.host.rooms.Timing;
import org.sietch.host.testing.Client;
import org.sietch.host.testing.TestRoom;

class BotsTest extends HostTest {
    private static final String ONE_PERSON =
            "{'faction':'red'},{'faction':'green','bot':'eager'},{'faction':'blue','bot':'eager'}";

    /** SECRET-17: whatever a bot does, its seat gives a legal answer. */
    @ParameterizedTest
    @ValueSource(strings = {"random", "eager", "throwing", "illegal", "silent"})
    void aGameOfBotsFinishesByItself(String level) {
        TestRoom room =
                room("toy", "{'bot':'" + level + "'},{'bot':'" + level + "'}").start();

        int total = room.finish().get("total").asInt();

        assertThat(total).isBetween(level.equals("eager") ? 18 : 6, 18);
    }

    @Test
    void aBotThatNeverReturnsIsReplacedAndTheGameGoesOn() {
        restart(new Timing(Duration.ZERO, Duration.ZERO, Duration.ofSeconds(3), NEVER));
        TestRoom room = room("toy", "{'bot':'looping'},{'bot':'looping'}").start();

        assertThat(room.finish().get("total").asInt()).isBetween(6, 18);
    }

    @Test
    void anAdviserThatNeverReturnsSuggestsNothingAndTheGameGoesOn() {
        restart(new Timing(Duration.ZERO, Duration.ZERO, Duration.ofSeconds(3), NEVER));
        upload(ToyJar.extra().fault("advice"));
        TestRoom room = game();

        assertThat(room.get("/suggestion", RED).status()).isEqualTo(204);
        room.act(RED, "take", "'amount':1").expect(200);
    }

    @Test
    void aBotWhoseBundleIsGonePlaysAtRandom() throws IOException {
        TestRoom room = room("toy", ONE_PERSON).start();
        Files.delete(plugins().resolve("toy.jar"));
        awaitBundle("name", "toy", "retired");
        assertThat(client.get("/api/bots", null).body()).doesNotContain("eager");

        room.finish();
    }

    @Test
    void botsAnswerWindowsAtOnceAndDecisionsAfterTheirDelayEvenAcrossARestart() throws SQLException {
        restart(new Timing(NEVER, NEVER, Client.PATIENCE, NEVER));
        TestRoom room = room("toy", ONE_PERSON).start();

        room.act(RED, "take", "'amount':1").expect(200);

        Client.eventually(() ->
                assertThat(room.view(RED).at("/awaiting/seats").toString()).isEqualTo("[\"green\"]"));
        assertThat(room.view(RED).get("total").asInt()).isEqualTo(1);
        assertThat(sql("SELECT json FROM inputs")).hasSize(3);

        // Nobody asks for the room after this restart, so only the server can have woken it.
        restart(PROMPT);
        Client.eventually(() -> assertThat(sql("SELECT json FROM inputs")).hasSize(5));
        assertThat(room.view(RED).get("total").asInt()).isEqualTo(4);
    }

    @Test
    void aBotThatIsToldSomethingMayAnswerOutOfTurn() {
        TestRoom room = room("toy", ONE_PERSON).start();

        room.act(RED, "whisper", "'to':'blue'").expect(200);

        Client.eventually(
                () -> assertThat(room.view(RED).get("chronicle").toString()).contains("thanks"));
        assertThat(room.view(SPECTATOR).get("revision").asInt()).isEqualTo(1);
    }

    @Test
    void aTimedWindowStaysOpenUntilItsDeadlineWhichSurvivesARestart() throws SQLException {
        restart(new Timing(Duration.ZERO, NEVER, Client.PATIENCE, NEVER));
        TestRoom room = client.create("{'profile':'toy','rules':'basic','pace':'timed','seats':[" + PEOPLE + "]}")
                .start();
        room.act(RED, "take", "'amount':1").expect(200);
        room.act(GREEN, "pass", "").expect(200);
        room.act(BLUE, "hold", "").expect(200);
        assertThat(room.view(RED).at("/awaiting/timed").asBoolean()).isTrue();

        restart(PROMPT);

        Client.eventually(() ->
                assertThat(sql("SELECT json FROM inputs")).last().asString().contains("deadline"));
        room.act(BLUE, "pass", "").expect(200);
        room.act(GREEN, "take", "'amount':1").expect(200);
        Client.eventually(() ->
                assertThat(room.view(RED).at("/awaiting/seats").toString()).isEqualTo("[\"blue\"]"));
    }
}
