package org.sietch.host.rooms;

import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;
import org.sietch.host.bundles.Lease;
import org.sietch.host.store.GameStore;
import org.sietch.host.store.JarStore;
import org.sietch.host.store.Overtaken;
import org.sietch.host.store.RoomStore;
import org.sietch.host.store.StoreException;
import org.sietch.kernel.engine.GameFailure;
import org.sietch.kernel.engine.Library;

/**
 * One room in memory, and the only way to change it: store first, then adopt, push and set the alarm. Only the room's
 * mailbox touches it.
 */
final class RoomState {
    private static final Logger LOG = Logger.getLogger(RoomState.class.getName());
    private static final int MOST_TRIES = 8;

    private final String id;
    private final Services services;
    private final Feeds feeds = new Feeds();
    private final Bench bench;
    private final Alarm alarm;
    private final Runnable checkLater;
    private long version;
    private Charter charter;
    private @Nullable Lease lease;
    private @Nullable Position position;
    private @Nullable Retelling retelling;

    /** Changes with each chat message, whoever may read it. Negative until it is read from the store. */
    private long latestMessage = -1;

    /** The store may be ahead of memory. */
    private boolean doubtful;

    /** The server that wrote last goes first, so that two do not play the same bots. */
    private boolean wroteLast;

    /** This server has stored a new public event, and has yet to tell the room's webhook. */
    private boolean unannounced;

    /** @param checkLater asks for the room to be read again once the store works */
    RoomState(RoomStore.Row row, Services services, Alarm.Scheduler scheduler, Runnable checkLater) {
        this.checkLater = checkLater;
        id = row.id();
        this.services = services;
        version = row.version();
        charter = Charter.read(row);
        alarm = new Alarm(scheduler);
        bench = new Bench(services.timing().patience());
    }

    String id() {
        return id;
    }

    Charter charter() {
        return charter;
    }

    Summary summary(Caller caller) {
        return Summary.of(id, charter, new Lobby(services).preview(charter), caller);
    }

    /** Runs a task on the stored state, again if another writer came first. It parks the room if the rules fail. */
    <T> T attempt(Supplier<T> task) {
        for (int tries = 1; tries <= MOST_TRIES; tries++) {
            try {
                return parking(task);
            } catch (Overtaken overtaken) {
                doubtful = true;
            } catch (StoreException e) {
                doubtful = true;
                // Listeners may be waiting for a change that is stored, and no second notice of it will come.
                if (!feeds.isEmpty()) checkLater.run();
                throw e;
            }
        }
        throw Problem.overLimit("The room keeps changing on another server. Try again.");
    }

    private <T> T parking(Supplier<T> task) {
        try {
            if (doubtful || services.store().shared()) refresh();
            return task.get();
        } catch (GameFailure e) {
            if (charter.stage() == Charter.Stage.LOBBY) {
                LOG.log(Level.SEVERE, "The room " + id + " cannot start", e);
                throw Problem.unavailable("The rules failed to set this game up. The server's log has the cause.");
            }
            LOG.log(Level.SEVERE, "The room " + id + " is parked", e);
            unload();
            if (!charter.is(Oversight.Hold.CLOSED))
                amend(charter.with(charter.oversight().held(Oversight.Hold.PARKED, e.summary())));
            services.meters().counter("sietch.rooms.parked").increment();
            throw Problem.unavailable(Summary.PARKED);
        }
    }

    /** Runs a task that has no sender to tell of its failure. If the store failed, the room stays due and is woken again. */
    void unattended(Runnable task) {
        try {
            attempt(() -> {
                task.run();
                return true;
            });
        } catch (Problem | StoreException e) {
            LOG.fine(() -> "The room " + id + " waits: " + e.getMessage());
        }
    }

    /** Runs a task that consults bots. One that does not return is benched, and the task is run again without it. */
    <T> T consulting(Function<Bots, T> task) {
        try (Lease active = services.shelf().lease()) {
            bench.acquit();
            return task.apply(new Bots(active, bench));
        } catch (GameFailure overrun) {
            String level = bench.blame().orElseThrow(() -> overrun);
            LOG.log(Level.WARNING, "The " + level + " bot did not return, and is benched in the room " + id, overrun);
            // The abandoned thread may still be using this one.
            position = null;
            return consulting(task);
        }
    }

    void doubt() {
        doubtful = true;
    }

    private void refresh() {
        RoomStore.Row row = services.store().rooms().find(id).orElseThrow(this::deleted);
        if (row.version() != version) {
            charter = Charter.read(row);
            version = row.version();
            position = null;
            latestMessage = -1;
            wroteLast = false;
            alarm.clear();
        }
        if (!feeds.isEmpty() && (position == null || doubtful)) wake();
        doubtful = false;
    }

    private Problem deleted() {
        unload();
        feeds.each(feed -> {
            throw Rooms.noSuchRoom();
        });
        return Rooms.noSuchRoom();
    }

    /** The game, read from the store if it is not in memory. */
    Position position() {
        if (charter.is(Oversight.Hold.PARKED)) throw Problem.unavailable(Summary.PARKED);
        if (position != null) return position;
        GameStore.Saved saved = saved();
        if (lease == null || !lease.hashes().equals(saved.jars())) hold(services.lease(saved.jars()));
        Library library = lease().library();
        Players players = charter.players();
        Position restored = services.guarded(() -> Position.restore(library, saved, players));
        if (!restored.pause()
                .rules()
                .setup()
                .seats()
                .equals(charter.seats().stream().map(Chair::seat).toList()))
            throw new GameFailure("The saved game is damaged: its seats are not the room's");
        position = restored;
        // They differ after a hold, or when the server was given shorter times.
        if (planned(charter, restored).agenda().equals(charter.agenda())) publish();
        else amend(charter);
        return restored;
    }

