package org.sietch.host.store;

import java.util.List;
import java.util.Optional;

/** Chat messages, and the private papers of players. */
public final class TalkStore {
    private static final String READABLE = " FROM messages WHERE room = ? AND (readers = '' OR readers LIKE ?)";

    private final Database database;

    /** Something that one player keeps. Its first revision is 1. */
    public record Paper(String text, int revision) {}

    TalkStore(Database database) {
        this.database = database;
    }

    /** No readers stands for everyone. It also writes the room, and throws {@link Overtaken} as that does. */
    public void add(RoomStore.Row room, int sender, List<String> readers, String json) {
        database.change(session -> {
            new RoomStore(database).update(session, room);
            session.update(
                    "INSERT INTO messages VALUES (?, ?, ?, ?, ?)",
                    room.id(),
                    room.version(),
                    sender,
                    readers.isEmpty() ? "" : " " + String.join(" ", readers) + " ",
                    json);
        });
    }

    /** The version of the room that its latest message made, or 0. */
    public long latest(String room) {
        return database.read(
                session -> session.number("SELECT coalesce(max(version), 0) FROM messages WHERE room = ?", room));
    }

    public int readable(String room, String reader) {
        return Math.toIntExact(
                database.read(session -> session.number("SELECT count(*)" + READABLE, room, among(reader))));
    }

    public List<String> messages(String room, String reader, int skipped, int most) {
        return database.read(session -> session.strings(
                "SELECT json" + READABLE + " ORDER BY version LIMIT ? OFFSET ?", room, among(reader), most, skipped));
    }

    public long sentBy(String room, int sender) {
        return database.read(
                session -> session.number("SELECT count(*) FROM messages WHERE room = ? AND sender = ?", room, sender));
    }

    public Optional<Paper> paper(String room, String owner, String kind) {
        return database.read(session -> session.find(
                "SELECT text, revision FROM papers WHERE room = ? AND owner = ? AND kind = ?",
                row -> new Paper(row.getString(1), row.getInt(2)),
                room,
                owner,
                kind));
    }

    /** Compare and swap: false unless the stored revision is the one before. */
    public boolean revise(String room, String owner, String kind, Paper next) {
        int changed = database.write(session -> next.revision() == 1
                ? session.update(
                        "INSERT INTO papers VALUES (?, ?, ?, 1, ?) ON CONFLICT DO NOTHING",
                        room,
                        owner,
                        kind,
                        next.text())
                : session.update(
                        "UPDATE papers SET revision = revision + 1, text = ?"
                                + " WHERE room = ? AND owner = ? AND kind = ? AND revision = ?",
                        next.text(),
                        room,
                        owner,
                        kind,
                        next.revision() - 1));
        return changed == 1;
    }

    public void overwrite(String room, String owner, String kind, String text) {
        database.change(session -> session.update(
                "INSERT INTO papers VALUES (?, ?, ?, 1, ?) ON CONFLICT (room, owner, kind) DO UPDATE SET text = excluded.text",
                room,
                owner,
                kind,
                text));
    }

    private static String among(String reader) {
        return "% " + reader + " %";
    }
}
