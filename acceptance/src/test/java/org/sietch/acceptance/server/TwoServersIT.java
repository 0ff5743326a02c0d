package org.sietch.acceptance.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.host.testing.TestRoom.SPECTATOR;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sietch.acceptance.ServerProcess;
import org.sietch.host.testing.Client;
import org.sietch.host.testing.Live;
import org.sietch.host.testing.TestPostgres;
import org.sietch.host.testing.TestRoom;

class TwoServersIT {
    @Test
    void oneServerIsKilledInMidGameAndThePlayersFinishOnTheOther(@TempDir Path folder) throws IOException {
        String database = TestPostgres.orSkip().newDatabase();
        String plugins = Games.install(folder, "plugin-classic").toString();
        String none = Games.install(folder.resolve("second")).toString();
        try (ServerProcess first =
                        ServerProcess.start(folder.resolve("first"), "--database", database, "--plugins", plugins);
                ServerProcess second =
                        ServerProcess.start(folder.resolve("second"), "--database", database, "--plugins", none)) {
            TestRoom here = new Client(first::address)
                    .create("{'profile':'classic','rules':'basic','seats':[{},{},{'bot':'random'}]}")
                    .start();
            TestRoom there = here.via(new Client(second::address));
            try (Live watching = there.live(SPECTATOR)) {
                watching.next();
                Client.eventually(() -> {
                    here.follow(0);
                    there.follow(1);
                    assertThat(here.view(SPECTATOR).get("phase").asText()).isEqualTo("shipment");
                });
                assertThat(watching.next().at("/view/revision").asInt()).isGreaterThan(1);
            }
            JsonNode told = here.view(SPECTATOR).get("chronicle");

            first.kill();

            assertThat(there.finish().get("chronicle"))
                    .startsWith(told.valueStream().toArray(JsonNode[]::new));
        }
    }
}
