package org.sietch.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sietch.host.bundles.Bundles;
import org.sietch.host.bundles.Lease;
import org.sietch.host.rooms.Timing;
import org.sietch.host.store.Store;
import org.sietch.host.testing.Client;
import org.sietch.host.testing.Live;
import org.sietch.host.testing.Reply;
import org.sietch.host.testing.TestRoom;
import org.sietch.host.util.Json;
import org.sietch.host.util.SetupException;
import org.sietch.host.util.Watchdog;
import org.sietch.kernel.Setup;
import org.sietch.kernel.engine.Checkpoint;
import org.sietch.kernel.engine.Match;
import org.sietch.kernel.prompt.Input;

class RecoveryTest extends HostTest {
    @Test
    void everyViewAndRevisionIsTheSameAfterARestart() {
        TestRoom room = game();
        room.playUntil(() -> room.view(SPECTATOR).get("turn").asInt() == 2);
        room.act(BLUE, "standing-order", "'window':'objection','until':'game'").expect(200);
        List<JsonNode> before = views(room);

        restart(PROMPT);

        assertThat(views(room)).isEqualTo(before);
        assertThat(before.get(BLUE).get("orders")).hasSize(1);
        assertThat(room.finish().get("revision").asInt())
                .isGreaterThan(before.get(3).get("revision").asInt());
    }

    @Test
    void anExportHoldsAllThatIsNeededToPlayTheGameAgain() throws SQLException {
        TestRoom room = game();
        room.act(GREEN, "note", "").expect(200);
        room.act(BLUE, "standing-order", "'window':'objection','until':'game'").expect(200);
        JsonNode last = room.finish();

        JsonNode export = room.get("/export", SPECTATOR).expect(200);

        assertThat(export.get("chronicle").toString()).contains("private-note");
        assertThat(export.get("winners")).isEqualTo(last.get("winners"));
        try (Store store = Store.sqlite(data().resolve("sietch.db"));
                Watchdog watchdog = new Watchdog(Client.PATIENCE);
                Bundles bundles = new Bundles(folder.resolve("replay"), watchdog);
                Lease lease = bundles.lease(export.get("bundles").findValuesAsText("hash"), store.jars()::jar)) {
            Setup setup = Json.read(export.get("setup").toString(), Setup.class);
            Match again = Match.resume(
                    Checkpoint.prepare(
                            lease.library().rules(setup),
                            export.get("chanceKey").asText()),
                    List.of(Json.read(export.get("inputs").toString(), Input[].class)));
            assertThat(again.storedLines(0)).isEqualTo(sql("SELECT json FROM lines ORDER BY n"));
            assertThat(Json.read(again.view(null), JsonNode.class).get("roll")).isEqualTo(last.get("roll"));
        }
    }

    @Test
    void aRuleThatThrowsParksItsRoomAndOnlyAdminsLearnWhere() {
        TestRoom room = game();
        TestRoom other = game();
        List<JsonNode> before = views(room);
        String take = room.action(RED, "take", "'amount':1");
        try (Live green = room.live(GREEN)) {
            green.next();

            Reply reply = room.act(RED, "explode", ON_PURPOSE);

            reply.refused(503, "parked");
            JsonNode pushed = green.next();
            assertThat(pushed.at("/room/state").asText()).isEqualTo("parked");
            assertThat(List.of(
                            reply.body(),
                            pushed.toString(),
                            client.get(room.path(""), room.hostToken()).body()))
                    .noneMatch(text -> text.contains("Yueh"));
        }
        assertThat(client.get(room.path(""), ADMIN).json().get("reason").asText())
                .contains("turn 1, phase counting, in asides", "IllegalStateException at ToyRules.java:")
                .doesNotContain("Yueh");
        room.post(RED, take).refused(503, "parked");
        other.finish();

        restart(PROMPT);
        assertThat(room.state()).isEqualTo("parked");
        admin(room, "resume").expect(200);
        assertThat(views(room)).isEqualTo(before);
    }

    @Test
    void aRuleThatLoopsParksItsRoomAndNoOther() {
        restart(new Timing(Duration.ZERO, Duration.ZERO, Duration.ofSeconds(5), NEVER));
        TestRoom room = game();
        TestRoom other = game();

        room.act(RED, "loop", ON_PURPOSE).refused(503, "parked");

        assertThat(client.get(room.path(""), ADMIN).json().get("reason").asText())
                .contains("did not return");
        other.finish();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "UPDATE games SET save = substr(save, 1, 50) | saved game is damaged",
                "UPDATE games SET save = replace(save, '\"amount\":1', '\"amount\":2') | disagrees",
                "DELETE FROM lines | saved game is damaged",
                "UPDATE jars SET bytes = substr(bytes, 1, 50) | is damaged"
            })
    void damagedDataParksTheRoomWithTheCause(String damage, String cause) throws IOException, SQLException {
        TestRoom room = game();
        room.act(RED, "take", "'amount':1").expect(200);
        server.close();
        Files.delete(plugins().resolve("toy.jar"));
        sql(damage);

        restart(PROMPT);

        assertThat(room.state()).isEqualTo("parked");
        room.get("/view", RED).refused(503, "parked");
        assertThat(client.get(room.path(""), ADMIN).json().get("reason").asText())
                .contains(cause);
    }

    @Test
    void aSecondServerOnTheSameDataIsRefused() {
        assertThatThrownBy(() -> new Server(options(ADMIN, false, PROMPT)))
                .isInstanceOf(SetupException.class)
                .hasMessageContaining("Another server");
        game().finish();
    }

    @Test
    void dataFromANewerVersionIsRefusedUntouched() throws IOException, SQLException {
        server.close();
        assertThat(sql("PRAGMA journal_mode")).containsExactly("wal");
        sql("PRAGMA user_version = 99");
        byte[] before = Files.readAllBytes(data().resolve("sietch.db"));

        assertThatThrownBy(() -> restart(PROMPT))
                .isInstanceOf(SetupException.class)
                .hasMessageContaining("newer Sietch");

        assertThat(data().resolve("sietch.db")).hasBinaryContent(before);
    }
}
