package org.sietch.bots;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.bots.Seated.CLASSIC;
import static org.sietch.bots.Seated.acts;
import static org.sietch.bots.Seated.types;
import static org.sietch.testkit.scenario.Factions.EMPEROR;
import static org.sietch.testkit.scenario.Factions.FREMEN;
import static org.sietch.testkit.scenario.Factions.GUILD;
import static org.sietch.testkit.scenario.Factions.HARKONNEN;
import static org.sietch.testkit.scenario.Factions.SISTERS;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sietch.api.board.Board;
import org.sietch.api.board.Location;
import org.sietch.api.forces.Forces;
import org.sietch.api.forces.Stack;
import org.sietch.api.turn.Victory;
import org.sietch.classic.faction.benegesserit.Prediction;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.testkit.scenario.Play;
import org.sietch.testkit.scenario.Scenario;

/** The upper levels block, strike and spend when it matters. */
class TimingTest {
    private static Play turnOf(String level, Play play, String faction) {
        while (play.passWindows().awaited().equals(List.of(faction))) acts(level, play, faction);
        return play;
    }

    /** The Harkonnen have had their turn, and hold three strongholds. */
    private static Play harkonnenAboutToWin(Scenario scenario) {
        return scenario.forces(HARKONNEN, 8, "carthag")
                .forces(HARKONNEN, 8, "arrakeen")
                .forces(HARKONNEN, 3, "sietch-tabr")
                .at("shipment")
                .as(HARKONNEN)
                .passes();
    }

    @ParameterizedTest
    @ValueSource(strings = {Seated.HARD_AT_BEST, "expert"})
    void itBlocksASideThatIsAboutToWin(String level) {
        Play play = turnOf(
                level,
                harkonnenAboutToWin(CLASSIC.basic(HARKONNEN, EMPEROR).forces(HARKONNEN, 1, "tueks-sietch")),
                EMPEROR);

        assertThat(play.table().query(Victory.STRONGHOLDS, new Seat(HARKONNEN))).isLessThan(4);
    }

    @ParameterizedTest
    @ValueSource(strings = {Seated.HARD_AT_BEST, "expert"})
    void onTheLastTurnOnlyTheHeirBlocks(String level) {
        Function<String, Integer> leftAfter = blocker -> {
            String other = blocker.equals(GUILD) ? EMPEROR : GUILD;
            Play play =
                    harkonnenAboutToWin(CLASSIC.basic(HARKONNEN, blocker, other).turn(10));
            return turnOf(level, play, blocker).table().query(Victory.STRONGHOLDS, new Seat(HARKONNEN));
        };

        assertThat(leftAfter.apply(GUILD)).isLessThan(3);
        assertThat(leftAfter.apply(EMPEROR)).isEqualTo(3);
    }

    /** One intruder in Habbanya Sietch is all that keeps the Fremen from their own victory. */
    @ParameterizedTest
    @ValueSource(strings = {Seated.HARD_AT_BEST, "expert"})
    void onTheLastTurnTheFremenClearTheirSietches(String level) {
        Function<String, Double> attack = intruded -> Seated.mind(
                        level,
                        CLASSIC.basic(FREMEN, EMPEROR, GUILD)
                                .turn(10)
                                .forces(EMPEROR, 1, "habbanya-sietch")
                                .forces(EMPEROR, 1, intruded)
                                .at("shipment"),
                        FREMEN)
                .shipmentWorth(Location.of("habbanya-sietch:17"), 8, 0);

        assertThat(attack.apply("arrakeen")).isGreaterThan(attack.apply("tueks-sietch") + 10);
    }

    @Test
    void theSistersLetTheVictoryThatTheyForetoldHappen() {
        IntFunction<Integer> leftIfForetoldFor = turn -> {
            Scenario scenario = CLASSIC.basic(HARKONNEN, SISTERS, EMPEROR).arrange(game -> {
                game.moveUnder(Prediction.factionCard(HARKONNEN), Prediction.UNUSED, Prediction.CHOSEN);
                game.moveUnder(Prediction.turnCard(turn), Prediction.UNUSED, Prediction.CHOSEN);
            });
            return turnOf(Seated.HARD_AT_BEST, harkonnenAboutToWin(scenario), SISTERS)
                    .table()
                    .query(Victory.STRONGHOLDS, new Seat(HARKONNEN));
        };

        assertThat(leftIfForetoldFor.apply(2)).isEqualTo(3);
        assertThat(leftIfForetoldFor.apply(5)).isLessThan(3);
    }

    /** Reaching for two more strongholds leaves all three thin, which only matters while someone can still attack. */
    @ParameterizedTest
    @ValueSource(strings = {Seated.HARD_AT_BEST, "expert"})
    void theSameThirdStrongholdIsWorthMoreOnceTheRivalsHaveShipped(String level) {
        Play first = reaching(CLASSIC.basic(HARKONNEN, EMPEROR, GUILD));
        Play last = reaching(CLASSIC.basic(EMPEROR, GUILD, HARKONNEN)).allPass().allPass();
        BiFunction<String, Play, Double> worth =
                (who, play) -> Seated.mind(who, play, HARKONNEN).shipmentWorth(Location.of("sietch-tabr:14"), 1, 1);

        assertThat(worth.apply(level, last)).isGreaterThan(worth.apply(level, first) + 10);
    }

    private static Play reaching(Scenario scenario) {
        return scenario.forces(HARKONNEN, 2, "carthag")
                .forces(HARKONNEN, 2, "arrakeen")
                .at("shipment");
    }

    @Test
    void theExpertLandsItsFremenOutsideAStrongholdAndWalksIn() {
        Supplier<Play> start = () -> CLASSIC.basic(FREMEN, EMPEROR, GUILD)
                .forces(FREMEN, 1, "sietch-tabr")
                .forces(EMPEROR, 1, "habbanya-sietch")
                .forces(GUILD, 1, "habbanya-sietch")
                .at("shipment");
        Function<String, Integer> inCities = level -> {
            Table table = turnOf(level, start.get(), FREMEN).table();
            return Stack.total(Forces.where(
                    table,
                    new Seat(FREMEN),
                    at -> Board.of(table).land(at.territory()).city()));
        };

        assertThat(inCities.apply("expert")).isPositive();
        assertThat(inCities.apply(Seated.HARD_AT_BEST)).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {Seated.HARD_AT_BEST, "expert"})
    void itSpendsAKaramaOnHalfPriceOnlyWhenThatBuysAWinningAttack(String level) {
        Function<Boolean, List<String>> choice = winning -> {
            Scenario scenario = CLASSIC.basic(GUILD, EMPEROR, HARKONNEN)
                    .forces(GUILD, 6, "sietch-tabr")
                    .forces(GUILD, 6, "habbanya-sietch")
                    .forces(EMPEROR, 1, "habbanya-sietch")
                    .forces(GUILD, 6, "tueks-sietch")
                    .forces(EMPEROR, 1, "tueks-sietch")
                    .spice(HARKONNEN, winning ? 6 : 0)
                    .hand(HARKONNEN, "karama")
                    .forces(HARKONNEN, 1, "carthag")
                    .forces(HARKONNEN, 1, "arrakeen");
            return types(level, scenario.at("shipment").allPass().allPass(), HARKONNEN);
        };

        assertThat(choice.apply(true)).containsExactly("half-price-shipment");
        assertThat(choice.apply(false)).doesNotContain("half-price-shipment");
    }
}
