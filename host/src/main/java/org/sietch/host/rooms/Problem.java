package org.sietch.host.rooms;

import java.util.Objects;
import org.sietch.kernel.prompt.Refusal;

/** A request that was refused and changed nothing. The message is for whoever sent it. */
public final class Problem extends RuntimeException {
    private static final long serialVersionUID = 1;

    private final int status;

    public Problem(int status, String detail) {
        super(detail, null, false, false);
        this.status = status;
    }

    /** As in HTTP. */
    public int status() {
        return status;
    }

    public String detail() {
        return Objects.requireNonNull(getMessage());
    }

    public static Problem malformed(String detail) {
        return new Problem(400, detail);
    }

    public static Problem unauthorized(String detail) {
        return new Problem(401, detail);
    }

    public static Problem forbidden(String detail) {
        return new Problem(403, detail);
    }

    public static Problem notFound(String detail) {
        return new Problem(404, detail);
    }

    public static Problem conflict(String detail) {
        return new Problem(409, detail);
    }

    public static Problem tooLarge(String detail) {
        return new Problem(413, detail);
    }

    public static Problem illegal(String detail) {
        return new Problem(422, detail);
    }

    public static Problem overLimit(String detail) {
        return new Problem(429, detail);
    }

    public static Problem unavailable(String detail) {
        return new Problem(503, detail);
    }

    static Problem of(Refusal.Kind kind, String detail) {
        return switch (kind) {
            case MALFORMED -> malformed(detail);
            case STALE -> conflict(detail);
            case WRONG_SEAT -> forbidden(detail);
            case ILLEGAL -> illegal(detail);
            case LIMIT -> overLimit(detail);
        };
    }
}
