package org.sietch.api.spice;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sietch.api.turn.Alliances;
import org.sietch.kernel.Few;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.custody.Place;

/**
 * Spice on its way from one seat to whoever the rules say receives it.
 *
 * @param occasion the source of a purchase, or the route of a shipment
 * @param seller the seat that is selling what is bought, if any
 * @param toBank whether a card has sent all of it to the bank
 */
public record Payment(
        Purpose purpose,
        String occasion,
        Seat payer,
        List<Share> shares,
        @Nullable Seat seller,
        boolean toBank) {
    /** One part of a price: whose spice it is, and where it lies. */
    public record Share(Seat source, Place from, int amount) {
        /** Spice from a seat's own purse. */
        public static Share own(Seat seat, int amount) {
            return new Share(seat, Spice.purse(seat), amount);
        }

        /** A price paid by a seat, with part of it from its ally's pledge. */
        public static List<Share> split(Table table, Seat seat, int price, int pledged) {
            if (pledged == 0) return Few.of(own(seat, price));
            Seat ally = Alliances.allyOf(table, seat).orElseThrow();
            return Few.of(own(seat, price - pledged), new Share(ally, Spice.pledgeTo(seat), pledged));
        }
    }

    /** A price that a seat pays alone, with no seller. */
    public static Payment own(Purpose purpose, String occasion, Seat payer, int price) {
        return new Payment(purpose, occasion, payer, Few.of(Share.own(payer, price)), null, false);
    }

    /** The whole price. */
    public int total() {
        return Few.from(shares).sum(Share::amount);
    }
}
