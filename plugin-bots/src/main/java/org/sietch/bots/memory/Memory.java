package org.sietch.bots.memory;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.sietch.api.content.Card;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.prompt.Follower;
import org.sietch.kernel.prompt.SeatView;

/** A seat's count of the cards and spice that it cannot see. */
public final class Memory implements Consumer<Text> {
    private static final Follower<Memory> FOLLOWER = Follower.of(any -> true, Memory::new);

    private final Purses purses;
    private final Hands hands;

    private Memory(Table table, Seat viewer) {
        purses = new Purses(table);
        hands = new Hands(table, viewer);
    }

    public static Memory of(SeatView view) {
        return view.follow(FOLLOWER);
    }

    @Override
    public void accept(Text line) {
        purses.read(line);
        hands.read(line);
    }

    /** It is off by whatever changed hands in private. */
    public int spice(Seat seat) {
        return purses.of(seat);
    }

    public Sighting hand(Seat seat) {
        return hands.of(seat);
    }

    /** The card of the latest lot, if the seat was shown it. */
    public Optional<Card> lot() {
        return hands.lot();
    }

    /** The cards of the main deck that may be anywhere: in no known hand, and not seen to be discarded. */
    public List<Card> unseen() {
        return hands.unseen();
    }
}
