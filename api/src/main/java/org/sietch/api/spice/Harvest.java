package org.sietch.api.spice;

import java.util.Map;
import org.sietch.api.board.Location;
import org.sietch.api.forces.Stack;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Game;
import org.sietch.kernel.Lifetime;
import org.sietch.kernel.Seat;
import org.sietch.kernel.custody.Place;
import org.sietch.kernel.hook.Event;
import org.sietch.kernel.hook.Query;

/** The Spice Collection phase. */
public final class Harvest {
    /** What each force of a stack collects. */
    public static final Query<Stack, Integer> RATE = Query.about("collection-rate", Stack::owner, 0);

    /** What a seat's strongholds yield. */
    public static final Query<Seat, Integer> INCOME = Query.perSeat("stronghold-income", 0);

    /**
     * What is being taken from one pile.
     *
     * @param shares by collector, in storm order, with 0 for one that came too late. Reactions may change them; the
     *     pile loses what they add up to.
     */
    public record Haul(Location at, Map<Seat, Integer> shares) {}

    /** A haul is shared in this order. */
    public enum Sharing {
        /** Another seat takes a part. */
        SKIM,
        /** Allies divide what they have. */
        DIVIDE
    }

    /** The shares of one pile are known, and nobody has been paid yet. */
    public static final Event<Haul> HAULED = Event.named("spice-hauled", Sharing.class);

    /** The steps after piles and strongholds have paid, in order. */
    public enum Closing {
        /** Other places yield spice. */
        INCOME,
        /** Rewards for having collected. */
        BONUS,
        /** Decisions that belong to this phase. */
        CHOICES,
        /** Payments out of all that was collected. */
        TRIBUTE
    }

    /** Carries the turn. */
    public static final Event<Integer> COLLECTED = Event.named("spice-collected", Closing.class);

    /** All that a seat has collected in this phase. */
    public static final Fact<Integer> TOTAL = Fact.of("collected", Integer.class, Lifetime.PHASE);

    /** Set for a seat that has collected from somewhere other than a stronghold. */
    public static final Fact<Boolean> FORAGED = Fact.flag("foraged", Lifetime.PHASE);

    private Harvest() {}

    /** Gives a seat spice that counts as collected. */
    public static void collect(Game game, Seat seat, int amount, Place from) {
        game.transfer(Spice.GOOD, amount, from, Spice.purse(seat));
        game.set(TOTAL.about(seat), game.get(TOTAL.about(seat)).orElse(0) + amount);
    }
}
