package org.sietch.host;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.logging.Handler;
import java.util.logging.Level;
import java.util.logging.LogRecord;
import java.util.logging.Logger;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.sietch.host.rooms.Timing;
import org.sietch.host.testing.Client;
import org.sietch.host.testing.TestRoom;
import org.sietch.toy.ToyPlugin;

class BundlesTest extends HostTest {
    @Test
    void aProfileComesAndGoesWithItsBundle() throws IOException {
        TestRoom first = room("extra", "{},{}");
        TestRoom second = room("extra", "{},{}");
        first.tryStart().refused(409, "toy-extra");

        drop("extra.jar", ToyJar.extra().bytes());
        awaitBundle("name", "toy-extra", "active");
        assertThat(client.profile("extra").get("available").asBoolean()).isTrue();
        first.start();
        TestRoom plain = game();

        Files.delete(plugins().resolve("extra.jar"));
        JsonNode retired = awaitBundle("name", "toy-extra", "retired");
        assertThat(retired.get("rooms")).map(JsonNode::asText).containsExactly(first.id());
        assertThat(client.bundle(ADMIN, "name", "toy").get("rooms"))
                .map(JsonNode::asText)
                .containsExactlyInAnyOrder(first.id(), plain.id());
        second.tryStart().refused(409, "toy-extra");

        first.finish();
        assertThat(client.bundle(ADMIN, "name", "toy-extra").isMissingNode()).isTrue();
    }

    @Test
    void anOpenGamePinsTheBundleOfAFactionThatItsProfileDoesNotName() throws IOException {
        drop("gold.jar", ToyJar.withFaction("gold", "gold").bytes());
        awaitBundle("name", "gold", "active");
        TestRoom room = room("open", "{'faction':'gold'},{}");
        client.send("PUT", "/api/admin/rooms/" + room.id() + "/previews/open", ADMIN, null)
                .expect(200);
        room.start();

        Files.delete(plugins().resolve("gold.jar"));
        restart(PROMPT);

        assertThat(room.finish().get("winners").get(0).asText()).isEqualTo("gold");
    }

    @Test
    void aGameKeepsItsVersionThroughAnUpgradeAndARestart() throws IOException {
        TestRoom old = game();

        drop("toy.jar", ToyJar.base().version("1.1.0").bytes());
        awaitBundle("version", "1.1.0", "active");
        TestRoom fresh = game();
        old.playUntil(() -> old.view(RED).get("turn").asInt() == 2);
        restart(PROMPT);

        assertThat(old.finish().get("edition").asText()).isEqualTo("1.0.0");
        assertThat(fresh.finish().get("edition").asText()).isEqualTo("1.1.0");
    }

    @Test
    void newGamesGetTheHighestVersionInTheFolder() throws IOException {
        drop("newer.jar", ToyJar.base().version("1.10.0").bytes());
        drop("older.jar", ToyJar.base().version("1.9.0").bytes());
        awaitBundle("file", "newer.jar", "active");
        assertThat(awaitBundle("file", "older.jar", "superseded").get("problem").asText())
                .contains("newer.jar");
        assertThat(game().view(RED).get("edition").asText()).isEqualTo("1.10.0");

        Files.delete(plugins().resolve("newer.jar"));

        awaitBundle("file", "older.jar", "active");
        assertThat(game().view(RED).get("edition").asText()).isEqualTo("1.9.0");
    }

    @Test
    void aHalfCopiedUpgradeLeavesTheOldVersionOnOfferUntilItIsWhole() throws IOException {
        byte[] upgrade = ToyJar.base().version("2.0.0").bytes();

        drop("toy.jar", Arrays.copyOf(upgrade, upgrade.length / 2));
        awaitBundle("name", "toy.jar", "failed");
        assertThat(game().view(RED).get("edition").asText()).isEqualTo("1.0.0");

        drop("toy.jar", upgrade);
        awaitBundle("version", "2.0.0", "active");
        assertThat(client.bundle(ADMIN, "state", "failed").isMissingNode()).isTrue();
    }

