package org.sietch.kernel.engine;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** One kept answer, and what it was worked out from. */
final class Memo extends Source {
    /** The reader that works it out. */
    final Reader reader;

    final Object context;
    final int hash;

    /** Another reader's answer to the same question. */
    final @Nullable Memo next;

    /** The bits of the readers that would get the same answer. */
    int serves;

    /** Null while it is being worked out, and once it is known to be out of date. */
    @Nullable
    Object value;

    /** Whether it outlives a {@link Memory#clear}. */
    boolean lasting;

    private Source[] sources = new Source[4];
    private int size;
    private int working;
    private int checkedAt;

    Memo(Reader reader, Object context, int hash, @Nullable Memo next) {
        this.context = context;
        this.hash = hash;
        this.reader = reader;
        this.next = next;
    }

    void restart(int number, int now) {
        working = number;
        changedAt = now;
        checkedAt = now;
        serves = -1;
        marks = 1;
        value = null;
        size = 0;
    }

    void note(Source source, long itsMarks) {
        marks |= itsMarks;
        if (source.lastReadIn == working) return;
        source.lastReadIn = working;
        if (size == sources.length) sources = Arrays.copyOf(sources, size * 2);
        sources[size++] = source;
    }

    boolean holds(Memory memory) {
        return value != null && (checkedAt == memory.now || check(memory));
    }

    private boolean check(Memory memory) {
        if (!memory.mayHaveChanged(marks, checkedAt)) {
            checkedAt = memory.now;
            return true;
        }
        boolean changed = !lasting && changedAt < memory.clearedAt;
        for (int i = 0; i < size && !changed; i++)
            changed = sources[i].changedAt > changedAt || (sources[i] instanceof Memo inner && !inner.holds(memory));
        checkedAt = memory.now;
        if (changed) value = null;
        return !changed;
    }
}
