package org.sietch.api.board;

import java.util.List;

/**
 * What is printed on one territory.
 *
 * @param locations counterclockwise, without gaps
 * @param income what occupying it yields in the Advanced game
 * @param city whether occupying it gives ornithopters and the better collection rate
 */
public record Land(
        Territory territory, Terrain terrain, List<Location> locations, boolean sheltered, int income, boolean city) {
    /** The ground of a territory. */
    public enum Terrain {
        SAND,
        ROCK,
        STRONGHOLD,
        POLAR
    }

    public boolean stronghold() {
        return terrain == Terrain.STRONGHOLD;
    }

    /** Nobody fights in a haven, and allies may share it. */
    public boolean haven() {
        return terrain == Terrain.POLAR;
    }
}
