package org.sietch.acceptance.server;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.sietch.acceptance.Distribution;
import org.sietch.acceptance.ServerProcess;
import org.sietch.host.testing.Client;
import org.sietch.host.testing.TestRoom;
import org.sietch.host.util.Json;

class CommandLineIT {
    @TempDir
    Path folder;

    private record Result(int status, String out, String err) {
        JsonNode json() {
            assertThat(status).as(out + err).isZero();
            return Json.read(out, JsonNode.class);
        }

        void wrongUsage(String cause) {
            assertThat(status).as(err).isEqualTo(2);
            assertThat(err).contains(cause).doesNotContain("\tat ");
            assertThat(out).isEmpty();
        }
    }

    private Result run(String arguments) throws IOException {
        Path out = folder.resolve("out");
        Path err = folder.resolve("err");
        Process process = Distribution.command(arguments.isEmpty() ? List.of() : List.of(arguments.split(" ")))
                .directory(folder.toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile())
                .start();
        try {
            int status = process.onExit().orTimeout(3, TimeUnit.MINUTES).join().exitValue();
            return new Result(status, Files.readString(out), Files.readString(err));
        } finally {
            process.destroyForcibly();
        }
    }

    @ParameterizedTest(name = "sietch {0}")
    @CsvSource(
            delimiter = '|',
            value = {
                "'' | subcommand",
                "dance | dance",
                "serve --port high | --port",
                "serve --port 70000 | --port must be from 0 to 65535",
                "serve --port 0 --data out | The data folder out cannot be used",
                "serve --port 0 --database jdbc:mysql:x | must be a URL like jdbc:postgresql",
                "backup copy.db --data nowhere | There is no database",
                "profiles --plugins nowhere | no plugins folder nowhere",
                "simulate | --profile",
                "simulate --profile chess | no profile chess",
                "simulate --profile richese --plugins . | needs the bundles",
                "simulate --profile classic --seats 9 | 2 to 6 seats",
                "simulate --profile classic --bots genius | genius",
                "simulate --profile classic --report nowhere/page.html | There is no folder",
                "tune --level random --out weights | has no weights to tune",
                "tune --level hard --out weights --rounds 0 | at least 1 round",
                "tune --level hard --out weights --profile , | at least one profile",
                "tune --level hard --out weights --from nowhere | cannot be read: there is no such file"
            })
    void wrongUsageExitsWith2AndNamesTheCause(String arguments, String cause) throws IOException {
        run(arguments).wrongUsage(cause);
    }

    @Test
    void serveSaysWhereItIsAndRefusesATakenPortOrDataFolder() throws IOException {
        List<String> serve = List.of("serve", "--port", "0");
        try (ServerProcess server =
                ServerProcess.start(folder, Distribution.command(serve).directory(folder.toFile()))) {
            Matcher link = Pattern.compile(Pattern.quote(server.url("/admin#token=")) + "(\\S+)\\R")
                    .matcher("");
            Client.eventually(
                    () -> assertThat(link.reset(server.output()).find()).isTrue());
            Client client = new Client(server::address);

            JsonNode bundles = client.get("/api/admin/bundles", link.group(1)).expect(200);

            assertThat(bundles.findValuesAsText("state"))
                    .as(bundles.toString())
                    .hasSameSizeAs(Distribution.jars("plugins"))
                    .containsOnly("active");
            assertThat(run("profiles --json").json())
                    .isEqualTo(client.get("/api/profiles", null).json());
            run("serve --port 0").wrongUsage("Another server");
            run("serve --data other --port " + server.address().getPort()).wrongUsage("Cannot listen");
        }
    }

    @Test
    void simulateGivesTheSameDigestOnAnyNumberOfThreads() throws IOException {
        String simulate = "simulate --profile classic --seats 3 --games 4 --seed 7 --json --threads ";

        JsonNode report = run(simulate + "1").json();

        assertThat(report.get("finished").asInt()).isEqualTo(4);
        assertThat(report.fieldNames())
                .toIterable()
                .contains(
                        "games",
                        "failures",
                        "decisions",
                        "windows",
                        "battles",
                        "cpuSeconds",
                        "meanTurns",
                        "winsByFaction",
                        "winsByLevel",
                        "powersUsed",
                        "powersUnused",
                        "digest");
        assertThat(run(simulate + "2 --audit").json().get("digest")).isEqualTo(report.get("digest"));
    }

