package org.sietch.classic.board;

import java.util.ArrayList;
import java.util.List;
import org.sietch.api.board.Board;
import org.sietch.api.board.Land;
import org.sietch.api.board.Location;
import org.sietch.api.board.Territory;

/** The printed map with the annexes that one table has now. */
record Atlas(Board printed, List<Land> annexes) implements Board {
    @Override
    public int sectors() {
        return printed.sectors();
    }

    @Override
    public List<Land> lands() {
        List<Land> lands = new ArrayList<>(printed.lands());
        for (Land annex : annexes) {
            if (annex.onMap()) lands.add(annex);
        }
        return lands;
    }

    @Override
    public Land land(Territory territory) {
        for (Land annex : annexes) {
            if (annex.territory().equals(territory)) return annex;
        }
        return printed.land(territory);
    }

    @Override
    public List<Location> locations() {
        List<Location> locations = new ArrayList<>(printed.locations());
        annexes.stream().filter(Land::onMap).forEach(annex -> locations.addAll(annex.locations()));
        return locations;
    }

    @Override
    public List<Location> adjacent(Location location) {
        List<Location> inner = new ArrayList<>();
        for (Land annex : annexes) {
            Location anchor = annex.anchor();
            if (location.isIn(annex.territory())) return anchor == null ? List.of() : List.of(anchor);
            if (location.equals(anchor)) inner.addAll(annex.locations());
        }
        if (inner.isEmpty()) return printed.adjacent(location);
        inner.addAll(0, printed.adjacent(location));
        return inner;
    }
}
