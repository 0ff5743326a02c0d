package org.sietch.classic.phase;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.classic.Classic.advanced;
import static org.sietch.classic.Classic.advisorsIn;
import static org.sietch.classic.Classic.basic;
import static org.sietch.classic.Classic.dial;
import static org.sietch.classic.Classic.fight;
import static org.sietch.classic.Classic.idleUntil;
import static org.sietch.classic.Classic.order;
import static org.sietch.testkit.scenario.Factions.ATREIDES;
import static org.sietch.testkit.scenario.Factions.EMPEROR;
import static org.sietch.testkit.scenario.Factions.GUILD;
import static org.sietch.testkit.scenario.Factions.HARKONNEN;
import static org.sietch.testkit.scenario.Factions.SISTERS;

import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.sietch.api.board.Territory;
import org.sietch.api.cards.Cards;
import org.sietch.api.desert.Storm;
import org.sietch.api.turn.Phases;
import org.sietch.api.turn.Victory;
import org.sietch.kernel.Seat;
import org.sietch.testkit.scenario.Covers;

class StormTest {
    @Test
    @Covers({"BASE-C3", "STORM-1", "STORM-2", "STORM-13"})
    void theFirstStormIsDialedByTheOuterCircles() {
        var game = basic(GUILD, EMPEROR, HARKONNEN)
                .circle(EMPEROR, 8)
                .circle(HARKONNEN, 14)
                .turn(1)
                .hand(GUILD, "weather-control")
                .at(Phases.STORM)
                .expectAwaited(GUILD, HARKONNEN);
        game.as(GUILD).isRefused("dial-storm", "sectors", 21);

        var far = dial(game.fork(), 20, 13).expectPhaseOver();
        assertThat(Storm.sector(far.table())).isEqualTo(16);
        assertThat(order(far)).containsExactly(GUILD, EMPEROR, HARKONNEN);
        assertThat(order(dial(game, 3, 4))).containsExactly(HARKONNEN, GUILD, EMPEROR);
    }

    @Test
    @Covers({"STORM-2", "SECRET-2"})
    void aDialIsSecretUntilBothAreIn() {
        IntFunction<List<String>> seen = sectors -> basic(GUILD, EMPEROR)
                .turn(1)
                .at(Phases.STORM)
                .as(GUILD)
                .sends("dial-storm", "sectors", sectors)
                .received(EMPEROR);
        assertThat(seen.apply(0)).isEqualTo(seen.apply(20));
    }

    @Test
    @Covers("STORM-3")
    void theFirstStormHitsOnlyWhereItLands() {
        var game = basic(GUILD, EMPEROR)
                .turn(1)
                .forces(GUILD, 2, "the-minor-erg:6")
                .forces(GUILD, 3, "red-chasm")
                .at(Phases.STORM);
        dial(game, 6, 0).expect(GUILD).forces(2, "the-minor-erg").tanks(3);
    }

    @Test
    @Covers({"STORM-4", "STORM-6"})
    void theLastTwoToFightDialOneToThree() {
        var game = fight(advanced(ATREIDES, GUILD, EMPEROR, HARKONNEN)
                .forces(GUILD, 1, "carthag")
                .forces(EMPEROR, 1, "carthag"));
        game.as(GUILD).plans(0, "guild-rep").as(EMPEROR).plans(0, "caid");
        idleUntil(game, 3, Phases.STORM).expectAwaited(GUILD, EMPEROR);
        game.as(GUILD).isRefused("dial-storm", "sectors", 0);
        game.as(GUILD).isRefused("dial-storm", "sectors", 4);
        idleUntil(game, 4, Phases.STORM).expectAwaited(GUILD, EMPEROR);
    }

    @Test
    @Covers({"BASE-C4", "STORM-8", "STORM-9", "STORM-10", "STORM-11"})
    void theStormSweepsSandAndSpice() {
        var game = basic(HARKONNEN, EMPEROR)
                .storm(4)
                .forces(HARKONNEN, 3, "the-minor-erg:7")
                .forces(HARKONNEN, 2, "the-minor-erg:8")
                .forces(HARKONNEN, 1, "south-mesa:4")
                .forces(EMPEROR, 4, "pasty-mesa:6")
                .forces(EMPEROR, 1, "tueks-sietch")
                .forces(EMPEROR, 2, "south-mesa:5")
                .spiceAt("red-chasm", 8)
                .spiceAt("the-minor-erg:8", 8)
                .at(Phases.STORM);
        dial(game, 1, 2).expect(HARKONNEN).tanks(3).forces(2, "the-minor-erg").forces(1, "south-mesa");
        game.expect(EMPEROR).tanks(2).forces(4, "pasty-mesa").forces(1, "tueks-sietch");
        assertThat(List.of(Storm.sector(game.table()), game.spiceAt("red-chasm"), game.spiceAt("the-minor-erg")))
                .containsExactly(7, 0, 8);
    }

