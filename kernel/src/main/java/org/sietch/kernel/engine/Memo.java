package org.sietch.kernel.engine;

import org.jspecify.annotations.Nullable;
import org.sietch.kernel.Seat;

/** The answers of one query since the state last changed. It has few contexts, so a scan beats hashing. */
final class Memo {
    private static final int CAPACITY = 16;

    private final Object[] contexts = new Object[CAPACITY];
    private final Object[] answers = new Object[CAPACITY];
    private int size;
    private int version;

    /** Only these are cheap to compare and often asked twice. */
    static boolean keeps(Object context) {
        return context instanceof Seat || context instanceof String || context instanceof Integer;
    }

    @Nullable
    Object find(Object context, int now) {
        if (version != now) {
            version = now;
            size = 0;
        }
        for (int i = 0; i < size; i++) {
            if (contexts[i].equals(context)) return answers[i];
        }
        return null;
    }

    void keep(Object context, Object answer) {
        if (size == CAPACITY) return;
        contexts[size] = context;
        answers[size++] = answer;
    }
}
