package org.sietch.kernel;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A map from strings, for lookups that are made at every step of a game. A {@link java.util.HashMap} calls its keys through
 * an interface and keeps a node for each, which took a tenth of a game's time.
 *
 * @param <V> the values, which are never removed
 */
public final class Index<V> {
    /** Two to a slot: the key, and the value. */
    private @Nullable Object[] cells;

    private final List<V> values = new ArrayList<>();
    private @Nullable Few<V> inOrder;

    /** @param capacity a power of two. It grows as needed. */
    public Index(int capacity) {
        cells = new Object[2 * capacity];
    }

    @SuppressWarnings("unchecked") // only put() fills a value's cell
    public @Nullable V get(String key) {
        return (V) cells[cellOf(key) + 1];
    }

    /** The key must be new. */
    public V put(String key, V value) {
        values.add(value);
        inOrder = null;
        if (3 * values.size() > cells.length) grow();
        place(key, value);
        return value;
    }

    /** In the order in which they were put. */
    public List<V> values() {
        if (inOrder == null) inOrder = Few.from(values);
        return inOrder;
    }

    @SuppressWarnings("ReferenceEquality") // most keys are the very string that was put
    private int cellOf(String key) {
        int hash = key.hashCode();
        int mask = cells.length - 1;
        for (int cell = (2 * ((hash * 0x9e3779b9) >>> 16)) & mask; ; cell = (cell + 2) & mask) {
            Object held = cells[cell];
            if (held == key || held == null || (((String) held).hashCode() == hash && key.equals(held))) return cell;
        }
    }

    private void grow() {
        @Nullable Object[] old = cells;
        cells = new Object[2 * old.length];
        for (int cell = 0; cell < old.length; cell += 2) {
            if (old[cell] instanceof String key) place(key, old[cell + 1]);
        }
    }

    private void place(String key, @Nullable Object value) {
        int cell = cellOf(key);
        cells[cell] = key;
        cells[cell + 1] = value;
    }
}
