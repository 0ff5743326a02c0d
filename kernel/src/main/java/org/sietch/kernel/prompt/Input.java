package org.sietch.kernel.prompt;

import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.sietch.kernel.Seat;

/**
 * An action as it was sent, and as it is stored.
 *
 * @param seat the sender, or null for the host's deadline
 * @param fields plain JSON values by field name
 */
public record Input(@Nullable Seat seat, String event, String type, Map<String, Object> fields) {
    public static final String DEADLINE = "deadline";

    /** Says that a timed window's time is up. */
    public static Input deadline(String event) {
        return new Input(null, event, DEADLINE, Map.of());
    }
}
