package org.sietch.bots.judgement;

import java.util.function.IntFunction;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;
import org.sietch.api.shipping.Fee;

/** The price of each number of forces on one journey. */
final class Fare {
    static final Fare FREE = new Fare(0, false, null);

    private final int unit;
    private final boolean half;
    private final @Nullable IntUnaryOperator irregular;

    private Fare(int unit, boolean half, @Nullable IntUnaryOperator irregular) {
        this.unit = unit;
        this.half = half;
        this.irregular = irregular;
    }

    static Fare by(IntUnaryOperator price) {
        return new Fare(0, false, price);
    }

    /** Nearly every fee is so much for each force, and then one query serves for every number. */
    static Fare of(IntFunction<Fee> fees, boolean halved) {
        Fee forTwo = fees.apply(2);
        if (forTwo.count() == 2) return new Fare(forTwo.unit(), halved || forTwo.half(), null);
        return by(count -> (halved ? fees.apply(count).halved() : fees.apply(count)).price());
    }

    int of(int count) {
        return irregular != null ? irregular.applyAsInt(count) : new Fee(count, unit, half, false).price();
    }
}
