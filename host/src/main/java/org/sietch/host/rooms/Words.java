package org.sietch.host.rooms;

import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Checks what people type. It stays text everywhere, so only what no page or database can hold is refused. */
final class Words {
    private static final int LONGEST_NAME = 24;
    private static final int LONGEST_MESSAGE = 500;
    private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{Cc}\\p{Cs}&&[^\\n\\t]]");

    /** Line breaks, and the marks that would turn the rest of a sentence around. */
    private static final Pattern UNFIT_FOR_NAMES =
            Pattern.compile("[\\n\\t\\p{Zl}\\p{Zp}\\x{202A}-\\x{202E}\\x{2066}-\\x{2069}]");

    private Words() {}

    /** Null for a blank one. */
    static @Nullable String name(@Nullable String typed) {
        if (typed == null || typed.isBlank()) return null;
        String name = within("A name", typed.strip(), LONGEST_NAME);
        if (UNFIT_FOR_NAMES.matcher(name).find())
            throw Problem.illegal("A name must be one line, with no mark that changes the direction of text.");
        return name;
    }

    static String message(String typed) {
        if (typed.isBlank()) throw Problem.illegal("A message must not be empty.");
        return within("A message", typed.strip(), LONGEST_MESSAGE);
    }

    static String printable(String what, String typed) {
        if (UNPRINTABLE.matcher(typed).find()) throw Problem.illegal(what + " must not hold control characters.");
        return typed;
    }

    private static String within(String what, String typed, int longest) {
        if (typed.codePointCount(0, typed.length()) > longest)
            throw Problem.illegal(what + " may have " + longest + " characters.");
        return printable(what, typed);
    }
}
