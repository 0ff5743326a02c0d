package org.sietch.kernel.engine;

import org.jspecify.annotations.Nullable;

/**
 * Notes what each answer reads while it is worked out. Rules are pure, so the answer holds until one of those things
 * changes, and it serves every reader to whom all of them look the same.
 */
final class Memory {
    private static final int RECENT = 32;

    /** Rises with every change to the state. */
    int now = 1;

    /** Answers from before this time are void. */
    int clearedAt;

    /** The answer that is being worked out. */
    @Nullable
    Memo working;

    private int workings;
    private int marked;

    /** By the time of each of the latest changes, the marks of what changed. */
    private final long[] recent = new long[RECENT];

    void read(Source source) {
        Memo memo = working;
        if (memo != null) memo.note(source, marksOf(source));
    }

    /** A write counts as a read, so that a reaction is run again if someone undoes what it wrote. */
    void changed(Source source) {
        read(source);
        source.changedAt = ++now;
        recent[now & (RECENT - 1)] = source.marks;
    }

    /** Gives a source its mark once something reads it. The lowest bit is left for a clearing. */
    private long marksOf(Source source) {
        if (source.marks == 0) source.marks = 2L << marked++ % (Long.SIZE - 1);
        return source.marks;
    }

    /** False only if nothing with one of these marks has changed. It saves a look at each source. */
    boolean mayHaveChanged(long marks, int since) {
        if (now - since >= RECENT) return true;
        long changed = 0;
        for (int time = since + 1; time <= now; time++) changed |= recent[time & (RECENT - 1)];
        return (changed & marks) != 0;
    }

    /** For changes that are rare and that any answer may depend on. */
    void clear() {
        clearedAt = ++now;
        recent[now & (RECENT - 1)] = -1;
    }

    /** Begins a working, and returns the one that it interrupts. */
    @Nullable
    Memo begin(Memo memo) {
        Memo outer = working;
        memo.restart(++workings, now);
        working = memo;
        return outer;
    }
}
