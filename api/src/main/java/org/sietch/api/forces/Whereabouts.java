package org.sietch.api.forces;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.sietch.api.board.Board;
import org.sietch.api.board.Territory;
import org.sietch.kernel.Seat;
import org.sietch.kernel.hook.Derived;

/** Who stands where. Nearly every rule about the board asks, so the answers are kept. */
final class Whereabouts {
    static final Derived<Seat, Set<Territory>> PRESENCE = Derived.of((table, seat) -> {
        Set<Territory> territories = new LinkedHashSet<>();
        for (Stack stack : table.query(Forces.STACKS, seat))
            territories.add(stack.at().territory());
        for (Stack stack : table.query(Forces.OFF_MAP, seat))
            territories.add(stack.at().territory());
        return territories;
    });

    static final Derived<Territory, List<Seat>> OCCUPANTS = Derived.of((table, territory) -> {
        List<Seat> occupants = new ArrayList<>(2);
        for (Seat seat : table.seats()) {
            if (Forces.occupies(table, seat, territory)) occupants.add(seat);
        }
        return List.copyOf(occupants);
    });

    static final Derived<Seat, Boolean> HOLDS_CITY = Derived.of((table, seat) -> {
        Board board = Board.of(table);
        for (Stack stack : table.query(Forces.STACKS, seat)) {
            Territory territory = stack.at().territory();
            if (board.land(territory).city() && Forces.occupies(table, seat, territory)) return true;
        }
        return false;
    });

    private Whereabouts() {}
}
