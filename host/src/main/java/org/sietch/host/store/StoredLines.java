package org.sietch.host.store;

import java.util.AbstractList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.Spliterator;

/** The first lines of a room's chronicle. They are fetched for each pass over them, and never kept. */
final class StoredLines extends AbstractList<String> {
    private final Database database;
    private final String room;
    private final int size;

    StoredLines(Database database, String room, int size) {
        this.database = database;
        this.room = room;
        this.size = size;
    }

    @Override
    public Iterator<String> iterator() {
        return fetch(0, size).iterator();
    }

    @Override
    public Spliterator<String> spliterator() {
        return fetch(0, size).spliterator();
    }

    @Override
    public String get(int index) {
        return fetch(Objects.checkIndex(index, size), index + 1).get(0);
    }

    @Override
    public List<String> subList(int from, int to) {
        Objects.checkFromToIndex(from, to, size);
        return from == 0 ? new StoredLines(database, room, to) : super.subList(from, to);
    }

    @Override
    public int size() {
        return size;
    }

    /** Lines are missing only if another server has taken the game back. */
    private List<String> fetch(int from, int to) {
        List<String> lines = database.read(session -> session.strings(
                "SELECT json FROM lines WHERE room = ? AND n >= ? AND n < ? ORDER BY n", room, from, to));
        if (lines.size() < to - from) throw new Overtaken();
        return lines;
    }
}
