package org.sietch.classic.phase;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.classic.Classic.basic;
import static org.sietch.classic.Classic.idleUntil;
import static org.sietch.classic.Classic.nexus;
import static org.sietch.testkit.scenario.Factions.ATREIDES;
import static org.sietch.testkit.scenario.Factions.EMPEROR;
import static org.sietch.testkit.scenario.Factions.GUILD;
import static org.sietch.testkit.scenario.Factions.HARKONNEN;

import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.sietch.api.board.Location;
import org.sietch.api.board.Territory;
import org.sietch.api.forces.Entry;
import org.sietch.api.forces.Forces;
import org.sietch.api.turn.Phases;
import org.sietch.kernel.Seat;
import org.sietch.testkit.scenario.Actor;
import org.sietch.testkit.scenario.Covers;
import org.sietch.testkit.scenario.Scenario;

class MovementTest {
    @Test
    @Covers({"MOVE-1", "MOVE-2", "MOVE-6"})
    void aMoveEntersOneTerritoryFromAnySectors() {
        var game = basic(EMPEROR, GUILD)
                .forces(EMPEROR, 2, "pasty-mesa:5")
                .forces(EMPEROR, 3, "pasty-mesa:8")
                .at(Phases.SHIPMENT);
        game.as(EMPEROR).isRefused("move", "to", "harg-pass:4");
        game.fork()
                .as(EMPEROR)
                .sends("move", "to", "pasty-mesa:8", "forces", 2)
                .expect(EMPEROR)
                .forces(5, "pasty-mesa:8");
        game.as(EMPEROR)
                .moves(5, "pasty-mesa", "tueks-sietch")
                .expect(EMPEROR)
                .forces(5, "tueks-sietch")
                .spice(10);
    }

    @Test
    @Covers({"MOVE-4", "MOVE-6", "STORM-12"})
    void eachStackNeedsItsOwnPath() {
        var game = basic(EMPEROR, GUILD)
                .storm(6)
                .forces(EMPEROR, 2, "pasty-mesa:5")
                .forces(EMPEROR, 3, "pasty-mesa:8")
                .at(Phases.SHIPMENT);
        assertThat(game.as(EMPEROR).options("move", "forces", "to", "tueks-sietch"))
                .containsExactly("emperor-forces@pasty-mesa:5");
        game.as(EMPEROR).isRefused("move", "to", "pasty-mesa:8");
        game.as(EMPEROR).isRefused("move", "to", "pasty-mesa:6");
    }

    @Test
    @Covers({"BASE-C30", "MOVE-3", "MOVE-4"})
    void ornithoptersFlyThreeUnlessTheStormIsInTheWay() {
        IntFunction<Actor> withStorm = sector -> basic(HARKONNEN, GUILD)
                .storm(sector)
                .forces(HARKONNEN, 6, "carthag")
                .at(Phases.SHIPMENT)
                .as(HARKONNEN);
        withStorm.apply(3).moves(6, "carthag", "sietch-tabr").expect(HARKONNEN).forces(6, "sietch-tabr");
        IntStream.rangeClosed(11, 14)
                .forEach(sector -> withStorm.apply(sector).isRefused("move", "to", "sietch-tabr:14"));
    }

    @Test
    @Covers({"MOVE-3", "MOVE-5", "MOVE-7", "ALLY-6"})
    void anyOwnCityGivesOrnithoptersAndThePolarSinkCountsAsOne() {
        Supplier<Scenario> start = () -> basic(EMPEROR, GUILD, HARKONNEN)
                .storm(10)
                .forces(EMPEROR, 1, "harg-pass:4")
                .forces(GUILD, 5, "polar-sink")
                .forces(GUILD, 1, "arrakeen");
        var reach = start.get()
                .forces(EMPEROR, 1, "arrakeen")
                .at(Phases.SHIPMENT)
                .as(EMPEROR)
                .options("move", "to", "from", "harg-pass");
        assertThat(reach).contains("carthag:11").doesNotContain("sietch-tabr:14");
        start.get()
                .allied(EMPEROR, HARKONNEN)
                .forces(HARKONNEN, 1, "carthag")
                .at(Phases.SHIPMENT)
                .as(EMPEROR)
                .isRefused("move", "to", "arsunt:11");
    }

