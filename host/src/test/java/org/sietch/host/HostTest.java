package org.sietch.host;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import org.sietch.host.http.Limits;
import org.sietch.host.rooms.Timing;
import org.sietch.host.testing.Client;
import org.sietch.host.testing.Reply;
import org.sietch.host.testing.TestRoom;
import org.sietch.toy.ToyPlugin;

/** Gives each test a server of its own, in this process, with the toy bundle installed. */
abstract class HostTest {
    static final String ADMIN = "the-admin-token";
    static final int RED = 0;
    static final int GREEN = 1;
    static final int BLUE = 2;
    static final int SPECTATOR = TestRoom.SPECTATOR;
    static final String ON_PURPOSE = "'word':'on purpose'";
    static final String PEOPLE = "{'faction':'red'},{'faction':'green'},{'faction':'blue'}";

    /** Longer than any test, so a timer set to it never fires. */
    static final Duration NEVER = Duration.ofDays(1);

    static final Timing PROMPT = new Timing(Duration.ZERO, Duration.ZERO, Client.PATIENCE, NEVER);

    @TempDir
    Path folder;

    Server server;
    Limits limits = Limits.DEFAULT;
    final Client client = new Client(() -> URI.create("http://127.0.0.1:" + server.port()));

    @BeforeEach
    void startServer() throws IOException {
        System.clearProperty(ToyPlugin.STOP_LOOPING);
        Files.createDirectory(plugins());
        Files.writeString(
                Files.createDirectory(folder.resolve("profiles")).resolve("extra.json"), ToyJar.extraProfiles());
        drop("toy.jar", ToyJar.base().bytes());
        server = new Server(options(ADMIN, false, PROMPT));
    }

    @AfterEach
    void stopServer() {
        System.setProperty(ToyPlugin.STOP_LOOPING, "true");
        if (server != null) server.close();
    }

    Server.Options options(String adminToken, boolean renew, Timing timing) {
        return new Server.Options(
                "127.0.0.1",
                0,
                data(),
                database(),
                plugins(),
                folder.resolve("profiles"),
                adminToken,
                renew,
                timing,
                limits);
    }

    /** The URL of a PostgreSQL database, or null for SQLite. */
    String database() {
        return null;
    }

    Reply admin(String method, String path, String singleQuoted) {
        return client.send(method, "/api/admin" + path, ADMIN, singleQuoted == null ? null : Client.json(singleQuoted));
    }

    /** Posts one of an admin's acts on a room. */
    Reply admin(TestRoom room, String act) {
        return admin("POST", "/rooms/" + room.id() + "/" + act, null);
    }

    JsonNode upload(ToyJar jar) {
        return client.upload(ADMIN, jar.bytes()).expect(201);
    }

    /** One value from {@code /metrics}. */
    double metric(String name) {
        return client.get("/metrics", ADMIN)
                .body()
                .lines()
                .filter(line -> line.startsWith(name + " "))
                .mapToDouble(line -> Double.parseDouble(line.substring(name.length())))
                .findFirst()
                .orElseThrow();
    }

    void restart(Timing timing) {
        server.close();
        server = new Server(options(ADMIN, false, timing));
    }

    Path data() {
        return folder.resolve("data");
    }

    Path plugins() {
        return folder.resolve("plugins");
    }

    void drop(String file, byte[] jar) throws IOException {
        Files.write(plugins().resolve(file), jar);
    }

    JsonNode awaitBundle(String field, String value, String state) {
        Client.eventually(() -> assertThat(
                        client.bundle(ADMIN, field, value).path("state").asText())
                .isEqualTo(state));
        return client.bundle(ADMIN, field, value);
    }

    TestRoom room(String profile, String seats) {
        return client.create("{'profile':'" + profile + "','rules':'basic','seats':[" + seats + "]}");
    }

    /** A started game of three people, waiting for red to take. */
    TestRoom game() {
        return room("toy", PEOPLE).start();
    }

    static List<JsonNode> views(TestRoom room) {
        return Stream.of(RED, GREEN, BLUE, SPECTATOR).map(room::view).toList();
    }

    /** Runs SQL on the server's database, and returns the first column of any rows. */
    List<String> sql(String statement) throws SQLException {
        List<String> values = new ArrayList<>();
        try (Connection connection = DriverManager.getConnection(
                        Objects.requireNonNullElse(database(), "jdbc:sqlite:" + data().resolve("sietch.db")));
                Statement query = connection.createStatement()) {
            if (!query.execute(statement)) return values;
            try (ResultSet rows = query.getResultSet()) {
                while (rows.next()) values.add(rows.getString(1));
            }
        }
        return values;
    }

    static void awaitLooping() {
        Client.eventually(
                () -> assertThat(Thread.getAllStackTraces().values().stream().flatMap(Arrays::stream))
                        .anyMatch(frame -> frame.getClassName().endsWith("ToyRules")
                                && frame.getMethodName().equals("loop")));
    }
}
