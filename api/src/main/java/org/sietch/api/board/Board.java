package org.sietch.api.board;

import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Lifetime;
import org.sietch.kernel.Table;

/** The map. */
public interface Board {
    /** The sector of a seat's player circle. */
    Fact<Integer> CIRCLE = Fact.of("circle", Integer.class, Lifetime.GAME);

    static Board of(Table table) {
        return table.use(Board.class);
    }

    int sectors();

    List<Land> lands();

    Land land(Territory territory);

    List<Location> locations();

    List<Location> adjacent(Location location);

    /**
     * The distance to every location within range (BOARD-6), the start included.
     *
     * @param enter whether a path may go into a location
     * @param leave whether a path may go on from a location into another territory; never asked of the start's own
     */
    Map<Location, Integer> distances(Location start, int range, Predicate<Location> enter, Predicate<Location> leave);

    /** Whether the storm, standing in a sector, covers or lies between two locations of one territory (BOARD-8). */
    boolean separated(Location one, Location other, int storm);

    default List<Territory> territories(Land.Terrain terrain) {
        return lands().stream()
                .filter(land -> land.terrain() == terrain)
                .map(Land::territory)
                .toList();
    }
}
