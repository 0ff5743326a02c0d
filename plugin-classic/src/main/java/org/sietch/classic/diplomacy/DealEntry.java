package org.sietch.classic.diplomacy;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.custody.Piece;

/**
 * An offer or a struck deal, as {@code docs/views.md} describes it.
 *
 * @param secret the card on sale, for its seller
 * @param cancelling the party that would cancel a struck deal, for the two parties
 */
public record DealEntry(
        String id,
        Seat from,
        Seat to,
        Text terms,
        int gives,
        int asks,
        boolean struck,
        @Nullable Text secret,
        @Nullable Seat cancelling) {
    static List<DealEntry> all(Table table) {
        List<DealEntry> entries = new ArrayList<>();
        table.every(Deals.OFFER).forEach(deal -> entries.add(of(table, deal, false)));
        table.list(Deals.STRUCK).forEach(deal -> entries.add(of(table, deal, true)));
        return entries;
    }

    private static DealEntry of(Table table, Deal deal, boolean struck) {
        return new DealEntry(
                deal.id(),
                deal.from(),
                deal.to(),
                deal.subject(),
                deal.gives(),
                deal.asks(),
                struck,
                struck ? null : SecretSales.behind(table, deal).map(Piece::text).orElse(null),
                table.get(Deals.WOULD_CANCEL.about(deal)).orElse(null));
    }
}
