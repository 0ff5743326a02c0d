package org.sietch.kernel.engine;

import org.jspecify.annotations.Nullable;
import org.sietch.kernel.Key;

/**
 * A map from keys, which are compared by identity.
 *
 * @param <V> the values, which are never removed
 */
final class Slots<V> {
    /** Two to a slot: the key, and the value. */
    private @Nullable Object[] cells;

    private int size;

    /** @param capacity a power of two. It grows as needed. */
    Slots(int capacity) {
        cells = new Object[2 * capacity];
    }

    Slots(Slots<V> other) {
        cells = other.cells.clone();
        size = other.size;
    }

    @SuppressWarnings("unchecked") // only put() fills a value's cell
    @Nullable
    V get(Key key) {
        return (V) cells[cellOf(key) + 1];
    }

    V put(Key key, V value) {
        if (4 * size >= cells.length) grow();
        place(key, value);
        return value;
    }

    @SuppressWarnings("ReferenceEquality")
    private int cellOf(Key key) {
        int mask = cells.length - 1;
        int cell = (2 * key.hashCode()) & mask;
        while (cells[cell] != key && cells[cell] != null) cell = (cell + 2) & mask;
        return cell;
    }

    private void place(Key key, @Nullable Object value) {
        int cell = cellOf(key);
        if (cells[cell] == null) size++;
        cells[cell] = key;
        cells[cell + 1] = value;
    }

    private void grow() {
        @Nullable Object[] old = cells;
        cells = new Object[2 * old.length];
        size = 0;
        for (int cell = 0; cell < old.length; cell += 2) {
            if (old[cell] instanceof Key key) place(key, old[cell + 1]);
        }
    }
}
