package org.sietch.kernel.engine;

import org.jspecify.annotations.Nullable;
import org.sietch.kernel.Seat;

/** The kept answers of one query or derived value, by context. */
final class Memos {
    private static final int MOST_CONTEXTS = 512;

    /** In each slot, the latest of the memos for one context. */
    private @Nullable Memo[] slots = new Memo[8];

    private int contexts;

    /** Contexts of these types are few, cheap to compare and often asked about again. */
    static boolean worthKeeping(Object context) {
        return context instanceof Seat || context instanceof String || context instanceof Integer;
    }

    /** An answer that holds for this reader, or else the reader's own memo, which has no value. */
    Memo find(Object context, Reader reader, Memory memory) {
        int hash = hash(context);
        Memo first = slots[slotOf(context, hash)];
        Memo own = null;
        for (Memo memo = first; memo != null; memo = memo.next) {
            if ((memo.serves & reader.bit) != 0 && memo.holds(memory)) return memo;
            if (memo.reader.bit == reader.bit) own = memo;
        }
        return own != null ? own : add(new Memo(reader, context, hash, first));
    }

    private Memo add(Memo memo) {
        if (memo.next == null && 4 * ++contexts > 3 * slots.length) grow();
        slots[slotOf(memo.context, memo.hash)] = memo;
        return memo;
    }

    private void grow() {
        @Nullable Memo[] old = slots;
        slots = new Memo[contexts > MOST_CONTEXTS ? old.length : 2 * old.length];
        if (contexts > MOST_CONTEXTS) {
            contexts = 1;
            return;
        }
        for (Memo memo : old) {
            if (memo != null) slots[slotOf(memo.context, memo.hash)] = memo;
        }
    }

    private int slotOf(Object context, int hash) {
        for (int slot = hash & (slots.length - 1); ; slot = (slot + 1) & (slots.length - 1)) {
            Memo memo = slots[slot];
            if (memo == null || (memo.hash == hash && same(context, memo.context))) return slot;
        }
    }

    // Naming the usual types lets the compiler call their methods directly.

    private static int hash(Object context) {
        int hash;
        if (context instanceof Seat seat) hash = seat.hashCode();
        else if (context instanceof Integer number) hash = number;
        else if (context instanceof String text) hash = text.hashCode();
        else hash = context instanceof Enum<?> ? System.identityHashCode(context) : context.hashCode();
        return (hash * 0x9e3779b9) >>> 16;
    }

    @SuppressWarnings("ReferenceEquality")
    private static boolean same(Object one, Object other) {
        return one == other || (one instanceof Seat seat ? seat.equals(other) : one.equals(other));
    }
}
