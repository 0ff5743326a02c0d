package org.sietch.host.http;

import io.micrometer.core.instrument.MeterRegistry;
import io.micrometer.core.instrument.binder.jvm.JvmGcMetrics;
import io.micrometer.core.instrument.binder.jvm.JvmMemoryMetrics;
import io.micrometer.core.instrument.binder.jvm.JvmThreadMetrics;
import io.micrometer.core.instrument.binder.system.ProcessorMetrics;
import io.micrometer.core.instrument.binder.system.UptimeMetrics;
import io.micrometer.prometheusmetrics.PrometheusConfig;
import io.micrometer.prometheusmetrics.PrometheusMeterRegistry;
import io.vertx.ext.web.Route;
import io.vertx.ext.web.RoutingContext;
import java.time.Duration;
import java.util.List;

/** What {@code /metrics} shows. No label names a room, a seat or a client. */
public final class Metrics implements AutoCloseable {
    private final PrometheusMeterRegistry registry = new PrometheusMeterRegistry(PrometheusConfig.DEFAULT);
    private final JvmGcMetrics collections = new JvmGcMetrics();

    public Metrics() {
        List.of(
                        new JvmMemoryMetrics(),
                        new JvmThreadMetrics(),
                        new ProcessorMetrics(),
                        new UptimeMetrics(),
                        collections)
                .forEach(binder -> binder.bindTo(registry));
        List.of("sietch.actions", "sietch.rooms.parked").forEach(registry::counter);
    }

    public MeterRegistry registry() {
        return registry;
    }

    /** Times a request by the pattern of its route. */
    void time(RoutingContext request) {
        long started = System.nanoTime();
        request.addEndHandler(ended -> {
            Route route = request.currentRoute();
            String path = route == null || route.getPath() == null ? "other" : route.getPath();
            registry.timer(
                            "http.server.requests",
                            "route",
                            path,
                            "status",
                            String.valueOf(request.response().getStatusCode()))
                    .record(Duration.ofNanos(System.nanoTime() - started));
        });
        request.next();
    }

    String scrape() {
        return registry.scrape();
    }

    @Override
    public void close() {
        collections.close();
        registry.close();
    }
}