    @Test
    @Covers({"MOVE-5", "BASE-C29"})
    void aFullStrongholdCannotBeEnteredOrCrossed() {
        Function<Scenario, List<String>> reach = scenario -> scenario.storm(4)
                .forces(EMPEROR, 1, "carthag")
                .forces(EMPEROR, 1, "false-wall-south:5")
                .forces(GUILD, 1, "tueks-sietch")
                .at(Phases.SHIPMENT)
                .as(EMPEROR)
                .options("move", "to", "from", "false-wall-south");
        assertThat(reach.apply(basic(EMPEROR, GUILD, HARKONNEN))).contains("tueks-sietch:5");
        assertThat(reach.apply(basic(EMPEROR, GUILD, HARKONNEN).forces(HARKONNEN, 1, "tueks-sietch")))
                .doesNotContain("tueks-sietch:5");

        // On the printed map no stronghold is a short cut, so the ban on crossing shows only in the query.
        var table = basic(EMPEROR, GUILD, HARKONNEN)
                .forces(GUILD, 1, "carthag")
                .forces(HARKONNEN, 1, "carthag")
                .at(Phases.SHIPMENT)
                .table();
        assertThat(table.query(
                        Forces.OBSTACLE,
                        new Entry(
                                new Seat(EMPEROR),
                                Location.of("carthag:11"),
                                Entry.Manner.CROSS,
                                new Territory("arsunt"))))
                .isPresent();
    }

    @Test
    @Covers({"BASE-C31", "CARD-19", "CARD-20", "CARD-4"})
    void hajrGivesASecondMoveWithItsOwnRange() {
        var game = basic(ATREIDES, GUILD)
                .forces(ATREIDES, 4, "arrakeen")
                .hand(ATREIDES, "hajr")
                .hand(GUILD, "karama")
                .at(Phases.SHIPMENT)
                .passWindows();
        game.as(ATREIDES)
                .moves(4, "arrakeen", "pasty-mesa:8")
                .as(ATREIDES)
                .sends("hajr")
                .as(ATREIDES)
                .isRefused("ship");
        game.as(ATREIDES).isRefused("move", "to", "harg-pass:4");
        game.as(ATREIDES)
                .moves(4, "pasty-mesa", "tueks-sietch")
                .expect(ATREIDES)
                .forces(4, "tueks-sietch")
                .hand();
        game.as(ATREIDES).isRefused("move");
    }

    @Test
    @Covers("ALLY-7")
    void aMoveMayCrossAnAllyButNotEndThere() {
        var game = basic(EMPEROR, GUILD, HARKONNEN)
                .allied(EMPEROR, GUILD)
                .forces(EMPEROR, 1, "arrakeen")
                .forces(GUILD, 1, "imperial-basin:10")
                .forces(GUILD, 1, "polar-sink")
                .at(Phases.SHIPMENT);
        assertThat(game.as(EMPEROR).isRefused("move", "to", "imperial-basin:9")).contains("ALLY-7");
        game.as(EMPEROR)
                .moves(1, "arrakeen", "polar-sink")
                .finishPhase()
                .expect(EMPEROR)
                .forces(1, "polar-sink");
    }

    @Test
    @Covers({"BASE-C11", "ALLY-8"})
    void whatIsShippedToAnAllyMustLeave() {
        var game = basic(EMPEROR, HARKONNEN, GUILD)
                .storm(3)
                .allied(EMPEROR, HARKONNEN)
                .forces(HARKONNEN, 2, "carthag")
                .at(Phases.SHIPMENT);
        assertThat(game.as(EMPEROR).draft("ship", "to", "carthag")).contains("ALLY-8");
        game.as(EMPEROR).ships(5, "carthag").as(EMPEROR).moves(4, "carthag", "sietch-tabr");
        assertThat(game.as(EMPEROR).draft("done")).contains("ALLY-8");
        game.allPass()
                .expect(EMPEROR)
                .spice(5)
                .forces(4, "sietch-tabr")
                .forces(0, "carthag")
                .tanks(1);
    }

    @Test
    @Covers({"BASE-C10", "ALLY-6", "ALLY-9"})
    void newAlliesHaveUntilTheNextTurnToPart() {
        var game = nexus(basic(ATREIDES, EMPEROR, GUILD)
                .turn(3)
                .storm(17)
                .forces(ATREIDES, 3, "pasty-mesa:5")
                .forces(EMPEROR, 4, "pasty-mesa:7")
                .spiceDeck("red-chasm"));
        game.as(ATREIDES).sends("offer-alliance", "target", EMPEROR).as(EMPEROR).sends("accept-alliance");
        idleUntil(game, 4, Phases.SHIPMENT)
                .as(ATREIDES)
                .passes()
                .expect(EMPEROR)
                .tanks(0);
        game.as(EMPEROR).passes().expect(EMPEROR).tanks(4);
        game.expect(ATREIDES).forces(3, "pasty-mesa");
    }
}
