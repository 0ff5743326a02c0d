package org.sietch.host.rooms;

import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;
import org.sietch.host.bundles.BadBundle;
import org.sietch.host.bundles.Lease;
import org.sietch.host.store.Store;
import org.sietch.host.store.StoreException;
import org.sietch.host.util.Json;
import org.sietch.host.util.Tokens;
import org.sietch.kernel.Seat;
import org.sietch.kernel.engine.GameFailure;
import org.sietch.kernel.engine.Library;
import org.sietch.kernel.prompt.Input;

/**
 * One room in memory, and the only way to change it: store first, then adopt, push and set the timers. Only the room's
 * mailbox touches it.
 */
final class RoomState {
    private static final Logger LOG = Logger.getLogger(RoomState.class.getName());
    private static final Duration RETRY = Duration.ofSeconds(2);

    private final String id;
    private final Services services;
    private final Map<Listener, Feed> feeds = new LinkedHashMap<>();
    private final Alarm botAlarm;
    private final Alarm deadlineAlarm;
    private final Alarm retryAlarm;
    private long version;
    private Charter charter;
    private @Nullable Lease lease;
    private @Nullable Position position;

    /** Why the room is parked. It is not stored: the saved game is intact, so a restart gives it another try. */
    private @Nullable String failure;

    RoomState(Store.RoomRow row, Services services, Alarm.Scheduler scheduler) {
        id = row.id();
        this.services = services;
        version = row.version();
        charter = Json.read(row.charter(), Charter.class);
        Alarm.Scheduler unattended = (delay, task) -> scheduler.after(delay, () -> unattended(task));
        botAlarm = new Alarm(unattended);
        deadlineAlarm = new Alarm(unattended);
        retryAlarm = new Alarm(unattended);
    }

    String id() {
        return id;
    }

    Charter charter() {
        return charter;
    }

    Summary summary(Caller caller) {
        return Summary.of(id, charter, failure, caller);
    }

    /** The game, read from the store if it is not in memory. */
    Position position() {
        if (failure != null) throw Problem.unavailable(Summary.PARKED);
        if (charter.stage() == Charter.Stage.LOBBY) throw Problem.conflict("The game has not started.");
        if (position != null) return position;
        Store.SavedGame saved =
                services.store().game(id).orElseThrow(() -> new GameFailure("The saved game is missing"));
        Library library = pin(saved.jars()).library();
        Position restored = services.guarded(() -> Position.restore(library, saved));
        adopt(restored);
        return restored;
    }

    Lease lease() {
        return Objects.requireNonNull(lease);
    }

    void amend(Charter next) {
        services.store().update(row(next, false));
        stored(next);
        push();
    }

    /** Takes over the deal's lease, whether or not the game starts. */
    void start(Lobby.Deal deal) {
        String key = Tokens.create();
        Library library = deal.lease().library();
        Position first;
        Charter next;
        try {
            first = services.guarded(() -> Position.opening(library.rules(deal.setup()), key));
            next = charter.dealt(deal.setup()).at(stage(first));
            List<Store.Pin> pins = deal.lease().bundles().stream()
                    .map(bundle -> new Store.Pin(bundle.name(), bundle.version(), bundle.jar()))
                    .toList();
            services.store().start(row(next, first.busy()), key, pins, first.progress());
        } catch (RuntimeException e) {
            deal.lease().close();
            throw e;
        }
        lease = deal.lease();
        stored(next);
        adopt(first);
    }

    void advance(Position next, Store.@Nullable Receipt receipt) {
        Charter staged = charter.at(stage(next));
        services.store().advance(row(staged, next.busy()), next.progress(), receipt);
        stored(staged);
        adopt(next);
    }

    /** Runs a task, and parks the room if the rules fail in it. */
    <T> T parking(Supplier<T> task) {
        try {
            return task.get();
        } catch (GameFailure e) {
            if (charter.stage() == Charter.Stage.LOBBY) {
                LOG.log(Level.SEVERE, "The room " + id + " cannot start", e);
                throw Problem.unavailable("The rules failed to set this game up. The server's log has the cause.");
            }
            LOG.log(Level.SEVERE, "The room " + id + " is parked", e);
            failure = String.valueOf(e.getMessage());
            unload();
            push();
            throw Problem.unavailable(Summary.PARKED);
        } catch (StoreException e) {
            services.store().room(id).filter(row -> row.version() != version).ifPresent(this::catchUp);
            throw e;
        }
    }

