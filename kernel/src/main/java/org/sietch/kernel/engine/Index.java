package org.sietch.kernel.engine;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A map for the lookups that every read of a game makes, keyed by one or two strings. A {@link java.util.HashMap} calls its
 * keys through an interface and keeps a node for each, which took a tenth of a game's time.
 *
 * @param <V> the values, which are never removed
 */
final class Index<V> {
    private int[] hashes;

    /** Three to a slot: the two parts of the key, and the value. */
    private @Nullable Object[] cells;

    private final List<V> values = new ArrayList<>();
    private final List<V> readOnly = Collections.unmodifiableList(values);

    /** @param capacity a power of two */
    Index(int capacity) {
        hashes = new int[capacity];
        cells = new Object[3 * capacity];
    }

    @Nullable
    V get(String key) {
        return get(key, "");
    }

    @Nullable
    @SuppressWarnings("unchecked") // only put() fills a value's cell
    V get(String first, String second) {
        int hash = hash(first, second);
        for (int slot = hash & (hashes.length - 1); hashes[slot] != 0; slot = (slot + 1) & (hashes.length - 1)) {
            if (hashes[slot] == hash && first.equals(cells[3 * slot]) && second.equals(cells[3 * slot + 1]))
                return (V) cells[3 * slot + 2];
        }
        return null;
    }

    /** The key must be new. */
    V put(String first, String second, V value) {
        values.add(value);
        if (4 * values.size() > 3 * hashes.length) grow();
        place(hash(first, second), first, second, value);
        return value;
    }

    /** In the order in which they were put. */
    List<V> values() {
        return readOnly;
    }

    private void grow() {
        int[] oldHashes = hashes;
        @Nullable Object[] old = cells;
        hashes = new int[2 * oldHashes.length];
        cells = new Object[2 * old.length];
        for (int slot = 0; slot < oldHashes.length; slot++) {
            if (oldHashes[slot] != 0) place(oldHashes[slot], old[3 * slot], old[3 * slot + 1], old[3 * slot + 2]);
        }
    }

    private void place(int hash, @Nullable Object first, @Nullable Object second, @Nullable Object value) {
        int slot = hash & (hashes.length - 1);
        while (hashes[slot] != 0) slot = (slot + 1) & (hashes.length - 1);
        hashes[slot] = hash;
        cells[3 * slot] = first;
        cells[3 * slot + 1] = second;
        cells[3 * slot + 2] = value;
    }

    /** Never 0, which marks a free slot. */
    private static int hash(String first, String second) {
        int hash = (31 * first.hashCode() + (second.isEmpty() ? 0 : second.hashCode())) * 0x9e3779b9;
        return (hash ^ (hash >>> 16)) | Integer.MIN_VALUE;
    }
}
