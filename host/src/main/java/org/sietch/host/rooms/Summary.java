package org.sietch.host.rooms;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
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
        @Nullable Integer you,
        List<SeatSummary> seats) {
    /** A failure's own message may name a secret, so players get this instead. */
    static final String PARKED = "This game is parked, because its rules failed. Every accepted move is saved,"
            + " and the server's admin can see the cause.";

    /** The faction is absent while it is still to be dealt. */
    public record SeatSummary(
            int seat, @Nullable String faction, @Nullable String bot) {}

    static Summary of(String room, Charter charter, @Nullable String failure, Caller caller) {
        OptionalInt you = charter.seatOf(caller);
        List<SeatSummary> seats = new ArrayList<>();
        for (Charter.Chair chair : charter.seats())
            seats.add(new SeatSummary(seats.size(), chair.faction(), chair.bot()));
        return new Summary(
                room,
                charter.profile(),
                charter.rules(),
                charter.pace(),
                charter.modules(),
                failure != null ? "parked" : charter.stage().name().toLowerCase(Locale.ROOT),
                failure == null || caller.admin() ? failure : PARKED,
                you.isPresent() ? you.getAsInt() : null,
                seats);
    }
}
