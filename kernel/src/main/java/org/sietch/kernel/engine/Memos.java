package org.sietch.kernel.engine;

import java.util.HashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.sietch.kernel.Seat;

/** The kept answers of one query or derived value, by context. */
final class Memos {
    private static final int MOST_CONTEXTS = 512;

    private final Map<Object, Memo> byContext = new HashMap<>();

    /** A question is mostly put several times in a row. */
    private @Nullable Object lastContext;

    private @Nullable Memo last;

    /** Contexts of these types are few, cheap to compare and often asked about again. */
    static boolean worthKeeping(Object context) {
        return context instanceof Seat || context instanceof String || context instanceof Integer;
    }

    /** An answer that holds for this reader, or else the reader's own memo, which has no value. */
    @SuppressWarnings("ReferenceEquality") // an equal context is found in the map
    Memo find(Object context, Reader reader, Memory memory) {
        if (context != lastContext) last = byContext.get(context);
        lastContext = context;
        Memo first = last;
        Memo own = null;
        for (Memo memo = first; memo != null; memo = memo.next) {
            if ((memo.serves & reader.bit) != 0 && memo.holds(memory)) return memo;
            if (memo.reader.bit == reader.bit) own = memo;
        }
        if (own != null) return own;
        if (byContext.size() == MOST_CONTEXTS) byContext.clear();
        own = new Memo(reader, first);
        byContext.put(context, own);
        last = own;
        return own;
    }
}
