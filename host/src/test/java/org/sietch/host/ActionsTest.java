package org.sietch.host;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.host.testing.Client.json;

import com.fasterxml.jackson.databind.JsonNode;
import java.sql.SQLException;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sietch.host.rooms.Rooms;
import org.sietch.host.testing.Client;
import org.sietch.host.testing.Reply;
import org.sietch.host.testing.TestRoom;
import org.sietch.kernel.engine.Pause;
import org.sietch.toy.ToyPlugin;

class ActionsTest extends HostTest {
    /** SECRET-16: only the sender learns of a refusal. */
    @Test
    void aRefusedActionGetsItsStatusAndReasonAndChangesNothing() throws SQLException {
        TestRoom room = game();
        List<JsonNode> before = views(room);
        List<String> version = sql("SELECT version FROM rooms");
        String take = room.action(RED, "take", "'amount':1");

        room.post(RED, "").refused(400, "empty");
        room.post(RED, "{\"type\":").refused(400, "not a valid JSON object");
        room.post(RED, "null").refused(400, "must be a JSON object");
        room.post(RED, "[]").refused(400, "must be a JSON object");
        room.post(RED, take + "{}").refused(400, "not a valid JSON object");
        room.post(RED, "[".repeat(100)).refused(413, "depth");
        room.post(RED, json("{'type':'take'}")).refused(400, "\"event\" is missing");
        room.post(RED, json("{'type':7,'event':'x'}")).refused(400, "\"type\" must be a string");
        room.act(RED, "take", "").refused(400, "\"amount\" is missing");
        room.act(RED, "take", "'amount':null").refused(400, "\"amount\" is missing");
        room.act(RED, "take", "'amount':'two'").refused(400, "whole number");
        room.act(RED, "take", "'amount':1.5").refused(400, "whole number");
        room.act(RED, "take", "'amount':1,'amount':2").refused(400, "Duplicate");
        room.act(RED, "take", "'amount':1,'seat':null").refused(400, "no field \"seat\"");
        room.post(RED, json("{'type':'take','event':'old','amount':1}")).refused(409, "no longer open");
        room.act(RED, "take", "'amount':4").refused(422, "from 1 to 3");
        room.act(RED, "deadline", "").refused(422, "You may send: take");
        room.post(GREEN, take).refused(403, "not waiting for you");
        room.post(SPECTATOR, take).refused(401, "seat's token");
        client.send("POST", room.path("/actions"), room.hostToken(), take).refused(403, "seat's token");
        client.send("POST", room.path("/actions"), ADMIN, take).refused(403, "seat's token");
        client.send("POST", room.path("/actions"), "guess", take).refused(401, "does not belong");

        assertThat(views(room)).isEqualTo(before);
        assertThat(sql("SELECT version FROM rooms")).isEqualTo(version);
        room.post(RED, take).expect(200);
        room.post(RED, take).refused(409, "no longer open");
    }

    /** FIELD-C35. */
    @Test
    void ofTwoRacingSubmissionsExactlyOneIsApplied() {
        for (int game = 0; game < 200; game++) {
            TestRoom room = game();
            List<String> rivals =
                    List.of(room.action(RED, "take", "'amount':1"), room.action(RED, "take", "'amount':2"));
            List<CompletableFuture<Reply>> sent = rivals.stream()
                    .map(action -> client.sendAsync("POST", room.path("/actions"), room.token(RED), action))
                    .toList();
            List<Integer> statuses =
                    sent.stream().map(reply -> reply.join().status()).toList();

            assertThat(statuses).containsExactlyInAnyOrder(200, 409);
            JsonNode view = room.view(SPECTATOR);
            assertThat(view.get("total").asInt()).isEqualTo(statuses.indexOf(200) + 1);
            assertThat(view.at("/awaiting/window").asText()).isEqualTo("objection");
        }
    }

