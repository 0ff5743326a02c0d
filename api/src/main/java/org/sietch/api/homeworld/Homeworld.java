package org.sietch.api.homeworld;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sietch.api.board.Location;
import org.sietch.api.board.Territory;
import org.sietch.api.forces.Forces;
import org.sietch.api.turn.Alliances;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Few;
import org.sietch.kernel.Lifetime;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Setup;
import org.sietch.kernel.Table;
import org.sietch.kernel.custody.Place;
import org.sietch.kernel.hook.Registry;
import org.sietch.kernel.plugin.Omittable;

/**
 * A faction's world, as its card gives it. Any bundle may register one for its faction, and may ask for its state:
 * without the module there is none, and it is neither High, Low nor occupied.
 *
 * @param counts the one kind of force that lives there and makes its population, or null for all of them
 * @param spice what its occupier collects each turn
 * @param occupiedRule the rule that says what else an occupier gets
 */
public record Homeworld(
        Territory id,
        String name,
        Seat faction,
        @Omittable @Nullable String counts,
        int threshold,
        Face high,
        Face low,
        int spice,
        String occupiedRule) {
    /** The id of the module. */
    public static final String MODULE = "homeworlds";

    /** A faction's first world is its main one. */
    public static final Registry<Homeworld> ALL =
            Registry.of("homeworld", world -> world.id().id());

    /** Kept about the world's territory (HOME-38, HOME-39). */
    public static final Fact<Seat> OCCUPIER = Fact.of("occupier", Seat.class, Lifetime.GAME);

    /** Set for a seat whose main world was High just before its latest forces returned from the Tanks (HOME-10). */
    public static final Fact<Boolean> HIGH_AT_REVIVAL = Fact.flag("revived-to-high-world", Lifetime.PHASE);

    /**
     * One side of the card.
     *
     * @param bonus what the native adds in battle, and all that it loses in an explosion
     */
    public record Face(int bonus, String rule) {}

    /** Whether a game has the module. */
    public static boolean inPlay(Setup setup) {
        return setup.modules().contains(MODULE);
    }

    /** A faction's main world. */
    public static Optional<Homeworld> of(Table table, Seat faction) {
        for (Homeworld world : table.all(ALL)) {
            if (world.faction.equals(faction)) return Optional.of(world);
        }
        return Optional.empty();
    }

    /** The world that a territory is, if it is one. */
    public static Optional<Homeworld> at(Table table, Territory territory) {
        return table.find(ALL, territory.id());
    }

    /** Whether a territory is one of this seat's own worlds. */
    public static boolean isHome(Table table, Seat seat, Territory territory) {
        Homeworld world = at(table, territory).orElse(null);
        return world != null && world.faction.equals(seat);
    }

    /** Whether a faction has a main world, and it is High. */
    public static boolean isHigh(Table table, Seat faction) {
        return of(table, faction).filter(world -> world.isHigh(table)).isPresent();
    }

    /** Whether a faction has a main world, and it is Low. */
    public static boolean isLow(Table table, Seat faction) {
        return of(table, faction).filter(world -> !world.isHigh(table)).isPresent();
    }

    /** Who occupies a faction's main world. */
    public static Optional<Seat> occupier(Table table, Seat faction) {
        return of(table, faction).flatMap(world -> world.occupier(table));
    }

    /** The occupier of a faction's main world, and then its ally. */
    public static List<Seat> occupyingSide(Table table, Seat faction) {
        return occupier(table, faction).map(seat -> Alliances.side(table, seat)).orElse(Few.of());
    }

    /** Its one location. */
    public Location location() {
        return Location.whole(id);
    }

    /** How many of its native's forces count toward the threshold. */
    public int population(Table table) {
        Place place = new Place(Location.PLACE, id.id());
        return counts == null ? Forces.count(table, faction, place) : table.count(place, counts);
    }

    /** Who occupies it. They need not have forces there until the turn ends. */
    public Optional<Seat> occupier(Table table) {
        return table.get(OCCUPIER.about(id));
    }

    /** HOME-8 and HOME-40. */
    public boolean isHigh(Table table) {
        return population(table) >= threshold && occupier(table).isEmpty();
    }

    /** The side of the card that is up. */
    public Face face(Table table) {
        return isHigh(table) ? high : low;
    }
}
