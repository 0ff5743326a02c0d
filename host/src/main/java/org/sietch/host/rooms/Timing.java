package org.sietch.host.rooms;

import java.time.Duration;
import org.sietch.host.util.Watchdog;

/**
 * Every span of time that the host keeps.
 *
 * @param botDelay how long bots wait before a decision outside a window
 * @param window how long a timed window stays open
 * @param patience how long one call into a bundle may take
 * @param idle how long an unused game stays in memory, holding its bundles
 */
public record Timing(Duration botDelay, Duration window, Duration patience, Duration idle) {
    public static Timing of(Duration botDelay, Duration window) {
        return new Timing(botDelay, window, Watchdog.DEFAULT_PATIENCE, Duration.ofMinutes(5));
    }
}
