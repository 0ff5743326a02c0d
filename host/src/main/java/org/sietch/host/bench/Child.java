package org.sietch.host.bench;

import java.io.BufferedReader;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.sietch.host.util.SetupException;
import org.sietch.host.util.Tokens;

/** A server under test. */
final class Child implements AutoCloseable {
    private static final String LISTENING = "Sietch is listening on ";
    private static final String UNLIMITED = "100000000";
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    private final String admin = Tokens.create();
    private final Process process;
    private final URI address;

    Child(Lab lab, List<String> javaOptions) throws IOException {
        List<String> command = new ArrayList<>(
                List.of(Path.of(System.getProperty("java.home"), "bin", "java").toString(), "-Xmx1g"));
        command.addAll(javaOptions);
        command.addAll(List.of(
                "-cp", System.getProperty("java.class.path"), "org.sietch.host.cli.Sietch", "serve", "--port", "0"));
        command.addAll(List.of(
                "--data", lab.data().toString(), "--plugins", lab.plugins().toString()));
        // All the load comes from one address.
        for (String limit : List.of("--actions-per-second", "--sockets-per-client", "--sockets"))
            command.addAll(List.of(limit, UNLIMITED));
        ProcessBuilder builder =
                new ProcessBuilder(command).redirectError(lab.log().toFile());
        builder.environment().put("SIETCH_ADMIN_TOKEN", admin);
        builder.environment().remove("SIETCH_DATABASE");
        process = builder.start();
        BufferedReader output = process.inputReader(StandardCharsets.UTF_8);
        String line = output.readLine();
        while (line != null && !line.startsWith(LISTENING)) line = output.readLine();
        if (line == null) throw new SetupException("The server did not start: " + Files.readString(lab.log()));
        address = URI.create(line.substring(LISTENING.length()));
    }

    URI address() {
        return address;
    }

    /** Throws {@link IOException} if there is no reply, and {@link IllegalStateException} for a refusal. */
    String send(String method, String path, String token, String body, String key)
            throws IOException, InterruptedException {
        HttpResponse<String> reply = HTTP.send(
                HttpRequest.newBuilder(address.resolve(path))
                        .timeout(Duration.ofMinutes(1))
                        .header("Authorization", "Bearer " + token)
                        .header("Idempotency-Key", key)
                        .method(method, HttpRequest.BodyPublishers.ofString(body))
                        .build(),
                HttpResponse.BodyHandlers.ofString());
        if (reply.statusCode() >= 300) throw new IllegalStateException(method + " " + path + " got " + reply.body());
        return reply.body();
    }

    Duration processorTime() {
        return process.info().totalCpuDuration().orElse(Duration.ZERO);
    }

    /** The heap in use after a full collection, in MiB. It needs the JDK's {@code jcmd}. */
    long liveHeap() throws IOException, InterruptedException {
        new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "jcmd").toString(),
                        String.valueOf(process.pid()),
                        "GC.run")
                .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                .start()
                .waitFor();
        double bytes = send("GET", "/metrics", admin, "", "none")
                .lines()
                .filter(line -> line.startsWith("jvm_memory_used_bytes{area=\"heap\""))
                .mapToDouble(line -> Double.parseDouble(line.substring(line.lastIndexOf(' '))))
                .sum();
        return Math.round(bytes / (1 << 20));
    }

    /** As {@code kill -9} does. */
    void kill() {
        process.destroyForcibly().onExit().join();
    }

    @Override
    public void close() {
        kill();
    }
}
