package org.sietch.host;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.sietch.host.testing.TestRoom;
import org.sietch.host.util.Sha256;

class ReviewTest extends HostTest {
    @Test
    void aFinishedGameIsShownAtAnyStepThroughAnyEyes() {
        TestRoom room = game();
        room.act(GREEN, "note", "").expect(200);
        room.act(RED, "take", "'amount':2").expect(200);
        JsonNode then = room.view(GREEN);
        for (String early : List.of("/review", "/replay")) room.get(early, RED).refused(409, "once it is over");
        JsonNode end = room.finish();
        restart(PROMPT);

        JsonNode review = room.get("/review", SPECTATOR).expect(200);

        assertThat(Sha256.of(review.get("chanceKey").asText()))
                .isEqualTo(room.summary(RED).get("keyHash").asText());
        assertThat(review.get("chapters").findValuesAsText("turn")).containsExactly("1", "2", "3");
        assertThat(review.get("standings").findValuesAsText("turn")).containsExactly("1", "2", "3");
        assertThat(review.at("/standings/2/seats/0/spice")).isEqualTo(end.get("total"));
        JsonNode green = replay(room, "step=2&as=green");
        assertThat(green.get("chronicle")).isEqualTo(then.get("chronicle"));
        for (String field : List.of("total", "roll", "you", "prompts", "awaiting"))
            assertThat(green.get("view").get(field)).as(field).isEqualTo(then.get(field));
        for (String eyes : List.of("red", "spectator"))
            assertThat(replay(room, "step=2&as=" + eyes).toString()).doesNotContain("private-note");
        JsonNode note = replay(room, "step=2").at("/chronicle/0");
        assertThat(note.toString()).contains("private-note");
        assertThat(note.get("readers").toString()).isEqualTo("[\"green\"]");
        assertThat(replay(room, "step=2&since=1").get("chronicle")).hasSize(1);
        int steps = review.get("steps").asInt();
        assertThat(replay(room, "as=spectator&step=" + (steps - 1)).get("chronicle"))
                .isEqualTo(end.get("chronicle"));
        room.get("/replay?step=" + steps, RED).refused(404, "steps from 0");
        room.get("/replay?as=gold", RED).refused(422, "one of [red, green, blue]");
        room.get("/replay?step=-1", RED).refused(400, "whole number");
    }

    @Test
    void eachPhaseIsShownUnderTheBundlesThatPlayedIt() {
        TestRoom room = game();
        upload(ToyJar.base().version("2.0.0").fault("chatty"));
        admin("POST", "/upgrade", "{'dryRun':false}").expect(200);
        room.finish();
        JsonNode chapters = room.get("/review", SPECTATOR).expect(200).get("chapters");
        assertThat(chapters.valueStream()
                        .map(chapter -> replay(room, "step=" + chapter.get("step"))
                                .at("/view/edition")
                                .asText()))
                .containsExactly("1.0.0", "2.0.0", "2.0.0");
    }

    @Test
    void aGameThatCannotBeReplayedStaysOverAndIsNotParked() throws SQLException {
        TestRoom room = game();
        room.finish();
        sql("DELETE FROM inputs WHERE n > 0");
        room.get("/review", RED).refused(409, "cannot be played again");
        assertThat(room.state()).isEqualTo("over");
    }

    private static JsonNode replay(TestRoom room, String query) {
        return room.get("/replay?" + query, SPECTATOR).expect(200);
    }
}