    @Test
    @Covers({"BASE-C5", "STORM-7", "CARD-3", "CARD-13", "CARD-16", "CARD-18"})
    void atomicsAndWeatherControlInOneTurn() {
        var game = basic(HARKONNEN, ATREIDES, EMPEROR)
                .turn(3)
                .storm(8)
                .hand(HARKONNEN, "family-atomics")
                .hand(ATREIDES, "weather-control")
                .forces(HARKONNEN, 1, "shield-wall:9")
                .forces(ATREIDES, 10, "arrakeen")
                .forces(EMPEROR, 2, "imperial-basin:9")
                .at(Phases.STORM);
        dial(game, 1, 1).expectWindow(Phases.STORM, HARKONNEN, ATREIDES);
        game.fork()
                .as(ATREIDES)
                .sends("weather-control", "sectors", 2)
                .as(HARKONNEN)
                .sends("family-atomics")
                .expect(ATREIDES)
                .tanks(10);
        game.fork().allPass().expect(EMPEROR).tanks(0);

        game.as(HARKONNEN).sends("family-atomics").as(ATREIDES).isRefused("weather-control", "sectors", 11);
        game.as(ATREIDES).sends("weather-control", "sectors", 1).expectPhaseOver();
        game.expect(HARKONNEN).tanks(1);
        game.expect(EMPEROR).tanks(2);
        game.expect(ATREIDES).tanks(0);
        assertThat(game.faces(Cards.DISCARD)).containsExactly("weather-control");
        assertThat(game.faces(Cards.REMOVED)).containsExactly("family-atomics");
    }

    @Test
    @Covers("STORM-8")
    void aStormThatStaysHitsNothing() {
        var game = basic(GUILD, EMPEROR)
                .storm(7)
                .forces(EMPEROR, 2, "red-chasm")
                .hand(GUILD, "weather-control")
                .at(Phases.STORM);
        dial(game, 1, 1)
                .as(GUILD)
                .sends("weather-control", "sectors", 0)
                .expectPhaseOver()
                .expect(EMPEROR)
                .tanks(0);
    }

    @Test
    @Covers({"CARD-14", "CARD-15"})
    void atomicsNeedAFighterWithAWayToTheWall() {
        BiPredicate<String, Integer> mayPlay = (at, storm) -> dial(
                        basic(GUILD, EMPEROR)
                                .storm(storm)
                                .forces(GUILD, 1, at)
                                .hand(GUILD, "family-atomics")
                                .at(Phases.STORM),
                        1,
                        1)
                .as(GUILD)
                .actions()
                .contains("family-atomics");
        assertThat(List.of(
                        mayPlay.test("pasty-mesa:5", 1),
                        mayPlay.test("pasty-mesa:5", 5),
                        mayPlay.test("imperial-basin:9", 9)))
                .containsOnly(true);
        assertThat(List.of(mayPlay.test("pasty-mesa:5", 6), mayPlay.test("arrakeen", 1)))
                .containsOnly(false);

        var game = advanced(SISTERS, EMPEROR)
                .forces(SISTERS, 1, "shield-wall:8")
                .forces(EMPEROR, 1, "shield-wall:8")
                .arrange(advisorsIn("shield-wall"))
                .hand(SISTERS, "family-atomics")
                .at(Phases.STORM);
        dial(game, 1, 1).as(SISTERS).isRefused("family-atomics");
    }

    @Test
    @Covers("CARD-17")
    void theBrokenWallStillSheltersAndTheCitiesStayStrongholds() {
        var game = basic(GUILD, EMPEROR)
                .storm(1)
                .forces(GUILD, 1, "pasty-mesa:8")
                .forces(GUILD, 1, "arrakeen")
                .hand(GUILD, "family-atomics")
                .at(Phases.STORM);
        dial(game, 1, 1).as(GUILD).sends("family-atomics");
        assertThat(game.table().query(Storm.SHELTERED, new Territory("shield-wall")))
                .isTrue();
        assertThat(game.table().query(Victory.STRONGHOLDS, new Seat(GUILD))).isEqualTo(1);
        idleUntil(game, 2, Phases.SHIPMENT)
                .as(EMPEROR)
                .ships(1, "shield-wall:8")
                .expect(EMPEROR)
                .forces(1, "shield-wall");
    }
}
