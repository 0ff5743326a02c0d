package org.sietch.ecaz;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.ecaz.Games.DUKE;
import static org.sietch.ecaz.Games.GAMES;
import static org.sietch.ecaz.Games.NEXUS;
import static org.sietch.ecaz.Games.WORLDS;
import static org.sietch.ecaz.Games.advanced;
import static org.sietch.ecaz.Games.basic;
import static org.sietch.ecaz.Games.duke;
import static org.sietch.ecaz.Games.dukeIsWith;
import static org.sietch.testkit.scenario.Factions.ECAZ;
import static org.sietch.testkit.scenario.Factions.EMPEROR;
import static org.sietch.testkit.scenario.Factions.GUILD;
import static org.sietch.testkit.scenario.Factions.HARKONNEN;
import static org.sietch.testkit.scenario.Factions.SISTERS;
import static org.sietch.testkit.scenario.Factions.TLEILAXU;

import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.sietch.api.forces.Hirelings;
import org.sietch.api.forces.Leaders;
import org.sietch.api.nexus.NexusCards;
import org.sietch.api.turn.Phases;
import org.sietch.ecaz.leader.Duke;
import org.sietch.kernel.Seat;
import org.sietch.testkit.scenario.Covers;
import org.sietch.testkit.scenario.Scenario;

/** Duke Vidal, and the special Karama. */
class LeadersTest {
    private static final String REVIVE = "revive-leader";
    private static final String DUEL = "declare-duel";

    @Test
    @Covers({"ECAZ-46", "ECAZ-47", "ECAZ-48"})
    void ecazKeepsTheDukeUntilHeFights() {
        assertThat(dukeIsWith(basic(ECAZ, EMPEROR)
                        .arrange(duke(ECAZ, Hirelings.Term.KEPT))
                        .at(Phases.MENTAT)
                        .expectPhaseOver()))
                .isEqualTo(ECAZ);

        var game = facing(basic(ECAZ, EMPEROR), EMPEROR)
                .arrange(duke(ECAZ, Hirelings.Term.KEPT))
                .fight();
        assertThat(game.view(null)).contains("Stays until used");
        game.as(ECAZ)
                .plans(0, DUKE)
                .as(EMPEROR)
                .plans(3, "caid")
                .expectAwaited(ECAZ)
                .finishPhase()
                .expect(EMPEROR)
                .tanks(5);
        assertThat(dukeIsWith(game)).isEqualTo("aside");
    }

    @Test
    @Covers({"ECAZ-49", "ECAZ-50"})
    void ecazAloneRevivesHimForFiveAsItsOneLeader() {
        var game = basic(ECAZ, EMPEROR)
                .dead(DUKE, "caid")
                .hand(EMPEROR, "tleilaxu-ghola")
                .at(Phases.REVIVAL);
        assertThat(game.as(EMPEROR).options("ghola", "leader")).containsExactly("caid");
        game.as(ECAZ).sends(REVIVE, "leader", DUKE).expect(ECAZ).spice(5);
        assertThat(dukeIsWith(game.idleUntil(3, Phases.STORM))).isEqualTo(ECAZ);

        game = basic(ECAZ, TLEILAXU)
                .dead(DUKE, "sanya-ecaz", "ilesa-ecaz", "rivvy-dinari", "bindikk-narvi")
                .at(Phases.REVIVAL);
        while (!game.as(ECAZ).actions().contains(REVIVE)) game.allPass();
        game.as(ECAZ).sends(REVIVE, "leader", DUKE).expect(TLEILAXU).spice(15);
        assertThat(game.as(ECAZ).actions()).doesNotContain(REVIVE);
    }