    @Test
    void simulateWritesItsPageAndShowsNoBarWithoutATerminal() throws IOException {
        Result result = run("simulate --profile classic --seats 3 --bots easy,hard --games 4 --report page.html");

        assertThat(result.out()).containsPattern("hard +\\d+ +[\\d.]+% \\([\\d.]+ to [\\d.]+\\)");
        assertThat(result.out() + result.err()).doesNotContain("\r");
        assertThat(folder.resolve("page.html")).content().contains("Wins by faction", "Game length", "Use of powers");
    }

    @Test
    void tuneWritesWeightsThatItCanStartFrom() throws IOException {
        run("tune --level hard --rounds 1 --games 2 --out first");
        run("tune --level hard --rounds 1 --games 2 --from first --out second");

        assertThat(folder.resolve("second"))
                .content()
                .contains("stronghold=")
                .isNotEqualTo(Files.readString(folder.resolve("first")));
    }

    @Test
    void aFailedAuditExitsWith1AndPrintsTheCommandThatRepeatsIt() throws IOException {
        Path jar = Games.install(folder, "plugin-classic").resolve("plugin-classic.jar");
        try (FileSystem files = FileSystems.newFileSystem(jar);
                Stream<Path> all = Files.walk(files.getPath("org"))) {
            for (Path texts :
                    all.filter(file -> file.toString().endsWith(".properties")).toList()) Files.writeString(texts, "");
        }

        Result result = run("simulate --profile classic --audit --plugins plugins");

        assertThat(result.status()).as(result.err()).isEqualTo(1);
        assertThat(result.out()).contains("Game 0 failed", "sietch simulate --plugins 'plugins' --profile classic");
    }

    @Test
    void aServerThatIsKilledUnderLoadLosesNoActionAndAppliesNoneTwice() throws IOException {
        Games.install(folder, "plugin-classic");

        JsonNode result = run("bench crash --kills 3 --plugins plugins").json();

        assertThat(result.get("kills").asInt()).isEqualTo(3);
        assertThat(result.get("unanswered").asInt()).isPositive();
        assertThat(result.get("faults")).isEmpty();
    }

    @Test
    void theLoadBenchmarkPlaysEveryRoomOverItsSockets() throws IOException {
        Games.install(folder, "plugin-classic");

        JsonNode result = run("bench load --rooms 2 --rate 10 --warm-up 1 --seconds 1 --plugins plugins")
                .json();

        assertThat(List.of(result.get("sockets").asInt(), result.get("failed").asInt()))
                .containsExactly(12, 0);
    }

    @Test
    void theUsualStandingOrdersLeaveUnderAFifthOfTheClicksAsBarePasses() throws IOException {
        Games.install(folder, "plugin-classic", "plugin-bots");

        JsonNode usual = run("bench clicks --games 3 --plugins plugins").json();
        JsonNode none =
                run("bench clicks --games 1 --no-orders --plugins plugins").json();

        assertThat(usual.get("passShare").asDouble()).isBetween(0.01, 0.2);
        assertThat(none.get("passShare").asDouble()).isGreaterThan(0.4);
    }

    @Test
    void aBackupOfARunningServerIsRestoredAndPlaysOnWithoutItsPluginsFolder() throws IOException {
        Path plugins = Games.install(folder, "plugin-classic");
        TestRoom room;
        JsonNode backedUp;
        try (ServerProcess server = ServerProcess.start(folder, "--plugins", plugins.toString())) {
            room = Games.ofPeople(new Client(server::address));
            room.playUntil(() -> room.view(0).get("phase").asText().equals("bidding"));
            backedUp = room.view(0);
            assertThat(run("backup copy.db").status()).isZero();
            room.playUntil(() -> !room.view(0).equals(backedUp));
        }
        run("restore copy.db").wrongUsage("in use");
        run("restore plugins/plugin-classic.jar --data new/data").wrongUsage("cannot be restored");

        assertThat(run("restore copy.db --data new/data").status()).isZero();

        assertThat(Files.getPosixFilePermissions(folder.resolve("copy.db")))
                .isEqualTo(PosixFilePermissions.fromString("rw-------"));
        Files.delete(plugins.resolve("plugin-classic.jar"));
        try (ServerProcess server = ServerProcess.start(folder.resolve("new"), "--plugins", plugins.toString())) {
            TestRoom restored = room.via(new Client(server::address));
            assertThat(restored.view(0)).isEqualTo(backedUp);
            restored.playUntil(() -> restored.view(0).get("turn").asInt() == 2);
        }
    }
}
