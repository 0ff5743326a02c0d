package org.sietch.api.cards;

import java.util.List;
import org.sietch.kernel.Seat;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.hook.Derived;

/** What every window asks about a hand. */
final class Hands {
    /** Most hands hold none, and then it does not matter what is committed. */
    static final Derived<Seat, List<Piece>> FREE_KARAMAS = Derived.of((table, seat) ->
            Karama.among(table, seat, table.pieces(Cards.hand(seat))).isEmpty()
                    ? List.of()
                    : List.copyOf(Karama.among(table, seat, Cards.free(table, seat))));

    private Hands() {}
}
