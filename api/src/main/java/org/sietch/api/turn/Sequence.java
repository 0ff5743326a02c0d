package org.sietch.api.turn;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Few;
import org.sietch.kernel.Game;
import org.sietch.kernel.Lifetime;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.hook.Event;

/**
 * The public order in which seats are taking turns at something. Whoever runs it reads it anew between turns, so a
 * power or a card can change it.
 *
 * @param next the index in {@code order} of the seat that is up
 * @param acted the seats that have had a turn; being skipped is none
 * @param locked true while the order may not be changed, as during a turn
 * @param fixed seats that a card has put first or last, which no advantage may overtake
 */
public record Sequence(List<Seat> order, int next, List<Seat> acted, boolean locked, List<Seat> fixed) {
    /** The sequence under way. */
    public static final Fact<Sequence> CURRENT = Fact.of("sequence", Sequence.class, Lifetime.PHASE);

    /** Before the first turn of a sequence that gives everyone a chance to change it. Carries what it is for. */
    public static final Event<Text> BEGINS = Event.named("sequence-begins");

    /** Starts a sequence, with the first seat up. */
    public static void begin(Game game, List<Seat> order) {
        game.set(CURRENT, new Sequence(Few.from(order), 0, Few.of(), false, Few.of()));
    }

    /** The sequence under way. Throws if there is none. */
    public static Sequence of(Table table) {
        return table.get(CURRENT).orElseThrow(() -> new IllegalStateException("No sequence is under way"));
    }

    /** Replaces the sequence under way. */
    public static void change(Game game, UnaryOperator<Sequence> change) {
        game.set(CURRENT, change.apply(of(game)));
    }

    /** Whether it is a seat's turn in the sequence under way. */
    public static boolean isUp(Table table, Seat seat) {
        return seat.equals(of(table).up().orElse(null));
    }

    /** A circle of seats, starting from one of them. */
    public static List<Seat> startingWith(Seat first, List<Seat> circle) {
        int start = circle.indexOf(first);
        return Few.times(circle.size(), i -> circle.get(Math.floorMod(start + i, circle.size())));
    }

    /** The seat whose turn it is, unless the round is over. */
    public Optional<Seat> up() {
        return next < order.size() ? Optional.of(order.get(next)) : Optional.empty();
    }

    /** That seat, and those after it in this round. */
    public List<Seat> waiting() {
        return order.subList(next, order.size());
    }

    /** Goes on to the next seat. */
    public Sequence advanced() {
        return new Sequence(order, next + 1, acted, locked, fixed);
    }

    /** Starts the next round in the same order. */
    public Sequence rewound() {
        return new Sequence(order, 0, acted, locked, fixed);
    }

    /** Notes that a seat has had a turn. */
    public Sequence actedBy(Seat seat) {
        return acted.contains(seat) ? this : new Sequence(order, next, with(acted, seat), locked, fixed);
    }

    /** Forbids or allows changes to the order. */
    public Sequence locked(boolean now) {
        return new Sequence(order, next, acted, now, fixed);
    }

    /** Moves a seat so that this many waiting seats come before it, or all of them if there are fewer. */
    public Sequence placed(Seat seat, int behind) {
        List<Seat> moved = new ArrayList<>(order);
        int up = moved.indexOf(seat) < next ? next - 1 : next;
        moved.remove(seat);
        moved.add(Math.min(up + behind, moved.size()), seat);
        return new Sequence(Few.from(moved), up, acted, locked, fixed);
    }

    /** Adds a seat to those that no advantage may overtake. */
    public Sequence fixing(Seat seat) {
        return new Sequence(order, next, acted, locked, with(fixed, seat));
    }

    private static List<Seat> with(List<Seat> seats, Seat seat) {
        return Few.from(seats).with(seat);
    }
}
