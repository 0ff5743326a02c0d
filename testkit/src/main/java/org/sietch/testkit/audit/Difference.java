package org.sietch.testkit.audit;

import java.util.Arrays;
import java.util.function.UnaryOperator;
import org.sietch.kernel.engine.GameFailure;

/** Shows where two long texts part. */
final class Difference {
    private static final int BEFORE = 160;
    private static final int AFTER = 80;

    private Difference() {}

    static void require(String one, String other, String message) {
        require(one, other, message, failure -> failure);
    }

    static void require(String one, String other, String message, UnaryOperator<GameFailure> blame) {
        if (one.equals(other)) return;
        int at = Arrays.mismatch(one.toCharArray(), other.toCharArray());
        throw blame.apply(new GameFailure(message + ":\n  " + around(one, at) + "\n  " + around(other, at)));
    }

    private static String around(String text, int at) {
        return text.substring(Math.max(0, at - BEFORE), Math.min(text.length(), at + AFTER));
    }
}
