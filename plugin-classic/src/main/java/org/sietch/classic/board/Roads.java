package org.sietch.classic.board;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import org.sietch.api.board.Land;
import org.sietch.api.board.Location;
import org.sietch.kernel.Few;
import org.sietch.kernel.Index;

/** Which locations border which, by number, so that a search needs no hashing. */
final class Roads {
    private final Index<Integer> printedNumbers;
    private final Location[] locations;

    /** Neighbours in the same territory, and in others. */
    private final int[][] within;

    private final int[][] beyond;

    Roads(List<Location> printed, Function<Location, List<Location>> adjacent) {
        locations = printed.toArray(new Location[0]);
        printedNumbers = new Index<>(256);
        for (int i = 0; i < locations.length; i++) printedNumbers.put(locations[i].id(), i);
        within = new int[locations.length][];
        beyond = new int[locations.length][];
        for (Location from : locations) {
            within[number(from)] = numbers(adjacent.apply(from), to -> to.isIn(from.territory()));
            beyond[number(from)] = numbers(adjacent.apply(from), to -> !to.isIn(from.territory()));
        }
    }

    /** The printed roads, and one between each annex and its anchor. */
    Roads(Roads printed, List<Land> annexes) {
        int next = printed.locations.length;
        printedNumbers = printed.printedNumbers;
        locations = Arrays.copyOf(printed.locations, next + annexes.size());
        within = Arrays.copyOf(printed.within, locations.length);
        beyond = Arrays.copyOf(printed.beyond, locations.length);
        for (Land annex : annexes) {
            Location anchor = annex.anchor();
            locations[next] = annex.locations().get(0);
            within[next] = new int[0];
            beyond[next] = anchor == null ? new int[0] : new int[] {number(anchor)};
            for (int door : beyond[next]) {
                beyond[door] = Arrays.copyOf(beyond[door], beyond[door].length + 1);
                beyond[door][beyond[door].length - 1] = next;
            }
            next++;
        }
    }

    Map<Location, Integer> distances(Location start, int range, Predicate<Location> enter, Predicate<Location> leave) {
        Search search = new Search(enter);
        search.add(number(start), 0);
        for (int distance = 0, first = 0; first < search.size; distance++) {
            // Sectors of one territory cost nothing, so the ring grows while it is read.
            for (int i = first; i < search.size; i++) search.spread(within[search.queue[i]], distance);
            int end = search.size;
            for (int i = first; i < end && distance < range; i++) {
                Location from = locations[search.queue[i]];
                if (from.isIn(start.territory()) || leave.test(from))
                    search.spread(beyond[search.queue[i]], distance + 1);
            }
            first = end;
        }
        return new Distances(this, Few.times(search.size, i -> locations[search.queue[i]]), search.steps);
    }

    /** Negative for a location that is not on the board. */
    int find(Location location) {
        Integer printed = printedNumbers.get(location.id());
        if (printed != null) return printed;
        for (int i = printedNumbers.values().size(); i < locations.length; i++) {
            if (location.equals(locations[i])) return i;
        }
        return -1;
    }

    private int number(Location location) {
        int number = find(location);
        if (number < 0) throw new IllegalArgumentException("The board has no " + location);
        return number;
    }

    private int[] numbers(List<Location> some, Predicate<Location> test) {
        return some.stream().filter(test).mapToInt(this::number).toArray();
    }

    private final class Search {

        final int[] queue = new int[locations.length];

        /** As in {@link Distances}, and negative where it may not enter. */
        final int[] steps = new int[locations.length];

        private final Predicate<Location> enter;
        int size;

        Search(Predicate<Location> enter) {
            this.enter = enter;
        }

        void add(int number, int distance) {
            steps[number] = distance + 1;
            queue[size++] = number;
        }

        void spread(int[] neighbours, int distance) {
            for (int number : neighbours) {
                if (steps[number] != 0) continue;
                if (enter.test(locations[number])) add(number, distance);
                else steps[number] = -1;
            }
        }
    }
}