    @Test
    void aRetryWithTheSameKeyGetsTheFirstReplyEvenAfterARestart() {
        TestRoom room = game();
        String take = room.action(RED, "take", "'amount':2");
        JsonNode first = room.post(RED, take, "Idempotency-Key", "k").expect(200);
        assertThat(first.get("revision")).isEqualTo(room.view(RED).get("revision"));
        // Keys belong to a seat, so another seat may pick the same one.
        room.post(GREEN, room.action(GREEN, "object", ""), "Idempotency-Key", "k")
                .expect(200);

        restart(PROMPT);

        assertThat(room.post(RED, take, "Idempotency-Key", "k").expect(200)).isEqualTo(first);
        assertThat(room.view(RED).get("total").asInt()).isEqualTo(2);
        room.post(RED, room.action(RED, "note", ""), "Idempotency-Key", "k").refused(422, "different action");
        room.post(RED, take, "Idempotency-Key", "k".repeat(201)).refused(413, "Idempotency-Key");
    }

    @Test
    void aDraftShowsOptionsAndPriceAndChangesNothing() {
        TestRoom room = game();
        List<JsonNode> before = views(room);
        Function<String, Reply> draft = body -> client.send("POST", room.path("/drafts"), room.token(RED), body);

        assertThat(draft.apply(room.action(RED, "take", "'amount':3"))
                        .expect(200)
                        .get("price")
                        .asInt())
                .isEqualTo(6);
        JsonNode forgiven = draft.apply(room.action(RED, "take", "'amount':9")).expect(200);
        assertThat(forgiven.at("/fields/0/max").asInt()).isEqualTo(3);
        assertThat(forgiven.at("/fields/0/problem")).isNotEmpty();
        draft.apply(json("{'type':'take','event':'old'}")).refused(409, "no longer open");
        assertThat(views(room)).isEqualTo(before);
    }

    @Test
    void onlyAnAwaitedSeatGetsASuggestion() {
        TestRoom room = game();

        assertThat(room.get("/suggestion", GREEN).status()).isEqualTo(204);
        room.get("/suggestion", SPECTATOR).refused(401, "seat's token");
        room.post(RED, room.get("/suggestion", RED).expect(200).toString()).expect(200);
    }

    @ParameterizedTest
    @ValueSource(strings = {"application/x-www-form-urlencoded", "multipart/form-data", "text/plain"})
    void aBodyIsReadAsJsonWhateverItIsCalled(String contentType) {
        TestRoom room = game();

        room.post(RED, room.action(RED, "explode", "'word':'50% now & a=%zz'"), "Content-Type", contentType)
                .expect(200);
    }

    @Test
    void aRoomThatIsBehindRefusesMoreRequestsAndAnswersThoseItTook() {
        TestRoom room = game();
        CompletableFuture<Reply> slow =
                client.sendAsync("POST", room.path("/actions"), room.token(RED), room.action(RED, "loop", ON_PURPOSE));
        awaitLooping();

        List<CompletableFuture<Reply>> sent = Stream.generate(() -> client.sendAsync("GET", room.path(""), null, null))
                .limit(Rooms.MAX_WAITING + 1)
                .toList();
        Client.eventually(() -> assertThat(sent).anyMatch(CompletableFuture::isDone));
        System.setProperty(ToyPlugin.STOP_LOOPING, "true");

        slow.join().expect(200);
        assertThat(sent.stream().map(CompletableFuture::join))
                .filteredOn(reply -> reply.status() != 200)
                .singleElement()
                .satisfies(reply -> reply.refused(429, "Too many requests"));
    }

    @Test
    void repeatableActionsAreCapped() {
        TestRoom room = game();
        for (int i = 0; i < Pause.REPEATS_PER_PHASE; i++)
            room.act(RED, "note", "").expect(200);
        String last = room.action(RED, "whisper", "").replace("whisper", "note");

        room.post(RED, last).refused(429, "limit");
    }

    @Test
    void anActionThatCannotBeStoredIsRefusedAndCanBeSentAgain() throws SQLException {
        TestRoom room = game();
        List<JsonNode> before = views(room);
        String take = room.action(RED, "take", "'amount':1");
        sql("CREATE TRIGGER failing BEFORE INSERT ON inputs BEGIN SELECT RAISE(ABORT, 'disk is full'); END");

        room.post(RED, take).refused(503, "Nothing was changed");

        assertThat(views(room)).isEqualTo(before);
        restart(PROMPT);
        assertThat(views(room)).isEqualTo(before);
        sql("DROP TRIGGER failing");
        room.post(RED, take).expect(200);
    }
}
