package org.sietch.ecaz;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.ecaz.Games.NEXUS;
import static org.sietch.ecaz.Games.advanced;
import static org.sietch.ecaz.Games.basic;
import static org.sietch.testkit.scenario.Factions.ATREIDES;
import static org.sietch.testkit.scenario.Factions.ECAZ;
import static org.sietch.testkit.scenario.Factions.EMPEROR;
import static org.sietch.testkit.scenario.Factions.FREMEN;
import static org.sietch.testkit.scenario.Factions.GUILD;
import static org.sietch.testkit.scenario.Factions.HARKONNEN;
import static org.sietch.testkit.scenario.Factions.SISTERS;

import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.sietch.api.board.Territory;
import org.sietch.api.forces.Forces;
import org.sietch.api.turn.Alliances;
import org.sietch.api.turn.Phases;
import org.sietch.api.turn.Victory;
import org.sietch.classic.faction.benegesserit.Advisors;
import org.sietch.testkit.scenario.Covers;
import org.sietch.testkit.scenario.Scenario;

class OccupyTest {
    @Test
    @Covers("ECAZ-31")
    void theAlliesCountAsOneFactionAndNeverHaveToPart() {
        var game = basic(ECAZ, ATREIDES, HARKONNEN, EMPEROR)
                .allied(ECAZ, ATREIDES)
                .forces(ATREIDES, 1, "carthag")
                .forces(HARKONNEN, 1, "carthag")
                .forces(ECAZ, 2, "arsunt:11")
                .at(Phases.SHIPMENT);
        game.as(ECAZ)
                .ships(1, "carthag")
                .as(ECAZ)
                .moves(2, "arsunt", "carthag")
                .allPass()
                .allPass()
                .allPass();
        game.as(EMPEROR).isRefused("ship", "to", "carthag", "forces", 1);
        game.finishPhase().expect(ECAZ).forces(3, "carthag");

        together(basic(ECAZ, ATREIDES, HARKONNEN), "carthag")
                .at(Phases.STORM)
                .idleUntil(2, Phases.BATTLE)
                .expect(ECAZ)
                .forces(1, "carthag");
    }

    @Test
    @Covers("FIELD-C31")
    void anAllysAdvisorOpensNoFullStronghold() {
        var game = advanced(ECAZ, SISTERS, HARKONNEN, ATREIDES)
                .allied(ECAZ, SISTERS)
                .forces(HARKONNEN, 3, "carthag")
                .forces(ATREIDES, 2, "carthag")
                .forces(SISTERS, 1, "carthag")
                .arrange(it -> it.set(Advisors.ADVISED, List.of(new Territory("carthag"))))
                .at(Phases.SHIPMENT);
        game.as(ECAZ).isRefused("ship", "to", "carthag", "forces", 2);
        game.as(ECAZ).ships(2, "arrakeen").expect(ECAZ).spice(8);
    }

    @Test
    @Covers("ECAZ-40")
    void bothHaveOrnithoptersFromASharedCity() {
        var game = together(basic(ECAZ, ATREIDES, HARKONNEN), "arrakeen")
                .forces(ECAZ, 1, "polar-sink")
                .forces(ATREIDES, 1, "polar-sink")
                .at(Phases.SHIPMENT);
        game.as(ECAZ)
                .moves(1, "polar-sink", "sietch-tabr")
                .allPass()
                .as(ATREIDES)
                .moves(1, "polar-sink", "sietch-tabr")
                .expect(ATREIDES)
                .forces(1, "sietch-tabr");
    }

    @Test
    @Covers({"ECAZ-40", "ECAZ-41", "ECAZ-42", "ECAZ-55", "ECM-C23"})
    void theyDivideAPileAndBothGetTheIncome() {
        var game = together(advanced(ECAZ, ATREIDES, HARKONNEN), "arrakeen")
                .forces(ECAZ, 1, "red-chasm")
                .forces(ATREIDES, 2, "red-chasm")
                .spiceAt("red-chasm", 10)
                .hand(HARKONNEN, "karama")
                .at(Phases.COLLECTION)
                .as(ECAZ)
                .sends("propose-division", "amount", 8);

        var agreed = game.fork().as(ATREIDES).sends("accept-division").allow("ecaz.collection");
        agreed.expect(ECAZ).spice(20);
        agreed.expect(ATREIDES).spice(13);

        game.as(ATREIDES).passes().fork().allow("ecaz.collection").expect(ECAZ).spice(16);
        game.as(HARKONNEN).cancels("ecaz.collection").expect(ECAZ).spice(14);
        game.expect(ATREIDES).spice(17);
        assertThat(game.spiceAt("red-chasm")).isEqualTo(1);
    }

