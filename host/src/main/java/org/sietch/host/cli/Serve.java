package org.sietch.host.cli;

import java.time.Duration;
import java.util.concurrent.Callable;
import java.util.concurrent.CountDownLatch;
import org.sietch.host.Server;
import org.sietch.host.rooms.Timing;
import org.sietch.host.util.SetupException;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        name = "serve",
        description = "Runs the server. SIETCH_ADMIN_TOKEN sets the admin token; otherwise the first start makes one.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields
final class Serve implements Callable<Integer> {
    private static final String TOKEN_VARIABLE = "SIETCH_ADMIN_TOKEN";
    private static final int LAST_PORT = 65_535;

    @Spec
    private CommandSpec spec;

    @Option(
            names = "--host",
            defaultValue = "127.0.0.1",
            paramLabel = "ADDRESS",
            description = "The address to listen on.")
    private String host;

    @Option(names = "--port", defaultValue = "8080", paramLabel = "N", description = "The port, or 0 for any free one.")
    private int port;

    @Mixin
    private Storage storage;

    @Mixin
    private Installation installation;

    @Option(
            names = "--bot-delay",
            defaultValue = "700",
            paramLabel = "MS",
            description = "How long bots wait before a decision.")
    private int botDelay;

    @Option(
            names = "--window-time",
            defaultValue = "5000",
            paramLabel = "MS",
            description = "How long a window stays open at the timed pace.")
    private int windowTime;

    @Option(names = "--new-admin-token", description = "Replaces the stored admin token, and prints the new one.")
    private boolean renewAdminToken;

    @Mixin
    private LimitOptions limits;

    @Override
    public Integer call() throws InterruptedException {
        String token = System.getenv(TOKEN_VARIABLE);
        require(port >= 0 && port <= LAST_PORT, "--port must be from 0 to " + LAST_PORT + ", not " + port);
        require(botDelay >= 0, "--bot-delay must not be negative");
        require(windowTime >= 0, "--window-time must not be negative");
        require(
                token == null || token.matches("[!-~]+"),
                TOKEN_VARIABLE + " must be printable ASCII with no spaces, and not empty");
        require(
                token == null || !renewAdminToken,
                "--new-admin-token cannot be used while " + TOKEN_VARIABLE + " is set");

        Timing timing = Timing.of(Duration.ofMillis(botDelay), Duration.ofMillis(windowTime));
        Server server = new Server(new Server.Options(
                host,
                port,
                storage.data(),
                storage.database(),
                installation.plugins(),
                installation.knownProfiles(),
                token,
                renewAdminToken,
                timing,
                limits.limits()));
        Runtime.getRuntime().addShutdownHook(new Thread(server::close, "shutdown"));

        String address = "http://" + (host.contains(":") ? "[" + host + "]" : host) + ":" + server.port();
        String knownToken = token != null
                ? "TOKEN, with the value of " + TOKEN_VARIABLE
                : "TOKEN, as first printed (--new-admin-token makes another)";
        spec.commandLine()
                .getOut()
                .printf(
                        "Sietch is listening on %s%nAdmin link: %s/admin#token=%s%nPlugins folder: %s%nData folder: %s%n",
                        address,
                        address,
                        server.newAdminToken().orElse(knownToken),
                        installation.plugins().toAbsolutePath(),
                        storage.data().toAbsolutePath())
                .flush();
        new CountDownLatch(1).await(); // until a signal ends the process
        return ExitCode.OK;
    }

    private static void require(boolean condition, String message) {
        if (!condition) throw new SetupException(message);
    }
}
