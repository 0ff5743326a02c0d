package org.sietch.api.forces;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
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

    /** The context is the turn. One pass over every seat's stacks costs less than asking about a few territories. */
    static final Derived<Integer, Map<Territory, List<Seat>>> OCCUPANTS = Derived.of((table, turn) -> {
        Map<Territory, List<Seat>> occupants = new HashMap<>(64);
        for (Seat seat : table.seats()) {
            List<Seat> alone = List.of(seat);
            for (Territory territory : table.recall(Whereabouts.OCCUPIED, seat))
                occupants.merge(territory, alone, Whereabouts::joined);
        }
        return occupants;
    });

    private static final Derived<Seat, List<Territory>> OCCUPIED = Derived.of((table, seat) -> {
        List<Territory> territories = new ArrayList<>(table.recall(PRESENCE, seat));
        territories.removeIf(territory -> table.query(Forces.PASSIVE, new Forces.Presence(seat, territory)));
        return territories;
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

    private static List<Seat> joined(List<Seat> some, List<Seat> more) {
        List<Seat> all = new ArrayList<>(some);
        all.addAll(more);
        return List.copyOf(all);
    }
}
