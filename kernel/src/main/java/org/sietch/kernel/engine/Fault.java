package org.sietch.kernel.engine;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.Locale;

/** What sort of thing is wrong with a bundle. */
public enum Fault {
    LEAK,
    HOLDER_ONLY_PAUSE,
    LOST_PIECE,
    NONDETERMINISM,
    DEAD_END,
    CLASHING_ID,
    MISSING_TEXT,
    WRONG_API_VERSION,
    BAD_DATA,
    BAD_BUNDLE,
    /** A rule or a bot threw, or broke a contract in some other way. */
    BROKEN_RULE;

    /** Its name in lower case with hyphens. */
    @JsonValue
    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
