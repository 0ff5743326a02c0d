package org.sietch.host;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.sietch.host.testing.Client;
import org.sietch.host.testing.Live;
import org.sietch.host.testing.Reply;
import org.sietch.host.testing.TestRoom;

class SeatsTest extends HostTest {
    private static final String OPEN = "{'faction':'red','name':'Paul'},{'open':true},{'open':true}";

    @Test
    void anOpenSeatGoesToWhoeverAsksFirstAndABotPlaysOneThatNobodyTook() {
        TestRoom room = room("toy", OPEN);
        assertThat(room.token(GREEN)).isNull();

        String token = claim(room, GREEN, " Chani ").expect(200).get("token").asText();

        claim(room, GREEN, "Feyd").refused(409, "not open");
        claim(room, 3, "Feyd").refused(404, "no seat 3");
        room.send("POST", "/seats/2/claim", token, "{}").refused(409, "a seat here already");
        assertThat(client.get(room.path(""), token).expect(200).get("you").asInt())
                .isEqualTo(GREEN);
        JsonNode seats = room.tryStart().expect(200).get("seats");
        assertThat(seats.findValuesAsText("name")).containsExactly("Paul", "Chani");
        assertThat(seats.at("/2/bot").asText()).isEqualTo("random");
        assertThat(seats.at("/2/open").asBoolean()).isTrue();

        String late = claim(room, BLUE, "Feyd").expect(200).get("token").asText();

        assertThat(client.get(room.path("/view"), late).expect(200).get("you")).isEqualTo(seats.at("/2/faction"));
        assertThat(room.summary(RED).at("/seats/2").has("bot")).isFalse();
        assertThat(room.notices()).containsExactly("Seat 3 (Feyd) has a new player.");
    }

    @Test
    void aPlayerSetsTheirOwnNameFactionAndReadyMark() {
        TestRoom room = room("toy", "{'faction':'red'},{},{}");
        JsonNode seat = change(room, GREEN, "{'name':'<b>@all','faction':'blue','ready':true}")
                .expect(200)
                .at("/seats/1");
        assertThat(seat.toString()).isEqualTo(Client.json("{'seat':1,'faction':'blue','name':'<b>@all','ready':true}"));

        change(room, BLUE, "{'faction':'blue'}").expect(422);
        change(room, BLUE, "{'faction':'gold'}").expect(422);
        change(room, BLUE, "{'name':'" + "x".repeat(25) + "'}").refused(422, "24 characters");
        change(room, BLUE, "{'name':'a\\u0000b'}").refused(422, "control characters");
        change(room, BLUE, "{'name':'a\\ud800b'}").refused(422, "control characters");
        change(room, BLUE, "{'name':'a\\u202Eb'}").refused(422, "direction");
        change(room, BLUE, "{'name':7}").refused(400, "a string");
        change(room, BLUE, "{'bot':'eager'}").refused(409, "not started");
        room.send("PATCH", "/seats/1", room.token(BLUE), "{'name':'x'}").refused(403, "host's token");
        room.asHost("PATCH", "/seats/1", "{'ready':false}").refused(403, "own token");
        assertThat(change(room, GREEN, "{'name':null,'faction':null}")
                        .expect(200)
                        .at("/seats/1")
                        .toString())
                .isEqualTo(Client.json("{'seat':1,'ready':true}"));
        room.start();
        change(room, GREEN, "{'faction':'blue'}").refused(409, "already started");
    }

    @Test
    void otherSettingsClearReadyMarksAndARandomDealClearsChoices() {
        TestRoom room = room("toy", PEOPLE);
        change(room, GREEN, "{'ready':true}").expect(200);
        assertThat(room.asHost("PATCH", "", "{'listed':true}").expect(200).findValues("ready"))
                .hasSize(1);

        JsonNode changed = room.asHost("PATCH", "", "{'deal':'random','pace':'timed','lastTurn':4}")
                .expect(200);

        assertThat(changed.findValues("ready")).isEmpty();
        assertThat(changed.findValues("faction")).isEmpty();
        assertThat(changed.get("pace").asText()).isEqualTo("timed");
        change(room, GREEN, "{'faction':'red'}").refused(422, "at random");
        room.asHost("PATCH", "", "{'lastTurn':11}").refused(422, "from 1 to 10");
        room.asHost("PATCH", "", "{'lastTurn':0}").refused(422, "at least 1");
        room.asHost("PATCH", "", "{'deadline':1209601}").refused(422, "1209600 seconds");
        room.asHost("PATCH", "", "{'deal':'auction'}").refused(400, "one of");
        room.start().asHost("PATCH", "", "{'pace':'confirm'}").refused(409, "already started");
        room.finish();
        assertThat(room.get("/export", SPECTATOR)
                        .expect(200)
                        .at("/setup/turnLimit")
                        .asInt())
                .isEqualTo(4);
        room.asHost("PUT", "/seats/0", "{'bot':null}").refused(409, "over");
    }

