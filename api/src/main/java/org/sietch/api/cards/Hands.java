package org.sietch.api.cards;

import java.util.List;
import org.sietch.kernel.Few;
import org.sietch.kernel.Seat;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.hook.Derived;

/** What every window asks about a hand. */
final class Hands {
    /** What is committed changes far more often than a hand does. */
    static final Derived<Seat, List<Piece>> KARAMAS =
            Derived.of((table, seat) -> Karama.among(table, seat, table.pieces(Cards.hand(seat))));

    /** Most hands hold none, and then it does not matter what is committed. */
    static final Derived<Seat, List<Piece>> FREE_KARAMAS = Derived.of((table, seat) -> {
        Few<Piece> karamas = Few.from(table.recall(KARAMAS, seat));
        return karamas.isEmpty() ? karamas : Few.from(Cards.free(table, seat)).filter(karamas::contains);
    });

    private Hands() {}
}
