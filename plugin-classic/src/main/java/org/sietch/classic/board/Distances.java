package org.sietch.classic.board;

import java.util.AbstractMap;
import java.util.AbstractSet;
import java.util.Iterator;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.sietch.api.board.Location;
import org.sietch.kernel.Few;

/** What a search of the roads has found, nearest first. It looks a location up by its number, and hashes nothing. */
final class Distances extends AbstractMap<Location, Integer> {
    private final Roads roads;
    private final Few<Location> reached;

    /** By number: one more than the distance, and 0 or less where the search did not get. */
    private final int[] steps;

    Distances(Roads roads, Few<Location> reached, int[] steps) {
        this.roads = roads;
        this.reached = reached;
        this.steps = steps;
    }

    @Override
    public @Nullable Integer get(@Nullable Object key) {
        int number = key instanceof Location location ? roads.find(location) : -1;
        return number < 0 || steps[number] <= 0 ? null : steps[number] - 1;
    }

    @Override
    public boolean containsKey(@Nullable Object key) {
        return get(key) != null;
    }

    @Override
    public Set<Location> keySet() {
        return setOf(reached);
    }

    @Override
    public Set<Map.Entry<Location, Integer>> entrySet() {
        return setOf(reached.map(at -> Map.entry(at, steps[roads.find(at)] - 1)));
    }

    private static <T> Set<T> setOf(Few<T> distinct) {
        return new AbstractSet<>() {
            @Override
            public Iterator<T> iterator() {
                return distinct.iterator();
            }

            @Override
            public int size() {
                return distinct.size();
            }

            @Override
            public Object[] toArray() {
                return distinct.toArray();
            }
        };
    }
}
