package org.sietch.bots.memory;

import java.util.List;
import org.sietch.api.content.Card;
import org.sietch.kernel.Line;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;

/** A seat's count of the cards and spice that it cannot see. */
public final class Memory {
    private final Purses purses;
    private final Hands hands;

    public Memory(Table table, Seat viewer, List<Line> chronicle) {
        purses = new Purses(table);
        hands = new Hands(table, viewer);
        for (Line line : chronicle) {
            purses.read(line.text());
            hands.read(line.text());
        }
    }

    /** It is off by whatever changed hands in private. */
    public int spice(Seat seat) {
        return purses.of(seat);
    }

    public Sighting hand(Seat seat) {
        return hands.of(seat);
    }

    /** The cards of the main deck that may be anywhere: in no known hand, and not seen to be discarded. */
    public List<Card> unseen() {
        return hands.unseen();
    }
}