    @Test
    @Covers("ECAZ-51")
    void fiveDeadWithTheDukeOpenTheCycleForThoseWhoDiedLeast() {
        Function<Scenario, List<String>> revivable = start -> start.dead("sanya-ecaz", "ilesa-ecaz", "rivvy-dinari")
                .at(Phases.REVIVAL)
                .as(ECAZ)
                .options(REVIVE, "leader");
        assertThat(revivable.apply(basic(ECAZ, EMPEROR).dead(DUKE))).containsExactly(DUKE);
        assertThat(revivable.apply(basic(ECAZ, EMPEROR).dead(DUKE, "bindikk-narvi", "sanya-ecaz")))
                .containsExactlyInAnyOrder(DUKE, "ilesa-ecaz", "rivvy-dinari", "bindikk-narvi");
        assertThat(revivable.apply(basic(ECAZ, EMPEROR).dead("bindikk-narvi", "whitmore-bludd")))
                .hasSize(5);
    }

    @Test
    @Covers({"ECAZ-52", "ECAZ-22"})
    void harkonnenCapturesHimInPublicAndSetsHimAsideAfterUse() {
        var game = facing(advanced(HARKONNEN, ECAZ, EMPEROR), HARKONNEN)
                .forces(HARKONNEN, 1, "arrakeen")
                .forces(EMPEROR, 1, "arrakeen")
                .dead("sanya-ecaz", "ilesa-ecaz", "rivvy-dinari", "bindikk-narvi", "whitmore-bludd")
                .arrange(duke(ECAZ, Hirelings.Term.KEPT))
                .at(Phases.BATTLE);
        game.as(HARKONNEN)
                .sends("choose-battle", "territory", "carthag")
                .as(HARKONNEN)
                .plans(1, "feyd-rautha", "spice", 1)
                .as(ECAZ)
                .plans(0, DUKE)
                .allPass();
        game.as(HARKONNEN).sends("capture").as(HARKONNEN).sends("keep-captive");
        assertThat(game.chronicle(null))
                .containsPattern("(?i)(captive|draw|capture).*Duke Prad Vidal|Duke Prad Vidal.*(captive|draw|capture)");
        assertThat(dukeIsWith(game)).isEqualTo(HARKONNEN);
        assertThat(Duke.withinReach(game.table())).isFalse();

        var later = facing(advanced(HARKONNEN, ECAZ), HARKONNEN)
                .arrange(it -> Leaders.of(it).hire(it, Duke.leader(it), new Seat(HARKONNEN)))
                .fight();
        assertThat(dukeIsWith(later.as(HARKONNEN)
                        .plans(0, DUKE)
                        .as(ECAZ)
                        .plans(0, "sanya-ecaz")
                        .finishPhase()))
                .isEqualTo("aside");
    }

    @Test
    @Covers({"NCARD-38", "NCARD-39"})
    void theCunningCallsHimEvenFromTheTanksForOneTurn() {
        var game = NEXUS.basic(ECAZ, EMPEROR, GUILD)
                .nexusCard(ECAZ, ECAZ)
                .dead(DUKE)
                .hand(EMPEROR, "karama")
                .at(Phases.SHIPMENT);
        game.as(ECAZ).sends("call-duke").expectAwaited(ECAZ).expect(ECAZ).spice(10);
        assertThat(dukeIsWith(game)).isEqualTo(ECAZ);
        assertThat(dukeIsWith(game.idleUntil(3, Phases.STORM))).isEqualTo("aside");

        WORLDS.withModule(NexusCards.MODULE)
                .basic(ECAZ, EMPEROR, GUILD)
                .nexusCard(ECAZ, ECAZ)
                .tanks(ECAZ, 20)
                .occupier(EMPEROR, ECAZ)
                .at(Phases.SHIPMENT)
                .as(ECAZ)
                .isRefused("call-duke");
    }

