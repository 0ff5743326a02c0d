package org.sietch.classic.board;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.sietch.api.board.Board;
import org.sietch.api.board.Land;
import org.sietch.api.board.Location;
import org.sietch.api.board.Territory;
import org.sietch.kernel.Few;
import org.sietch.kernel.Index;
import org.sietch.kernel.custody.Exposure;
import org.sietch.kernel.custody.Place;
import org.sietch.kernel.custody.PlaceKind;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.plugin.Contents;

/** The map as {@code board.json} gives it. */
public final class PrintedBoard implements Board, Feature {
    private final BoardFile file;

    // By id.
    private final Index<Land> byTerritory = new Index<>(128);
    private final Index<Location> byLocation = new Index<>(256);
    private final Index<List<Location>> neighbours = new Index<>(256);

    private final Roads roads;
    private final List<Land> lands;
    private final List<Land> strongholds;
    private final List<Location> locations;

    /** The file's form. Its fields are described in the reference. */
    public record BoardFile(
            int sectorCount,
            int stormStartSector,
            List<Integer> playerCircleSectors,
            List<TerritoryEntry> territories,
            List<LocationEntry> locations) {}

    /** Spice blows are read from the spice cards. */
    @JsonIgnoreProperties("spice-blow")
    public record TerritoryEntry(
            Territory id,
            String name,
            String terrain,
            List<Integer> sectors,
            boolean sheltered,
            boolean shelterEndsWithAtomics,
            int income,
            boolean ornithopters,
            boolean fremenRange) {
        List<Location> locations() {
            if (sectors.isEmpty()) return List.of(Location.of(id.id()));
            return sectors.stream()
                    .map(sector -> Location.of(id.id() + ":" + sector))
                    .toList();
        }
    }

    /** A location's id already gives its territory and sector. */
    @JsonIgnoreProperties({"territory", "sector"})
    public record LocationEntry(Location id, List<Location> adjacent) {}

    private PrintedBoard(BoardFile file) {
        this.file = file;
        for (TerritoryEntry entry : file.territories()) {
            Land.Terrain terrain = Land.Terrain.valueOf(entry.terrain().toUpperCase(Locale.ROOT));
            byTerritory.put(
                    entry.id().id(),
                    new Land(
                            entry.id(),
                            terrain,
                            Few.from(entry.locations()),
                            entry.sheltered(),
                            entry.income(),
                            entry.ornithopters(),
                            null));
        }
        lands = byTerritory.values();
        lands.forEach(land -> land.locations().forEach(at -> byLocation.put(at.id(), at)));
        for (LocationEntry entry : file.locations())
            neighbours.put(entry.id().id(), Few.from(entry.adjacent()).map(to -> location(to.place())));
        locations = Few.from(file.locations()).map(entry -> location(entry.id().place()));
        strongholds = Few.from(lands).filter(Land::stronghold);
        roads = new Roads(locations, this::adjacent);
    }

    public static PrintedBoard load(Contents contents) {
        BoardFile file = contents.read("data/board.json", BoardFile.class);
        contents.namesEvery("territory");
        contents.namesEvery(Location.PLACE);
        for (TerritoryEntry entry : file.territories()) {
            contents.name(entry.id().text(), entry.name());
            for (Location location : entry.locations()) {
                contents.name(
                        location.text(),
                        entry.sectors().size() > 1 ? entry.name() + " (" + location.sector() + ")" : entry.name());
            }
        }
        return new PrintedBoard(file);
    }

    @Override
    public void declare(Rules rules) {
        rules.provide(Board.Source.class, annexes -> annexes.isEmpty() ? this : new Atlas(this, annexes));
        rules.register(PlaceKind.ALL, PlaceKind.common(Location.PLACE, Exposure.OPEN));
    }

    public List<Integer> circles() {
        return file.playerCircleSectors();
    }

    public int stormStart() {
        return file.stormStartSector();
    }

    public List<Territory> shelteredByShieldWall() {
        return marked(TerritoryEntry::shelterEndsWithAtomics);
    }

    public List<Territory> nearTheGreatFlat() {
        return marked(TerritoryEntry::fremenRange);
    }

    @Override
    public int sectors() {
        return file.sectorCount();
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
    public Land land(Territory territory) {
        return Objects.requireNonNull(byTerritory.get(territory.id()), territory.id());
    }

    @Override
    public List<Location> locations() {
        return locations;
    }

    @Override
    public List<Location> adjacent(Location location) {
        return Objects.requireNonNull(neighbours.get(location.id()), location.id());
    }

    @Override
    public List<Land> annexes() {
        return Few.of();
    }

    @Override
    public List<Land> everywhere() {
        return lands;
    }

    @Override
    public Location location(Place place) {
        Location known = printedAt(place);
        return known != null ? known : Location.of(place.key());
    }

    @Override
    public Map<Location, Integer> distances(
            Location start, int range, Predicate<Location> enter, Predicate<Location> leave) {
        return roads.distances(start, range, enter, leave);
    }

    @Nullable
    Location printedAt(Place place) {
        return byLocation.get(place.key());
    }

    Roads roads() {
        return roads;
    }

    private List<Territory> marked(Predicate<TerritoryEntry> mark) {
        return file.territories().stream().filter(mark).map(TerritoryEntry::id).toList();
    }
}
