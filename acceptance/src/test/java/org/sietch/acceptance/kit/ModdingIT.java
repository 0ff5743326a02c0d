package org.sietch.acceptance.kit;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sietch.acceptance.Distribution;
import org.sietch.acceptance.ServerProcess;
import org.sietch.host.testing.Client;
import org.sietch.host.testing.TestRoom;
import org.sietch.host.util.Json;
import org.sietch.host.util.Resources;
import org.sietch.host.util.Sha256;

/** A modder with nothing but the archive follows the tutorial, and plays what it built. */
class ModdingIT {
    private static final String RELEASE = "sietch-" + Resources.version();
    private static final String JAR = "plugin-salt-traders-1.0.0.jar";
    private static final Path DOCS = Distribution.HOME.resolve("docs");

    @TempDir
    Path temporary;

    @Test
    void theTutorialLeadsFromTheArchiveToAGameWithANewFaction() throws IOException {
        Path folder = Files.createDirectory(temporary.resolve("my mods & more"));
        Files.copy(Distribution.HOME.resolveSibling(RELEASE + ".tar.gz"), folder.resolve(RELEASE + ".tar.gz"));
        Tutorial tutorial = new Tutorial(DOCS.resolve("modding.md"), folder);
        Path home = folder.resolve(RELEASE);
        Path project = folder.resolve("salt-traders");

        assertThat(tutorial.next("sietch plugin check"))
                .containsPattern("Tests run: [1-9]\\d*, Failures: 0, Errors: 0, Skipped: 0")
                .contains("plugin-salt-traders passed in 2 audited games");
        assertKit(home);
        assertThat(linesOfLogic(project.resolve("src/main/java"))).isBetween(50L, 149L);

        try (ServerProcess server = serve(home, folder)) {
            Client client = new Client(server::address);
            assertThat(client.profile("open").get("factions").findValuesAsText("id"))
                    .doesNotContain("salt-traders");

            tutorial.next("plugins/");
            awaitActive(client, project);
            TestRoom first = start(client, "'nexus','homeworlds'");
            assertThat(startingSpice(first)).isEqualTo(8);

            tutorial.next("start-spice");
            awaitActive(client, project);
            assertThat(startingSpice(start(client, ""))).isEqualTo(11);

            assertThat(first.get("/catalog", 0).expect(200).toString()).contains("Ysolde Varré");
            assertThat(first.get("/reference", 0).expect(200).toString()).contains("**SALTTRADERS-4**");
            assertThat(first.finish().at("/board/places").findValuesAsText("id"))
                    .contains("salt-traders-prime");

            tutorial.next("--kind rule");
            Client.eventually(
                    () -> assertThat(client.profile("open").get("modules").findValuesAsText("id"))
                            .contains("sixth-stronghold"));
            assertThat(start(client, "'sixth-stronghold'")
                            .view(0)
                            .at("/board/tokens")
                            .toString())
                    .contains("shield-wall");
        }
        assertThat(tutorial.finished()).isTrue();
        assertRefusals(project.resolve("target").resolve(JAR));
    }

    private static void assertKit(Path home) {
        for (String module : List.of("kernel", "api", "testkit")) {
            Path artifacts = home.resolve("repository/org/sietch/" + module + "/" + Resources.version());
            for (String ending : List.of(".jar", ".pom", "-sources.jar"))
                assertThat(artifacts.resolve(module + "-" + Resources.version() + ending))
                        .isNotEmptyFile();
        }
        assertThat(home.resolve("docs/modding.md")).hasSameTextualContentAs(Path.of("../docs/modding.md"));
    }