    @Test
    @Covers({"ECAZ-53", "ECAZ-54", "ECM-C26"})
    void theDuelAddsTheDifferenceAndForbidsArms() {
        var game = facing(advanced(HARKONNEN, ECAZ), HARKONNEN)
                .hand(ECAZ, "karama", "karama", "shield", "kulon")
                .hand(HARKONNEN, "stunner")
                .fight()
                .as(ECAZ)
                .sends(DUEL);
        assertThat(game.as(ECAZ).actions()).doesNotContain(DUEL);
        assertThat(game.as(ECAZ).options("battle-plan", "defense", "leader", "bindikk-narvi", "weapon", "none"))
                .containsExactlyInAnyOrder("none", "kulon");
        game.as(ECAZ).plans(3, "bindikk-narvi", "spice", 3);

        var slain = game.fork()
                .as(HARKONNEN)
                .plans(0, "feyd-rautha", "weapon", "stunner")
                .finishPhase();
        slain.expect(ECAZ).dead("bindikk-narvi").forces(2, "carthag");

        game.as(HARKONNEN)
                .plans(2, "feyd-rautha", "spice", 2)
                .finishPhase()
                .expect(ECAZ)
                .forces(2, "carthag")
                .spice(7);
        assertThat(game.chronicle(null)).containsPattern("9 \\w+ 8");
    }

    @Test
    @Covers({"ECAZ-53", "ECAZ-54"})
    void theDuelCountsAHeroAsNothingAndIsRefusedOnceEcazIsBound() {
        var game = facing(advanced(HARKONNEN, ECAZ), HARKONNEN)
                .hand(ECAZ, "karama")
                .hand(HARKONNEN, "cheap-hero")
                .fight();
        game.fork().as(ECAZ).plans(0, "sanya-ecaz").as(ECAZ).isRefused(DUEL);
        game.as(ECAZ)
                .sends(DUEL)
                .as(ECAZ)
                .plans(0, "sanya-ecaz")
                .as(HARKONNEN)
                .plans(5, "cheap-hero", "spice", 5)
                .finishPhase()
                .expect(ECAZ)
                .forces(5, "carthag");

        facing(advanced(SISTERS, ECAZ), SISTERS)
                .hand(ECAZ, "karama", "shield")
                .fight()
                .as(SISTERS)
                .sends("voice", "command", "play", "subject", "defense-projectile")
                .passWindows()
                .as(ECAZ)
                .isRefused(DUEL);
        facing(basic(HARKONNEN, ECAZ), HARKONNEN)
                .hand(ECAZ, "karama")
                .fight()
                .as(ECAZ)
                .isRefused(DUEL);
    }

    private static Scenario facing(Scenario start, String foe) {
        return start.forces(ECAZ, 5, "carthag").forces(foe, 5, "carthag");
    }

    @Test
    @Covers("ECAZ-54")
    void theDuelGivesNothingAgainstAPlanWithoutALeader() {
        facing(advanced(HARKONNEN, ECAZ), HARKONNEN)
                .dead("feyd-rautha", "beast-rabban", "piter-de-vries", "captain-iakin-nefud", "umman-kudu")
                .hand(ECAZ, "karama")
                .fight()
                .as(ECAZ)
                .sends(DUEL)
                .as(ECAZ)
                .plans(0, "sanya-ecaz")
                .as(HARKONNEN)
                .plans(4, "none", "spice", 4)
                .finishPhase()
                .expect(ECAZ)
                .tanks(5);
    }

    @Test
    @Covers("ECAZ-54")
    void artilleryLeavesTheDuelToTheDials() {
        facing(GAMES.withModule("choam-richese-cards").advanced(HARKONNEN, ECAZ), HARKONNEN)
                .hand(ECAZ, "karama")
                .hand(HARKONNEN, "artillery-strike")
                .fight()
                .as(ECAZ)
                .sends(DUEL)
                .as(ECAZ)
                .plans(0, "bindikk-narvi")
                .as(HARKONNEN)
                .plans(0, "feyd-rautha", "weapon", "artillery-strike")
                .finishPhase()
                .expect(ECAZ)
                .tanks(5);
    }
}
