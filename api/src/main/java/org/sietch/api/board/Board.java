package org.sietch.api.board;

import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Few;
import org.sietch.kernel.Lifetime;
import org.sietch.kernel.Table;
import org.sietch.kernel.custody.Place;
import org.sietch.kernel.hook.Query;

/** The map. */
public interface Board {
    /** The sector of a seat's player circle. */
    Fact<Integer> CIRCLE = Fact.of("circle", Integer.class, Lifetime.GAME);

    /** The lands that bundles add to the printed ones, on the map or off it. The context is the turn. */
    Query<Integer, List<Land>> ANNEXES = Query.named("annexes", Few.of());

    /** Whether an annex changes its anchor, so that nothing may be planted in it. */
    Query<Territory, Boolean> ROAMS = Query.named("roams", false);

    /** The procedure behind {@link #of}. */
    @FunctionalInterface
    interface Source {
        /** The printed map with these lands added. */
        Board with(List<Land> annexes);
    }

    /** The map as it is now. */
    static Board of(Table table) {
        return table.recall(CurrentBoard.IN_TURN, table.turn());
    }

    /** How many sectors the storm goes through. They are counted from 1. */
    int sectors();

    /** Those on the map. */
    List<Land> lands();

    /** Those of them that count toward victory. */
    List<Land> strongholds();

    /** The lands that bundles have added, on the map or off it. */
    List<Land> annexes();

    /** What a territory is like, on the map or off it. */
    Land land(Territory territory);

    /** Those on the map. */
    List<Location> locations();

    /** The locations that border one, those of its own territory included. */
    List<Location> adjacent(Location location);

    /**
     * The distance to every location within range (BOARD-6), the start included.
     *
     * @param enter whether a path may go into a location
     * @param leave whether a path may go on from a location into another territory; never asked of the start's own
     */
    Map<Location, Integer> distances(Location start, int range, Predicate<Location> enter, Predicate<Location> leave);

    /** The sector whose storm closes a location: its own, or its anchor's. */
    default int sector(Location location) {
        if (location.sector() != Location.NO_SECTOR) return location.sector();
        Location anchor = land(location.territory()).anchor();
        return anchor == null ? Location.NO_SECTOR : anchor.sector();
    }

    /** Whether the storm, standing in a sector, covers or lies between two locations of one territory (BOARD-8). */
    default boolean separated(Location one, Location other, int storm) {
        List<Location> row = land(one.territory()).locations();
        int first = row.indexOf(one);
        int second = row.indexOf(other);
        return Few.from(row.subList(Math.min(first, second), Math.max(first, second) + 1))
                .anyMatch(location -> sector(location) == storm);
    }

    /** The lands on the map, and then those off it. */
    List<Land> everywhere();

    /** The location whose place this is. */
    Location location(Place place);

    /** Those of one terrain on the map. */
    default List<Territory> territories(Land.Terrain terrain) {
        return Few.from(lands()).filter(land -> land.terrain() == terrain).map(Land::territory);
    }
}
