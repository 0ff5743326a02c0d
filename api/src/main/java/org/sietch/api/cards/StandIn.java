package org.sietch.api.cards;

import java.util.List;
import org.sietch.api.content.Card;
import org.sietch.kernel.Few;
import org.sietch.kernel.Table;
import org.sietch.kernel.hook.Query;

/** One card played as another. */
public final class StandIn {
    /** The ids of the other cards that a seat may play this one as, for every purpose. */
    public static final Query<Holding, List<String>> FOR = Query.about("stands-in-for", Holding::seat, Few.of());

    private StandIn() {}

    /** Whether a card is the one with this id, a copy of it, or stands in for it. */
    public static boolean countsAs(Table table, Holding holding, String card) {
        return Card.of(table, holding.piece()).countsAs(card)
                || table.query(FOR, holding).contains(card);
    }
}
