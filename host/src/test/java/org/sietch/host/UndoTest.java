package org.sietch.host;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.sietch.host.testing.Client;
import org.sietch.host.testing.Live;
import org.sietch.host.testing.TestRoom;

class UndoTest extends HostTest {
    @Test
    void aHarmlessAnswerGoesBackAtOnceAndItsRetriesDoNotBringItBack() {
        TestRoom room = game();
        room.send("POST", "/undo", room.token(RED), "{'answer':1}").refused(409, "take back");
        String take = room.action(RED, "take", "'amount':3");
        String reply = room.post(RED, take, "Idempotency-Key", "k").body();
        String request = "{'answer':" + room.summary(RED).at("/undo/answer") + "}";
        restart(PROMPT);

        try (Live green = room.live(GREEN)) {
            green.next();
            room.send("POST", "/undo", room.token(RED), request).expect(200);
            assertThat(green.next().at("/view/total").asInt(-1)).isZero();
        }

        assertThat(room.post(RED, take, "Idempotency-Key", "k").body()).isEqualTo(reply);
        room.post(RED, take).expect(409);
        restart(PROMPT);
        assertThat(room.view(GREEN).get("chronicle")).isEmpty();
        assertThat(room.notices()).containsExactly("Seat 1 took back its last answer.");
        room.act(RED, "take", "'amount':1").expect(200);
        room.send("POST", "/undo", room.token(RED), request).refused(409, "take back");
        assertThat(total(room)).isEqualTo(1);
    }

    @Test
    void theOfferShowsNoPass() {
        TestRoom room = game();
        room.act(RED, "take", "'amount':3").expect(200);
        JsonNode before = room.summary(RED);

        room.act(GREEN, "pass", "").expect(200);

        assertThat(room.summary(RED)).isEqualTo(before);
        assertThat(before.at("/undo/atOnce").asBoolean()).isTrue();
        room.undo(RED).expect(200);
        assertThat(total(room)).isZero();
    }

    @Test
    void theOfferShowsNoPrivateActAndAnUndoKeepsIt() {
        TestRoom room = game();
        room.act(RED, "note", "").expect(200);
        JsonNode before = room.summary(RED);

        room.act(BLUE, "whisper", "'to':'green'").expect(200);

        assertThat(room.summary(RED)).isEqualTo(before);
        room.undo(RED).expect(200);
        assertThat(room.view(GREEN).get("chronicle").toString()).contains("whisper");
        assertThat(room.view(RED).get("chronicle")).isEmpty();
    }

    @Test
    void anUndoKeepsOthersUnseenAnswersToTheOpenDecisionHoweverManyEachHasGiven() {
        upload(ToyJar.base().version("2.0.0").fault("council"));
        TestRoom room = game();
        for (int seat : List.of(RED, RED, GREEN, GREEN, GREEN)) {
            JsonNode event = room.view(seat).at("/prompts/0/event");
            room.post(seat, "{\"type\":\"muse\",\"event\":" + event + "}").expect(200);
        }

        room.undo(RED).expect(200);

        assertThat(room.view(RED).get("chronicle")).hasSize(1);
        assertThat(room.view(GREEN).get("chronicle")).hasSize(3);
    }

    @Test
    void severalHarmlessAnswersGoBackOneByOne() {
        TestRoom room = game();
        room.act(RED, "note", "").expect(200);
        room.act(RED, "take", "'amount':3").expect(200);
        assertThat(room.summary(RED).at("/undo/line").asInt()).isEqualTo(1);
        room.undo(RED).expect(200);
        assertThat(room.undo(RED).expect(200).has("undo")).isFalse();
        assertThat(room.view(RED).get("chronicle")).isEmpty();
    }

    @Test
    void aStandingOrderIsNoAnswer() {
        TestRoom room = game();
        room.act(RED, "take", "'amount':3").expect(200);
        room.act(GREEN, "standing-order", "'window':'objection','until':'game'").expect(200);
        assertThat(room.summary(GREEN).has("undo")).isFalse();
    }

