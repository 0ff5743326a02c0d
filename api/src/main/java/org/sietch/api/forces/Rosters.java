package org.sietch.api.forces;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.sietch.api.content.Leader;
import org.sietch.kernel.Few;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.custody.Exposure;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.custody.Place;
import org.sietch.kernel.hook.Derived;

/** The lists of leaders that {@link Leaders} gives. They seldom change, so they are kept. */
final class Rosters {
    static final Derived<Seat, List<Leader>> OF_FACTION = Derived.lasting((table, faction) ->
            where(table.all(Leader.ALL), leader -> leader.faction().equals(faction)));

    static final Derived<Seat, List<Leader>> REVIVABLE = Derived.of((table, seat) -> {
        List<Leader> dead = new ArrayList<>();
        for (Place place : table.places(Leaders.fallen(seat).kind())) {
            for (Piece disc : table.pieces(place)) dead.add(Leader.of(table, disc));
        }
        return where(dead, leader -> table.query(Leaders.REVIVER, leader).equals(Optional.of(seat)));
    });

    static final Derived<Seat, List<Leader>> POOL = Derived.of((table, seat) -> {
        List<Piece> seen = table.pieces(Leaders.held(seat));
        boolean open = table.exposure(Leaders.held(seat)) == Exposure.OPEN;
        boolean ownOnly = (open || table.every(Leaders.ADOPTED).isEmpty())
                && Few.from(seen)
                        .allMatch(disc -> Leader.of(table, disc).faction().equals(seat));
        return where(
                ownOnly ? table.recall(OF_FACTION, seat) : table.all(Leader.ALL),
                leader -> seen.contains(leader.piece()) || (!open && isTakenToBeAt(table, leader, seat)));
    });

    private Rosters() {}

    private static boolean isTakenToBeAt(Table table, Leader leader, Seat seat) {
        Piece disc = leader.piece();
        return Leaders.home(table, leader).equals(seat)
                && !table.holds(Leaders.fallen(seat), disc)
                && !Leaders.isAside(table, leader)
                && Leaders.holder(table, leader).equals(seat);
    }

    private static List<Leader> where(List<Leader> leaders, Predicate<Leader> test) {
        return Few.from(leaders).filter(test);
    }
}