    @Test
    void onlyAListedRoomWithAnOpenSeatIsOnTheList() {
        room("toy", OPEN);
        TestRoom room = client.create("{'profile':'toy','rules':'basic','listed':true,'seats':[{},{'open':true}]}");
        restart(PROMPT);
        assertThat(listed()).containsExactly(room.id());

        claim(room, GREEN, "").expect(200);
        assertThat(listed()).isEmpty();
        room.start().send("PUT", "/seats/0", room.token(RED), "{'open':true}").expect(200);
        room.asHost("PATCH", "", "{'listed':false}").expect(200);
        assertThat(listed()).isEmpty();
        room.asHost("PATCH", "", "{'listed':true}").expect(200);
        assertThat(listed()).containsExactly(room.id());
        admin(room, "close").expect(200);
        assertThat(listed()).isEmpty();
    }

    @Test
    void aBotStandsInUntilItsPlayerIsBack() {
        TestRoom room = game();
        try (Live phone = room.live(RED);
                Live desk = room.live(RED)) {
            change(room, RED, "{'bot':'eager'}").expect(200);
            for (Live device : List.of(phone, desk))
                Client.eventually(() ->
                        assertThat(device.next().at("/view/total").asInt()).isEqualTo(3));
        }
        restart(PROMPT);
        assertThat(room.summary(GREEN).at("/seats/0/away").asBoolean()).isTrue();

        change(room, RED, "{'bot':null}").expect(200);

        room.act(GREEN, "pass", "").expect(200);
        room.act(BLUE, "pass", "").expect(200);
        room.act(GREEN, "take", "'amount':1").expect(200);
        room.act(RED, "object", "").expect(200);
        assertThat(room.notices()).containsExactly("Seat 1 is away, and a bot plays meanwhile.", "Seat 1 is back.");
        change(room, RED, "{'bot':'genius'}").refused(422, "no bot level");
    }

    @Test
    void aNewLinkEndsTheOldOneAndTheTableIsTold() {
        TestRoom room = game();
        try (Live old = room.live(GREEN)) {
            old.next();
            String token = room.asHost("PUT", "/seats/1", "{'bot':null}")
                    .expect(200)
                    .get("token")
                    .asText();
            assertThat(old.closure()).startsWith("4401");
            assertThat(client.get(room.path("/view"), token)
                            .expect(200)
                            .get("you")
                            .asText())
                    .isEqualTo("green");
        }
        room.get("/view", GREEN).refused(401, "does not belong");
        assertThat(room.notices()).containsExactly("Seat 2 has a new link from the host.");
    }

    @Test
    void myRoomsSaysWhereASeatIsAwaitedWithoutLoadingAGame() {
        TestRoom room = game();
        room.act(RED, "take", "'amount':1").expect(200);
        room.act(GREEN, "pass", "").expect(200);
        restart(PROMPT);
        String keys = Stream.of(room.token(GREEN), room.token(BLUE), "stale")
                .map(token -> "{'room':'" + room.id() + "','token':'" + token + "'}")
                .collect(Collectors.joining(","));

        JsonNode known = myRooms(keys + ",{'room':'" + room.id() + "'},{'room':'nowhere'}")
                .expect(200);

        assertThat(known.valueStream().map(entry -> entry.at("/summary/awaited").asBoolean()))
                .containsExactly(false, true, false, false, false);
        assertThat(known.valueStream().map(entry -> entry.path("status").asInt()))
                .containsExactly(0, 0, 401, 0, 404);
        assertThat(known.at("/1/summary/turn").asInt()).isEqualTo(1);
        assertThat(metric("sietch_rooms_loaded")).isZero();
        myRooms(String.join(",", Collections.nCopies(101, "{'room':'x'}"))).refused(413, "100 rooms");
    }

    private Reply myRooms(String keys) {
        return client.send("POST", "/api/my-rooms", null, Client.json("{'rooms':[" + keys + "]}"));
    }

    private List<String> listed() {
        return client.get("/api/rooms", null).expect(200).findValuesAsText("room");
    }

    private static Reply claim(TestRoom room, int seat, String name) {
        return room.send("POST", "/seats/" + seat + "/claim", null, "{'name':'" + name + "'}");
    }

    private static Reply change(TestRoom room, int seat, String body) {
        return room.send("PATCH", "/seats/" + seat, room.token(seat), body);
    }
}
