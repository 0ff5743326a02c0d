package org.sietch.host;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.sql.SQLException;
import org.junit.jupiter.api.Test;
import org.sietch.host.testing.Client;
import org.sietch.host.testing.Live;
import org.sietch.host.testing.TestRoom;

class DeadlineTest extends HostTest {
    @Test
    void aBotAnswersForWhoeverIsLateAndOnlyADecisionOutsideAWindowNamesThem() {
        TestRoom room = game();
        try (Live spectator = room.live(SPECTATOR)) {
            JsonNode push = spectator.next();
            room.asHost("PATCH", "", "{'deadline':1}").expect(200);

            // Red's decision and then the window run out before green is asked.
            while (!push.at("/view/awaiting/seats").toString().equals("[\"green\"]")) push = spectator.next();

            assertThat(push.at("/room/notices").findValuesAsText("text"))
                    .containsExactly(
                            "The host changed the deadline for decisions.",
                            "Seat 1 ran out of time, so a bot answered.");
        }
        room.asHost("PATCH", "", "{'deadline':null}").expect(200);
        assertThat(room.summary(RED).has("answerBy")).isFalse();
    }

    @Test
    void aDeadlineOutlastsARestartAndNoPassOrPrivateActMovesIt() {
        TestRoom room = timed();
        JsonNode asked = room.summary(RED);
        room.act(BLUE, "note", "").expect(200);
        assertThat(room.summary(RED)).isEqualTo(asked);
        room.act(RED, "take", "'amount':1").expect(200);
        JsonNode before = room.summary(RED);

        room.act(GREEN, "pass", "").expect(200);
        restart(PROMPT);

        assertThat(room.summary(RED)).isEqualTo(before);
        assertThat(before.get("answerBy").asLong() - System.currentTimeMillis()).isBetween(3_000_000L, 3_600_000L);
    }

    @Test
    void aDeadlineThatFallsWhileTheGameIsOutOfMemoryIsServed() throws SQLException {
        TestRoom room = timed();
        server.close();
        fallAt(System.currentTimeMillis() + 1500);
        restart(PROMPT);
        Client.eventually(() -> assertThat(sql("SELECT json FROM inputs")).isNotEmpty());
        assertThat(room.view(RED).get("total").asInt()).isPositive();
    }

    @Test
    void aDeadlineThatFellInAnOutageIsPutOffByTenMinutes() throws SQLException {
        TestRoom room = timed();
        server.close();
        fallAt(System.currentTimeMillis() - 60_000);
        restart(PROMPT);
        Client.eventually(() -> assertThat(room.summary(RED).get("answerBy").asLong() - System.currentTimeMillis())
                .isBetween(1L, 600_000L));
        assertThat(room.view(RED).get("total").asInt()).isZero();
    }

    private TestRoom timed() {
        return client.create("{'profile':'toy','rules':'basic','deadline':3600,'seats':[" + PEOPLE + "]}")
                .start();
    }

    private void fallAt(long time) throws SQLException {
        sql("UPDATE rooms SET due = " + time + ", charter = json_set(charter, '$.agenda.decision.answerBy', " + time
                + ")");
    }
}