    static Stream<Arguments> badJars() {
        byte[] whole = ToyJar.extra().bytes();
        return Stream.of(
                Arguments.of("half copied", Arrays.copyOf(whole, whole.length / 2)),
                Arguments.of("not a complete jar", new byte[0]),
                bad(
                        "plain jar",
                        ToyJar.extra().header("Bundle-SymbolicName", null).header("Bundle-ManifestVersion", null)),
                bad("manifest is not valid", ToyJar.extra().version("new")),
                bad("exports packages", ToyJar.extra().header("Export-Package", "org.sietch.toy")),
                bad("not a Sietch bundle", ToyJar.extra().header("Service-Component", null)),
                bad("needs the package org.example.gone", ToyJar.extra().header("Import-Package", "org.example.gone")),
                bad(
                        "needs the package org.sietch.kernel.engine",
                        ToyJar.extra().header("Import-Package", "org.sietch.kernel.engine")),
                bad(
                        "in a version that it accepts",
                        ToyJar.extra().header("Import-Package", "org.sietch.kernel;version=99")),
                bad(
                        "activator threw java.lang.IllegalStateException: broken activator",
                        ToyJar.extra().header("Bundle-Activator", "org.sietch.toy.ThrowingActivator")),
                bad(
                        "failed to start: java.lang.IllegalStateException: broken constructor",
                        ToyJar.extra().fault("constructor")),
                bad(
                        "threw java.lang.IllegalStateException: broken describe",
                        ToyJar.extra().fault("describe")),
                bad(
                        "profiles.json, line 1: The file ends too early",
                        ToyJar.extra().profiles("[{")),
                bad(
                        "profiles.json, line 1: The key \"name\" is missing",
                        ToyJar.extra().profiles("[{\"id\":\"extra\"}]")),
                bad("Bundle-SymbolicName is other", ToyJar.extra().header("Bundle-SymbolicName", "other")),
                bad("faction red is declared by both", ToyJar.withFaction("a-rival", "red")));
    }

    private static Arguments bad(String words, ToyJar jar) {
        return Arguments.of(words, jar.bytes());
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("badJars")
    void aBadJarIsReportedInPlainWordsAndDisturbsNothing(String words, byte[] jar) throws IOException {
        TestRoom running = game();
        JsonNode profiles = client.get("/api/profiles", null).json();

        drop("bad.jar", jar);

        assertThat(awaitBundle("file", "bad.jar", "failed").get("problem").asText())
                .contains(words)
                .doesNotContain("\n");
        assertThat(client.get("/api/profiles", null).json()).isEqualTo(profiles);
        running.finish();
        assertThat(game().state()).isEqualTo("running");
    }

    @Test
    void aBundleThatNeverFinishesStartingDoesNotBlockTheNext() throws IOException {
        restart(new Timing(Duration.ZERO, Duration.ZERO, Duration.ofSeconds(5), NEVER));

        drop("bad.jar", ToyJar.withFaction("slow", "grey").fault("loop").bytes());

        assertThat(awaitBundle("file", "bad.jar", "failed").get("problem").asText())
                .contains("did not finish starting");
        drop("extra.jar", ToyJar.extra().bytes());
        awaitBundle("name", "toy-extra", "active");
    }

    /** The JDK keeps the last loader that compared a record, so the last version is let off. */
    @Test
    void aRetiredBundlesClassLoaderIsFreed() throws IOException {
        restart(new Timing(Duration.ZERO, Duration.ZERO, Client.PATIENCE, Duration.ofMillis(200)));
        Logger announcements = Logger.getLogger(ToyPlugin.LOADERS);
        Loaders loaders = new Loaders();
        announcements.setLevel(Level.FINE);
        announcements.addHandler(loaders);
        try {
            for (int minor = 1; minor <= 4; minor++) {
                String version = "1." + minor + ".0";
                drop("toy.jar", ToyJar.base().version(version).bytes());
                awaitBundle("version", version, "active");
                room("toy", "{},{'bot':'eager'},{'bot':'throwing'}").start().finish();
                game().act(RED, "explode", ON_PURPOSE).refused(503, "parked");
            }

            assertThat(loaders.seen).hasSize(4);
            Client.eventually(() -> {
                System.gc();
                assertThat(loaders.seen.subList(0, 3)).allMatch(loader -> loader.refersTo(null));
            });
        } finally {
            announcements.removeHandler(loaders);
        }
    }

    private static final class Loaders extends Handler {
        final List<WeakReference<Object>> seen = new CopyOnWriteArrayList<>();

        @Override
        public void publish(LogRecord record) {
            seen.add(new WeakReference<>(record.getParameters()[0]));
        }

        @Override
        public void flush() {}

        @Override
        public void close() {}
    }
}
