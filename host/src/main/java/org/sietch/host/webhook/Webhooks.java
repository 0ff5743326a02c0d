package org.sietch.host.webhook;

import java.net.URI;
import java.net.URISyntaxException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;
import org.sietch.host.util.Threads;

/** Sends rooms' news to the hosts that the admin allows. No method waits for the network, and nothing is sent twice. */
public final class Webhooks implements AutoCloseable {
    private static final Logger LOG = Logger.getLogger(Webhooks.class.getName());
    private static final Duration PATIENCE = Duration.ofSeconds(10);
    private static final Duration SPACING = Duration.ofSeconds(1);

    private final List<String> origins;
    private final ScheduledThreadPoolExecutor clock =
            new ScheduledThreadPoolExecutor(1, Threads.named("webhook"), new ThreadPoolExecutor.DiscardPolicy());

    // Only the clock's thread touches these three.
    private final Map<String, Future<?>> waiting = new HashMap<>();
    private final Set<String> sending = new HashSet<>();
    private @Nullable HttpClient client;

    /** @param origins each as {@link #origin} gives it */
    public Webhooks(List<String> origins) {
        this.origins = List.copyOf(origins);
        clock.setRemoveOnCancelPolicy(true);
    }

    /** The scheme, host and any unusual port of a URL, or empty unless it is a plain http or https one. */
    public static Optional<String> origin(String url) {
        try {
            URI uri = new URI(url);
            String scheme = String.valueOf(uri.getScheme()).toLowerCase(Locale.ROOT);
            if (!List.of("http", "https").contains(scheme) || uri.getHost() == null || uri.getRawUserInfo() != null)
                return Optional.empty();
            boolean usual = uri.getPort() == -1 || uri.getPort() == (scheme.equals("http") ? 80 : 443);
            return Optional.of(
                    scheme + "://" + uri.getHost().toLowerCase(Locale.ROOT) + (usual ? "" : ":" + uri.getPort()));
        } catch (URISyntaxException e) {
            return Optional.empty();
        }
    }

    public List<String> origins() {
        return origins;
    }

    public boolean allows(String url) {
        return origin(url).filter(origins::contains).isPresent();
    }

    /**
     * Something to post.
     *
     * @param holds asked just before, since another server may have moved the game on meanwhile
     */
    public record News(String room, Webhook webhook, String text, BooleanSupplier holds) {}

    /** Sends news after a delay, in place of any that its room still has waiting. */
    public void post(News news, Duration delay) {
        // The admin may have withdrawn the host since the room stored its URL.
        if (allows(news.webhook().url())) clock.execute(() -> schedule(news, delay));
    }

    public void withdraw(String room) {
        clock.execute(() -> cancel(waiting.remove(room)));
    }

    private void schedule(News news, Duration delay) {
        cancel(waiting.put(news.room(), clock.schedule(() -> send(news), delay.toMillis(), TimeUnit.MILLISECONDS)));
    }

    private static void cancel(@Nullable Future<?> task) {
        if (task != null) task.cancel(false);
    }

    @SuppressWarnings("FutureReturnValueIgnored") // a post that fails is logged and dropped
    private void send(News news) {
        String room = news.room();
        if (sending.contains(room)) {
            schedule(news, SPACING.dividedBy(4));
            return;
        }
        waiting.remove(room);
        if (!news.holds().getAsBoolean()) return;
        HttpRequest request = HttpRequest.newBuilder(URI.create(news.webhook().url()))
                .header("Content-Type", "application/json")
                .POST(HttpRequest.BodyPublishers.ofString(news.webhook().body(news.text())))
                .build();
        CompletableFuture<HttpResponse<Void>> reply =
                client().sendAsync(request, HttpResponse.BodyHandlers.discarding());
        sending.add(room);
        // A request's own timeout ends with the headers, and would let a body go on for ever.
        Future<?> limit = clock.schedule(() -> reply.cancel(true), PATIENCE.toMillis(), TimeUnit.MILLISECONDS);
        reply.whenComplete((response, failure) -> {
            limit.cancel(false);
            if (response == null || response.statusCode() >= 300) {
                LOG.warning("The webhook of the room " + room + " failed: "
                        + (response == null ? "no reply" : "status " + response.statusCode()));
            }
            clock.schedule(() -> sending.remove(room), SPACING.toMillis(), TimeUnit.MILLISECONDS);
        });
    }

    private HttpClient client() {
        if (client == null) {
            client = HttpClient.newBuilder()
                    .version(HttpClient.Version.HTTP_1_1)
                    .followRedirects(HttpClient.Redirect.NEVER)
                    .connectTimeout(PATIENCE)
                    .build();
        }
        return client;
    }

    @Override
    public void close() {
        clock.shutdownNow();
    }
}
