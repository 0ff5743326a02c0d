package org.sietch.classic.phase;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.classic.Classic.advanced;
import static org.sietch.classic.Classic.basic;
import static org.sietch.classic.Classic.predicting;
import static org.sietch.testkit.scenario.Factions.ATREIDES;
import static org.sietch.testkit.scenario.Factions.EMPEROR;
import static org.sietch.testkit.scenario.Factions.FREMEN;
import static org.sietch.testkit.scenario.Factions.GUILD;
import static org.sietch.testkit.scenario.Factions.HARKONNEN;
import static org.sietch.testkit.scenario.Factions.SISTERS;

import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.sietch.api.turn.Phases;
import org.sietch.api.turn.Victory;
import org.sietch.classic.ClassicPlugin;
import org.sietch.kernel.plugin.Contents;
import org.sietch.kernel.plugin.Plugin;
import org.sietch.testkit.scenario.Covers;
import org.sietch.testkit.scenario.Play;
import org.sietch.testkit.scenario.Scenario;
import org.sietch.testkit.scenario.Scenarios;

class CollectionAndVictoryTest {
    @Test
    @Covers({"BASE-C52", "COLLECT-1", "COLLECT-2", "COLLECT-4", "FIELD-C8"})
    void forcesCollectFromTheirOwnSector() {
        Function<Scenario, Play> collect = scenario -> scenario.forces(HARKONNEN, 1, "tueks-sietch")
                .forces(HARKONNEN, 3, "cielago-south:2")
                .forces(HARKONNEN, 4, "cielago-south:3")
                .spiceAt("cielago-south:2", 12)
                .at(Phases.COLLECTION);
        var game = collect.apply(basic(HARKONNEN, GUILD).forces(HARKONNEN, 1, "carthag"));
        game.expect(HARKONNEN).spice(19);
        assertThat(game.spiceAt("cielago-south")).isEqualTo(3);
        collect.apply(basic(HARKONNEN, GUILD)).expect(HARKONNEN).spice(16);
        collect.apply(advanced(HARKONNEN, GUILD).forces(HARKONNEN, 1, "carthag"))
                .expect(HARKONNEN)
                .spice(22);
        collect.apply(advanced(HARKONNEN, GUILD)
                        .storm(10)
                        .forces(HARKONNEN, 1, "carthag")
                        .forces(HARKONNEN, 1, "arrakeen")
                        .forces(GUILD, 1, "arrakeen"))
                .expect(HARKONNEN)
                .spice(24);
    }

    @Test
    @Covers("COLLECT-3")
    void aSharedPileIsCollectedInStormOrder() {
        var game = basic(GUILD, EMPEROR, HARKONNEN)
                .allied(GUILD, EMPEROR)
                .forces(EMPEROR, 3, "red-chasm")
                .forces(GUILD, 3, "red-chasm")
                .spiceAt("red-chasm", 8)
                .at(Phases.COLLECTION)
                .expectPhaseOver();
        game.expect(GUILD).spice(16);
        game.expect(EMPEROR).spice(12);
    }

    @Test
    @Covers({"BASE-C53", "WIN-1", "WIN-2", "WIN-3", "WIN-4"})
    void threeStrongholdsWinAlone() {
        Supplier<Scenario> six = () -> holding(
                basic(ATREIDES, HARKONNEN, FREMEN, EMPEROR, GUILD, SISTERS),
                ATREIDES,
                "arrakeen",
                "carthag",
                "sietch-tabr");
        assertThat(six.get().at(Phases.COLLECTION).winners()).isEmpty();
        assertThat(winners(six.get())).containsExactly(ATREIDES);
        assertThat(winners(six.get().storm(14))).containsExactly(ATREIDES);
        assertThat(winners(six.get().allied(ATREIDES, GUILD))).isEmpty();
        assertThat(winners(six.get().storm(14).forces(FREMEN, 1, "sietch-tabr")))
                .isEmpty();
        assertThat(winners(holding(basic(ATREIDES, GUILD), ATREIDES, "arrakeen", "carthag", "sietch-tabr")))
                .isEmpty();
        assertThat(winners(holding(
                        basic(ATREIDES, GUILD), ATREIDES, "arrakeen", "carthag", "sietch-tabr", "tueks-sietch")))
                .containsExactly(ATREIDES);
    }

    @Test
    @Covers({"WIN-3", "ALLY-6"})
    void alliesNeedFourBetweenThem() {
        Supplier<Scenario> three = () -> holding(
                basic(ATREIDES, GUILD, EMPEROR).allied(ATREIDES, GUILD),
                ATREIDES,
                "arrakeen",
                "carthag",
                "sietch-tabr");
        assertThat(winners(three.get().forces(GUILD, 1, "carthag"))).isEmpty();
        assertThat(winners(three.get().forces(GUILD, 1, "tueks-sietch"))).containsExactly(ATREIDES, GUILD);
    }

