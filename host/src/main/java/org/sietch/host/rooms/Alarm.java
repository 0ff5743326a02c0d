package org.sietch.host.rooms;

import java.time.Duration;
import java.util.concurrent.Future;
import org.jspecify.annotations.Nullable;

/** The timer of a room. Setting it again for the same reason leaves it running. Only the room's mailbox touches it. */
final class Alarm {
    private final Scheduler scheduler;
    private @Nullable Object reason;
    private @Nullable Future<?> pending;
    private long dueNanos;
    private long generation;

    /** Runs a task in the room's mailbox, later. */
    @FunctionalInterface
    interface Scheduler {
        Future<?> after(Duration delay, Runnable task);
    }

    Alarm(Scheduler scheduler) {
        this.scheduler = scheduler;
    }

    void set(Object why, Duration delay, Runnable task) {
        if (why.equals(reason)) return;
        clear();
        reason = why;
        dueNanos = System.nanoTime() + delay.toNanos();
        long mine = generation;
        pending = scheduler.after(delay, () -> {
            if (mine != generation) return; // cleared while it was on its way
            clear();
            task.run();
        });
    }

    void clear() {
        if (pending != null) pending.cancel(false);
        pending = null;
        reason = null;
        generation++;
    }

    /** How long until it rings, or null if it is not set. */
    @Nullable
    Duration remaining() {
        return isSet() ? Duration.ofNanos(Math.max(0, dueNanos - System.nanoTime())) : null;
    }

    boolean isSet() {
        return reason != null;
    }
}
