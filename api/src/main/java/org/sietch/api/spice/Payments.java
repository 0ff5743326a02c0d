package org.sietch.api.spice;

import java.util.Optional;
import org.sietch.kernel.Game;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.hook.Event;
import org.sietch.kernel.hook.Query;

/** Payments have two steps, since what was bought arrives between them. */
public interface Payments {
    /**
     * A seat that receives a payment.
     *
     * @param ownShareToo false if spice that came from this seat itself goes to the bank
     */
    record Payee(Seat seat, boolean ownShareToo) {}

    /** Who receives a payment; empty is the bank. It must not depend on how the price was split (SECRET-7). */
    Query<Payment, Optional<Payee>> PAYEE = Query.about("payee", Payment::payer, Optional.empty());

    /** Just before a payment is charged. */
    Event<Bill> DUE = Event.named("payment-due");

    /** Proceeds are shared in this order. */
    enum Sharing {
        /** The payee's income is divided. */
        SPLIT,
        /** Another seat takes from what is left. */
        SKIM,
        /** Nothing is diverted any more. */
        SETTLED
    }

    /** The payee of a payment of at least 1 spice is known, and has not been paid yet. */
    Event<Proceeds> SHARING = Event.named("payment-sharing", Sharing.class);

    /** The implementation in this game. */
    static Payments of(Table table) {
        return table.use(Payments.class);
    }

    /** Takes the spice from its sources, and returns the payment as it was really made. */
    Payment charge(Game game, Payment payment);

    /** Hands charged spice to its payee, after any window on that income. */
    void distribute(Game game, Payment payment);

    /** Both steps at once. */
    default void pay(Game game, Payment payment) {
        distribute(game, charge(game, payment));
    }
}
