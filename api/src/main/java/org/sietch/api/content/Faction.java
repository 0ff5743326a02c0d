package org.sietch.api.content;

import java.util.List;
import org.sietch.api.board.Territory;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.hook.Registry;

/**
 * What a faction starts with, and the numbers that general rules read from it.
 *
 * @param icon SVG path data in a 24 by 24 box
 * @param start forces placed at setup; with several territories the player splits them
 * @param traits words by which other bundles' rules pick out factions
 */
public record Faction(
        Seat seat,
        String color,
        String icon,
        List<ForceKind> forces,
        int startSpice,
        List<Start> start,
        boolean reservesOffPlanet,
        int freeRevivals,
        int handLimit,
        int startCards,
        int traitorsKept,
        List<String> traits) {
    /** The seated factions. */
    public static final Registry<Faction> ALL =
            Registry.of("faction", faction -> faction.seat().id());

    /** Some starting forces. */
    public record Start(int forces, List<Territory> territories) {}

    /** The faction in a seat. */
    public static Faction of(Table table, Seat seat) {
        return table.lookup(ALL, seat.id());
    }
}
