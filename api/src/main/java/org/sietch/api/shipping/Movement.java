package org.sietch.api.shipping;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.sietch.api.board.Location;
import org.sietch.api.board.Territory;
import org.sietch.api.forces.Entry;
import org.sietch.api.forces.Stack;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Few;
import org.sietch.kernel.Game;
import org.sietch.kernel.Lifetime;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.hook.Event;
import org.sietch.kernel.hook.Query;
import org.sietch.kernel.prompt.Action;

/** Moves on the map. */
public interface Movement {
    /**
     * A seat that would move forces out of a territory.
     *
     * @param granted the range that a card grants this move at the least
     * @param kinds the kinds of force and marker in the group
     */
    record Mover(Seat seat, Territory from, int granted, List<String> kinds) {}

    /**
     * A move that nothing can stop any more.
     *
     * @param group as it stands before the move
     */
    record Move(Entry entry, List<Stack> group, int range) {}

    /** Just before the forces arrive. */
    Event<Move> UNDER_WAY = Event.named("move-under-way");

    /** Whether a stack can move at all. */
    Query<Stack, Boolean> MOBILE = Query.about("mobile", Stack::owner, true);

    /** A move or a worm ride has been declared. A guard may stop it, which leaves it unused. */
    Event<Entry> DECLARED = Event.named("move-declared");

    /** Range is settled in this order. */
    enum Reach {
        /** The range of a faction or a kind of force. */
        FACTION,
        /** The range that a city gives. */
        ORNITHOPTERS,
        /** Forces that cannot use that range. */
        CAP,
        /** The range that a card or a token grants. */
        CARD,
        /** Territories added to any range. */
        BONUS
    }

    /** How many territories a group may move. */
    Query<Mover, Integer> RANGE = Query.about("range", Reach.class, Mover::seat, 1);

    /** Ends when a move has been made. */
    Lifetime LIFETIME = new Lifetime("move");

    /** Set for a seat that has made a move in this phase. */
    Fact<Boolean> MOVED = Fact.flag("moved", Lifetime.PHASE);

    /** How many more moves a seat may make in its turn. */
    Fact<Integer> MOVES_LEFT = Fact.of("moves-left", Integer.class, Lifetime.PHASE);

    /**
     * How a card changes one move.
     *
     * @param range the range it grants at the least
     * @param excluded forces that may not take part
     * @param goal the territory in which it must end, if any
     */
    record Terms(int range, List<Stack> excluded, @Nullable Territory goal) {
        /** A move that no card changes. */
        public static final Terms ORDINARY = new Terms(0, Few.of());

        /** Terms with no goal. */
        public Terms(int range, List<Stack> excluded) {
            this(range, excluded, null);
        }
    }

    /** The implementation in this game. */
    static Movement of(Table table) {
        return table.use(Movement.class);
    }

    /** Whether a seat has a move left and may forfeit its shipment for it. */
    boolean mayMove(Table table, Seat seat);

    /** Uses up one move, and the shipment if it was unused (SHIP-2). */
    void spendMove(Game game, Seat seat);

    /** The distance to every location where a stack could end a move. */
    Map<Location, Integer> reach(Table table, Stack stack, Terms terms);

    /**
     * The action that makes one move, if any is possible. It uses up nothing by itself.
     *
     * @param made is given the forces as they stand after the move, before any reaction; not called if it is cancelled
     */
    List<Action> action(Game game, Seat seat, Terms terms, Consumer<List<Stack>> made);
}
