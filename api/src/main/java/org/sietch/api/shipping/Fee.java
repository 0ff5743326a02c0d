package org.sietch.api.shipping;

/**
 * The price of a shipment, in parts that powers can change without knowing one another.
 *
 * @param toBank whether nobody but the bank may be paid
 */
public record Fee(int count, int unit, boolean half, boolean toBank) {
    /** The parts are settled in this order. */
    public enum Part {
        /** The number of forces, and the fare for each. */
        BASE,
        /** How many forces are charged for. */
        COUNT,
        /** Half price, and who may be paid. */
        RATE
    }

    /** Half price is rounded up once, and two halvings do not stack (SHIP-5). */
    public int price() {
        return half ? (count * unit + 1) / 2 : count * unit;
    }

    /** This fee at half price. */
    public Fee halved() {
        return new Fee(count, unit, true, toBank);
    }

    /** This fee, with nobody but the bank paid. */
    public Fee paidToBank() {
        return new Fee(count, unit, half, true);
    }
}
