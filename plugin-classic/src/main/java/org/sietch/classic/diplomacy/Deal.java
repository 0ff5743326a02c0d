package org.sietch.classic.diplomacy;

import org.jspecify.annotations.Nullable;
import org.sietch.kernel.Audience;
import org.sietch.kernel.Named;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Text;

/**
 * Terms that one seat offers another.
 *
 * @param number counts the offers between these two, so that accepting can never hit terms that were swapped
 * @param gives the bribe that the offerer pays on acceptance
 * @param asks the bribe that the other seat pays
 * @param shows where the secret lies that is sold instead of terms
 */
public record Deal(
        Seat from,
        Seat to,
        int number,
        String terms,
        int gives,
        int asks,
        @Nullable Text shows) implements Named {
    @Override
    public String id() {
        return from.id() + "/" + to.id() + "/" + number;
    }

    @Override
    public Text text() {
        return Text.of(gives + asks == 0 ? "deal.terms" : "deal.terms-with-spice", from, to, subject(), gives, asks);
    }

    Text subject() {
        return shows == null ? Text.quote(terms) : Text.of("deal.shows", shows);
    }

    boolean involves(Seat seat) {
        return from.equals(seat) || to.equals(seat);
    }

    Audience parties() {
        return Audience.of(from, to);
    }
}
