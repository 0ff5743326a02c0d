package org.sietch.host.rooms;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.sietch.api.turn.Phases;
import org.sietch.host.webhook.Webhook;
import org.sietch.kernel.Setup;

/**
 * What a room's host has chosen besides the rules.
 *
 * @param lastTurn 0 for the rules' own
 * @param deadline the seconds that a decision may take before a bot answers, or 0 for no limit
 * @param listed whether the front page shows the room while it has an open seat
 */
public record House(
        int lastTurn,
        Deal deal,
        int deadline,
        boolean listed,
        @Nullable Webhook webhook) {
    public static final House USUAL = new House(0, Deal.CHOICE, 0, false, null);

    private static final int LONGEST_DEADLINE = 14 * 24 * 60 * 60;

    /** How seats come by their factions. */
    public enum Deal {
        @JsonProperty("choice")
        CHOICE,
        @JsonProperty("random")
        RANDOM
    }

    /** What is null stays as it is. */
    public record Change(
            Setup.@Nullable Pace pace,
            @Nullable Integer lastTurn,
            @Nullable Deal deal,
            @Nullable Integer deadline,
            @Nullable Boolean listed) {

        boolean changesTheGame() {
            return pace != null || lastTurn != null || deal != null;
        }
    }

    House with(Change change) {
        int seconds = Objects.requireNonNullElse(change.deadline(), deadline);
        if (seconds < 0 || seconds > LONGEST_DEADLINE)
            throw Problem.illegal("A deadline may be from 1 to " + LONGEST_DEADLINE + " seconds, or null for none.");
        int turns = Objects.requireNonNullElse(change.lastTurn(), lastTurn);
        if (turns > Phases.LAST_TURN)
            throw Problem.illegal("A turn limit may be from 1 to " + Phases.LAST_TURN + ", or null for a full game.");
        return new House(
                turns,
                Objects.requireNonNullElse(change.deal(), deal),
                seconds,
                Objects.requireNonNullElse(change.listed(), listed),
                webhook);
    }

    House with(@Nullable Webhook next) {
        return new House(lastTurn, deal, deadline, listed, next);
    }
}
