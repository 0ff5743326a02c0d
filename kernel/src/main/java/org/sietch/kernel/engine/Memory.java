package org.sietch.kernel.engine;

import org.jspecify.annotations.Nullable;

/**
 * Notes what each answer reads while it is worked out. Rules are pure, so the answer holds until one of those things
 * changes, and it serves every reader to whom all of them look the same.
 */
final class Memory {
    /** Rises with every change to the state. */
    int now = 1;

    /** Answers from before this time are void. */
    int clearedAt;

    /** The answer that is being worked out. */
    @Nullable
    Memo working;

    private int workings;

    void read(Source source) {
        Memo memo = working;
        if (memo != null) memo.note(source);
    }

    /** A write counts as a read, so that a reaction is run again if someone undoes what it wrote. */
    void changed(Source source) {
        read(source);
        source.changedAt = ++now;
    }

    /** For changes that are rare and that any answer may depend on. */
    void clear() {
        clearedAt = ++now;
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
