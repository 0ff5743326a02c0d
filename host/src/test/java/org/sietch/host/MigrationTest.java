package org.sietch.host;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.sietch.host.rooms.Timing;
import org.sietch.host.store.Store;
import org.sietch.host.testing.Client;
import org.sietch.host.testing.TestRoom;
import org.sietch.host.util.Resources;

class MigrationTest extends HostTest {
    /** The old tables come from their own script, and the rows are today's, less all that format 2 added. */
    @Test
    void aDatabaseOfFormat1OpensWholeAndItsBotsGoOn() throws IOException, SQLException {
        restart(new Timing(NEVER, NEVER, Client.PATIENCE, NEVER));
        TestRoom people = game();
        people.act(RED, "take", "'amount':2").expect(200);
        List<JsonNode> before = views(people);
        room("toy", "{'bot':'eager'},{'bot':'eager'}").start();
        TestRoom lobby = room("toy", PEOPLE);
        server.close();
        Path file = data().resolve("sietch.db");
        Path today = Files.move(file, folder.resolve("today.db"));
        try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + file);
                Statement old = connection.createStatement()) {
            old.executeUpdate(Resources.text(Store.class, "sqlite/1.sql") + "PRAGMA user_version = 1; ATTACH '" + today
                    + "' AS today;" + """
                    INSERT INTO rooms SELECT id, version, 0, due IS NOT NULL, json_remove(charter, '$.oversight', '$.agenda', '$.keyHash', '$.house') FROM today.rooms;
                    INSERT INTO games SELECT room, chance_key, json_remove(memo, '$.rewinds'), save FROM today.games;
                    INSERT INTO lines SELECT * FROM today.lines;
                    INSERT INTO inputs SELECT * FROM today.inputs;
                    INSERT INTO jars SELECT * FROM today.jars;
                    INSERT INTO pins SELECT room, hash FROM today.pins;
                    """);
        }

        restart(PROMPT);

        Client.eventually(
                () -> assertThat(sql("SELECT state FROM rooms")).containsExactlyInAnyOrder("running", "over", "lobby"));
        assertThat(sql("PRAGMA user_version")).containsExactly("3");
        assertThat(views(people)).isEqualTo(before);
        assertThat(admin("GET", "/rooms?search=blue&state=lobby", null)
                        .expect(200)
                        .at("/0/room")
                        .asText())
                .isEqualTo(lobby.id());
        people.finish();
        lobby.start();
    }
}
