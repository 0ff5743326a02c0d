package org.sietch.testkit.scenario;

import java.util.List;
import org.sietch.api.board.Board;
import org.sietch.api.board.Location;
import org.sietch.api.content.Faction;
import org.sietch.api.content.ForceKind;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;

/** Turns the ids that tests write into the things they name, and fails on a misspelt one. */
final class Ids {
    private Ids() {}

    /** A location, or every location of a territory. */
    static List<Location> locations(Table table, String id) {
        List<Location> found = Board.of(table).everywhere().stream()
                .flatMap(land -> land.locations().stream())
                .filter(at -> at.id().equals(id) || at.territory().id().equals(id))
                .toList();
        if (found.isEmpty()) throw new AssertionError("The map has no " + id);
        return found;
    }

    static Location location(Table table, String id) {
        List<Location> found = locations(table, id);
        if (found.size() > 1) throw new AssertionError(id + " could be any of " + found);
        return found.get(0);
    }

    static Seat seat(Table table, String faction) {
        return Faction.of(table, new Seat(faction)).seat();
    }

    static ForceKind ordinary(Table table, String faction) {
        return Faction.of(table, new Seat(faction)).forces().get(0);
    }

    static ForceKind elite(Table table, String faction) {
        return Faction.of(table, new Seat(faction)).forces().stream()
                .filter(ForceKind::elite)
                .findFirst()
                .orElseThrow(() -> new AssertionError(faction + " has no elites in this game"));
    }
}
