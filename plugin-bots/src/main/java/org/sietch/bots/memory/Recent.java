package org.sietch.bots.memory;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import org.sietch.api.content.Card;
import org.sietch.api.content.Leader;
import org.sietch.kernel.Line;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Text;

/** What has just happened, read from the end of the chronicle. */
public final class Recent {
    private Recent() {}

    /**
     * A plan that the seat has been shown.
     *
     * @param halves its dial, unless that stayed hidden
     */
    public record Glimpse(List<String> leaders, List<String> cards, OptionalInt halves) {}

    /** The other side's plan in this battle, if the seat has seen it. */
    public static Optional<Glimpse> plan(List<Line> chronicle, Seat rival) {
        return since(chronicle, "battle.begins", "inspection.seen", rival).map(line -> {
            List<String> numbers = Lines.mentioned(line, Text.NUMBER);
            return new Glimpse(
                    Lines.mentioned(line, Leader.TYPE),
                    Lines.mentioned(line, Card.TYPE),
                    numbers.isEmpty()
                            ? OptionalInt.empty()
                            : OptionalInt.of((int) (2 * Double.parseDouble(numbers.get(0)))));
        });
    }

    /** Whether a seat has formed an alliance in this Nexus, and so could form no other. */
    public static boolean hasJustAllied(List<Line> chronicle, Seat seat) {
        return since(chronicle, "nexus.begins", "nexus.formed", seat).isPresent();
    }

    /** Whether a seat has offered a deal in this turn. */
    public static boolean hasOffered(List<Line> chronicle, Seat seat) {
        int turn = chronicle.get(chronicle.size() - 1).turn();
        for (int i = chronicle.size() - 1; i >= 0 && chronicle.get(i).turn() == turn; i--) {
            Text line = chronicle.get(i).text();
            if (line.id().equals("deal.offered")
                    && line.args().get(0).args().get(0).equals(seat.text())) return true;
        }
        return false;
    }

    private static Optional<Text> since(List<Line> chronicle, String start, String key, Seat about) {
        for (int i = chronicle.size() - 1; i >= 0; i--) {
            Text line = chronicle.get(i).text();
            if (line.id().equals(start)) break;
            if (line.id().equals(key) && line.args().contains(about.text())) return Optional.of(line);
        }
        return Optional.empty();
    }
}
