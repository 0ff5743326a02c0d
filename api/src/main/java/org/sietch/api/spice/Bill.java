package org.sietch.api.spice;

import java.util.List;

/** A payment that is about to be made. Reactions to {@link Payments#DUE} may change who pays what. */
public final class Bill {
    private Payment payment;

    /** A bill for a payment as it was declared. */
    public Bill(Payment payment) {
        this.payment = payment;
    }

    /** The payment as it now stands. */
    public Payment payment() {
        return payment;
    }

    /** With no shares, nothing is paid. */
    public void payWith(List<Payment.Share> shares) {
        payment = new Payment(
                payment.purpose(), payment.occasion(), payment.payer(), shares, payment.seller(), payment.toBank());
    }

    /** Whoever would have been paid gets nothing. */
    public void sendToBank() {
        payment = new Payment(
                payment.purpose(), payment.occasion(), payment.payer(), payment.shares(), payment.seller(), true);
    }
}
