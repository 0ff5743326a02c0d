package org.sietch.host.store;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** The games of started rooms. Each write also writes its room, and throws {@link Overtaken} as that does. */
public final class GameStore {
    private final Database database;

    /** A game as of one version of its room, with its chronicle in stored form and the hashes of its jars. */
    public record Saved(long version, String save, String memo, List<String> lines, List<String> jars) {}

    /**
     * What one change does to a game.
     *
     * @param firstLine the number of the first of these lines, which replace any from there on
     * @param dropped how many of the last inputs are taken back before these are added
     */
    public record Progress(
            String save, String memo, int firstLine, List<String> lines, int dropped, List<String> inputs) {}

    /** The reply to an action that carried an idempotency key. */
    public record Receipt(int seat, String key, String requestHash, String reply) {}

    GameStore(Database database) {
        this.database = database;
    }

    public void start(RoomStore.Row room, String chanceKey, List<JarStore.Named> jars, Progress progress) {
        write(room, session -> {
            session.update("INSERT INTO games VALUES (?, ?, '', '')", room.id(), chanceKey);
            pin(session, room.id(), jars, true);
            apply(session, room.id(), progress);
        });
    }

    /** Any jars replace those that the game plays with. */
    public void advance(RoomStore.Row room, Progress progress, List<JarStore.Named> jars, @Nullable Receipt receipt) {
        write(room, session -> {
            if (!jars.isEmpty()) pin(session, room.id(), jars, true);
            apply(session, room.id(), progress);
            if (receipt == null) return;
            session.update(
                    "INSERT INTO receipts VALUES (?, ?, ?, ?, ?)",
                    room.id(),
                    receipt.seat(),
                    receipt.key(),
                    receipt.requestHash(),
                    receipt.reply());
        });
    }

    /** Keeps jars that the game is to move to later. */
    public void keep(RoomStore.Row room, List<JarStore.Named> jars) {
        write(room, session -> pin(session, room.id(), jars, false));
    }

    public Optional<Saved> find(String room) {
        return database.snapshot(session -> {
            List<String> lines = lines(room, (int) session.number("SELECT count(*) FROM lines WHERE room = ?", room));
            List<String> jars = session.strings("SELECT hash FROM pins WHERE room = ? AND current = 1", room).stream()
                    .sorted()
                    .toList();
            return session.find(
                    "SELECT version, save, memo FROM games JOIN rooms ON id = room WHERE room = ?",
                    row -> new Saved(row.getLong(1), row.getString(2), row.getString(3), lines, jars),
                    room);
        });
    }

    /** The first lines of a chronicle, which are read only when they are used. */
    public List<String> lines(String room, int count) {
        return new StoredLines(database, room, count);
    }

    public String chanceKey(String room) {
        return database.read(session -> session.strings("SELECT chance_key FROM games WHERE room = ?", room))
                .get(0);
    }

    public List<String> inputs(String room) {
        return database.read(session -> session.strings("SELECT json FROM inputs WHERE room = ? ORDER BY n", room));
    }

    public Optional<Receipt> receipt(String room, int seat, String key) {
        return database.read(session -> session.find(
                "SELECT request_hash, reply FROM receipts WHERE room = ? AND seat = ? AND idempotency_key = ?",
                row -> new Receipt(seat, key, row.getString(1), row.getString(2)),
                room,
                seat,
                key));
    }

    private void write(RoomStore.Row room, Consumer<Session> steps) {
        database.change(session -> {
            new RoomStore(database).update(session, room);
            steps.accept(session);
        });
    }

    private static void pin(Session session, String room, List<JarStore.Named> jars, boolean current) {
        if (current) session.update("UPDATE pins SET current = 0 WHERE room = ?", room);
        for (JarStore.Named jar : jars) {
            String hash = JarStore.keep(session, jar);
            session.update(
                    "INSERT INTO pins (room, hash, current) VALUES (?, ?, 0) ON CONFLICT DO NOTHING", room, hash);
            if (current) session.update("UPDATE pins SET current = 1 WHERE room = ? AND hash = ?", room, hash);
        }
    }

    private static void apply(Session session, String room, Progress progress) {
        session.update("UPDATE games SET memo = ?, save = ? WHERE room = ?", progress.memo(), progress.save(), room);
        replace(session, "lines", room, progress.firstLine(), progress.lines());
        long inputs = session.number("SELECT coalesce(max(n) + 1, 0) FROM inputs WHERE room = ?", room);
        replace(session, "inputs", room, inputs - progress.dropped(), progress.inputs());
    }

    private static void replace(Session session, String table, String room, long first, List<String> items) {
        session.update("DELETE FROM " + table + " WHERE room = ? AND n >= ?", room, first);
        long n = first;
        for (String item : items) session.update("INSERT INTO " + table + " VALUES (?, ?, ?)", room, n++, item);
    }
}
