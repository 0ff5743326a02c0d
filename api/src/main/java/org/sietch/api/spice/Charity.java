package org.sietch.api.spice;

import java.util.Optional;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Game;
import org.sietch.kernel.Lifetime;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.hook.Event;
import org.sietch.kernel.hook.Query;

/** The Charity phase. */
public final class Charity {
    /** The steps before the ordinary claims, in order. */
    public enum Step {
        /** A faction takes an income. */
        INCOME,
        /** A faction takes its charity whatever it has. */
        ADVANTAGE
    }

    /** Carries the turn. */
    public static final Event<Integer> OPENS = Event.named("charity-opens", Step.class);

    /** What all charity is multiplied by on the turn that is its context. At 0 the phase is skipped. */
    public static final Query<Integer, Integer> MULTIPLIER = Query.named("charity-multiplier", 1);

    /** The seat that pays a claimant in the bank's place, as far as it can. */
    public static final Query<Seat, Optional<Seat>> DONOR = Query.perSeat("charity-donor", Optional.empty());

    /** Set for a seat that has had this turn's charity. */
    public static final Fact<Boolean> TAKEN = Fact.flag("charity-taken", Lifetime.PHASE);

    /** A seat has received charity. */
    public static final Event<Seat> GIVEN = Event.named("charity-given");

    private Charity() {}

    /** What some charity comes to on this turn. */
    public static int worth(Table table, int printed) {
        return printed * table.query(MULTIPLIER, table.turn());
    }

    /** Gives a seat this turn's charity, from its {@link #DONOR} or the bank. */
    public static void give(Game game, Seat seat, int amount) {
        game.query(DONOR, seat).ifPresent(donor -> Spice.seize(game, donor, amount, Spice.BANK));
        Spice.grant(game, seat, amount);
        game.set(TAKEN.about(seat), true);
        game.fire(GIVEN, seat);
    }
}
