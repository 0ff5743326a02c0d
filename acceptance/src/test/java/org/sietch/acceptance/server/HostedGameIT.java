package org.sietch.acceptance.server;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.acceptance.ServerProcess.ADMIN_TOKEN;
import static org.sietch.host.testing.Client.eventually;
import static org.sietch.host.testing.TestRoom.SPECTATOR;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.sietch.acceptance.ServerProcess;
import org.sietch.host.testing.Client;
import org.sietch.host.testing.Live;
import org.sietch.host.testing.TestRoom;

/** The shipped bundles in the assembled server, which runs as a process of its own. */
class HostedGameIT {
    @TempDir
    Path folder;

    private Path plugins;
    private ServerProcess server;
    private final Client client = new Client(() -> server.address());

    @BeforeEach
    void startWithClassicAlone() throws IOException {
        plugins = Games.install(folder, "plugin-classic");
        start();
    }

    @AfterEach
    void stop() {
        server.close();
    }

    private void start() {
        server = ServerProcess.start(folder, "--plugins", plugins.toString());
    }

    @Test
    void richeseBecomesPlayableWhenItsJarIsDroppedIn() throws IOException {
        assertThat(client.profile("richese").get("missing"))
                .map(JsonNode::asText)
                .containsExactly("plugin-richese");
        TestRoom room = Games.room(client, "richese", "richese");
        room.tryStart().refused(409, "plugin-richese");
        JsonNode classic = client.profile("classic");

        Games.install(folder, "plugin-richese");

        eventually(() -> assertThat(client.profile("richese").get("available").asBoolean())
                .isTrue());
        assertThat(client.profile("classic")).isEqualTo(classic);
        assertThat(room.start().view(0).get("you").asText()).isEqualTo("richese");
        room.finish();
    }

    @Test
    void aGameFinishesAfterItsJarWasDeletedAndTheServerKilled() throws IOException {
        // People only, so that nothing moves between the last acknowledged action and the kill.
        TestRoom room = client.create("{'profile':'classic','rules':'advanced','seats':[{},{}]}")
                .start();
        room.playUntil(() -> room.view(SPECTATOR).get("phase").asText().equals("bidding"));
        Files.delete(plugins.resolve("plugin-classic.jar"));
        eventually(() -> assertThat(client.profile("classic").get("available").asBoolean())
                .isFalse());
        room.playUntil(() -> !room.view(SPECTATOR).get("phase").asText().equals("bidding"));
        List<JsonNode> before = Stream.of(0, 1, SPECTATOR).map(room::view).toList();

        server.kill();
        start();

        assertThat(client.bundle(ADMIN_TOKEN, "name", "plugin-classic")
                        .get("state")
                        .asText())
                .isEqualTo("retired");
        assertThat(Stream.of(0, 1, SPECTATOR).map(room::view)).containsExactlyElementsOf(before);
        room.finish();
    }

    @Test
    void aGameOfBotsGoesOnAfterAKillAndKeepsItsJarsThroughAnUpgrade() throws IOException {
        server.close();
        server = ServerProcess.start(folder, "--plugins", plugins.toString(), "--bot-delay", "600000");
        String oldHash =
                client.bundle(ADMIN_TOKEN, "name", "plugin-classic").get("hash").asText();
        String bots = "{'profile':'classic','rules':'basic','seats':[{'bot':'random'},{'bot':'random'}]}";
        TestRoom old = client.create(bots).start();

        Path upgrade = Games.withVersion("plugin-classic", "99.0.0", folder.resolve("upgrade.jar"));
        Files.move(upgrade, plugins.resolve("plugin-classic.jar"), StandardCopyOption.REPLACE_EXISTING);
        eventually(() -> assertThat(client.bundle(ADMIN_TOKEN, "state", "active")
                        .path("version")
                        .asText())
                .isEqualTo("99.0.0"));
        TestRoom fresh = client.create(bots).start();
        assertThat(client.bundle(ADMIN_TOKEN, "hash", oldHash).get("rooms"))
                .map(JsonNode::asText)
                .containsExactly(old.id());
        server.kill();
        start();

        eventually(() -> assertThat(List.of(old.state(), fresh.state())).containsOnly("over"));
        assertThat(old.get("/export", SPECTATOR).expect(200).get("bundles").findValuesAsText("hash"))
                .containsExactly(oldHash);
        assertThat(fresh.get("/export", SPECTATOR).expect(200).get("bundles").findValuesAsText("version"))
                .containsExactly("99.0.0");
    }

    @Test
    void thePreviewOpenIsRefusedUntilAnAdminEnablesItForThatRoom() {
        assertThat(client.profile("open").get("status").asText()).isEqualTo("preview");
        TestRoom room = Games.room(client, "open", "fremen");
        TestRoom other = Games.room(client, "open", "fremen");
        room.tryStart().refused(403, "preview");

        client.send("PUT", "/api/admin/rooms/" + room.id() + "/previews/open", ADMIN_TOKEN, null)
                .expect(200);

        assertThat(room.start().state()).isEqualTo("running");
        other.tryStart().refused(403, "preview");
    }

    /** A limit on the size of its files makes the kernel refuse the server's writes, as a full disk does. */
    @Test
    @EnabledOnOs(OS.LINUX)
    void aFullDiskRefusesAnActionClearlyAndPlayGoesOnOnceThereIsRoom() throws IOException {
        TestRoom room = Games.ofPeople(client);
        int seat = room.get("/suggestion", 0).status() == 200 ? 0 : 1;
        String action = room.get("/suggestion", seat).body();
        JsonNode before = room.view(seat);

        limitFiles("4096");
        room.post(seat, action).refused(503, "Nothing was changed");
        assertThat(room.view(seat)).isEqualTo(before);
        limitFiles("unlimited");

        room.post(seat, action).expect(200);
        JsonNode after = room.view(seat);
        server.kill();
        start();
        assertThat(room.view(seat)).isEqualTo(after).isNotEqualTo(before);
    }

    private void limitFiles(String bytes) throws IOException {
        Process limit =
                new ProcessBuilder("prlimit", "--pid", String.valueOf(server.pid()), "--fsize=" + bytes + ":").start();
        assertThat(limit.onExit().join().exitValue()).isZero();
    }

    @Test
    void sigtermClosesSocketsInGoodOrderAndLeavesOneWholeFile() {
        Live spectator = Games.ofPeople(client).live(SPECTATOR);
        spectator.next();

        server.close();

        assertThat(spectator.closure()).startsWith("1000");
        assertThat(folder.resolve("data/sietch.db-wal")).doesNotExist();
    }
}
