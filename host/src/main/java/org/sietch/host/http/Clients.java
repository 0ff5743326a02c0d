package org.sietch.host.http;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import io.github.bucket4j.Bucket;
import io.github.bucket4j.ConsumptionProbe;
import io.netty.util.NetUtil;
import io.vertx.core.http.HttpConnection;
import io.vertx.ext.web.RoutingContext;
import java.time.Duration;
import java.util.HashMap;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.sietch.host.rooms.Problem;

/** Holds each client to its {@link Limits}. A client is an IPv4 address or an IPv6 network of 64 bits. */
final class Clients {
    private static final int BURST_SECONDS = 10;
    private static final int MOST_REMEMBERED = 100_000;
    private static final int NETWORK_BYTES = 8;
    private static final String EVERYONE = "";

    private final Limits limits;
    private final Cache<String, Allowance> allowances = Caffeine.newBuilder()
            .maximumSize(MOST_REMEMBERED)
            .expireAfterAccess(Duration.ofHours(1))
            .build();
    private final Counts sockets = new Counts();
    private final Counts connections = new Counts();

    private record Allowance(Bucket requests, Bucket actions, Bucket rooms) {}

    /** How many of something each client has open, and all of them together. */
    private static final class Counts {
        private final Map<String, Integer> open = new HashMap<>();

        synchronized int of(String client) {
            return open.getOrDefault(client, 0);
        }

        synchronized void add(String client, int change) {
            for (String key : List.of(client, EVERYONE))
                open.merge(key, change, (old, more) -> old + more == 0 ? null : old + more);
        }
    }

    Clients(Limits limits) {
        this.limits = limits;
    }

    String address(RoutingContext request) {
        List<String> forwarded = request.request().headers().getAll("X-Forwarded-For");
        if (limits.behindProxy() && !forwarded.isEmpty()) {
            // A client can write anything before the address that the proxy adds.
            String chain = forwarded.get(forwarded.size() - 1);
            String last = chain.substring(chain.lastIndexOf(',') + 1).strip();
            if (NetUtil.isValidIpV4Address(last) || NetUtil.isValidIpV6Address(last)) return last;
        }
        return request.request().connection().remoteAddress().hostAddress();
    }

    void request(RoutingContext request) {
        take(request, Allowance::requests, limits.requestsPerSecond() + " requests a second");
    }

    void action(RoutingContext request) {
        take(request, Allowance::actions, limits.actionsPerSecond() + " actions a second");
    }

    void room(RoutingContext request) {
        take(request, Allowance::rooms, limits.roomsPerHour() + " new rooms an hour");
    }

    /** Counts a WebSocket until the result is run. */
    Runnable socket(RoutingContext request) {
        String client = client(address(request));
        if (sockets.of(client) >= limits.socketsPerClient())
            throw Problem.overLimit("One client may have " + limits.socketsPerClient() + " sockets open.");
        if (openSockets() >= limits.sockets())
            throw Problem.overLimit("The server has its limit of " + limits.sockets() + " sockets open.");
        sockets.add(client, 1);
        return () -> sockets.add(client, -1);
    }

    int openSockets() {
        return sockets.of(EVERYONE);
    }

    /** A connection that has sent no request cannot be answered, so one too many is only closed. */
    void connect(HttpConnection connection) {
        // A peer that vanishes is no news, and must not be able to fill the log.
        connection.exceptionHandler(broken -> connection.close());
        String client = client(connection.remoteAddress().hostAddress());
        boolean greedy = !limits.behindProxy() && connections.of(client) >= 2L * limits.socketsPerClient();
        if (greedy || connections.of(EVERYONE) >= 2L * limits.sockets()) {
            connection.close();
            return;
        }
        connections.add(client, 1);
        Channels.of(connection).closeFuture().addListener(closed -> connections.add(client, -1));
    }

    private void take(RoutingContext request, Function<Allowance, Bucket> bucket, String limit) {
        ConsumptionProbe probe = bucket.apply(allowances.get(client(address(request)), client -> allowance()))
                .tryConsumeAndReturnRemaining(1);
        if (probe.isConsumed()) return;
        long seconds = Duration.ofNanos(probe.getNanosToWaitForRefill()).toSeconds() + 1;
        request.response().putHeader("Retry-After", String.valueOf(seconds));
        throw Problem.overLimit("One client may send " + limit + ". Try again in " + seconds + " s.");
    }

    private Allowance allowance() {
        Duration burst = Duration.ofSeconds(BURST_SECONDS);
        return new Allowance(
                bucket(limits.requestsPerSecond() * BURST_SECONDS, burst),
                bucket((long) limits.actionsPerSecond() * BURST_SECONDS, burst),
                bucket(limits.roomsPerHour(), Duration.ofHours(1)));
    }

    private static Bucket bucket(long most, Duration period) {
        return Bucket.builder()
                .withNanosecondPrecision()
                .addLimit(limit -> limit.capacity(most).refillGreedy(most, period))
                .build();
    }

    private static String client(String address) {
        byte[] bytes = NetUtil.createByteArrayFromIpAddressString(address);
        if (bytes == null || address.contains(".")) return address;
        return HexFormat.of().formatHex(bytes, 0, NETWORK_BYTES);
    }
}
