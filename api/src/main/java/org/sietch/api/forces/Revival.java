package org.sietch.api.forces;

import java.util.List;
import java.util.Map;
import org.sietch.api.cards.Holding;
import org.sietch.api.content.ForceKind;
import org.sietch.api.content.Leader;
import org.sietch.api.turn.Alliances;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Game;
import org.sietch.kernel.Lifetime;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.hook.Event;
import org.sietch.kernel.hook.Offer;
import org.sietch.kernel.hook.Query;
import org.sietch.kernel.prompt.Allocation;

/** Bringing forces and leaders back from the Tanks. */
public interface Revival {
    /** The usual price of a force that is not free. */
    int FORCE_PRICE = 2;

    /** The terms on which a seat revives forces in this phase. */
    Query<Seat, Allowance> ALLOWANCE =
            Query.about("allowance", Allowance.Step.class, seat -> seat, Allowance.of(0, 0, 0));

    /** Whether only one force of a kind may return in a turn (REVIVE-4). */
    Query<ForceKind, Boolean> RATIONED = Query.about("rationed", ForceKind::owner, false);

    /** Whether a dead leader's turn in the cycle has come (REVIVE-6). */
    Query<Leader, Boolean> DUE = Query.named("leader-due", false);

    /** Whether a seat may still revive a leader in this phase (REVIVE-7). */
    Query<Seat, Boolean> LEADER_LEFT = Query.perSeat("leader-revival-left", false);

    /** What a seat pays for a leader's disc. */
    Query<Holding, Integer> LEADER_PRICE = Query.about("leader-price", Holding::seat, 0);

    /** Set for a seat that has had its one leader revival. */
    Fact<Boolean> LEADER_REVIVED = Fact.flag("leader-revived", Lifetime.PHASE);

    /** Set for a seat that gets no free force in this phase, except from a treachery card. */
    Fact<Boolean> FREE_DENIED = Fact.flag("free-revival-denied", Lifetime.PHASE);

    /** Set for a seat whose revival was stopped. It revives nothing more in this phase, except by a Ghola card. */
    Fact<Boolean> STOPPED = Fact.flag("revival-stopped", Lifetime.PHASE);

    /** The seats that have yet to say they are done. It exists only while seats revive. */
    Fact<List<Seat>> UNFINISHED = Fact.listOf("still-reviving", Seat.class, Lifetime.PHASE);

    /** Whether a seat takes part in this Revival. Public facts only. */
    Query<Seat, Boolean> TAKES_PART = Query.perSeat("takes-part-in-revival", false);

    /** Whether a seat is awaited only after all the others. Until then it may act unasked. Public facts only. */
    Query<Seat, Boolean> FINISHES_LAST = Query.perSeat("finishes-revival-last", false);

    /** Whether a seat may say it is done. A rule that forbids it must offer another action. */
    Query<Seat, Boolean> MAY_FINISH = Query.perSeat("may-finish-revival", true);

    /** The steps before anyone revives (REVIVE-9). */
    enum Opening {
        /** A faction grants its ally free revivals. */
        GRANT,
        /** A faction sets limits and prices for others. */
        TERMS,
        /** Cards that change everyone's terms. */
        CARDS,
        /** Free revivals are taken away. */
        DENIAL
    }

    /** The Revival phase has begun, and nobody has revived yet. Carries the phase. */
    Event<String> OPENS = Event.named("revival-opens", Opening.class);

    /** What a seat may do until it says it is done. */
    Offer<Seat> ACTIONS = Offer.named("revival-actions");

    /** What a seat is about to get back in the Revival phase. */
    record Declaration(Seat seat, Text what) {}

    /** A guard may stop it before anything is paid. */
    Event<Declaration> DECLARED = Event.named("revival-declared");

    /** Ends when a revival has been paid for and everything has followed from it. */
    Lifetime LIFETIME = new Lifetime("revival");

    /**
     * Forces that come back, by any means.
     *
     * @param free those among them that are the seat's free revivals
     * @param paid those that the seat pays for itself
     * @param price what anyone pays for them
     */
    record Return(
            Seat seat,
            Map<ForceKind, Integer> troops,
            Map<ForceKind, Integer> free,
            Map<ForceKind, Integer> paid,
            int price) {}

    /** They are still in the Tanks. Reactions must not ask anything. */
    Event<Return> RETURNING = Event.named("forces-returning");

    /** They are in reserves, and their price has been distributed. */
    Event<Return> RETURNED = Event.named("forces-returned");

    /** A Ghola card has taken effect. Carries its player. */
    Event<Seat> GHOLA_PLAYED = Event.named("ghola-played");

    /** The implementation in this game. */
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

    /** Whether a rule other than a treachery card could give a seat a force for free now. */
    static boolean mayHaveFree(Table table, Seat seat) {
        return of(table).revivable(table, seat) > 0
                && !table.is(FREE_DENIED.about(seat))
                && !table.is(STOPPED.about(seat));
    }

    /** Declares a revival. False if it was stopped. */
    static boolean declare(Game game, Seat seat, Text what) {
        boolean allowed = game.permit(DECLARED, new Declaration(seat, what));
        if (!allowed) game.set(STOPPED.about(seat), true);
        return allowed;
    }

    /** How many of a seat's forces could come back now, within the elite limit (REVIVE-4). */
    int revivable(Table table, Seat seat);

    /** A choice among them. */
    Allocation<ForceKind> choice(Table table, Seat seat, int min, int max);

    /** Moves forces to reserves. It uses up no allowance and takes no payment. */
    default void revive(Game game, Seat seat, Map<ForceKind, Integer> troops) {
        revive(game, seat, troops, seat, 0);
    }

    /** The same at a price. */
    void revive(Game game, Seat seat, Map<ForceKind, Integer> troops, Seat payer, int price);

    /**
     * Revives a leader for a seat at its {@link #LEADER_PRICE}. If an advantage behind the price is cancelled, nothing
     * happens and the result is false.
     */
    boolean buy(Game game, Seat seat, Leader leader);
}
