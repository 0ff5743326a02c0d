package org.sietch.host.rooms;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What admins and failures have done to a room.
 *
 * @param reason why it is parked, in words that name no secret
 * @param asking whether its host has asked for the preview
 * @param upgrade the hashes of the jars that it moves to at its next checkpoint
 * @param notices what the table has been told of it
 */
record Oversight(
        @Nullable Hold hold,
        @Nullable String reason,
        boolean asking,
        List<String> upgrade,
        List<Notice> notices,
        List<Export.Upgrade> upgrades) {
    static final Oversight NONE = new Oversight(null, null, false, List.of(), List.of(), List.of());

    private static final int NOTICES_KEPT = 20;

    Oversight {
        upgrade = List.copyOf(upgrade);
        notices = List.copyOf(notices);
        upgrades = List.copyOf(upgrades);
    }

    /** Why nothing moves. */
    enum Hold {
        @JsonProperty("paused")
        PAUSED,
        @JsonProperty("parked")
        PARKED,
        @JsonProperty("closed")
        CLOSED
    }

    Oversight held(@Nullable Hold next, @Nullable String why) {
        return new Oversight(next, why, asking && next == null, upgrade, notices, upgrades);
    }

    Oversight unparked() {
        return hold == Hold.PARKED ? held(null, null) : this;
    }

    Oversight asking(boolean now) {
        return new Oversight(hold, reason, now, upgrade, notices, upgrades);
    }

    Oversight awaiting(List<String> jars) {
        return new Oversight(hold, reason, asking, jars, notices, upgrades);
    }

    Oversight upgraded(Export.Upgrade done) {
        List<Export.Upgrade> all =
                Stream.concat(upgrades.stream(), Stream.of(done)).toList();
        return new Oversight(hold, reason, asking, List.of(), notices, all);
    }

    /** With a notice of something that an admin did. */
    Oversight telling(String text) {
        return telling(text, false, null);
    }

    Oversight telling(String text, boolean table, @Nullable Integer seat) {
        Notice notice = new Notice(System.currentTimeMillis(), text, table, seat);
        List<Notice> all = Stream.concat(notices.stream(), Stream.of(notice))
                .skip(Math.max(0, notices.size() + 1 - NOTICES_KEPT))
                .toList();
        return new Oversight(hold, reason, asking, upgrade, all, upgrades);
    }
}
