package org.sietch.host.testing;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.sietch.host.util.Folders;

/** A PostgreSQL server of this test run's own, on a free loopback port, started on first use and stopped at exit. */
public final class TestPostgres {
    private static final boolean ROOT = System.getProperty("user.name").equals("root");
    private static TestPostgres running;

    private final Path programs;
    private final Path folder;
    private final int port;
    private int databases;

    private TestPostgres(Path programs) throws IOException {
        this.programs = programs;
        folder = Files.createTempDirectory("sietch-postgres");
        if (ROOT)
            Files.setOwner(
                    folder,
                    folder.getFileSystem().getUserPrincipalLookupService().lookupPrincipalByName("nobody"));
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
        }
        run("initdb", "-D", "data", "-U", "sietch", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync");
        start();
        Runtime.getRuntime().addShutdownHook(new Thread(this::remove));
    }

    /** Skips the calling test if PostgreSQL is not installed. */
    public static synchronized TestPostgres orSkip() {
        try {
            if (running != null) return running;
            Optional<Path> programs = find();
            String advice = "PostgreSQL tests are skipped: install its server, or put initdb and pg_ctl on the PATH.";
            if (programs.isEmpty()) System.err.println(advice);
            assumeTrue(programs.isPresent(), advice);
            running = new TestPostgres(programs.orElseThrow());
            return running;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The URL of a new, empty database. */
    public synchronized String newDatabase() {
        String name = "test" + ++databases;
        try (Connection connection = DriverManager.getConnection(url("postgres"));
                Statement statement = connection.createStatement()) {
            statement.execute("CREATE DATABASE " + name);
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
        return url(name);
    }

    /** Stops it without warning, as a crash would, and starts it again. */
    public void outage(Runnable meanwhile) {
        stop();
        try {
            meanwhile.run();
        } finally {
            start();
        }
    }

    private String url(String database) {
        return "jdbc:postgresql://127.0.0.1:" + port + "/" + database + "?user=sietch";
    }

    private void start() {
        run("pg_ctl", "-D", "data", "-l", "server.log", "-w", "-o", "-p " + port + " -h 127.0.0.1 -k '' -F", "start");
    }

    private void stop() {
        run("pg_ctl", "-D", "data", "-w", "-m", "immediate", "stop");
    }

    private void remove() {
        stop();
        try {
            Folders.delete(folder);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** PostgreSQL refuses to run as root. */
    private void run(String program, String... arguments) {
        List<String> command = new ArrayList<>(
                ROOT ? List.of("setpriv", "--reuid=nobody", "--regid=nogroup", "--clear-groups") : List.of());
        command.add(programs.resolve(program).toString());
        command.addAll(List.of(arguments));
        Path output = folder.resolve(program + ".log");
        try {
            Process process = new ProcessBuilder(command)
                    .directory(folder.toFile())
                    .redirectErrorStream(true)
                    .redirectOutput(output.toFile())
                    .start();
            if (process.onExit().join().exitValue() != 0)
                throw new IllegalStateException(program + " failed: " + Files.readString(output));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Debian keeps the server's programs off the PATH. */
    private static Optional<Path> find() {
        File[] versions = Objects.requireNonNullElse(new File("/usr/lib/postgresql").listFiles(), new File[0]);
        return Stream.concat(
                        Pattern.compile(File.pathSeparator)
                                .splitAsStream(System.getenv("PATH"))
                                .map(Path::of),
                        Stream.of(versions).map(version -> version.toPath().resolve("bin")))
                .filter(bin -> Files.isExecutable(bin.resolve("initdb")) && Files.isExecutable(bin.resolve("pg_ctl")))
                .findFirst();
    }
}
