package org.sietch.host.store;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sietch.host.bundles.Jar;

/** Every read and write of stored data. Each write is one transaction, on disk before it returns. */
public final class Store implements AutoCloseable {
    private final Database database;

    /**
     * A room. Each write must carry the version after the stored one.
     *
     * @param busy whether the host has something to do in it unasked, so that a restart must open it
     */
    public record RoomRow(String id, long version, boolean finished, boolean busy, String charter) {}

    /** A started game, with its chronicle in stored form and the hashes of its jars. */
    public record SavedGame(String save, String memo, List<String> lines, List<String> jars) {}

    /** What one change does to a game: a new save and memo, and more lines and inputs. */
    public record Progress(String save, String memo, List<String> lines, List<String> inputs) {}

    /** The reply to an action that carried an idempotency key. */
    public record Receipt(int seat, String key, String requestHash, String reply) {}

    /** A jar to keep for a game. */
    public record Pin(String name, String version, Jar jar) {}

    /** A jar that a room keeps. */
    public record Pinned(String room, String name, String version, String hash) {}

    public Store(Path file) {
        database = new Database(file);
    }

    public Optional<String> setting(String name) {
        return database.find("SELECT value FROM settings WHERE name = ?", row -> row.getString(1), name);
    }

    public void setSetting(String name, String value) {
        database.update(
                "INSERT INTO settings VALUES (?, ?) ON CONFLICT (name) DO UPDATE SET value = excluded.value",
                name,
                value);
    }

    public void create(RoomRow room) {
        database.update(
                "INSERT INTO rooms VALUES (?, ?, ?, ?, ?)",
                room.id(),
                room.version(),
                room.finished(),
                room.busy(),
                room.charter());
    }

    public Optional<RoomRow> room(String id) {
        return database.find(
                "SELECT version, finished, busy, charter FROM rooms WHERE id = ?",
                row -> new RoomRow(id, row.getLong(1), row.getBoolean(2), row.getBoolean(3), row.getString(4)),
                id);
    }

    public List<String> busyRooms() {
        return database.strings("SELECT id FROM rooms WHERE busy = 1");
    }

    /** Compare and swap: throws {@link StoreException} if another write came first. */
    public void update(RoomRow room) {
        int changed = database.update(
                "UPDATE rooms SET version = ?, finished = ?, busy = ?, charter = ? WHERE id = ? AND version = ?",
                room.version(),
                room.finished(),
                room.busy(),
                room.charter(),
                room.id(),
                room.version() - 1);
        if (changed != 1) throw new StoreException("The room " + room.id() + " was changed by another writer");
    }

    public void start(RoomRow room, String chanceKey, List<Pin> pins, Progress progress) {
        database.transaction(() -> {
            update(room);
            for (Pin pin : pins) {
                String hash = pin.jar().hash();
                database.update(
                        "INSERT INTO jars VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING",
                        hash,
                        pin.name(),
                        pin.version(),
                        pin.jar().bytes());
                database.update("INSERT INTO pins VALUES (?, ?)", room.id(), hash);
            }
            database.update(
                    "INSERT INTO games VALUES (?, ?, ?, ?)", room.id(), chanceKey, progress.memo(), progress.save());
            append(room.id(), progress);
        });
    }

    public void advance(RoomRow room, Progress progress, @Nullable Receipt receipt) {
        database.transaction(() -> {
            update(room);
            database.update(
                    "UPDATE games SET memo = ?, save = ? WHERE room = ?", progress.memo(), progress.save(), room.id());
            append(room.id(), progress);
            if (receipt != null) {
                database.update(
                        "INSERT INTO receipts VALUES (?, ?, ?, ?, ?)",
                        room.id(),
                        receipt.seat(),
                        receipt.key(),
                        receipt.requestHash(),
                        receipt.reply());
            }
        });
    }

    public Optional<SavedGame> game(String room) {
        List<String> lines = database.strings("SELECT json FROM lines WHERE room = ? ORDER BY n", room);
        List<String> jars = database.strings("SELECT hash FROM pins WHERE room = ?", room);
        return database.find(
                "SELECT save, memo FROM games WHERE room = ?",
                row -> new SavedGame(row.getString(1), row.getString(2), lines, jars),
                room);
    }

    public String chanceKey(String room) {
        return database.strings("SELECT chance_key FROM games WHERE room = ?", room)
                .get(0);
    }

    public List<String> inputs(String room) {
        return database.strings("SELECT json FROM inputs WHERE room = ? ORDER BY n", room);
    }

    public Optional<Receipt> receipt(String room, int seat, String key) {
        return database.find(
                "SELECT request_hash, reply FROM receipts WHERE room = ? AND seat = ? AND idempotency_key = ?",
                row -> new Receipt(seat, key, row.getString(1), row.getString(2)),
                room,
                seat,
                key);
    }

    public Jar jar(String hash) {
        return database.find("SELECT bytes FROM jars WHERE hash = ?", row -> new Jar(row.getBytes(1)), hash)
                .orElseThrow(() -> new StoreException("The jar " + hash + " is not in the database"));
    }

    public List<Pinned> pinsOfUnfinishedGames() {
        return database.query(
                """
                SELECT pins.room, jars.name, jars.version, jars.hash
                FROM rooms JOIN pins ON pins.room = rooms.id JOIN jars ON jars.hash = pins.hash
                WHERE rooms.finished = 0 ORDER BY jars.name, jars.hash, pins.room
                """, row -> new Pinned(row.getString(1), row.getString(2), row.getString(3), row.getString(4)));
    }

    private void append(String room, Progress progress) {
        append("lines", room, progress.lines());
        append("inputs", room, progress.inputs());
    }

    private void append(String table, String room, List<String> items) {
        if (items.isEmpty()) return;
        int next = database.find(
                        "SELECT n + 1 FROM " + table + " WHERE room = ? ORDER BY n DESC LIMIT 1",
                        row -> row.getInt(1),
                        room)
                .orElse(0);
        for (String item : items) database.update("INSERT INTO " + table + " VALUES (?, ?, ?)", room, next++, item);
    }

    @Override
    public void close() {
        database.close();
    }
}
