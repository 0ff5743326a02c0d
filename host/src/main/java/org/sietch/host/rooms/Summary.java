package org.sietch.host.rooms;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import org.sietch.host.webhook.Webhook;
import org.sietch.kernel.Setup;

/**
 * A room as anyone with its id may see it.
 *
 * @param awaited whether the caller's own seat is
 */
public record Summary(
        String room,
        String profile,
        Setup.Band rules,
        Setup.Pace pace,
        List<String> modules,
        @Nullable Integer lastTurn,
        House.Deal deal,
        @Nullable Integer deadline,
        @Nullable Boolean listed,
        Webhook.@Nullable Format webhook,
        String state,
        @Nullable String reason,
        @Nullable Preview preview,
        @Nullable Boolean upgradeWaits,
        @Nullable String keyHash,
        @Nullable Integer turn,
        @Nullable Long answerBy,
        @Nullable Integer you,
        @Nullable Boolean awaited,
        Undo.@Nullable Offer undo,
        Undo.@Nullable Request undoRequest,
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

    /**
     * The faction is absent while it is still to be dealt.
     *
     * @param away whether the bot only stands in for a person
     */
    public record SeatSummary(
            int seat,
            @Nullable String faction,
            @Nullable String bot,
            @Nullable String name,
            @Nullable Boolean ready,
            @Nullable Boolean open,
            @Nullable Boolean away) {}

    static Summary of(String room, Charter charter, @Nullable Preview preview, Caller caller) {
        OptionalInt you = charter.seatOf(caller);
        List<SeatSummary> seats = new ArrayList<>();
        for (Chair chair : charter.seats()) {
            seats.add(new SeatSummary(
                    seats.size(),
                    chair.faction(),
                    chair.bot(),
                    chair.name(),
                    flag(chair.ready() && charter.stage() == Charter.Stage.LOBBY),
                    flag(chair.open() && !charter.finished()),
                    flag(chair.held() && !chair.attended())));
        }
        Oversight oversight = charter.oversight();
        House house = charter.house();
        Agenda.Decision decision = charter.agenda().decision();
        Chair own = you.isPresent() ? charter.seats().get(you.getAsInt()) : null;
        return new Summary(
                room,
                charter.profile(),
                charter.rules(),
                charter.pace(),
                charter.modules(),
                house.lastTurn() == 0 ? null : house.lastTurn(),
                house.deal(),
                house.deadline() == 0 ? null : house.deadline(),
                flag(house.listed()),
                house.webhook() == null ? null : house.webhook().format(),
                charter.state(),
                oversight.reason() == null || caller.admin() ? oversight.reason() : PARKED,
                preview,
                flag(!oversight.upgrade().isEmpty() && !charter.finished()),
                charter.keyHash(),
                decision == null ? null : decision.turn(),
                decision == null || decision.answerBy() == 0 ? null : decision.answerBy(),
                you.isPresent() ? you.getAsInt() : null,
                flag(decision != null
                        && own != null
                        && own.attended()
                        && decision.pending().contains(own.seat())),
                you.isPresent() ? Undo.offer(charter, you.getAsInt()) : null,
                Undo.request(charter, you),
                seats,
                oversight.notices());
    }

    /** False is left out of the JSON. */
    private static @Nullable Boolean flag(boolean set) {
        return set ? true : null;
    }
}
