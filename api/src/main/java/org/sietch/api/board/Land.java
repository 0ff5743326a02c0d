package org.sietch.api.board;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sietch.kernel.Few;

/**
 * What one territory is like. Most are printed on the map; bundles add others through {@link Board#ANNEXES}.
 *
 * @param locations counterclockwise, without gaps
 * @param income what occupying it yields in the Advanced game
 * @param city whether occupying it gives ornithopters and the better collection rate
 * @param anchor for an annex on the map, the one location that it borders and whose storm it shares
 */
public record Land(
        Territory territory,
        Terrain terrain,
        List<Location> locations,
        boolean sheltered,
        int income,
        boolean city,
        @Nullable Location anchor) {
    /** The ground of a territory. */
    public enum Terrain {
        /** Open desert. */
        SAND,
        /** Sheltered from the storm. */
        ROCK,
        /** It holds two factions at the most, and counts toward victory. */
        STRONGHOLD,
        /** The Polar Sink. */
        POLAR,
        /** Shipped to and filled as a stronghold is, without being one. */
        OUTPOST,
        /** It has no neighbours, and a rule reaches it only by asking for it. */
        OFF_MAP
    }

    /** A sheltered territory with one location, whose id is its own. */
    public static Land annex(Territory territory, Terrain terrain, @Nullable Location anchor) {
        return new Land(territory, terrain, Few.of(Location.whole(territory)), true, 0, false, anchor);
    }

    /** Whether it counts toward victory. */
    public boolean stronghold() {
        return terrain == Terrain.STRONGHOLD;
    }

    /** Whether it holds two factions at the most. */
    public boolean walled() {
        return stronghold() || terrain == Terrain.OUTPOST;
    }

    /** Nobody fights in a haven, and allies may share it. */
    public boolean haven() {
        return terrain == Terrain.POLAR;
    }

    /** Whether it is part of the map, printed or anchored. */
    public boolean onMap() {
        return terrain != Terrain.OFF_MAP;
    }
}
