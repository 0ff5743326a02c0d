package org.sietch.host.cli;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sietch.host.http.Limits;
import org.sietch.host.util.SetupException;
import org.sietch.host.webhook.Webhooks;
import picocli.CommandLine.Option;

/** The options of {@code serve} that say what clients may do. */
final class LimitOptions {
    @Option(names = "--rooms-per-hour", paramLabel = "N", description = "How many rooms one client may make.")
    private int roomsPerHour = Limits.DEFAULT.roomsPerHour();

    @Option(names = "--actions-per-second", paramLabel = "N", description = "How many actions one client may send.")
    private int actionsPerSecond = Limits.DEFAULT.actionsPerSecond();

    @Option(
            names = "--sockets-per-client",
            paramLabel = "N",
            description = "How many sockets one client may have open.")
    private int socketsPerClient = Limits.DEFAULT.socketsPerClient();

    @Option(names = "--sockets", paramLabel = "N", description = "How many sockets may be open in all.")
    private int sockets = Limits.DEFAULT.sockets();

    @Option(names = "--behind-proxy", description = "Takes each client's address from X-Forwarded-For.")
    private boolean behindProxy;

    @Option(names = "--origin", paramLabel = "URL", description = "Another origin whose pages may open sockets.")
    private @Nullable List<String> origins;

    @Option(
            names = "--webhook-host",
            paramLabel = "HOST",
            description = "A host that rooms may post their news to, such as discord.com. Give it once for each.")
    private @Nullable List<String> webhookHosts;

    Limits limits() {
        List<String> others = Objects.requireNonNullElse(origins, List.of());
        for (String origin : others) {
            if (!origin.matches("https?://[^/\\s]+"))
                throw new SetupException("--origin must be like https://dune.example, not " + origin);
        }
        return new Limits(
                positive("--rooms-per-hour", roomsPerHour),
                positive("--actions-per-second", actionsPerSecond),
                positive("--sockets-per-client", socketsPerClient),
                positive("--sockets", sockets),
                behindProxy,
                others,
                Objects.requireNonNullElse(webhookHosts, List.<String>of()).stream()
                        .map(LimitOptions::webhookOrigin)
                        .toList());
    }

    /** A bare host stands for https. */
    private static String webhookOrigin(String host) {
        return Optional.of(host.contains("://") ? host : "https://" + host)
                .filter(url -> url.matches("\\w+://[^/?#]+"))
                .flatMap(Webhooks::origin)
                .orElseThrow(() -> new SetupException(
                        "--webhook-host must be like discord.com or http://chat.example:8065, not " + host));
    }

    private static int positive(String option, int value) {
        if (value < 1 || value > 100_000_000)
            throw new SetupException(option + " must be from 1 to 100000000, not " + value);
        return value;
    }
}
