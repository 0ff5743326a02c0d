package org.sietch.host.store;

import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The rooms, apart from their games. */
public final class RoomStore {
    private static final String COLUMNS = "id, version, state, due, asking, listed, terms, charter";

    private final Database database;

    /**
     * A room. Each write must carry the version after the stored one.
     *
     * @param due when a bot or a deadline needs the server, in milliseconds since 1970
     * @param asking whether its host waits for a preview
     * @param listed whether the front page shows it
     * @param terms the words that a search finds it by
     */
    public record Row(
            String id,
            long version,
            String state,
            @Nullable Long due,
            boolean asking,
            boolean listed,
            String terms,
            String charter) {}

    /** A room that a search found, with the times of its making and its last change. */
    public record Found(Row row, long created, long changed) {}

    /** An empty text or state matches every room. */
    public record Search(String text, String state, boolean askingOnly, int offset, int most) {}

    RoomStore(Database database) {
        this.database = database;
    }

    public void create(Row room) {
        long now = System.currentTimeMillis();
        database.change(session -> session.update(
                "INSERT INTO rooms (" + COLUMNS + ", created, changed) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
                room.id(),
                room.version(),
                room.state(),
                room.due(),
                room.asking() ? 1 : 0,
                room.listed() ? 1 : 0,
                room.terms(),
                room.charter(),
                now,
                now));
    }

    public Optional<Row> find(String id) {
        return database.read(
                session -> session.find("SELECT " + COLUMNS + " FROM rooms WHERE id = ?", RoomStore::row, id));
    }

    /** Compare and swap: throws {@link Overtaken} if another write came first. */
    public void update(Row room) {
        database.change(session -> update(session, room));
    }

    void update(Session session, Row room) {
        int changed = session.update(
                "UPDATE rooms SET version = ?, state = ?, due = ?, asking = ?, listed = ?, terms = ?, charter = ?,"
                        + " changed = ? WHERE id = ? AND version = ?",
                room.version(),
                room.state(),
                room.due(),
                room.asking() ? 1 : 0,
                room.listed() ? 1 : 0,
                room.terms(),
                room.charter(),
                System.currentTimeMillis(),
                room.id(),
                room.version() - 1);
        if (changed != 1) throw new Overtaken();
        database.announce(session, room.id());
    }

    /** Removes a room with its game, and the jars that nothing else keeps. False if there was none. */
    public boolean delete(String id) {
        return database.write(session -> {
            // This also makes any other writer of the room wait, and then lose.
            if (session.update("UPDATE rooms SET version = version + 1 WHERE id = ?", id) == 0) return false;
            for (String table : List.of("messages", "papers", "receipts", "inputs", "lines", "pins", "games"))
                session.update("DELETE FROM " + table + " WHERE room = ?", id);
            session.update("DELETE FROM rooms WHERE id = ?", id);
            JarStore.dropUnused(session);
            database.announce(session, id);
            return true;
        });
    }

    public List<String> dueBy(long time) {
        return database.read(
                session -> session.strings("SELECT id FROM rooms WHERE due IS NOT NULL AND due <= ?", time));
    }

    /** Newest first. An order by the last change would show private acts. */
    public List<Row> listed(int most) {
        return database.read(session -> session.query(
                "SELECT " + COLUMNS + " FROM rooms WHERE listed = 1 ORDER BY created DESC, id LIMIT ?",
                RoomStore::row,
                most));
    }

    /** The unfinished rooms that keep a jar which they do not play with. */
    public List<Row> withSpareJars() {
        return database.read(session -> session.query(
                "SELECT " + COLUMNS + " FROM rooms WHERE state NOT IN ('over', 'closed')"
                        + " AND EXISTS (SELECT 1 FROM pins WHERE pins.room = rooms.id AND pins.current = 0)",
                RoomStore::row));
    }

    /** Newest first. A room must have every word of the text among its terms, or as part of one. */
    public List<Found> search(Search search) {
        StringBuilder sql = new StringBuilder(
                "SELECT " + COLUMNS + ", created, changed FROM rooms WHERE asking >= ? AND ? IN ('', state)");
        List<Object> values = new ArrayList<>(List.of(search.askingOnly() ? 1 : 0, search.state()));
        Pattern.compile("[\\s\\p{Cntrl}]+")
                .splitAsStream(search.text().toLowerCase(Locale.ROOT))
                .forEach(word -> {
                    sql.append(" AND terms LIKE ? ESCAPE '!'");
                    values.add("%" + word.replaceAll("[!%_]", "!$0") + "%");
                });
        values.addAll(List.of(search.most(), search.offset()));
        return database.read(session -> session.query(
                sql + " ORDER BY created DESC, id LIMIT ? OFFSET ?",
                row -> new Found(row(row), row.getLong(9), row.getLong(10)),
                values.toArray()));
    }

    private static Row row(ResultSet row) throws SQLException {
        Long due = row.getObject(4) == null ? null : row.getLong(4);
        return new Row(
                row.getString(1),
                row.getLong(2),
                row.getString(3),
                due,
                row.getInt(5) == 1,
                row.getInt(6) == 1,
                row.getString(7),
                row.getString(8));
    }
}
