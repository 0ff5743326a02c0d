package org.sietch.api.forces;

import java.util.Map;
import java.util.OptionalInt;
import org.sietch.api.content.ForceKind;
import org.sietch.api.turn.Alliances;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Game;
import org.sietch.kernel.Lifetime;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.hook.Event;
import org.sietch.kernel.hook.Offer;
import org.sietch.kernel.hook.Query;
import org.sietch.kernel.prompt.Allocation;

/** Bringing forces back from the Tanks. */
public interface Revival {
    /**
     * How many forces a faction may revive in a turn.
     *
     * @param mayPay whether it may go beyond the free ones
     * @param price what each of those costs
     */
    record Allowance(int free, int limit, boolean mayPay, int price) {
        public Allowance withFree(int other) {
            return new Allowance(other, limit, mayPay, price);
        }

        /** The price of some more forces after those already revived, or empty if they are not allowed. */
        public OptionalInt cost(int revived, int more) {
            int paid = Math.max(0, more - Math.max(0, free - revived));
            return revived + more > limit || (paid > 0 && !mayPay) ? OptionalInt.empty() : OptionalInt.of(paid * price);
        }
    }

    Query<Seat, Allowance> ALLOWANCE = Query.perSeat("allowance", new Allowance(0, 0, false, 0));

    /** Set for a seat that gets no free force in this phase, except from a treachery card. */
    Fact<Boolean> FREE_DENIED = Fact.flag("free-revival-denied", Lifetime.PHASE);

    /** Whether a seat takes part in this Revival. Public facts only. */
    Query<Seat, Boolean> TAKES_PART = Query.perSeat("takes-part-in-revival", false);

    /** Before anyone revives (REVIVE-9). */
    Event<String> OPENS = Event.named("revival-opens");

    /** What a seat may do until it says it is done. */
    Offer<Seat> ACTIONS = Offer.named("revival-actions");

    /** The usual price of a force that is not free. */
    int FORCE_PRICE = 2;

    static Revival of(Table table) {
        return table.use(Revival.class);
    }

    /** Whether a seat has a force or a leader in the Tanks. This is public. */
    static boolean hasDead(Table table, Seat seat) {
        return Forces.count(table, seat, Forces.tanks(seat)) > 0 || table.size(Leaders.fallen(seat)) > 0;
    }

    /** A modifier of {@link #TAKES_PART} for a faction that can help its ally revive. */
    static boolean orAllyHasDead(Table table, Seat seat, boolean already) {
        return already
                || Alliances.allyOf(table, seat)
                        .filter(ally -> hasDead(table, ally))
                        .isPresent();
    }

    /** How many of a seat's forces could come back now, within the elite limit (REVIVE-4). */
    int revivable(Table table, Seat seat);

    /** A choice among them. */
    Allocation<ForceKind> choice(Table table, Seat seat, int min, int max);

    /** Moves forces to reserves. It uses up no allowance and takes no payment. */
    void revive(Game game, Seat seat, Map<ForceKind, Integer> troops);
}
