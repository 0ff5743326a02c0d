package org.sietch.host;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.sql.SQLException;
import java.util.List;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.sietch.host.testing.TestPostgres;
import org.sietch.host.testing.TestRoom;
import org.sietch.host.util.Json;

/** Today's database, less all that format 3 added, is opened by a server. */
class Format2Test {
    @Nested
    class OnSqlite extends Cases {
        @Override
        String backdating() {
            return "PRAGMA user_version = 2";
        }
    }

    @Nested
    class OnPostgres extends Cases {
        private String url;

        @Override
        String database() {
            if (url == null) url = TestPostgres.orSkip().newDatabase();
            return url;
        }

        @Override
        String backdating() {
            return "UPDATE format SET version = 2";
        }
    }

    abstract static class Cases extends HostTest {
        abstract String backdating();

        @Test
        void aRunningGameGoesOnAndGainsChatAndUndo() throws SQLException {
            TestRoom room = game();
            room.act(RED, "take", "'amount':2").expect(200);
            List<JsonNode> before = views(room);
            server.close();
            ObjectNode charter = Json.read(sql("SELECT charter FROM rooms").get(0), ObjectNode.class);
            charter.remove(List.of("house", "trail"));
            charter.withObjectProperty("agenda").remove("decision");
            for (JsonNode chair : charter.get("seats")) ((ObjectNode) chair).remove(List.of("ready", "open", "tenure"));
            for (String statement : List.of(
                    "UPDATE rooms SET charter = '" + charter + "'",
                    "DROP TABLE messages",
                    "DROP TABLE papers",
                    "DROP INDEX listed_rooms",
                    "ALTER TABLE rooms DROP COLUMN listed",
                    backdating())) sql(statement);

            restart(PROMPT);

            assertThat(views(room)).isEqualTo(before);
            room.say(RED, "'text':'hi'").expect(200);
            room.act(GREEN, "pass", "").expect(200);
            room.undo(GREEN).expect(200);
            assertThat(room.summary(GREEN).get("awaited").asBoolean()).isTrue();
        }
    }
}
