package org.sietch.kernel.prompt;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sietch.kernel.Text;

/** An input that was not accepted. Nothing has changed, and only its sender is told why. */
public final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** What was wrong. */
    public enum Kind {
        /** Keys missing or unknown, or a value of the wrong JSON type. */
        MALFORMED,
        /** The event is over, or was never open. */
        STALE,
        /** The event is open, but for other seats. */
        WRONG_SEAT,
        ILLEGAL,
        /** Too many repeatable any-time actions in this phase. */
        LIMIT
    }

    private final Kind kind;
    private final transient Text reason;

    private final transient @Nullable Action action;

    public Refusal(Kind kind, Text reason) {
        this(kind, reason, null);
    }

    Refusal(Kind kind, Text reason, @Nullable Action action) {
        super(kind + " " + reason.id(), null, false, false);
        this.kind = kind;
        this.reason = reason;
        this.action = action;
    }

    public static Refusal illegal(Text reason) {
        return new Refusal(Kind.ILLEGAL, reason);
    }

    public Kind kind() {
        return kind;
    }

    public Text reason() {
        return reason;
    }

    /** The action whose form did not allow a value. */
    public Optional<Action> action() {
        return Optional.ofNullable(action);
    }
}