    /** The store is ahead of memory, so every later write would lose the compare-and-swap. */
    private void catchUp(Store.RoomRow row) {
        unload();
        version = row.version();
        charter = Json.read(row.charter(), Charter.class);
        retryAlarm.set(id, Duration.ZERO, this::wake);
    }

    /** Brings a started game into memory, which sets its timers. If it cannot be read, the room says so itself. */
    void wake() {
        if (charter.stage() != Charter.Stage.LOBBY) unattended(() -> setAlarms(position()));
    }

    void join(Caller caller, Listener listener) {
        charter.seatOf(caller);
        wake();
        feeds.put(listener, new Feed(caller, listener));
        push();
    }

    void leave(Listener listener) {
        feeds.remove(listener);
    }

    /** Lets go of the game and its bundles unless a timer runs. True if the whole room may leave memory too. */
    boolean rest() {
        if (botAlarm.isSet() || deadlineAlarm.isSet() || retryAlarm.isSet()) return false;
        unload();
        return feeds.isEmpty() && failure == null;
    }

    private Lease pin(List<String> hashes) {
        try {
            if (lease == null) lease = services.bundles().lease(hashes, services.store()::jar);
            return lease;
        } catch (BadBundle bad) {
            throw new GameFailure("A jar that this game pins cannot be loaded. " + bad.getMessage());
        }
    }

    private void unload() {
        List.of(botAlarm, deadlineAlarm, retryAlarm).forEach(Alarm::clear);
        position = null;
        if (lease != null) lease.close();
        lease = null;
    }

    private Store.RoomRow row(Charter next, boolean busy) {
        return new Store.RoomRow(id, version + 1, next.stage() == Charter.Stage.OVER, busy, Json.write(next));
    }

    private void stored(Charter next) {
        version++;
        charter = next;
    }

    private static Charter.Stage stage(Position position) {
        return position.pause().over() ? Charter.Stage.OVER : Charter.Stage.RUNNING;
    }

    private void adopt(Position next) {
        position = next;
        setAlarms(next);
        push();
    }

    private void push() {
        for (Listener listener : List.copyOf(feeds.keySet())) {
            Feed feed = Objects.requireNonNull(feeds.get(listener));
            try {
                String room = Json.write(summary(feed.caller()));
                if (position == null) feed.push(room);
                else feed.push(room, position, charter.viewer(feed.caller()), deadlineAlarm.remaining());
            } catch (Problem revoked) {
                feeds.remove(listener);
                listener.dismiss(revoked);
            }
        }
    }

    /** In a window bots answer at once, whether they pass or respond, so their timing tells nothing. */
    private void setAlarms(Position now) {
        Timing timing = services.timing();
        now.cue()
                .ifPresentOrElse(
                        cue -> botAlarm.set(cue, cue.window() ? Duration.ZERO : timing.botDelay(), this::playBots),
                        botAlarm::clear);
        now.deadline()
                .ifPresentOrElse(
                        event -> deadlineAlarm.set(event, timing.window(), () -> closeWindow(event)),
                        deadlineAlarm::clear);
    }

    private void playBots() {
        Position now = position();
        Map<Seat, String> seats = charter.bots();
        try (Lease active = services.shelf().lease()) {
            advance(services.guarded(() -> now.after(new Bots(active).play(now.step(), seats))), null);
        }
    }

    private void closeWindow(String event) {
        Position now = position();
        advance(services.guarded(() -> now.after(now.step().apply(Input.deadline(event)))), null);
    }

    /** Runs a task that has no sender to tell of its failure. */
    private void unattended(Runnable task) {
        try {
            parking(() -> {
                task.run();
                return true;
            });
        } catch (Problem parked) {
            LOG.fine("The room " + id + " waits: " + parked.detail());
        } catch (StoreException e) {
            LOG.severe("The room " + id + " cannot reach its stored game, and will try again: " + e.getMessage());
            retryAlarm.set(id, RETRY, this::wake);
        }
    }
}
