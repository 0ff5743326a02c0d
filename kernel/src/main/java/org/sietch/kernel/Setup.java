package org.sietch.kernel;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Everything chosen before a game starts. All of it is public.
 *
 * @param turnLimit the turn after which a shortened game ends, or null for the rules' own length
 */
public record Setup(
        String profile,
        Band band,
        List<Player> players,
        List<String> modules,
        Pace pace,
        @Nullable Integer turnLimit) {
    public Setup {
        players = Few.from(players);
        modules = Few.from(modules);
    }

    /** A game of the rules' own length. */
    public Setup(String profile, Band band, List<Player> players, List<String> modules, Pace pace) {
        this(profile, band, players, modules, pace, null);
    }

    public Setup withTurnLimit(@Nullable Integer turn) {
        return new Setup(profile, band, players, modules, pace, turn);
    }

    /** The rule band. */
    public enum Band {
        @JsonProperty("basic")
        BASIC,
        @JsonProperty("advanced")
        ADVANCED
    }

    /** When a window closes: once all have passed, or at a deadline that the host submits. */
    public enum Pace {
        @JsonProperty("confirm")
        CONFIRM,
        @JsonProperty("timed")
        TIMED
    }

    /**
     * One seat as it was set up.
     *
     * @param position a chosen place at the table, counted from 1, or null to draw one
     */
    public record Player(Seat seat, boolean bot, @Nullable Integer position) {}

    public boolean advanced() {
        return band == Band.ADVANCED;
    }

    public List<Seat> seats() {
        return Few.from(players).map(Player::seat);
    }

    public boolean isBot(Seat seat) {
        for (Player player : players) {
            if (player.seat().equals(seat)) return player.bot();
        }
        return false;
    }
}
