package org.sietch.api.battle;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Seat;

/**
 * How a battle ended.
 *
 * @param winner null after an explosion or two traitors
 * @param slain the sides that lose whatever filled their leader slot
 */
public record Result(Battle battle, @Nullable Seat winner, boolean byTraitor, List<Side> slain) {
    /** Set as soon as it is known. */
    public static final Fact<Result> CURRENT = Fact.of("battle-result", Result.class, Battles.LIFETIME);

    /** The side that won, if either did. */
    public Optional<Side> victor() {
        return Optional.ofNullable(winner).map(battle::side);
    }

    /** The side that lost to a winner. */
    public Optional<Side> loser() {
        return victor().map(Side::opponent);
    }

    /** Whether a traitor call against this side stood. */
    public boolean betrayed(Side side) {
        return byTraitor && !side.seat().equals(winner);
    }
}
