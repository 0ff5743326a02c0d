package org.sietch.api.board;

import com.fasterxml.jackson.annotation.JsonCreator;
import com.fasterxml.jackson.annotation.JsonValue;
import org.jspecify.annotations.Nullable;
import org.sietch.kernel.Named;
import org.sietch.kernel.Text;
import org.sietch.kernel.custody.Place;

/** The part of one territory that lies in one sector. Its id is {@code territory:sector} (BOARD-3). */
public final class Location implements Named {
    /** The kind of place in which forces and spice lie on the map. */
    public static final String PLACE = "location";

    /** The sector of a location that lies in none, so that the storm never strikes it. */
    public static final int NO_SECTOR = 0;

    private final Place place;
    private final Territory territory;
    private final int sector;

    private Location(String id, Territory territory, int sector) {
        place = new Place(PLACE, id);
        this.territory = territory;
        this.sector = sector;
    }

    /** The location with an id such as {@code carthag:11}, or {@code polar-sink} for one in no sector. */
    @JsonCreator(mode = JsonCreator.Mode.DELEGATING)
    public static Location of(String id) {
        int colon = id.indexOf(':');
        if (colon < 0) return whole(new Territory(id));
        return new Location(
                id, new Territory(id.substring(0, colon)), Integer.parseInt(id, colon + 1, id.length(), 10));
    }

    /** The one location of a territory that lies in no sector. */
    public static Location whole(Territory territory) {
        return new Location(territory.id(), territory, NO_SECTOR);
    }

    @JsonValue
    @Override
    public String id() {
        return place.key();
    }

    /** The territory that it is part of. */
    public Territory territory() {
        return territory;
    }

    /** Its own sector, or {@link #NO_SECTOR}. See {@link Board#sector} for an annex. */
    public int sector() {
        return sector;
    }

    /** Where its forces and spice lie. */
    public Place place() {
        return place;
    }

    /** Whether it is part of a territory. */
    public boolean isIn(Territory other) {
        return territory.equals(other);
    }

    @Override
    public Text text() {
        return Text.ref(PLACE, id());
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Location location && sector == location.sector && territory.equals(location.territory);
    }

    @Override
    public int hashCode() {
        return id().hashCode();
    }

    @Override
    public String toString() {
        return id();
    }
}
