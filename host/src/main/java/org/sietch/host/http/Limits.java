package org.sietch.host.http;

import java.util.List;

/**
 * What one client may ask of the server, and how clients are told apart. Each server counts for itself.
 *
 * @param socketsPerClient for WebSockets; twice as many connections of any kind are allowed
 * @param behindProxy whether a client's address is the last one in {@code X-Forwarded-For}
 * @param origins the pages, besides the server's own, that may open a WebSocket
 * @param webhookHosts the origins that rooms may post their news to
 */
public record Limits(
        int roomsPerHour,
        int actionsPerSecond,
        int socketsPerClient,
        int sockets,
        boolean behindProxy,
        List<String> origins,
        List<String> webhookHosts) {
    public static final int MAX_BODY_BYTES = 32 * 1024;
    public static final int MAX_DEPTH = 32;
    public static final int MAX_TEXT = 4000;

    public static final Limits DEFAULT = new Limits(300, 200, 256, 10_000, false, List.of(), List.of());

    /** An action comes with a few drafts and reads. */
    long requestsPerSecond() {
        return 5L * actionsPerSecond;
    }
}