    @Test
    @Covers({"ECAZ-43", "ECAZ-44", "ECM-C24"})
    void threeStrongholdsWinOnlyIfAllAreSharedAndUncontested() {
        Supplier<Scenario> start = () -> together(basic(ECAZ, ATREIDES, HARKONNEN), "arrakeen", "carthag")
                .forces(ATREIDES, 1, "sietch-tabr");
        var game = start.get().at(Phases.MENTAT);
        assertThat(game.winners()).isEmpty();
        assertThat(game.table().query(Victory.STRONGHOLDS, Ecaz.SEAT)).isEqualTo(3);
        assertThat(Forces.controller(game.table(), new Territory("carthag"))).contains(Ecaz.SEAT);

        assertThat(start.get().forces(ECAZ, 1, "sietch-tabr").at(Phases.MENTAT).winners())
                .containsExactlyInAnyOrder(ECAZ, ATREIDES);
        assertThat(start.get()
                        .forces(ECAZ, 1, "sietch-tabr")
                        .forces(HARKONNEN, 1, "sietch-tabr")
                        .forces(ECAZ, 1, "tueks-sietch")
                        .at(Phases.MENTAT)
                        .winners())
                .isEmpty();
    }

    @Test
    @Covers("ECAZ-43")
    void ecazBesideTheFremenDoesNotSpoilTheirVictory() {
        var game = basic(FREMEN, ECAZ, GUILD)
                .turn(10)
                .allied(ECAZ, FREMEN)
                .forces(ECAZ, 1, "sietch-tabr")
                .forces(FREMEN, 1, "sietch-tabr")
                .at(Phases.MENTAT);
        assertThat(game.winners()).containsExactlyInAnyOrder(FREMEN, ECAZ);
    }

    @Test
    @Covers("ECAZ-45")
    void formerAlliesStayAndFight() {
        var game = together(basic(ECAZ, ATREIDES, HARKONNEN), "carthag")
                .forces(HARKONNEN, 1, "carthag")
                .arrange(it -> Alliances.dissolve(it, Ecaz.SEAT))
                .at(Phases.SHIPMENT)
                .idleUntil(2, Phases.BATTLE);
        assertThat(game.as(ECAZ).options("choose-battle", "opponent")).containsExactlyInAnyOrder(ATREIDES, HARKONNEN);
    }

    @Test
    @Covers({"NCARD-36", "NCARD-37", "NEXUS-C76"})
    void theBetrayalSendsTheAllyHomeUntilShipmentBegins() {
        Supplier<Scenario> start = () -> NEXUS.basic(EMPEROR, ECAZ, FREMEN, HARKONNEN)
                .allied(ECAZ, FREMEN)
                .forces(ECAZ, 3, "sietch-tabr")
                .forces(FREMEN, 5, "sietch-tabr")
                .forces(FREMEN, 1, "carthag")
                .nexusCard(EMPEROR, ECAZ)
                .nexusCard(HARKONNEN, GUILD);
        var game =
                start.get().at(Phases.REVIVAL).as(ECAZ).passes().expectWindow("nexus.evict-ally", EMPEROR, HARKONNEN);
        assertThat(game.as(EMPEROR).options("evict-ally", "territory")).containsExactly("sietch-tabr");
        game.as(EMPEROR)
                .sends("evict-ally")
                .expect(FREMEN)
                .forces(0, "sietch-tabr")
                .reserves(19);
        game.expect(ECAZ).forces(3, "sietch-tabr");

        start.get()
                .at(Phases.BIDDING)
                .as(EMPEROR)
                .sends("evict-ally")
                .expect(FREMEN)
                .reserves(19);
        start.get().at(Phases.SHIPMENT).as(EMPEROR).isRefused("evict-ally");
    }

    private static Scenario together(Scenario start, String... strongholds) {
        for (String stronghold : strongholds) start.forces(ECAZ, 1, stronghold).forces(ATREIDES, 1, stronghold);
        return start.allied(ECAZ, ATREIDES);
    }
}