    @Test
    @Covers("WIN-5")
    void ofTwoQualifyingSidesTheEarlierWins() {
        var bonus = new Plugin() {
            @Override
            public String name() {
                return "test-bonus";
            }

            @Override
            public void describe(Contents contents) {
                contents.module(
                        "bonus",
                        rules -> rules.rule("bonus").modify(Victory.STRONGHOLDS, (table, seat, count) -> count + 2));
            }
        };
        var scenario =
                Scenarios.of(new ClassicPlugin(), bonus).withModule("bonus").basic(HARKONNEN, GUILD, EMPEROR);
        assertThat(winners(holding(holding(scenario, EMPEROR, "arrakeen", "carthag"), GUILD, "tueks-sietch")))
                .containsExactly(GUILD);
    }

    @Test
    @Covers({"BASE-C54", "BG-3", "BG-4", "WIN-8"})
    void aTruePredictionStealsTheWin() {
        Function<Scenario, Scenario> four = scenario -> holding(
                scenario.arrange(predicting(HARKONNEN, 5)),
                HARKONNEN,
                "arrakeen",
                "carthag",
                "sietch-tabr",
                "tueks-sietch");
        assertThat(winners(four.apply(basic(HARKONNEN, EMPEROR, SISTERS)
                        .allied(HARKONNEN, EMPEROR)
                        .turn(5))))
                .containsExactly(SISTERS);
        assertThat(winners(four.apply(basic(HARKONNEN, EMPEROR, SISTERS)
                        .allied(HARKONNEN, EMPEROR)
                        .turn(6))))
                .containsExactly(HARKONNEN, EMPEROR);
        assertThat(winners(four.apply(basic(HARKONNEN, EMPEROR, SISTERS)
                        .allied(HARKONNEN, SISTERS)
                        .turn(5))))
                .containsExactly(SISTERS);
        assertThat(winners(four.apply(basic(HARKONNEN, EMPEROR, SISTERS)
                        .allied(HARKONNEN, SISTERS)
                        .turn(6))))
                .containsExactly(HARKONNEN, SISTERS);
        assertThat(winners(holding(
                        basic(HARKONNEN, SISTERS).turn(10).arrange(predicting(HARKONNEN, 10)), HARKONNEN, "carthag")))
                .containsExactly(SISTERS);
    }

    @Test
    @Covers({"BASE-C55", "WIN-6", "WIN-8", "FRE-11", "GUILD-8", "BG-3"})
    void afterTheLastTurnTheFremenOrTheGuildWin() {
        Supplier<Scenario> last = () -> basic(FREMEN, GUILD, ATREIDES, SISTERS, EMPEROR)
                .turn(10)
                .allied(FREMEN, ATREIDES)
                .allied(GUILD, EMPEROR)
                .arrange(predicting(FREMEN, 10))
                .forces(FREMEN, 1, "sietch-tabr")
                .hand(SISTERS, "karama");
        assertThat(winners(last.get().forces(GUILD, 1, "tueks-sietch"))).containsExactly(FREMEN, ATREIDES);
        assertThat(winners(last.get().forces(ATREIDES, 1, "habbanya-sietch"))).containsExactly(GUILD, EMPEROR);
        assertThat(winners(last.get().forces(EMPEROR, 1, "tueks-sietch"))).containsExactly(GUILD, EMPEROR);
        assertThat(winners(last.get().turn(9))).isEmpty();
        assertThat(winners(holding(basic(FREMEN, EMPEROR).turn(10), EMPEROR, "sietch-tabr")))
                .containsExactly(FREMEN);
    }

    @Test
    @Covers({"WIN-6", "WIN-7"})
    void otherwiseTheMostStrongholdsWin() {
        Supplier<Scenario> last = () -> basic(ATREIDES, HARKONNEN, EMPEROR).turn(10);
        assertThat(winners(last.get())).containsExactly(ATREIDES, HARKONNEN, EMPEROR);
        assertThat(winners(holding(last.get(), EMPEROR, "carthag"))).containsExactly(EMPEROR);
        assertThat(winners(holding(
                        last.get()
                                .allied(ATREIDES, HARKONNEN)
                                .forces(ATREIDES, 1, "arrakeen")
                                .forces(HARKONNEN, 1, "tueks-sietch"),
                        EMPEROR,
                        "carthag")))
                .containsExactly(ATREIDES, HARKONNEN);
    }

    private static Scenario holding(Scenario scenario, String faction, String... strongholds) {
        Stream.of(strongholds).forEach(stronghold -> scenario.forces(faction, 1, stronghold));
        return scenario;
    }

    private static List<String> winners(Scenario scenario) {
        return scenario.at(Phases.MENTAT).winners();
    }
}
