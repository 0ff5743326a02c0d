package org.sietch.kernel.engine;

import java.util.Arrays;
import java.util.function.BooleanSupplier;
import org.sietch.kernel.hook.Hook;
import org.sietch.kernel.hook.Point;

/** Skips the hooks that are run at every pause, for as long as nothing has changed that made one do nothing. */
final class Idleness {
    private final Reader truth;
    private Slots<Memo[]> byPoint = new Slots<>(8);

    Idleness(Reader truth) {
        this.truth = truth;
    }

    /** One memo for each of a point's hooks and each of some occasions, such as the seats. */
    Memo[] at(Point point, int count) {
        Memo[] memos = byPoint.get(point);
        if (memos != null) return memos;
        memos = new Memo[count];
        Arrays.setAll(memos, i -> new Memo(truth, point, 0, null));
        return byPoint.put(point, memos);
    }

    /** A new turn order gives the same memo to another hook. */
    @SuppressWarnings("ReferenceEquality")
    boolean holds(Memo memo, Hook hook) {
        return memo.value == hook && memo.holds(truth.state.memory);
    }

    /** Runs a hook, which says whether it did nothing. */
    void run(Memo memo, Hook hook, BooleanSupplier idle) {
        Memory memory = truth.state.memory;
        Memo outer = memory.begin(memo);
        memo.serves = truth.bit;
        try {
            if (idle.getAsBoolean()) memo.value = hook;
        } finally {
            memory.working = outer;
        }
    }

    void forget() {
        byPoint = new Slots<>(8);
    }
}
