package org.sietch.moritani;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.moritani.Games.DUKE;
import static org.sietch.moritani.Games.MOBILE;
import static org.sietch.moritani.Games.NEXUS;
import static org.sietch.moritani.Games.WORLDS;
import static org.sietch.moritani.Games.anchored;
import static org.sietch.moritani.Games.basic;
import static org.sietch.moritani.Games.duke;
import static org.sietch.moritani.Games.dukeIsWith;
import static org.sietch.testkit.scenario.Factions.ECAZ;
import static org.sietch.testkit.scenario.Factions.EMPEROR;
import static org.sietch.testkit.scenario.Factions.GUILD;
import static org.sietch.testkit.scenario.Factions.HARKONNEN;
import static org.sietch.testkit.scenario.Factions.IXIANS;
import static org.sietch.testkit.scenario.Factions.MORITANI;

import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.sietch.api.turn.Phases;
import org.sietch.testkit.scenario.Covers;
import org.sietch.testkit.scenario.Scenario;

class DukeTest {
    @Test
    @Covers({"MOR-28", "MOR-29", "ECAZ-47", "ECM-C25"})
    void twoStrongholdBattlesWithoutEcazTakeHimForOneOfThem() {
        Supplier<Scenario> start = () -> facing(
                facing(basic(MORITANI, ECAZ, EMPEROR, GUILD).arrange(duke(ECAZ)), EMPEROR, "arrakeen"),
                ECAZ,
                "carthag");
        assertThat(after(start.get())).isEqualTo(ECAZ);

        var game =
                facing(start.get(), GUILD, "tueks-sietch").at(Phases.SHIPMENT).idleUntil(2, Phases.BATTLE);
        game.as(MORITANI)
                .sends("choose-battle", "territory", "arrakeen")
                .as(MORITANI)
                .plans(0, DUKE)
                .as(EMPEROR)
                .plans(0, "caid")
                .allPass();
        assertThat(dukeIsWith(game)).isEqualTo("aside");
    }

    @Test
    @Covers({"MOR-28", "MOR-29", "FIELD-C30"})
    void onlyBattlesThatAreDueInStrongholdsCount() {
        Supplier<Scenario> one = () -> facing(basic(MORITANI, ECAZ, EMPEROR, HARKONNEN), HARKONNEN, "carthag");
        assertThat(after(facing(one.get(), EMPEROR, "arrakeen"))).isEqualTo(MORITANI);
        assertThat(after(
                        facing(facing(basic(MORITANI, IXIANS).arrange(anchored()), IXIANS, MOBILE), IXIANS, "carthag")))
                .isEqualTo(MORITANI);

        assertThat(Stream.of(
                                facing(one.get(), ECAZ, "arrakeen"),
                                facing(one.get(), EMPEROR, "red-chasm"),
                                facing(one.get(), EMPEROR, "arrakeen").storm(10),
                                facing(one.get(), EMPEROR, "arrakeen").allied(MORITANI, EMPEROR),
                                facing(one.get(), EMPEROR, "arrakeen")
                                        .allied(MORITANI, ECAZ)
                                        .forces(ECAZ, 1, "arrakeen"))
                        .map(DukeTest::after))
                .containsOnly("aside");
        assertThat(after(facing(one.get(), EMPEROR, "arrakeen").dead(DUKE))).isEqualTo("tanks");
    }

    @Test
    @Covers({"MOR-28", "MOR-38", "ECAZ-48"})
    void theyClaimHimWithoutEcazSeatedUnlessAKaramaStopsIt() {
        var game = twoBattles(basic(MORITANI, EMPEROR))
                .hand(EMPEROR, "karama")
                .at(Phases.SHIPMENT)
                .allPass()
                .allPass();
        assertThat(dukeIsWith(game.fork().as(EMPEROR).cancels("moritani.duke"))).isEqualTo("aside");
        game.allow("moritani.duke").nextPhase();
        for (String stronghold : List.of("arrakeen", "carthag")) {
            assertThat(dukeIsWith(game)).isEqualTo(MORITANI);
            game.as(MORITANI)
                    .sends("choose-battle", "territory", stronghold)
                    .passWindows()
                    .as(MORITANI)
                    .plans(0, stronghold.equals("carthag") ? "lupino-ord" : "hiih-resser")
                    .as(EMPEROR)
                    .plans(0, stronghold.equals("carthag") ? "caid" : "burseg")
                    .passWindows()
                    .allPass();
        }
        assertThat(dukeIsWith(game.idleUntil(3, Phases.STORM))).isEqualTo("aside");
    }

    @Test
    @Covers({"NCARD-38", "WORLD-46"})
    void theyCannotTakeHimFromTheCunningOrFromTheOccupier() {
        var game = twoBattles(NEXUS.basic(MORITANI, EMPEROR, ECAZ))
                .nexusCard(ECAZ, ECAZ)
                .arrange(duke(MORITANI))
                .at(Phases.SHIPMENT)
                .as(ECAZ)
                .sends("call-duke");
        assertThat(dukeIsWith(game.finishPhase())).isEqualTo(ECAZ);

        game = twoBattles(WORLDS.basic(MORITANI, EMPEROR, ECAZ))
                .tanks(ECAZ, 20)
                .occupier(EMPEROR, ECAZ)
                .at(Phases.SHIPMENT)
                .finishPhase();
        assertThat(dukeIsWith(game)).isEqualTo(EMPEROR);
    }

    private static Scenario twoBattles(Scenario start) {
        return facing(facing(start, EMPEROR, "arrakeen"), EMPEROR, "carthag");
    }

    private static Scenario facing(Scenario start, String foe, String territory) {
        return start.forces(MORITANI, 1, territory).forces(foe, 1, territory);
    }

    private static String after(Scenario start) {
        return dukeIsWith(start.at(Phases.SHIPMENT).finishPhase());
    }
}
