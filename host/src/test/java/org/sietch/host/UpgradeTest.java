package org.sietch.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.host.AdminTest.edition;

import com.fasterxml.jackson.databind.JsonNode;
import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.sietch.host.testing.Client;
import org.sietch.host.testing.Live;
import org.sietch.host.testing.TestRoom;

class UpgradeTest extends HostTest {
    private static final String FOR_REAL = "{'dryRun':false}";
    private static final String DRY = "{'dryRun':true}";

    @Test
    void aGameThatReplaysAlikeMovesAtOnceAfterADryRunThatChangesNothing() throws SQLException {
        TestRoom room = underWay();
        assertThat(upgrade(room, FOR_REAL)).isEqualTo("current");
        upload(ToyJar.base().version("1.1.0"));
        List<String> version = sql("SELECT version FROM rooms");

        JsonNode plan = admin("POST", "/upgrade", DRY).expect(200);
        assertThat(plan.findValuesAsText("outcome")).containsExactly("now");
        assertThat(plan.findValuesAsText("version")).containsExactly("1.0.0", "1.1.0");
        assertThat(sql("SELECT version FROM rooms")).isEqualTo(version);

        try (Live red = room.live(RED)) {
            red.next();
            assertThat(upgrade(room, FOR_REAL)).isEqualTo("now");
            assertThat(red.next().at("/view/edition").asText()).isEqualTo("1.1.0");
        }
        restart(PROMPT);
        assertThat(room.view(RED).get("total").asInt()).isEqualTo(2);
        assertThat(room.finish().get("edition").asText()).isEqualTo("1.1.0");
        assertThat(room.get("/export", SPECTATOR).expect(200).get("upgrades").findValuesAsText("version"))
                .containsExactly("1.0.0");
    }

    @Test
    void aGameThatReplaysDifferentlyMovesWhenItsPhaseEndsEvenAfterARestart() throws SQLException {
        TestRoom room = underWay();
        room.act(BLUE, "standing-order", "'window':'objection','until':'game'").expect(200);
        String hash = upload(chatty()).get("hash").asText();
        assertThat(upgrade(room, FOR_REAL)).isEqualTo("checkpoint");
        admin("PUT", "/bundles/" + hash + "/retired", null).expect(200);
        restart(PROMPT);
        assertThat(edition(room)).isEqualTo("1.0.0");
        assertThat(room.get("", RED).json().get("upgradeWaits").asBoolean()).isTrue();

        room.playUntil(() -> room.view(RED).get("turn").asInt() == 2);
        restart(PROMPT);

        assertThat(edition(room)).isEqualTo("2.0.0");
        assertThat(room.view(BLUE).get("orders")).hasSize(1);
        assertThat(room.get("", RED).json().has("upgradeWaits")).isFalse();
        assertThat(sql("SELECT json FROM lines"))
                .filteredOn(line -> line.contains("hello"))
                .singleElement()
                .asString()
                .contains("\"turn\":2");
        room.finish();
    }

    @Test
    void movingAllRoomsAgainCallsOffAWaitingMoveToARetiredJar() {
        TestRoom room = underWay();
        String hash = upload(chatty()).get("hash").asText();
        assertThat(upgrade(room, FOR_REAL)).isEqualTo("checkpoint");
        admin("PUT", "/bundles/" + hash + "/retired", null).expect(200);

        for (String body : List.of(DRY, FOR_REAL))
            assertThat(admin("POST", "/upgrade", body).expect(200).findValuesAsText("reason"))
                    .containsExactly("This calls off the move that was waiting.");

        assertThat(admin("POST", "/upgrade", DRY).expect(200)).isEmpty();
        assertThat(room.finish().get("edition").asText()).isEqualTo("1.0.0");
    }

    @Test
    void aGameKeepsItsBundlesIfTheNewOnesFailAtTheCheckpoint() {
        TestRoom room = underWay();
        upload(ToyJar.base().version("2.0.0").fault("chatty turn-2"));
        assertThat(upgrade(room, FOR_REAL)).isEqualTo("checkpoint");

        assertThat(room.finish().get("edition").asText()).isEqualTo("1.0.0");
        assertThat(room.get("", RED).body()).contains("keeps its own");
    }

    @Test
    void bundlesThatCannotBeginThePhaseAreRefusedWithoutASecret() {
        TestRoom room = underWay();
        upload(ToyJar.base().version("2.0.0").fault("turn-1"));

        JsonNode report =
                admin("POST", "/rooms/" + room.id() + "/upgrade", FOR_REAL).expect(200);

        assertThat(report.get("outcome").asText()).isEqualTo("refused");
        assertThat(report.get("reason").asText())
                .contains("A rule failed in turn 1")
                .doesNotContain("Yueh");
        assertThat(room.finish().get("edition").asText()).isEqualTo("1.0.0");
    }

