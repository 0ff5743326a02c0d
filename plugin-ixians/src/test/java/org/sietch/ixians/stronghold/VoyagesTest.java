package org.sietch.ixians.stronghold;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.ixians.IxianGames.HMS;
import static org.sietch.ixians.IxianGames.PLAIN;
import static org.sietch.ixians.IxianGames.WORLDS;
import static org.sietch.ixians.IxianGames.anchor;
import static org.sietch.ixians.IxianGames.anchoredAt;
import static org.sietch.testkit.scenario.Factions.EMPEROR;
import static org.sietch.testkit.scenario.Factions.GUILD;
import static org.sietch.testkit.scenario.Factions.IXIANS;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.sietch.api.board.Board;
import org.sietch.api.board.Location;
import org.sietch.api.turn.Phases;
import org.sietch.testkit.scenario.Covers;
import org.sietch.testkit.scenario.Play;
import org.sietch.testkit.scenario.Scenario;

class VoyagesTest {
    private static final String MOVE = "move-stronghold";

    @Test
    @Covers({"IXT-C10", "IX-25", "IX-28", "IX-29", "IX-38"})
    void itTakesSpiceFromEverySectorOfItsRoute() {
        var game = onTheFlat(PLAIN.basic(IXIANS, GUILD))
                .turn(3)
                .hand(GUILD, "karama")
                .forces(GUILD, 1, HMS)
                .at(Phases.STORM)
                .expectAwaited(IXIANS);
        game.fork().as(IXIANS).passes().expect(IXIANS).spice(10);
        game.fork()
                .as(IXIANS)
                .sends(MOVE, "to", "funeral-plain", "spice-left", Map.of("funeral-plain:15", 5))
                .allPass()
                .expect(IXIANS)
                .spice(17);
        game.as(IXIANS).sends(MOVE, "to", "funeral-plain");

        var stopped = game.fork().as(GUILD).cancels("ixians.move-stronghold").expectAwaited(IXIANS, GUILD);
        stopped.expect(IXIANS).spice(10);
        assertThat(anchor(stopped)).isEqualTo("the-great-flat:15");
        game.allPass().expect(IXIANS).spice(22).forces(3, HMS);
        game.expect(GUILD).forces(1, HMS);
        assertThat(List.of(game.spiceAt("the-great-flat"), game.spiceAt("funeral-plain")))
                .containsExactly(4, 0);
        assertThat(anchor(game)).isEqualTo("funeral-plain:15");
    }

    @Test
    @Covers({"IX-25", "IX-26", "IX-28"})
    void itGoesThreeTerritoriesAndEndsOutsideStrongholds() {
        var game = from("polar-sink")
                .forces(GUILD, 5, "arsunt:11")
                .spiceAt("hagga-basin:13", 6)
                .at(Phases.STORM);

        assertThat(game.as(IXIANS).options(MOVE, "to"))
                .contains("pasty-mesa:5", "funeral-plain:15")
                .doesNotContain("red-chasm:7", "polar-sink", "carthag:11", HMS);
        game.as(IXIANS).sends(MOVE, "to", "arsunt:11").expect(IXIANS).spice(12);
    }

    @Test
    @Covers("IX-26")
    void aRouteMayCrossAStronghold() {
        var game = from("habbanya-ridge-flat:18").at(Phases.STORM);
        assertThat(game.as(IXIANS).options(MOVE, "to"))
                .contains("habbanya-ridge-flat:17")
                .doesNotContain("habbanya-ridge-flat:18");

        Map<Location, List<Course>> courses =
                Course.all(from("imperial-basin:11").at(Phases.STORM).table(), 3);
        assertThat(courses.keySet())
                .noneMatch(end -> Board.of(game.table()).land(end.territory()).walled());
        assertThat(
                        Course.all(
                                        from("imperial-basin:11")
                                                .spiceAt("carthag", 2)
                                                .at(Phases.STORM)
                                                .table(),
                                        2)
                                .values()
                                .stream()
                                .flatMap(List::stream))
                .anyMatch(course -> course.sectors().contains(Location.of("carthag:11")));
    }

    @Test
    @Covers("IX-27")
    void theStormBarsTheWay() {
        assertThat(from("red-chasm:7").storm(7).at(Phases.STORM).as(IXIANS).actions())
                .doesNotContain(MOVE);
        assertThat(from("south-mesa:4").storm(6).at(Phases.STORM).as(IXIANS).options(MOVE, "to"))
                .contains("pasty-mesa:5")
                .doesNotContain("pasty-mesa:6", "red-chasm:7");
    }

    @Test
    @Covers({"IX-37", "FIELD-C28"})
    void theSpecialKaramaMovesItTwoTerritoriesBesideShipmentAndMove() {
        Function<Scenario, Play> turn = start -> onTheFlat(start)
                .hand(IXIANS, "karama", "karama")
                .forces(IXIANS, 2, "polar-sink")
                .at(Phases.SHIPMENT);
        assertThat(turn.apply(PLAIN.basic(IXIANS, EMPEROR)).as(IXIANS).actions())
                .doesNotContain("drive-stronghold");
        assertThat(turn.apply(PLAIN.advanced(EMPEROR, IXIANS)).as(IXIANS).actions())
                .doesNotContain("drive-stronghold");
        var game = turn.apply(PLAIN.advanced(IXIANS, EMPEROR).hand(EMPEROR, "kulon"));
        assertThat(game.as(IXIANS).options("drive-stronghold", "to"))
                .contains("polar-sink")
                .doesNotContain("arsunt:11");
        assertThat(game.fork()
                        .as(IXIANS)
                        .sends("drive-stronghold", "to", "polar-sink")
                        .as(IXIANS)
                        .actions())
                .contains("ship", "move")
                .doesNotContain("drive-stronghold");

        game.as(IXIANS).ships(1, HMS).as(IXIANS).moves(2, "polar-sink", "arsunt:11");
        game.as(IXIANS)
                .sends("drive-stronghold", "to", "funeral-plain")
                .expectAwaited(IXIANS)
                .expect(IXIANS)
                .spice(23)
                .hand("karama");
    }

    @Test
    @Covers("WORLD-28")
    void aLowIxGroundsIt() {
        IntFunction<Scenario> withReserves = count -> onTheFlat(WORLDS.advanced(IXIANS, EMPEROR))
                .hand(IXIANS, "karama")
                .tanks(IXIANS, 12)
                .elitesInTanks(IXIANS, 5 - count);

        assertThat(withReserves.apply(5).at(Phases.STORM).as(IXIANS).actions()).contains(MOVE);
        assertThat(withReserves.apply(4).at(Phases.STORM).as(IXIANS).actions()).doesNotContain(MOVE);
        assertThat(withReserves.apply(4).at(Phases.SHIPMENT).as(IXIANS).actions())
                .doesNotContain("drive-stronghold");
    }

    private static Scenario from(String anchor) {
        return PLAIN.basic(IXIANS, GUILD).arrange(anchoredAt(anchor)).forces(IXIANS, 1, HMS);
    }

    private static Scenario onTheFlat(Scenario scenario) {
        return scenario.storm(5)
                .arrange(anchoredAt("the-great-flat:15"))
                .elites(IXIANS, 2, HMS)
                .forces(IXIANS, 1, HMS)
                .spiceAt("the-great-flat", 10)
                .spiceAt("funeral-plain:15", 6);
    }
}