    @Test
    void anAnswerThatDrewOnChanceNeedsConsentAndOneRefusalEndsTheRequest() {
        TestRoom room = game();
        room.act(RED, "roll", ON_PURPOSE).expect(200);

        JsonNode asked = room.undo(RED).expect(200);

        assertThat(asked.at("/undo/atOnce").asBoolean(true)).isFalse();
        assertThat(asked.at("/undoRequest/waitingFor").toString()).isEqualTo("[1,2]");
        room.undo(RED).refused(409, "still deciding");
        room.vote(GREEN, true).expect(200);
        assertThat(room.vote(BLUE, false).expect(200).has("undoRequest")).isFalse();
        room.send(
                        "POST",
                        "/undo/votes",
                        room.token(BLUE),
                        "{'request':" + asked.at("/undoRequest/request") + ",'agree':true}")
                .refused(409, "no longer open");
        assertThat(room.notices()).containsExactly("Seat 3 declined the request to undo.");
        assertThat(room.view(RED).get("chronicle").toString()).contains("rolled");
    }

    @Test
    void withEveryonesConsentTheGameGoesBackIntoAnEarlierTurnAndDrawsTheSame() {
        TestRoom room = game();
        for (int seat : List.of(RED, GREEN, BLUE)) {
            room.act(seat, "take", "'amount':2").expect(200);
            room.act(seat == RED ? GREEN : RED, "object", "").expect(200);
        }
        JsonNode roll = room.view(RED).get("roll");
        room.undo(BLUE).expect(200);
        room.vote(RED, true).expect(200);
        restart(PROMPT);
        assertThat(room.summary(GREEN).at("/undoRequest/line").asInt()).isEqualTo(2);
        assertThat(total(room)).isEqualTo(6);

        room.vote(GREEN, true).expect(200);

        assertThat(room.view(RED).get("turn").asInt()).isEqualTo(1);
        assertThat(total(room)).isEqualTo(4);
        room.act(BLUE, "take", "'amount':1").expect(200);
        room.act(RED, "object", "").expect(200);
        assertThat(room.view(RED).get("roll")).isEqualTo(roll);
        room.finish();
        assertThat(room.summary(RED).has("undo")).isFalse();
    }

    @Test
    void botsAreNotAsked() {
        TestRoom room = room("toy", "{'faction':'red'},{'faction':'green','bot':'eager'}")
                .start();
        room.act(RED, "take", "'amount':1").expect(200);
        Client.eventually(() -> assertThat(total(room)).isEqualTo(4));
        room.undo(RED).expect(200);
        assertThat(total(room)).isZero();
    }

    @Test
    void aRequestLapsesWhenTheCompanyChangesAndNothingGoesBackPastAnUpgrade() {
        TestRoom room = game();
        room.act(RED, "roll", ON_PURPOSE).expect(200);
        room.act(GREEN, "note", "").expect(200);
        room.undo(RED).expect(200);

        String next = room.asHost("PUT", "/seats/1", "{'bot':null}")
                .expect(200)
                .get("token")
                .asText();

        assertThat(client.get(room.path(""), next).body()).doesNotContain("undo");
        admin(room, "pause").expect(200);
        room.undo(RED).refused(409, "paused");
        admin(room, "resume").expect(200);
        upload(ToyJar.base().version("2.0.0"));
        admin("POST", "/upgrade", "{'dryRun':false}").expect(200);
        assertThat(room.summary(RED).has("undo")).isFalse();
    }

    @Test
    void theLinesOfEarlierPhasesCanBeReadAfterAnUndoOrARewindHasShortenedTheChronicle() {
        TestRoom room = game();
        for (int seat : List.of(RED, GREEN, BLUE)) {
            room.act(seat, "take", "'amount':2").expect(200);
            room.act(seat == RED ? GREEN : RED, "object", "").expect(200);
        }
        JsonNode earlier = room.view(RED).get("chronicle");

        for (Runnable back : List.<Runnable>of(
                () -> room.undo(RED).expect(200), () -> admin(room, "rewind").expect(200))) {
            room.act(RED, "note", "").expect(200);
            restart(PROMPT);
            back.run();
            // Old lines stay in memory until the next collection.
            System.gc();

            assertThat(room.view(RED).get("chronicle")).isEqualTo(earlier);
        }
    }

    private static int total(TestRoom room) {
        return room.view(SPECTATOR).get("total").asInt();
    }
}
