package org.sietch.classic.board;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.classic.Classic.basic;
import static org.sietch.testkit.scenario.Factions.EMPEROR;
import static org.sietch.testkit.scenario.Factions.FREMEN;
import static org.sietch.testkit.scenario.Factions.GUILD;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.sietch.api.board.Board;
import org.sietch.api.board.Land;
import org.sietch.api.board.Location;
import org.sietch.api.board.Territory;
import org.sietch.api.desert.SpiceCard;
import org.sietch.api.turn.Phases;
import org.sietch.kernel.Table;
import org.sietch.testkit.scenario.Covers;

class BoardTest {
    private static final Table TABLE = basic(GUILD, EMPEROR).at(Phases.CHARITY).table();
    private static final Board BOARD = Board.of(TABLE);

    @Test
    @Covers({"BOARD-1", "BOARD-2", "BOARD-3", "BOARD-4", "SETUP-1"})
    void territoriesAndLocations() {
        assertThat(BOARD.sectors()).isEqualTo(18);
        assertThat(Stream.of(Land.Terrain.SAND, Land.Terrain.ROCK, Land.Terrain.STRONGHOLD, Land.Terrain.POLAR)
                        .map(terrain -> BOARD.territories(terrain).size()))
                .containsExactly(29, 7, 5, 1);
        assertThat(ids(BOARD.territories(Land.Terrain.STRONGHOLD)))
                .containsExactly("arrakeen", "carthag", "habbanya-sietch", "sietch-tabr", "tueks-sietch");
        assertThat(ids(BOARD.territories(Land.Terrain.ROCK)))
                .contains("plastic-basin", "pasty-mesa")
                .doesNotContain("south-mesa", "rock-outcroppings", "hole-in-the-rock");
        assertThat(BOARD.locations())
                .hasSize(86)
                .contains(Location.of("arrakeen:10"))
                .containsExactlyInAnyOrderElementsOf(BOARD.lands().stream()
                        .flatMap(land -> land.locations().stream())
                        .toList());
        assertThat(land("polar-sink").locations()).extracting(Location::sector).containsExactly(Location.NO_SECTOR);
    }

    @Test
    @Covers({"BOARD-5", "BOARD-18"})
    void adjacencyIsSymmetricAndComplete() {
        var pairs = BOARD.locations().stream()
                .flatMap(at -> BOARD.adjacent(at).stream().map(next -> List.of(at, next)))
                .toList();
        var crossing = pairs.stream()
                .filter(pair -> !pair.get(0).isIn(pair.get(1).territory()))
                .toList();
        assertThat(pairs)
                .hasSize(2 * 190)
                .allMatch(pair -> BOARD.adjacent(pair.get(1)).contains(pair.get(0)));
        assertThat(crossing).hasSize(2 * 146);
        assertThat(crossing.stream()
                        .map(pair ->
                                List.of(pair.get(0).territory(), pair.get(1).territory()))
                        .distinct())
                .hasSize(2 * 103);
        assertThat(IntStream.rangeClosed(1, 18).mapToObj(sector -> (int) BOARD.locations().stream()
                        .filter(at -> at.sector() == sector)
                        .count()))
                .containsExactly(4, 4, 4, 4, 7, 4, 4, 5, 8, 3, 6, 5, 4, 5, 4, 4, 6, 4);
    }

    @Test
    @Covers({"BOARD-19", "BOARD-21"})
    void neighbours() {
        assertThat(within("arrakeen:10", 1)).containsExactlyInAnyOrder("imperial-basin", "oh-gap", "rim-wall-west");
        assertThat(within("carthag:11", 1))
                .containsExactlyInAnyOrder("arsunt", "hagga-basin", "imperial-basin", "tsimpo");
        assertThat(within("sietch-tabr:14", 1))
                .containsExactlyInAnyOrder("bight-of-the-cliff", "plastic-basin", "rock-outcroppings");
        assertThat(within("habbanya-sietch:17", 1)).containsExactly("habbanya-ridge-flat");
        assertThat(within("tueks-sietch:5", 1))
                .containsExactlyInAnyOrder("false-wall-south", "pasty-mesa", "south-mesa");
        assertThat(within("shield-wall:8", 1))
                .containsExactlyInAnyOrder(
                        "false-wall-east",
                        "gara-kulon",
                        "hole-in-the-rock",
                        "imperial-basin",
                        "pasty-mesa",
                        "sihaya-ridge",
                        "the-minor-erg");
        assertThat(within("polar-sink", 1))
                .containsExactlyInAnyOrder(
                        "arsunt",
                        "cielago-north",
                        "false-wall-east",
                        "hagga-basin",
                        "harg-pass",
                        "imperial-basin",
                        "wind-pass",
                        "wind-pass-north");
        assertThat(Stream.of(2, 3)
                        .flatMap(range -> Stream.of("arrakeen:10", "carthag:11")
                                .map(city -> within(city, range).size())))
                .containsExactly(12, 14, 23, 30);
    }

