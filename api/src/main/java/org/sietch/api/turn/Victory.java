package org.sietch.api.turn;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.sietch.kernel.Outcome;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.hook.Event;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Query;

/** How a game is won. */
public final class Victory {
    /** Claims are tried in this order, and the first stands unless it is usurped (WIN-6, WIN-8). */
    public enum Rank {
        /** Enough strongholds, on any turn. */
        STRONGHOLDS,
        /** A faction's own condition, after the last turn. */
        SPECIAL,
        /** A faction that wins if nobody else has. */
        DEFAULT,
        /** A faction that wins when that one is absent. */
        FALLBACK,
        /** The sides with the most strongholds, after the last turn. */
        MOST_STRONGHOLDS,
        /** Another faction takes a win for itself. */
        USURP
    }

    /** A win, and the rank of the rule that gave it. */
    public record Claim(Rank rank, Outcome outcome) {}

    /** Who wins at the end of the turn that is its context. */
    public static final Query<Integer, Optional<Claim>> CLAIM = Query.named("victory", Rank.class, Optional.empty());

    /** In the Mentat Pause, just before victory is checked. Carries the turn. */
    public static final Event<Integer> BEFORE_CHECK = Event.named("before-victory-check");

    /** After a check that found no winner. */
    public static final Event<Integer> AFTER_CHECK = Event.named("after-victory-check");

    /** How many strongholds a seat's side controls. */
    public static final Query<Seat, Integer> STRONGHOLDS = Query.perSeat("strongholds", 0);

    /** How many a seat's side needs. */
    public static final Query<Seat, Integer> NEEDED = Query.perSeat("strongholds-needed", 0);

    private Victory() {}

    /** Lets a power's owner, with its ally, win after the last turn if no earlier claim stands. */
    public static void afterLastTurn(Power power, Rank rank, Predicate<Table> condition) {
        Seat owner = power.holder();
        power.influence(CLAIM, rank, (table, turn, claim) -> {
            if (claim.isPresent() || turn < Phases.lastTurn(table) || !condition.test(table)) return claim;
            List<Seat> side = Alliances.side(table, owner);
            return Optional.of(new Claim(rank, new Outcome(side, Text.of("victory.by-power", side, power))));
        });
    }
}
