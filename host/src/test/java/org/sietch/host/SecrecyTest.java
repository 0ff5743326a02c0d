package org.sietch.host;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.sietch.host.testing.Live;
import org.sietch.host.testing.TestRoom;
import org.sietch.host.util.Tokens;

class SecrecyTest extends HostTest {
    @Test
    void aPrivateActChangesNobodyElsesRevisionAndSendsThemNothing() {
        TestRoom room = game();
        List<JsonNode> before = views(room);
        try (Live green = room.live(GREEN);
                Live blue = room.live(BLUE);
                Live spectator = room.live(SPECTATOR)) {
            Stream.of(green, blue, spectator).forEach(Live::next);

            room.act(GREEN, "note", "").expect(200);

            assertThat(green.next().at("/view/revision").asInt()).isEqualTo(2);
            List<JsonNode> after = views(room);
            for (int viewer : List.of(0, 2, 3)) assertThat(after.get(viewer)).isEqualTo(before.get(viewer));

            // Pushes come in order, so if the next one is of this public move, there was none in between.
            room.act(RED, "take", "'amount':2").expect(200);
            for (Live other : List.of(blue, spectator)) {
                JsonNode view = other.next().get("view");
                assertThat(view.get("total").asInt()).isEqualTo(2);
                assertThat(view.get("revision").asInt()).isEqualTo(2);
            }
        }
    }

    @Test
    void aPassInAWindowIsSeenOnlyByItsSender() {
        TestRoom room = game();
        room.act(RED, "take", "'amount':1").expect(200);
        List<JsonNode> before = views(room);

        room.act(GREEN, "pass", "").expect(200);

        List<JsonNode> after = views(room);
        assertThat(after.get(GREEN).get("prompts")).isEmpty();
        for (int viewer : List.of(0, 2, 3)) assertThat(after.get(viewer)).isEqualTo(before.get(viewer));
    }

    /** SECRET-10. */
    @Test
    void theHostAndTheAdminSeeOnlyWhatASpectatorSees() {
        TestRoom room = game();
        room.act(RED, "note", "").expect(200);

        assertThat(room.view(RED).toString()).contains("private-note");
        assertThat(room.view(SPECTATOR).toString()).doesNotContain("private-note");
        for (String token : List.of(room.hostToken(), ADMIN))
            assertThat(client.get(room.path("/view"), token).expect(200)).isEqualTo(room.view(SPECTATOR));
        client.get(room.path("/view"), game().token(RED)).refused(401, "does not belong");
        room.get("/export", RED).refused(409, "once it is over");
    }

    @Test
    void tokensAreStoredOnlyAsHashes() throws IOException {
        server.close();
        server = new Server(options(null, false, PROMPT));
        TestRoom room = game();
        room.post(RED, room.action(RED, "take", "'amount':1"), "Idempotency-Key", "k")
                .expect(200);
        List<String> tokens =
                List.of(server.newAdminToken().orElseThrow(), room.hostToken(), room.token(RED), room.token(BLUE));
        server.close();

        String stored = Files.readString(data().resolve("sietch.db"), StandardCharsets.ISO_8859_1);

        assertThat(tokens).doesNotHaveDuplicates();
        for (String token : tokens) {
            assertThat(stored.contains(Tokens.hash(token)))
                    .as("the hash is stored")
                    .isTrue();
            assertThat(stored.contains(token)).as("the token is stored").isFalse();
        }
    }

    @Test
    void theFirstStartMakesAnAdminTokenThatLastsUntilRenewed() {
        server.close();
        server = new Server(options(null, false, PROMPT));
        String first = server.newAdminToken().orElseThrow();

        server.close();
        server = new Server(options(null, false, PROMPT));
        assertThat(server.newAdminToken()).isEmpty();
        client.get("/api/admin/bundles", first).expect(200);

        server.close();
        server = new Server(options(null, true, PROMPT));
        client.get("/api/admin/bundles", first).refused(403, "admin token");
        client.get("/api/admin/bundles", server.newAdminToken().orElseThrow()).expect(200);
    }
}