    @Test
    @Covers({"BOARD-6", "BOARD-20"})
    void distancesCountTerritoriesEntered() {
        var places = List.of(
                "arrakeen:10", "carthag:11", "sietch-tabr:14", "habbanya-sietch:17", "tueks-sietch:5", "polar-sink");
        var distances = new ArrayList<Integer>();
        for (int from = 0; from < places.size(); from++) {
            for (String to : places.subList(from + 1, places.size())) distances.add(distance(places.get(from), to, -1));
        }
        assertThat(distances).containsExactly(2, 4, 6, 4, 2, 3, 5, 4, 2, 5, 6, 3, 5, 4, 3);
        assertThat(distance("habbanya-sietch:17", "basin:9", -1)).isEqualTo(7);
        assertThat(distance("pasty-mesa:5", "pasty-mesa:8", -1)).isZero();
    }

    @Test
    @Covers("BOARD-22")
    void theStormLengthensPaths() {
        assertThat(List.of(
                        distance("carthag:11", "sietch-tabr:14", 12),
                        distance("arrakeen:10", "tueks-sietch:5", 7),
                        distance("tueks-sietch:5", "red-chasm:7", 6),
                        distance("pasty-mesa:5", "pasty-mesa:8", 6),
                        distance("cielago-north:1", "cielago-north:3", 2),
                        distance("meridian:1", "cielago-south:3", 2),
                        distance("habbanya-sietch:17", "polar-sink", 18),
                        distance("false-wall-east:9", "polar-sink", 8)))
                .containsExactly(5, 5, 7, 6, 2, 6, 4, 1);
        assertThat(distance("arrakeen:10", "carthag:11", 11)).isNull();
    }

    @Test
    @Covers("BOARD-8")
    void theStormSeparatesSectorsOfOneTerritory() {
        assertThat(IntStream.rangeClosed(1, 18)
                        .filter(storm ->
                                BOARD.separated(Location.of("pasty-mesa:7"), Location.of("pasty-mesa:5"), storm)))
                .containsExactly(5, 6, 7);
        assertThat(IntStream.rangeClosed(1, 18)
                        .filter(storm ->
                                BOARD.separated(Location.of("cielago-west:1"), Location.of("cielago-west:18"), storm)))
                .containsExactly(1, 18);
    }

    @Test
    @Covers({"BOARD-9", "BOARD-10", "BOARD-11", "BOARD-12"})
    void printedFields() {
        assertThat(BOARD.lands())
                .allMatch(land -> land.sheltered()
                        == (land.terrain() != Land.Terrain.SAND
                                || land.territory().id().equals("imperial-basin")));
        var blows = TABLE.all(SpiceCard.ALL).stream()
                .filter(card -> card.at() != null)
                .toList();
        assertThat(blows)
                .hasSize(15)
                .allMatch(card -> BOARD.locations().contains(card.at())
                        && BOARD.land(card.at().territory()).terrain() == Land.Terrain.SAND);
        assertThat(blows.stream().mapToInt(SpiceCard::amount).sum()).isEqualTo(118);
        assertThat(ids(BOARD.lands().stream()
                        .filter(Land::city)
                        .map(Land::territory)
                        .toList()))
                .containsExactly("arrakeen", "carthag");
        assertThat(BOARD.lands().stream()
                        .filter(land -> land.income() > 0)
                        .map(land -> land.territory().id() + land.income()))
                .containsExactly("arrakeen2", "carthag2", "tueks-sietch1");
    }

    @Test
    @Covers({"BOARD-13", "FRE-4"})
    void theFremenRangeIgnoresWhatLiesOnTheWay() {
        var game = basic(FREMEN, GUILD).storm(15).at(Phases.SHIPMENT);
        var expected = BOARD.distances(Location.of("the-great-flat:15"), 2, any -> true, any -> true).keySet().stream()
                .filter(at -> at.sector() != 15)
                .map(Location::id)
                .toList();
        assertThat(within("the-great-flat:15", 2)).hasSize(15);
        assertThat(game.as(FREMEN).options("arrive", "to"))
                .containsExactlyInAnyOrderElementsOf(expected)
                .contains("sietch-tabr:14");
    }

    private static Land land(String id) {
        return BOARD.land(new Territory(id));
    }

    private static List<String> ids(List<Territory> territories) {
        return territories.stream().map(Territory::id).toList();
    }

    private static List<String> within(String from, int range) {
        var start = Location.of(from);
        return BOARD.distances(start, range, any -> true, any -> true).keySet().stream()
                .filter(at -> !at.isIn(start.territory()))
                .map(at -> at.territory().id())
                .distinct()
                .toList();
    }

    private static Integer distance(String from, String to, int storm) {
        return BOARD.distances(Location.of(from), 99, at -> at.sector() != storm, any -> true)
                .get(Location.of(to));
    }
}
