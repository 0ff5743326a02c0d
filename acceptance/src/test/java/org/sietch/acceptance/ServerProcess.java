package org.sietch.acceptance;

import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The assembled server, running as a process of its own on a free loopback port. */
public final class ServerProcess implements AutoCloseable {
    public static final String ADMIN_TOKEN = "admin-token-for-tests";

    private static final Pattern ADDRESS = Pattern.compile("listening on (http://\\S+)\\R");

    private final Process process;
    private final Path log;
    private final URI address;

    private ServerProcess(ProcessBuilder command, Path log) throws IOException {
        this.log = log;
        process = command.redirectErrorStream(true).redirectOutput(log.toFile()).start();
        try {
            await().atMost(Duration.ofMinutes(2))
                    .until(() -> !process.isAlive() || ADDRESS.matcher(output()).find());
            Matcher printed = ADDRESS.matcher(output());
            if (!printed.find()) throw new IllegalStateException("The server did not start:\n" + output());
            address = URI.create(printed.group(1));
        } catch (RuntimeException e) {
            kill();
            throw e;
        }
    }

    /**
     * Starts {@code sietch serve} with the shipped bundles and no bot delay, unless the options say otherwise.
     *
     * @param folder holds the data and the log; a second start in the same folder is a restart
     */
    public static ServerProcess start(Path folder, String... options) {
        List<String> arguments = new ArrayList<>(
                List.of("serve", "--port", "0", "--data", folder.resolve("data").toString()));
        arguments.addAll(List.of(options));
        if (!arguments.contains("--bot-delay")) arguments.addAll(List.of("--bot-delay", "0"));
        ProcessBuilder command = Distribution.command(arguments);
        command.environment().put("SIETCH_ADMIN_TOKEN", ADMIN_TOKEN);
        return start(folder, command);
    }

    /** Starts any {@code serve} command, and waits until it prints its address. */
    public static ServerProcess start(Path folder, ProcessBuilder command) {
        try {
            return new ServerProcess(command, Files.createTempFile(Files.createDirectories(folder), "server", ".log"));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Such as {@code http://127.0.0.1:41234}, with no slash at the end. */
    public URI address() {
        return address;
    }

    public String url(String path) {
        return address + path;
    }

    /** All that the server has printed so far. */
    public String output() {
        try {
            return Files.readString(log);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public long pid() {
        return process.pid();
    }

    /** Ends the server as {@code kill -9} does. */
    public void kill() {
        process.destroyForcibly().onExit().join();
    }

    @Override
    public void close() {
        process.destroy();
        try {
            await().atMost(Duration.ofMinutes(1)).until(() -> !process.isAlive());
        } finally {
            kill();
        }
    }
}