    @Test
    void allUnfinishedGamesMoveAndNoOther() {
        TestRoom over = game();
        over.finish();
        List<TestRoom> rooms = List.of(underWay(), game());
        admin(rooms.get(1), "pause").expect(200);
        upload(ToyJar.base().version("1.1.0"));

        admin("POST", "/upgrade", "{}").refused(400, "\"dryRun\" is missing");
        assertThat(admin("POST", "/upgrade", FOR_REAL).expect(200).findValuesAsText("outcome"))
                .containsExactly("now", "now");

        assertThat(rooms).map(AdminTest::edition).containsOnly("1.1.0");
        assertThat(rooms.get(1).state()).isEqualTo("paused");
        assertThat(edition(over)).isEqualTo("1.0.0");
        assertThat(admin("POST", "/upgrade", DRY).expect(200)).isEmpty();
    }

    @Test
    void aParkedRoomGoesOnWithAFixedBundle() {
        TestRoom room = parkedByItsBots();
        upload(ToyJar.base().version("1.2.0"));

        assertThat(upgrade(room, FOR_REAL)).isEqualTo("now");

        assertThat(room.finish().get("total").asInt()).isEqualTo(18);
    }

    @Test
    void aParkedRoomThatReplaysDifferentlyMovesOnlyWithARewind() {
        TestRoom room = parkedByItsBots();
        upload(chatty());
        assertThat(upgrade(room, FOR_REAL)).isEqualTo("refused");
        assertThat(upgrade(room, "{'dryRun':true,'rewind':true}")).isEqualTo("rewind");
        assertThat(room.state()).isEqualTo("parked");

        assertThat(upgrade(room, "{'dryRun':false,'rewind':true}")).isEqualTo("rewind");

        assertThat(room.finish().get("total").asInt()).isEqualTo(18);
    }

    @Test
    void aRewindTakesBackThePhaseAndResendsTheChronicle() throws SQLException {
        TestRoom room = game();
        room.playUntil(() -> room.view(RED).get("turn").asInt() == 2);
        admin(room, "rewind").expect(200);
        JsonNode start = room.view(RED);
        List<String> inputs = sql("SELECT json FROM inputs ORDER BY n");
        room.act(RED, "take", "'amount':3").expect(200);

        try (Live red = room.live(RED)) {
            red.next();
            admin(room, "rewind").expect(200);
            JsonNode pushed = red.next().get("view");
            assertThat(pushed.get("chronicle"))
                    .hasSize(start.get("chronicle").size())
                    .isEqualTo(start.get("chronicle"));
            assertThat(pushed.get("revision").asInt())
                    .isEqualTo(start.get("revision").asInt() + 2);
        }
        restart(PROMPT);
        assertThat(room.view(RED).get("total")).isEqualTo(start.get("total"));
        assertThat(sql("SELECT json FROM inputs ORDER BY n")).isEqualTo(inputs).isNotEmpty();
        room.finish();
    }

    @Test
    void aRewindMendsADamagedAnswerButNotADamagedCheckpoint() throws SQLException {
        TestRoom room = underWay();
        sql("UPDATE games SET save = replace(save, '\"amount\":2', '\"amount\":3')");
        restart(PROMPT);
        assertThat(room.state()).isEqualTo("parked");

        assertThat(admin(room, "rewind").expect(200).get("state").asText()).isEqualTo("running");
        assertThat(room.view(RED).get("total").asInt()).isZero();

        sql("UPDATE games SET save = substr(save, 1, 50)");
        admin(room, "rewind").refused(409, "damaged");
    }

    private TestRoom underWay() {
        TestRoom room = game();
        room.act(RED, "take", "'amount':2").expect(200);
        return room;
    }

    private TestRoom parkedByItsBots() {
        upload(ToyJar.base().version("1.1.0").fault("turn-2"));
        TestRoom room = room("toy", "{'bot':'eager'},{'bot':'eager'}").start();
        Client.eventually(() -> assertThat(room.state()).isEqualTo("parked"));
        return room;
    }

    private static ToyJar chatty() {
        return ToyJar.base().version("2.0.0").fault("chatty");
    }

    private String upgrade(TestRoom room, String body) {
        return admin("POST", "/rooms/" + room.id() + "/upgrade", body)
                .expect(200)
                .get("outcome")
                .asText();
    }
}
