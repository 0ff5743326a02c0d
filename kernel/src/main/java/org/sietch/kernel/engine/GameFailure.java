package org.sietch.kernel.engine;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A game cannot go on: a rule threw or ran away, or a save is damaged or no longer replays. The message may quote a
 * secret, so it is for the log. It holds no reference to a bundle's classes.
 */
public final class GameFailure extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final String summary;
    private @Nullable Fault fault;
    private transient List<String> suspects = List.of();

    /** For words that name no secret. */
    public GameFailure(String message) {
        this(message, message);
    }

    private GameFailure(String message, String summary) {
        super(message);
        this.summary = summary;
    }

    /** Keeps the words and the trace of what was thrown, but not the object, which would hold its classes. */
    public static GameFailure of(String context, Throwable cause) {
        String where = Arrays.stream(cause.getStackTrace())
                .filter(frame -> frame.getModuleName() == null)
                .findFirst()
                .map(frame -> " at " + frame.getFileName() + ":" + frame.getLineNumber())
                .orElse("");
        GameFailure failure = new GameFailure(
                context + ": " + cause, context + ": " + cause.getClass().getName() + where);
        failure.setStackTrace(cause.getStackTrace());
        return failure;
    }

    /** The details may quote the game. */
    static GameFailure quoting(String context, String details) {
        return new GameFailure(context + ": " + details, context);
    }

    /** What failed and where, without any words that a rule or a parser chose. */
    public String summary() {
        return summary;
    }

    /** Says what sort of fault this is and which powers may be behind it, unless that has been said. */
    public GameFailure blaming(Fault sort, List<String> powers) {
        if (fault == null) {
            fault = sort;
            suspects = powers;
        }
        return this;
    }

    /** The same failure with more words before its message. */
    public GameFailure after(String context) {
        GameFailure failure = new GameFailure(context + ": " + getMessage());
        failure.setStackTrace(getStackTrace());
        return fault == null ? failure : failure.blaming(fault, suspects);
    }

    public Optional<Fault> fault() {
        return Optional.ofNullable(fault);
    }

    /** The ids of the powers that may be behind it, the likeliest first. */
    public List<String> suspects() {
        return suspects;
    }
}
