package org.sietch.classic.board;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.sietch.api.board.Board;
import org.sietch.api.board.Land;
import org.sietch.api.board.Location;
import org.sietch.api.board.Territory;
import org.sietch.kernel.Few;
import org.sietch.kernel.Index;
import org.sietch.kernel.custody.Place;

/** The printed board with the lands that bundles have added. */
final class Atlas implements Board {
    private final PrintedBoard printed;
    private final List<Land> annexes;
    private final Index<Land> annexed = new Index<>(32);
    private final List<Land> lands;
    private final List<Land> strongholds;
    private final List<Land> everywhere;
    private final List<Location> locations;
    private final Roads roads;

    Atlas(PrintedBoard printed, List<Land> annexes) {
        this.printed = printed;
        this.annexes = Few.from(annexes);
        List<Land> all = new ArrayList<>(printed.lands());
        List<Location> onMap = new ArrayList<>(printed.locations());
        for (Land annex : annexes) {
            annexed.put(annex.territory().id(), annex);
            if (!annex.onMap()) continue;
            all.add(annex);
            onMap.addAll(annex.locations());
        }
        lands = Few.from(all);
        locations = Few.from(onMap);
        for (Land annex : annexes) {
            if (!annex.onMap()) all.add(annex);
        }
        everywhere = Few.from(all);
        strongholds = Few.from(lands).filter(Land::stronghold);
        roads = new Roads(printed.roads(), annexes);
    }

    @Override
    public int sectors() {
        return printed.sectors();
    }

    @Override
    public List<Land> strongholds() {
        return strongholds;
    }

    @Override
    public List<Land> lands() {
        return lands;
    }

    @Override
    public List<Land> annexes() {
        return annexes;
    }

    @Override
    public List<Land> everywhere() {
        return everywhere;
    }

    @Override
    public Land land(Territory territory) {
        Land annex = annexed.get(territory.id());
        return annex != null ? annex : printed.land(territory);
    }

    @Override
    public List<Location> locations() {
        return locations;
    }

    @Override
    public Location location(Place place) {
        Location known = printed.printedAt(place);
        if (known != null) return known;
        Land annex = annexed.get(place.key());
        return annex != null ? annex.locations().get(0) : Location.of(place.key());
    }

    @Override
    public List<Location> adjacent(Location location) {
        Land own = annexed.get(location.territory().id());
        if (own != null) return own.anchor() == null ? Few.of() : Few.of(own.anchor());
        Few<Location> adjacent = Few.from(printed.adjacent(location));
        for (Land annex : annexes) {
            if (location.equals(annex.anchor())) adjacent = adjacent.concat(annex.locations());
        }
        return adjacent;
    }

    @Override
    public Map<Location, Integer> distances(
            Location start, int range, Predicate<Location> enter, Predicate<Location> leave) {
        return roads.distances(start, range, enter, leave);
    }
}
