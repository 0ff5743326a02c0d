package org.sietch.host.webhook;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import org.sietch.host.util.Json;

/**
 * Where a room posts its news. Whoever knows the URL can post there, so it is never shown or logged.
 *
 * @param after the seconds that a decision stays open before it is announced
 */
public record Webhook(String url, Format format, int after) {
    /** Neither service gives a meaning to any of what is left. */
    private static final Pattern NOT_PLAIN = Pattern.compile("[^\\p{L}\\p{M}\\p{N}'-]+");

    public Webhook {
        Objects.requireNonNull(url);
        Objects.requireNonNull(format);
    }

    /** The service whose JSON is sent. */
    public enum Format {
        @JsonProperty("discord")
        DISCORD,
        @JsonProperty("slack")
        SLACK
    }

    /** A user's words without anything that could ping, format or link. */
    public static String plain(String typed) {
        return NOT_PLAIN.matcher(typed).replaceAll(" ").strip();
    }

    String body(String text) {
        return Json.write(
                switch (format) {
                    case DISCORD -> Map.of("content", text, "allowed_mentions", Map.of("parse", List.of()));
                    case SLACK -> Map.of("text", text, "mrkdwn", false, "parse", "none");
                });
    }

    @Override
    public String toString() {
        return "Webhook[" + format + "]";
    }
}
