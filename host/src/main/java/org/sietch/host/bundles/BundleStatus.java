package org.sietch.host.bundles;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What an admin is told about one jar.
 *
 * @param name the file's name if the jar could not be loaded
 * @param file its name in the plugins folder, {@code uploaded/…}, or null for a jar that only games keep
 * @param rooms the unfinished games that pin it
 */
public record BundleStatus(
        String name,
        @JsonInclude @Nullable String version,
        @JsonInclude @Nullable String hash,
        @JsonInclude @Nullable String file,
        State state,
        List<String> rooms,
        @Nullable String problem) {

    /** Only an active bundle is used for new games. */
    public enum State {
        @JsonProperty("active")
        ACTIVE,
        @JsonProperty("superseded")
        SUPERSEDED,
        @JsonProperty("retired")
        RETIRED,
        @JsonProperty("failed")
        FAILED
    }

    public BundleStatus usedBy(List<String> users) {
        return new BundleStatus(name, version, hash, file, state, users, problem);
    }
}
