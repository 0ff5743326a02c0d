package org.sietch.host;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.sql.SQLException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.sietch.host.testing.Client;
import org.sietch.host.testing.Live;
import org.sietch.host.testing.Reply;
import org.sietch.host.testing.TestRoom;

class TalkTest extends HostTest {
    @Test
    void aPrivateMessageSendsTheOthersNothingAndSkipsNoNumber() {
        TestRoom room = game();
        JsonNode before = room.summary(BLUE);
        try (Live green = room.live(GREEN);
                Live blue = room.live(BLUE);
                Live spectator = room.live(SPECTATOR)) {
            Stream.of(green, blue, spectator).forEach(Live::next);

            room.say(RED, "'text':'the traitor is Yueh','to':1").expect(200);

            assertThat(green.next().at("/chat/0/text").asText()).isEqualTo("the traitor is Yueh");
            assertThat(room.summary(BLUE)).isEqualTo(before);
            assertThat(room.say(BLUE, "'text':'<b>hello</b>'")
                            .expect(200)
                            .get("n")
                            .asInt())
                    .isZero();
            for (Live other : List.of(blue, spectator)) {
                JsonNode chat = other.next().get("chat");
                assertThat(chat.findValuesAsText("text")).containsExactly("<b>hello</b>");
                assertThat(chat.at("/0/n").asInt()).isZero();
            }
            assertThat(green.next().at("/chat/0/n").asInt()).isEqualTo(1);
        }
        room.finish();
        restart(PROMPT);
        assertThat(read(room, room.token(RED))).containsExactly("the traitor is Yueh", "<b>hello</b>");
        for (String token : Arrays.asList(room.token(BLUE), room.hostToken(), ADMIN, null))
            assertThat(read(room, token)).containsExactly("<b>hello</b>");
        assertThat(room.get("/export", SPECTATOR).body()).doesNotContain("Yueh");
    }

    @Test
    void anAllyReadsWhatWasSaidToThemAndNoMore() {
        TestRoom room = game();
        room.say(RED, "'text':'anyone?','ally':true").refused(409, "no ally");
        room.act(RED, "ally", "'word':'green'").expect(200);
        room.say(RED, "'text':'first','ally':true").expect(200);

        room.act(RED, "ally", "'word':'blue'").expect(200);

        room.say(RED, "'text':'for green','ally':true,'to':1").refused(409, "not your ally");
        assertThat(room.say(RED, "'text':'second','ally':true")
                        .expect(200)
                        .get("to")
                        .asInt())
                .isEqualTo(BLUE);
        assertThat(read(room, room.token(GREEN))).containsExactly("first");
        assertThat(read(room, room.token(BLUE))).containsExactly("second");
    }

    @Test
    void privateTalkAndNotesFollowThePlayerAndNotTheSeat() {
        TestRoom room = game();
        room.say(RED, "'text':'to all'").expect(200);
        room.say(RED, "'text':'to green','to':1").expect(200);
        room.send("PUT", "/notes", room.token(GREEN), "{'text':'red lies','revision':0}")
                .expect(200);

        String own = token(room.send("PUT", "/seats/1", room.token(GREEN), "{'bot':null}"));
        assertThat(read(room, own)).containsExactly("to all", "to green");
        assertThat(client.get(room.path("/notes"), own).body()).contains("red lies");

        String next = token(room.asHost("PUT", "/seats/1", "{'bot':null}"));
        assertThat(read(room, next)).containsExactly("to all");
        assertThat(client.get(room.path("/notes"), next).body()).isEqualTo(Client.json("{'text':'','revision':0}"));
        assertThat(read(room, room.token(RED))).containsExactly("to all", "to green");
    }

    @Test
    void aBadMessageIsRefusedWithItsCause() {
        TestRoom room = room("toy", "{},{},{'bot':'eager'}");
        room.say(RED, "'text':' '").refused(422, "empty");
        room.say(RED, "'text':'" + "x".repeat(501) + "'").refused(422, "500 characters");
        room.say(RED, "'text':'a\\u0000'").refused(422, "control characters");
        for (int to : List.of(-1, 0, 3)) room.say(RED, "'text':'hi','to':" + to).refused(422, "another seat");
        room.say(RED, "'text':'hi','to':2").refused(422, "bots do not read");
        room.say(RED, "'text':'hi','ally':true").refused(409, "not started");
        room.say(RED, "'text':'hi','loud':true").refused(400, "no field");
        room.say(SPECTATOR, "'text':'hi'").refused(401, "seat's token");
        assertThat(read(room, room.token(RED))).isEmpty();
        room.say(RED, "'text':'" + "🐛".repeat(500) + "'").expect(200);
        admin(room, "close").expect(200);
        room.say(RED, "'text':'hi'").refused(409, "closed");
    }

    @Test
    void aLongChatComesInPagesAndEachSeatHasItsOwnLimit() throws SQLException {
        TestRoom room = game();
        room.say(RED, "'text':'first'").expect(200);
        sql("WITH RECURSIVE k(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM k WHERE n < 1999)"
                + " INSERT INTO messages SELECT room, -n, sender, readers, json FROM messages, k");

        room.say(RED, "'text':'one more'").refused(429, "2000 messages");

        room.say(GREEN, "'text':'last'").expect(200);
        try (Live blue = room.live(BLUE)) {
            blue.next();
            JsonNode chat = blue.next().get("chat");
            assertThat(chat).hasSize(200);
            assertThat(chat.at("/199/n").asInt()).isEqualTo(2000);
        }
        assertThat(room.get("/chat", BLUE).expect(200)).hasSize(200);
        assertThat(room.get("/chat?since=2000", BLUE).expect(200).findValuesAsText("text"))
                .containsExactly("last");
    }

    @Test
    void notesAndBookmarksAreKeptForEachSeatAndGoWithTheirRoom() throws SQLException {
        TestRoom room = game();
        String red = room.token(RED);
        room.send("PUT", "/notes", red, "{'text':'one','revision':0}").expect(200);
        room.send("PUT", "/notes", red, "{'text':'two\\n<i>','revision':1}").expect(200);
        for (int stale : List.of(0, 1, 9))
            room.send("PUT", "/notes", red, "{'text':'lost','revision':" + stale + "}")
                    .refused(409, "another device");
        room.send("PUT", "/notes", red, "{'text':'" + "x".repeat(4001) + "','revision':2}")
                .refused(413, "4000");
        room.send("PUT", "/bookmark", red, "{'lines':-1,'messages':0}").refused(400, "from 0");
        for (int lines : List.of(3, 7))
            room.send("PUT", "/bookmark", red, "{'lines':" + lines + ",'messages':2}")
                    .expect(200);
        room.say(RED, "'text':'hi'").expect(200);
        restart(PROMPT);

        assertThat(room.get("/notes", RED).body()).isEqualTo(Client.json("{'text':'two\\n<i>','revision':2}"));
        assertThat(room.get("/bookmark", RED).body()).isEqualTo(Client.json("{'lines':7,'messages':2}"));
        assertThat(room.get("/notes", GREEN).expect(200).get("text").asText()).isEmpty();
        assertThat(room.get("/bookmark", GREEN).expect(200).get("lines").asInt())
                .isZero();
        admin("DELETE", "/rooms/" + room.id(), null).expect(200);
        assertThat(sql("SELECT room FROM papers UNION ALL SELECT room FROM messages"))
                .isEmpty();
    }

    private static String token(Reply ticket) {
        return ticket.expect(200).get("token").asText();
    }

    private List<String> read(TestRoom room, String token) {
        return client.get(room.path("/chat"), token).expect(200).findValuesAsText("text");
    }
}
