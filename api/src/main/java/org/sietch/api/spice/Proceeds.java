package org.sietch.api.spice;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sietch.kernel.Seat;

/** A payment on its way to whoever receives it. Reactions to {@link Payments#SHARING} may divert parts of it. */
public final class Proceeds {
    private final Payment payment;
    private final @Nullable Seat payee;
    private final Map<Seat, Integer> diverted = new LinkedHashMap<>();
    private int kept;

    /** @param due what the payee would get. It may depend on how allies split the price, which is a secret. */
    public Proceeds(Payment payment, @Nullable Seat payee, int due) {
        this.payment = payment;
        this.payee = payee;
        kept = due;
    }

    public Payment payment() {
        return payment;
    }

    /** Empty if it all goes to the bank. */
    public Optional<Seat> payee() {
        return Optional.ofNullable(payee);
    }

    /** What the payee still gets. */
    public int kept() {
        return kept;
    }

    /** What other seats get. */
    public Map<Seat, Integer> diverted() {
        return Collections.unmodifiableMap(diverted);
    }

    /** Takes up to this much from the payee, for another seat or for the bank (null). */
    public void divert(int most, @Nullable Seat to) {
        int amount = Math.min(most, kept);
        kept -= amount;
        if (to != null) diverted.merge(to, amount, Integer::sum);
    }
}