    /** The faults that only the real container can find, in copies of the modder's jar. */
    private void assertRefusals(Path jar) throws IOException {
        String components = "mods/salttraders/components.json";
        assertThat(finding(jar, components, text -> text.replace("pasty-mesa", "pasty-messa"), "bad-data"))
                .isEqualTo(
                        Files.readString(DOCS.resolve("modding.md")).replaceFirst("(?s).*```text\\n(.*?)\\n.*", "$1"));
        UnaryOperator<String> laterApi = manifest -> manifest.replaceFirst(
                "Import-Package: .*(\\R .*)*", "Import-Package: org.sietch.kernel.plugin;version=\"[9.0,10)\"");
        assertThat(finding(jar, "META-INF/MANIFEST.MF", laterApi, "wrong-api-version"))
                .contains("org.sietch.kernel.plugin", "accepts 9.0.0 to below 10.0.0, and this server has");
    }

    private String finding(Path jar, String file, UnaryOperator<String> edit, String fault) throws IOException {
        Path copy = Files.copy(jar, temporary.resolve(fault + ".jar"));
        try (FileSystem files = FileSystems.newFileSystem(copy)) {
            Files.writeString(files.getPath(file), edit.apply(Files.readString(files.getPath(file))));
        }
        Path out = temporary.resolve(fault + ".json");
        Process check = Distribution.command(List.of("plugin", "check", copy.toString(), "--json"))
                .redirectOutput(out.toFile())
                .start();
        try {
            assertThat(check.onExit().orTimeout(3, TimeUnit.MINUTES).join().exitValue())
                    .isEqualTo(1);
        } finally {
            check.destroyForcibly();
        }
        JsonNode finding = Json.read(Files.readString(out), JsonNode.class).at("/findings/0");
        assertThat(finding.get("fault").asText()).isEqualTo(fault);
        assertThat(finding.get("command").asText()).isEqualTo("sietch plugin check '" + copy + "'");
        return finding.get("problem").asText();
    }

    private static ServerProcess serve(Path home, Path folder) {
        ProcessBuilder serve = Distribution.command(List.of("serve", "--port", "0", "--bot-delay", "0"))
                .directory(folder.toFile());
        serve.command().set(0, home.resolve("bin/sietch").toString());
        serve.environment().put("SIETCH_ADMIN_TOKEN", ServerProcess.ADMIN_TOKEN);
        return ServerProcess.start(folder, serve);
    }

    private static void awaitActive(Client client, Path project) throws IOException {
        String hash = Sha256.of(Files.readAllBytes(project.resolve("target").resolve(JAR)));
        await().atMost(Client.PATIENCE)
                .until(() -> client.bundle(ServerProcess.ADMIN_TOKEN, "hash", hash)
                        .path("state")
                        .asText()
                        .equals("active"));
    }

    private static TestRoom start(Client client, String modules) {
        TestRoom room = client.create(
                "{'profile':'open','rules':'basic','modules':[" + modules
                        + "],'seats':[{'faction':'salt-traders'},{'faction':'ecaz','bot':'normal'},{'faction':'guild','bot':'normal'}]}");
        assertThat(client.send(
                                "PUT",
                                "/api/admin/rooms/" + room.id() + "/previews/open",
                                ServerProcess.ADMIN_TOKEN,
                                null)
                        .status())
                .isLessThan(300);
        return room.start();
    }

    /** The faction is still to place its forces then, so nothing has been spent. */
    private static int startingSpice(TestRoom room) {
        room.playUntil(() -> ownSpice(room) > 0);
        return ownSpice(room);
    }

    private static int ownSpice(TestRoom room) {
        for (JsonNode seat : room.view(0).get("seats")) {
            if (seat.get("faction").asText().equals("salt-traders"))
                return seat.path("spice").asInt();
        }
        throw new AssertionError("The faction is not seated");
    }

    private static long linesOfLogic(Path sources) throws IOException {
        long lines = 0;
        try (Stream<Path> files = Files.walk(sources)) {
            for (Path file : files.filter(Files::isRegularFile).toList())
                lines += Files.readAllLines(file).stream()
                        .filter(line -> !line.matches("\\s*((import|package) .*|//.*|/\\*.*)?"))
                        .count();
        }
        return lines;
    }
}
