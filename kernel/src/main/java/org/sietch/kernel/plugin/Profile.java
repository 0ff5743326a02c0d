package org.sietch.kernel.plugin;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import org.sietch.kernel.Setup;

/**
 * A named game setup. It is available while all its bundles are.
 *
 * @param required factions that are always seated
 * @param factions further factions that may be seated
 * @param modules modules that are always on
 * @param open whether a room may also pick any other installed faction or module
 */
public record Profile(
        String id,
        String name,
        Status status,
        List<String> bundles,
        List<String> required,
        List<String> factions,
        List<String> modules,
        boolean open,
        List<Setup.Band> rules,
        int minSeats,
        int maxSeats) {
    /** A preview can be played only in rooms for which an admin has enabled it. */
    public enum Status {
        @JsonProperty("stable")
        STABLE,
        @JsonProperty("preview")
        PREVIEW
    }
}
