package org.sietch.host;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.time.Duration;
import org.junit.jupiter.api.Test;
import org.sietch.host.rooms.Timing;
import org.sietch.host.testing.Client;
import org.sietch.host.testing.Live;
import org.sietch.host.testing.TestRoom;

class LiveTest extends HostTest {
    @Test
    void aSocketGetsTheRoomThenViewsWithOnlyTheNewLines() {
        TestRoom room = room("toy", PEOPLE);
        try (Live red = room.live(RED)) {
            JsonNode lobby = red.next();
            assertThat(lobby.get("room")).isEqualTo(room.get("", RED).json());
            assertThat(lobby.has("view")).isFalse();

            room.start();
            assertThat(red.next().get("view")).isEqualTo(room.view(RED));

            room.act(RED, "note", "").expect(200);
            room.act(RED, "take", "'amount':1").expect(200);
            assertThat(red.next().at("/view/chronicle").findValuesAsText("n")).containsExactly("0");
            JsonNode second = red.next().get("view");
            assertThat(second.get("chronicle").findValuesAsText("n")).containsExactly("1");
            assertThat(second).isEqualTo(room.get("/view?since=1", RED).json());
        }
        try (Live again = new Live(client, room.path("/live"), "Authorization", "Bearer " + room.token(RED))) {
            assertThat(again.next().get("view")).isEqualTo(room.view(RED));
            assertThat(room.view(RED).get("chronicle")).hasSize(2);
        }
        assertThat(room.get("/view?since=99", RED).expect(200).get("chronicle")).isEmpty();
        room.get("/view?since=-1", RED).refused(400, "since");
    }

    @Test
    void aRefusedSocketIsClosedWithTheReason() {
        TestRoom room = game();

        assertThat(new Live(client, room.path("/live"))
                        .say("{\"token\":\"guess\"}")
                        .closure())
                .startsWith("4401 This token");
        assertThat(new Live(client, room.path("/live")).say("hello").closure()).startsWith("4400 ");
        assertThat(new Live(client, "/api/rooms/nowhere/live").say("{}").closure())
                .isEqualTo("4404 There is no such room.");
        room.get("/live", RED).refused(400, "WebSocket");
    }

    @Test
    void onlyASocketThatNeverGreetsIsClosed() {
        TestRoom room = game();
        try (Live greeted = room.live(SPECTATOR);
                Live silent = new Live(client, room.path("/live"))) {
            greeted.next();

            assertThat(silent.closure()).startsWith("4408 Send a token");

            room.act(RED, "take", "'amount':1").expect(200);
            assertThat(greeted.next().at("/view/total").asInt()).isEqualTo(1);
        }
    }

    @Test
    void aPushDuringATimedWindowSaysHowLongIsLeft() {
        restart(new Timing(Duration.ZERO, NEVER, Client.PATIENCE, NEVER));
        TestRoom room = client.create("{'profile':'toy','rules':'basic','pace':'timed','seats':[" + PEOPLE + "]}")
                .start();
        try (Live green = room.live(GREEN)) {
            assertThat(green.next().has("closesIn")).isFalse();

            room.act(RED, "take", "'amount':1").expect(200);
            long atFirst = green.next().get("closesIn").asLong();
            assertThat(atFirst).isBetween(1L, NEVER.toMillis());

            room.act(GREEN, "pass", "").expect(200);
            assertThat(green.next().get("closesIn").asLong()).isBetween(1L, atFirst);

            room.act(BLUE, "object", "").expect(200);
            assertThat(green.next().has("closesIn")).isFalse();
        }
    }

    @Test
    void aSocketGoesOnAfterItsIdleGameLeftMemory() {
        restart(new Timing(Duration.ZERO, Duration.ZERO, Client.PATIENCE, Duration.ZERO));
        TestRoom room = game();
        try (Live spectator = room.live(SPECTATOR)) {
            room.finish();

            int revision = 0;
            JsonNode message;
            do {
                message = spectator.next();
                assertThat(message.at("/view/revision").asInt()).isEqualTo(++revision);
            } while (!message.at("/room/state").asText().equals("over"));
        }
    }

    @Test
    void aSocketThatAsksForChangesOnlyIsToldWhichFieldsToKeep() {
        TestRoom room = game();
        try (Live live = new Live(client, room.path("/live")).say("{\"changesOnly\":true}")) {
            JsonNode first = live.next().get("view");
            room.act(RED, "take", "'amount':1").expect(200);

            JsonNode push = live.next();
            ObjectNode view = push.withObject("/view");
            assertThat(view.has("edition")).isFalse();
            push.get("kept").forEach(field -> view.set(field.asText(), first.get(field.asText())));
            assertThat((JsonNode) view).isEqualTo(room.view(SPECTATOR));
        }
    }
}
