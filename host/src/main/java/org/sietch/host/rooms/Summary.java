package org.sietch.host.rooms;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import org.sietch.kernel.Setup;

/** A room as anyone with its id may see it. */
public record Summary(
        String room,
        String profile,
        Setup.Band rules,
        Setup.Pace pace,
        List<String> modules,
        String state,
        @Nullable String reason,
        @Nullable Preview preview,
        @Nullable Boolean upgradeWaits,
        @Nullable String keyHash,
        @Nullable Integer you,
        List<SeatSummary> seats,
        @JsonInclude(JsonInclude.Include.NON_EMPTY) List<Notice> notices) {
    /** Even where a rule failed may hint at what someone holds, so players get this instead. */
    static final String PARKED = "This game is parked, because its rules failed. Every accepted move is saved,"
            + " and the server's admin can see the cause.";

    /** Whether a room of a preview profile may start. */
    public enum Preview {
        @JsonProperty("needed")
        NEEDED,
        @JsonProperty("asked")
        ASKED,
        @JsonProperty("granted")
        GRANTED
    }

    /** The faction is absent while it is still to be dealt. */
    public record SeatSummary(
            int seat, @Nullable String faction, @Nullable String bot) {}

    static Summary of(String room, Charter charter, @Nullable Preview preview, Caller caller) {
        OptionalInt you = charter.seatOf(caller);
        List<SeatSummary> seats = new ArrayList<>();
        for (Charter.Chair chair : charter.seats())
            seats.add(new SeatSummary(seats.size(), chair.faction(), chair.bot()));
        Oversight oversight = charter.oversight();
        return new Summary(
                room,
                charter.profile(),
                charter.rules(),
                charter.pace(),
                charter.modules(),
                charter.state(),
                oversight.reason() == null || caller.admin() ? oversight.reason() : PARKED,
                preview,
                (oversight.upgrade().isEmpty() || charter.finished()) ? null : true,
                charter.keyHash(),
                you.isPresent() ? you.getAsInt() : null,
                seats,
                oversight.notices());
    }
}
