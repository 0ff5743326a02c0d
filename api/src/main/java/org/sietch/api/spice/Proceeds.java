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
    private int stated;
    private int statedToBank;

    /** @param due what the payee would get. It may depend on how allies split the price, which is a secret. */
    public Proceeds(Payment payment, @Nullable Seat payee, int due) {
        this.payment = payment;
        this.payee = payee;
        kept = due;
        stated = payee == null ? 0 : payment.total();
        statedToBank = payment.total() - stated;
    }

    /** The payment as it was charged. */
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
        divert(Math.min(most, kept), Math.min(most, stated), to);
    }

    /** What the payee gets as far as everyone knows, which is as though no part of the price were its own. */
    public int stated() {
        return stated;
    }

    /** What the bank gets as far as everyone knows. */
    public int statedToBank() {
        return statedToBank;
    }

    /** Diverts half of what the payee still gets, rounded down, and returns that amount. */
    public int divertHalf(@Nullable Seat to) {
        int half = kept / 2;
        divert(half, stated / 2, to);
        return half;
    }

    private void divert(int real, int apparent, @Nullable Seat to) {
        kept -= real;
        stated -= apparent;
        if (to == null) statedToBank += apparent;
        else diverted.merge(to, real, Integer::sum);
    }
}
