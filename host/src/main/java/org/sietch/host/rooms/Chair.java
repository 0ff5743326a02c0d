package org.sietch.host.rooms;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.sietch.kernel.Seat;

/**
 * One seat of a room. It has a token, a bot or, while its player is away, both. Only an open seat in a lobby has neither.
 *
 * @param faction null until it is chosen or dealt
 * @param open whether anyone who knows the room may take it
 * @param tenure how often it has changed hands; private messages and notes belong to one tenure
 */
record Chair(
        @Nullable String faction,
        @Nullable String bot,
        @Nullable Integer position,
        @Nullable String tokenHash,
        @Nullable String name,
        boolean ready,
        boolean open,
        int tenure) {

    Seat seat() {
        return new Seat(Objects.requireNonNull(faction, "The game has not started"));
    }

    /** Whether a person holds it, even one who is away. */
    boolean held() {
        return tokenHash != null;
    }

    /** Whether a person plays it now. */
    boolean attended() {
        return held() && bot == null;
    }

    Chair playing(@Nullable String next) {
        return new Chair(next, bot, position, tokenHash, name, ready, open, tenure);
    }

    Chair playedBy(@Nullable String level) {
        return new Chair(faction, level, position, tokenHash, name, ready, open, tenure);
    }

    Chair named(@Nullable String next) {
        return new Chair(faction, bot, position, tokenHash, next, ready, open, tenure);
    }

    Chair marked(boolean isReady) {
        return new Chair(faction, bot, position, tokenHash, name, isReady, open, tenure);
    }

    /** The same player with another token. */
    Chair rekeyed(String hash) {
        return new Chair(faction, bot, position, hash, name, ready, false, tenure);
    }

    /** Nobody can tell who will open a new link, so it starts a new tenure. The name stays, for a link that was lost. */
    Chair handedTo(@Nullable String level, @Nullable String hash, boolean toAnyone) {
        return new Chair(faction, level, position, hash, hash == null ? null : name, false, toAnyone, tenure + 1);
    }

    /** What its private messages and notes are stored under. */
    String reader(int index) {
        return index + "." + tenure;
    }

    /** A name alone could pose as another player or as an admin. */
    String label(int index) {
        return "Seat " + (index + 1) + (name == null ? "" : " (" + name + ")");
    }
}
