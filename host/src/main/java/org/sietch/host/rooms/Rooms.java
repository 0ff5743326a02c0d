package org.sietch.host.rooms;

import io.micrometer.core.instrument.Gauge;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;
import org.sietch.host.store.RoomStore;
import org.sietch.host.store.StoreException;
import org.sietch.host.util.Threads;
import org.sietch.host.util.Tokens;

/** Finds rooms, reads them from the store on demand, and lets them leave memory when idle. */
public final class Rooms implements AutoCloseable {
    /** How many requests may wait for one room. */
    public static final int MAX_WAITING = 256;

    /** How long a room may be overdue before any server takes it on. */
    static final Duration GRACE = Duration.ofSeconds(1);

    private static final Logger LOG = Logger.getLogger(Rooms.class.getName());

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

    /** Apart from the clock, since it waits for the database. */
    private final ScheduledExecutorService sweeper = Executors.newSingleThreadScheduledExecutor(Threads.named("sweep"));

    /** The rooms whose listeners may have missed a change, because the store failed them. */
    private final Set<String> unsure = ConcurrentHashMap.newKeySet();

    private volatile boolean storeWorks = true;

    public Rooms(Services services) {
        this.services = services;
        Gauge.builder("sietch.rooms.loaded", slots::size).register(services.meters());
        clock.setRemoveOnCancelPolicy(true);
    }

    /** Resumes the games in which a bot or a deadline was due when the server last stopped. */
    @SuppressWarnings("FutureReturnValueIgnored") // it only posts to mailboxes, which report their own failures
    public void open() {
        services.store().rooms().dueBy(Long.MAX_VALUE).forEach(id -> wake(id, RoomState::resume));
        sweeper.scheduleWithFixedDelay(this::sweep, GRACE.toMillis(), GRACE.toMillis() / 2, TimeUnit.MILLISECONDS);
        long period = Math.max(1, services.timing().idle().toMillis() / 4);
        clock.scheduleWithFixedDelay(
                () -> slots.keySet().forEach(id -> postIfOpen(id, Slot::restIfIdle)),
                period,
                period,
                TimeUnit.MILLISECONDS);
    }

    /** Wakes the rooms that are overdue because they left memory, their server died or the database was away. */
    private void sweep() {
        try {
            services.store().check();
            services.store()
                    .rooms()
                    .dueBy(System.currentTimeMillis() - GRACE.toMillis())
                    .forEach(id -> wake(id, RoomState::wake));
            for (String id : List.copyOf(unsure)) {
                unsure.remove(id);
                changed(id);
            }
            if (!storeWorks) {
                LOG.info("The database is back");
                allChanged();
            }
            storeWorks = true;
        } catch (StoreException e) {
            if (storeWorks) LOG.severe("The database cannot be used: " + e.getMessage());
            storeWorks = false;
        }
    }

    /** As of the last half second or so. */
    public boolean storeWorks() {
        return storeWorks;
    }

    @SuppressWarnings("FutureReturnValueIgnored") // a room that fails stays due, or is parked
    private void wake(String id, Consumer<RoomState> waking) {
        Slot open = slots.get(id);
        if (open != null && open.mailbox.waiting() > 0) return;
        run(id, state -> {
            waking.accept(state);
            return true;
        });
    }

    /** Another server has changed a room. */
    public void changed(String id) {
        postIfOpen(id, slot -> {
            if (slot.state == null) return;
            slot.state.doubt();
            slot.state.unattended(() -> {});
        });
    }

    /** Opening a preview to all rooms changes no room's record, yet each lobby shows it. */
    public void previewsChanged() {
        for (String id : slots.keySet()) {
            postIfOpen(id, slot -> {
                RoomState state = slot.state;
                if (state != null && state.charter().stage() == Charter.Stage.LOBBY) state.unattended(state::wake);
            });
        }
    }

    /** The unfinished games that are to move to other bundles when their phase ends. */
    public List<String> awaitingUpgrade() {
        return services.store().rooms().withSpareJars().stream()
                .filter(Rooms::awaitsUpgrade)
                .map(RoomStore.Row::id)
                .toList();
    }

    private static boolean awaitsUpgrade(RoomStore.Row row) {
        try {
            return !Charter.read(row).oversight().upgrade().isEmpty();
        } catch (Problem damaged) {
            return false;
        }
    }

    public void allChanged() {
        slots.keySet().forEach(this::changed);
    }

    /** Puts a request to a room, after those already waiting for it. It fails with a {@link Problem} if refused. */
    public <T> CompletableFuture<T> ask(String id, Function<Room, T> request) {
        Slot open = slots.get(id);
        if (open != null && open.mailbox.waiting() >= MAX_WAITING)
            return CompletableFuture.failedFuture(Problem.overLimit("Too many requests are waiting for this room."));
        return run(id, state -> request.apply(new Room(state, services)));
    }

    /** The same for an admin, who waits for the result. */
    public <T> T oversee(String id, Function<Steward, T> request) {
        try {
            return run(id, state -> request.apply(new Steward(state, services))).join();
        } catch (CompletionException e) {
            throw e.getCause() instanceof RuntimeException cause ? cause : e;
        }
    }

    /** It does not read the room, so even one whose record is damaged can go. */
    public void delete(String id) {
        if (!Tokens.isRoomId(id) || !services.store().rooms().delete(id)) throw noSuchRoom();
        changed(id);
    }

    static Problem noSuchRoom() {
        return Problem.notFound("There is no such room.");
    }

    private <T> CompletableFuture<T> run(String id, Function<RoomState, T> task) {
        if (!Tokens.isRoomId(id)) return CompletableFuture.failedFuture(noSuchRoom());
        CompletableFuture<T> reply = new CompletableFuture<>();
        post(id, slot -> {
            try {
                RoomState state = slot.state();
                reply.complete(state.attempt(() -> task.apply(state)));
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
        sweeper.shutdownNow();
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
                RoomStore.Row row = services.store().rooms().find(id).orElseThrow(Rooms::noSuchRoom);
                state = new RoomState(
                        row,
                        services,
                        (delay, task) ->
                                clock.schedule(() -> mailbox.post(task), delay.toMillis(), TimeUnit.MILLISECONDS),
                        () -> unsure.add(id));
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
