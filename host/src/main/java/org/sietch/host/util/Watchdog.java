package org.sietch.host.util;

import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Supplier;
import org.sietch.kernel.engine.GameFailure;

/**
 * Runs bundles' code on another thread, and gives up on it after a time. A bare loop ignores interrupts, so its thread
 * is left behind; since only the caller stores anything, that thread can change nothing.
 */
public final class Watchdog implements AutoCloseable {
    /** Far more than any honest rule needs, even on a cold and busy machine. */
    public static final Duration DEFAULT_PATIENCE = Duration.ofSeconds(20);

    private final ExecutorService threads = Executors.newCachedThreadPool(Threads.named("rules"));
    private final Duration patience;

    public Watchdog(Duration patience) {
        this.patience = patience;
    }

    /** Runtime exceptions come out unchanged. An {@link Error} or an overrun becomes a {@link GameFailure}. */
    public <T> T call(Supplier<T> code) {
        AtomicReference<Thread> runner = new AtomicReference<>();
        Future<T> result = threads.submit(() -> {
            runner.set(Thread.currentThread());
            return code.get();
        });
        try {
            return result.get(patience.toMillis(), TimeUnit.MILLISECONDS);
        } catch (ExecutionException e) {
            if (e.getCause() instanceof RuntimeException unchecked) throw unchecked;
            throw failure(Objects.requireNonNullElse(e.getCause(), e));
        } catch (TimeoutException e) {
            GameFailure overrun =
                    new GameFailure("A bundle's code did not return within " + patience.toMillis() + " ms");
            Thread stuck = runner.get();
            if (stuck != null) overrun.setStackTrace(stuck.getStackTrace());
            result.cancel(true);
            throw overrun;
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException("The server is stopping", e);
        }
    }

    public static GameFailure failure(Throwable thrown) {
        return GameFailure.of("A bundle's code threw", thrown);
    }

    @Override
    public void close() {
        threads.shutdown();
    }
}
