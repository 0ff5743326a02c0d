package org.sietch.bots.judgement;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;
import org.sietch.api.board.Board;
import org.sietch.api.board.Land;
import org.sietch.api.board.Location;
import org.sietch.api.board.Territory;
import org.sietch.kernel.Index;

/** The distances on the printed map, for each place of the storm. Full strongholds are left to the forms. */
final class Chart {
    /** Beyond any move. */
    static final int FAR = 9;

    private static final int FARTHEST_MOVE = 5;
    private static final int REMOTE = 4;

    private final List<Location> locations;
    private final Index<Integer> indices = new Index<>(256);
    /** By the storm's sector, then origin, then destination. */
    private final byte[][][] distances;

    private final int[] remoteness;
    private final int[] nearestFirst;

    Chart(Board printed) {
        locations = printed.locations();
        for (int i = 0; i < locations.size(); i++) indices.put(locations.get(i).id(), i);
        int[][] neighbours = locations.stream()
                .map(at -> printed.adjacent(at).stream().mapToInt(this::index).toArray())
                .toArray(int[][]::new);
        distances = new byte[printed.sectors() + 1][locations.size()][];
        for (int storm = 0; storm < distances.length; storm++) {
            for (int from = 0; from < locations.size(); from++)
                distances[storm][from] = spread(neighbours, from, storm);
        }
        remoteness = new int[locations.size()];
        Arrays.fill(remoteness, REMOTE);
        for (Territory stronghold : printed.territories(Land.Terrain.STRONGHOLD)) {
            byte[] row = distances[0][index(printed.land(stronghold).locations().get(0))];
            for (int i = 0; i < row.length; i++) remoteness[i] = Math.min(remoteness[i], row[i]);
        }
        nearestFirst = IntStream.range(0, size())
                .filter(i -> remoteness[i] > 0)
                .boxed()
                .sorted(Comparator.comparingInt(i -> remoteness[i]))
                .mapToInt(i -> i)
                .toArray();
    }

    boolean shows(Board printed) {
        return locations.equals(printed.locations());
    }

    /** Negative for a location that is not printed. */
    int index(Location location) {
        Integer index = indices.get(location.id());
        return index == null ? -1 : index;
    }

    Location location(int index) {
        return locations.get(index);
    }

    int size() {
        return locations.size();
    }

    int distance(int from, int to, int storm) {
        return from < 0 || to < 0 ? FAR : distances[storm][from][to];
    }

    /** The steps to the nearest stronghold. */
    int remoteness(int index) {
        return index < 0 ? REMOTE : remoteness[index];
    }

    /** The locations outside strongholds, by remoteness. */
    int[] nearestFirst() {
        return nearestFirst;
    }

    private byte[] spread(int[][] neighbours, int from, int storm) {
        byte[] row = new byte[neighbours.length];
        Arrays.fill(row, (byte) FAR);
        if (isCovered(from, storm)) return row;
        row[from] = 0;
        Deque<Integer> open = new ArrayDeque<>(List.of(from));
        while (!open.isEmpty()) {
            int at = open.remove();
            for (int next : neighbours[at]) {
                int distance = row[at] + (location(next).isIn(location(at).territory()) ? 0 : 1);
                if (distance >= row[next] || distance > FARTHEST_MOVE || isCovered(next, storm)) continue;
                row[next] = (byte) distance;
                open.add(next);
            }
        }
        return row;
    }

    private boolean isCovered(int index, int storm) {
        return storm != Location.NO_SECTOR && location(index).sector() == storm;
    }
}
