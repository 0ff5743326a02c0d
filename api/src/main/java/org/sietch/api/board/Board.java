package org.sietch.api.board;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Lifetime;
import org.sietch.kernel.Table;
import org.sietch.kernel.hook.Query;

/** The map. */
public interface Board {
    /** The sector of a seat's player circle. */
    Fact<Integer> CIRCLE = Fact.of("circle", Integer.class, Lifetime.GAME);

    /** The lands that bundles add to the printed ones, on the map or off it. The context is the phase. */
    Query<String, List<Land>> ANNEXES = Query.named("annexes", List.of());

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
        return table.use(Source.class).with(table.query(ANNEXES, table.phase()));
    }

    /** How many sectors the storm goes through. They are counted from 1. */
    int sectors();

    /** Those on the map. */
    List<Land> lands();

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
    default Map<Location, Integer> distances(
            Location start, int range, Predicate<Location> enter, Predicate<Location> leave) {
        Map<Location, Integer> distances = new LinkedHashMap<>();
        List<Location> ring = new ArrayList<>(List.of(start));
        distances.put(start, 0);
        for (int distance = 0; !ring.isEmpty(); distance++) {
            // Sectors of one territory cost nothing, so the ring grows while it is read.
            for (int i = 0; i < ring.size(); i++) spread(ring.get(i), true, distance, enter, distances, ring);
            List<Location> next = new ArrayList<>();
            for (Location from : ring) {
                if (distance < range && (from.isIn(start.territory()) || leave.test(from))) {
                    spread(from, false, distance + 1, enter, distances, next);
                }
            }
            ring = next;
        }
        return distances;
    }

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
        return row.subList(Math.min(first, second), Math.max(first, second) + 1).stream()
                .anyMatch(location -> sector(location) == storm);
    }

    /** The lands on the map, and then those off it. */
    default List<Land> everywhere() {
        return Stream.concat(lands().stream(), annexes().stream().filter(land -> !land.onMap()))
                .toList();
    }

    /** Those of one terrain on the map. */
    default List<Territory> territories(Land.Terrain terrain) {
        return lands().stream()
                .filter(land -> land.terrain() == terrain)
                .map(Land::territory)
                .toList();
    }

    private void spread(
            Location from,
            boolean inside,
            int distance,
            Predicate<Location> enter,
            Map<Location, Integer> distances,
            List<Location> found) {
        for (Location to : adjacent(from)) {
            if (to.isIn(from.territory()) == inside && !distances.containsKey(to) && enter.test(to)) {
                distances.put(to, distance);
                found.add(to);
            }
        }
    }
}
