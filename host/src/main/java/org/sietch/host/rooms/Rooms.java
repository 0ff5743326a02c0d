package org.sietch.host.rooms;

import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.sietch.host.store.Store;
import org.sietch.host.util.Threads;

/** Finds rooms, reads them from the store on demand, and lets them leave memory when idle. */
public final class Rooms implements AutoCloseable {
    /** How many requests may wait for one room. */
    public static final int MAX_WAITING = 256;

    /** More than the cores, since a thread also waits for the disk, or for the watchdog. */
    private static final int THREADS = Math.max(8, 2 * Runtime.getRuntime().availableProcessors());

    private final Services services;
    private final ConcurrentHashMap<String, Slot> slots = new ConcurrentHashMap<>();

    // Both drop what arrives after shutdown: whatever was acknowledged is already stored.
    private final ExecutorService threads = new ThreadPoolExecutor(
            THREADS,
            THREADS,
            0,
            TimeUnit.SECONDS,
            new LinkedBlockingQueue<>(),
            Threads.named("room"),
            new ThreadPoolExecutor.DiscardPolicy());
    private final ScheduledThreadPoolExecutor clock =
            new ScheduledThreadPoolExecutor(1, Threads.named("clock"), new ThreadPoolExecutor.DiscardPolicy());

    public Rooms(Services services) {
        this.services = services;
        clock.setRemoveOnCancelPolicy(true);
    }

    /** Resumes the games in which a bot or a deadline was due when the server last stopped. */
    @SuppressWarnings("FutureReturnValueIgnored") // it only posts to mailboxes, which report their own failures
    public void open() {
        for (String id : services.store().busyRooms())
            post(id, slot -> slot.state().wake());
        long period = Math.max(1, services.timing().idle().toMillis() / 4);
        clock.scheduleWithFixedDelay(
                () -> slots.keySet().forEach(id -> postIfOpen(id, Slot::restIfIdle)),
                period,
                period,
                TimeUnit.MILLISECONDS);
    }

    /** Puts a request to a room, after those already waiting for it. It fails with a {@link Problem} if refused. */
    public <T> CompletableFuture<T> ask(String id, Function<Room, T> request) {
        Slot open = slots.get(id);
        if (open != null && open.mailbox.waiting() >= MAX_WAITING)
            return CompletableFuture.failedFuture(Problem.overLimit("Too many requests are waiting for this room."));
        CompletableFuture<T> reply = new CompletableFuture<>();
        post(id, slot -> {
            try {
                RoomState state = slot.state();
                reply.complete(state.parking(() -> request.apply(new Room(state, services))));
            } catch (RuntimeException | Error e) {
                reply.completeExceptionally(e);
            }
            slot.lastAsked = System.nanoTime();
            if (slot.state == null) slot.vacate();
        });
        return reply;
    }

    public void leave(String id, Listener listener) {
        postIfOpen(id, slot -> {
            if (slot.state != null) slot.state.leave(listener);
            else slot.vacate();
        });
    }

    /** Posting inside the map's lock is what keeps a task from reaching a slot that was just vacated. */
    private void post(String id, Consumer<Slot> task) {
        slots.compute(id, (key, open) -> (open == null ? new Slot(id) : open).post(task));
    }

    private void postIfOpen(String id, Consumer<Slot> task) {
        slots.computeIfPresent(id, (key, open) -> open.post(task));
    }

    @Override
    public void close() {
        clock.shutdownNow();
        Threads.drain(threads);
    }

    private final class Slot {
        private final String id;
        private final Mailbox mailbox = new Mailbox(threads);
        private @Nullable RoomState state;
        private long lastAsked = System.nanoTime();

        Slot(String id) {
            this.id = id;
        }

        Slot post(Consumer<Slot> task) {
            mailbox.post(() -> task.accept(this));
            return this;
        }

        RoomState state() {
            if (state == null) {
                Store.RoomRow row =
                        services.store().room(id).orElseThrow(() -> Problem.notFound("There is no such room."));
                state = new RoomState(
                        row,
                        services,
                        (delay, task) ->
                                clock.schedule(() -> mailbox.post(task), delay.toMillis(), TimeUnit.MILLISECONDS));
            }
            return state;
        }

        void restIfIdle() {
            if (System.nanoTime() - lastAsked < services.timing().idle().toNanos()) return;
            if (state == null || state.rest()) vacate();
        }

        void vacate() {
            slots.computeIfPresent(id, (key, open) -> open.equals(this) && mailbox.waiting() == 0 ? null : open);
        }
    }
}
