package org.sietch.api.forces;

import org.sietch.api.board.Board;
import org.sietch.api.board.Territory;
import org.sietch.kernel.Few;
import org.sietch.kernel.Seat;
import org.sietch.kernel.hook.Derived;

/** Who stands where. Nearly every rule about the board asks, so the answers are kept. */
final class Whereabouts {
    static final Derived<Seat, Few<Stack>> EVERYTHING = Derived.of(
            (table, seat) -> Few.from(table.query(Forces.STACKS, seat)).concat(table.query(Forces.OFF_MAP, seat)));

    static final Derived<Seat, Few<Territory>> PRESENCE = Derived.of((table, seat) ->
            table.recall(EVERYTHING, seat).map(stack -> stack.at().territory()).distinct());

    static final Derived<Seat, Few<Territory>> OCCUPIED = Derived.of((table, seat) -> table.recall(PRESENCE, seat)
            .filter(territory -> !table.query(Forces.PASSIVE, new Forces.Presence(seat, territory))));

    /** By seat, in storm order. The context is the turn. */
    static final Derived<Integer, Few<Few<Territory>>> ALL_OCCUPIED =
            Derived.of((table, turn) -> Few.from(table.seats()).map(seat -> table.recall(OCCUPIED, seat)));

    static final Derived<Seat, Integer> IN_RESERVE = Derived.of((table, seat) ->
            Few.from(table.query(Forces.RESERVES, seat)).sum(place -> Forces.count(table, seat, place)));

    static final Derived<Seat, Boolean> HOLDS_CITY = Derived.of((table, seat) -> {
        Board board = Board.of(table);
        return table.recall(OCCUPIED, seat)
                .anyMatch(territory -> board.land(territory).city());
    });

    private Whereabouts() {}
}