    GameStore.Saved saved() {
        if (charter.stage() == Charter.Stage.LOBBY) throw Problem.conflict("The game has not started.");
        GameStore.Saved saved =
                services.store().games().find(id).orElseThrow(() -> new GameFailure("The saved game is missing"));
        if (saved.version() != version) throw new Overtaken();
        return saved;
    }

    /** The replay of a finished game, which leaves memory with it. */
    Retelling retelling(Supplier<Retelling> first) {
        if (retelling == null) retelling = first.get();
        return retelling;
    }

    Lease lease() {
        return Objects.requireNonNull(lease);
    }

    /** Changes anything but the game. */
    void amend(Charter next) {
        store(
                position == null && next.oversight().hold() == null ? next : planned(next, position),
                services.store().rooms()::update);
        publish();
    }

    /** The same, and keeps jars for later. */
    void amend(Charter next, Lease jars) {
        store(next, row -> services.store().games().keep(row, named(jars)));
        publish();
    }

    /** Stores a chat message. */
    void converse(Consumer<RoomStore.Row> write) {
        store(charter, write);
        latestMessage = version;
        publish();
    }

    void start(Charter next, Position.Change first, String chanceKey, Lease jars) {
        store(
                planned(next, first.position()),
                row -> services.store().games().start(row, chanceKey, named(jars), first.progress()));
        adopt(first, jars);
    }

    /** Stores a change of the game. With a lease, the game plays with those jars from now on. */
    void advance(Charter next, Position.Change change, @Nullable Lease jars, GameStore.@Nullable Receipt receipt) {
        List<JarStore.Named> pins = jars == null ? List.of() : named(jars);
        Trail trail = next.trail().after(change, jars != null, next.seats());
        store(
                planned(next.with(trail), change.position()),
                row -> services.store().games().advance(row, change.progress(), pins, receipt));
        adopt(change, jars);
    }

    private static List<JarStore.Named> named(Lease jars) {
        return jars.bundles().stream().map(JarStore.Named::of).toList();
    }

    private Charter planned(Charter next, @Nullable Position at) {
        if (at == null) return next.with(Agenda.EMPTY);
        Charter staged = next.at(at.pause().over() ? Charter.Stage.OVER : Charter.Stage.RUNNING);
        return staged.with(
                next.oversight().hold() != null
                        ? Agenda.EMPTY
                        : next.agenda().at(at, services.timing(), next.house().deadline(), System.currentTimeMillis()));
    }

    private void store(Charter next, Consumer<RoomStore.Row> write) {
        write.accept(next.row(id, version + 1));
        version++;
        unannounced |=
                !Objects.equals(charter.agenda().event(), next.agenda().event()) || charter.stage() != next.stage();
        charter = next;
        wroteLast = true;
    }

    private void adopt(Position.Change change, @Nullable Lease jars) {
        position = change.position();
        if (jars != null) hold(services.bundles().lease(jars.bundles()));
        publish();
    }

    private void hold(@Nullable Lease next) {
        if (lease != null) lease.close();
        lease = next;
    }

    /** Brings a started game into memory, and with it its alarm and its listeners up to date. */
    void wake() {
        if (position == null && charter.stage() != Charter.Stage.LOBBY && !charter.is(Oversight.Hold.PARKED))
            position();
        else publish();
    }

    /** The same, unless only a deadline lies ahead: those may be days away. */
    void resume() {
        if (charter.agenda().cue() == null && charter.agenda().window() == null) publish();
        else wake();
    }

    private void publish() {
        setAlarm();
        Agenda agenda = charter.agenda();
        Long closesIn = agenda.window() == null ? null : Math.max(0, agenda.closesAt() - System.currentTimeMillis());
        Summary.Preview preview = feeds.isEmpty() ? null : new Lobby(services).preview(charter);
        feeds.each(feed -> {
            Summary room = Summary.of(id, charter, preview, feed.caller());
            if (position == null) feed.push(room);
            else feed.push(room, position, charter.viewer(feed.caller()), closesIn);
        });
        if (!feeds.isEmpty()) publishChat();
        if (unannounced) Herald.announce(id, charter, position, services);
        unannounced = false;
    }

    /** A failure here must not be taken for one of the change that was just stored. */
    private void publishChat() {
        try {
            if (latestMessage < 0) latestMessage = services.store().talk().latest(id);
            feeds.each(feed -> feed.push(latestMessage, had -> new Talk(this, services).latest(feed.caller(), had)));
        } catch (StoreException e) {
            doubtful = true;
            checkLater.run();
        }
    }

    private void setAlarm() {
        Agenda agenda = charter.agenda();
        Long due = agenda.due();
        if (due == null) {
            alarm.clear();
            return;
        }
        long courtesy = wroteLast || !services.store().shared() ? 0 : Rooms.GRACE.toMillis();
        Duration delay = Duration.ofMillis(Math.max(0, due + courtesy - System.currentTimeMillis()));
        alarm.set(agenda, delay, () -> unattended(() -> new Moves(this, services).serve(agenda)));
    }

    void join(Listener listener, Feed feed) {
        charter.seatOf(feed.caller());
        unattended(this::wake);
        feeds.add(listener, feed);
        publish();
    }

    void leave(Listener listener) {
        feeds.remove(listener);
    }

    /** Lets go of the game and its bundles unless it is due soon. True if the whole room may leave memory too. */
    boolean rest() {
        Duration remaining = alarm.remaining();
        if (remaining != null && remaining.compareTo(services.timing().idle()) <= 0) return false;
        unload();
        return feeds.isEmpty();
    }

    private void unload() {
        alarm.clear();
        position = null;
        if (retelling != null) retelling.close();
        retelling = null;
        hold(null);
    }
}
