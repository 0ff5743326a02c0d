package org.sietch.api.bots;

import java.util.Optional;
import java.util.random.RandomGenerator;
import org.sietch.api.board.Location;
import org.sietch.api.forces.Forces;
import org.sietch.api.shipping.Movement;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.prompt.Draft;
import org.sietch.kernel.prompt.SeatView;

/** What an adviser is given: one seat's view, and the bot's own judgement of it. Values are in spice. */
public interface Counsel {
    /** What the seat sees, and what it may do. */
    SeatView view();

    /** The only chance that an adviser may use. */
    RandomGenerator random();

    /** The seat that is advised. */
    default Seat seat() {
        return view().seat();
    }

    /** The game as that seat knows it. */
    default Table table() {
        return view().table();
    }

    /** What having this treachery card is worth to the seat, given the rest of its hand. */
    double cardWorth(Piece card);

    /** What the seat gains by bringing forces from its reserves to a location at a price. */
    double shipmentWorth(Location to, int forces, int price);

    /** What the seat would gain by the best move that it could make on these terms. */
    double moveWorth(Movement.Terms terms);

    /** The best way to fill a form that goes on with {@link Forces#FROM} or {@link Forces#TO}, and then picks forces. */
    Optional<Suggestion> deploy(Draft form);

    /** What the bot would do with a form if no bundle advised it. */
    Optional<Suggestion> usual(Draft form);

    /** What the seat has riding on the battle under way: its side's prize, and keeping a rival from victory. */
    double battleStake();

    /** How many more strongholds a seat's side needs, counting those it would control if it won every battle. */
    int strongholdsLacking(Seat seat);

    /** Whether this level saves a card for a moment that matters, or uses it at the first chance. */
    boolean patient();
}
