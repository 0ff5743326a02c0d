package org.sietch.ecaz;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.ecaz.Games.CARDS;
import static org.sietch.ecaz.Games.WORLDS;
import static org.sietch.ecaz.Games.advanced;
import static org.sietch.ecaz.Games.basic;
import static org.sietch.testkit.scenario.Factions.ATREIDES;
import static org.sietch.testkit.scenario.Factions.ECAZ;
import static org.sietch.testkit.scenario.Factions.EMPEROR;
import static org.sietch.testkit.scenario.Factions.FREMEN;
import static org.sietch.testkit.scenario.Factions.GUILD;
import static org.sietch.testkit.scenario.Factions.IXIANS;
import static org.sietch.testkit.scenario.Factions.RICHESE;
import static org.sietch.testkit.scenario.Factions.SISTERS;
import static org.sietch.testkit.scenario.Factions.TLEILAXU;

import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.sietch.api.board.Territory;
import org.sietch.api.turn.Phases;
import org.sietch.classic.faction.benegesserit.Advisors;
import org.sietch.testkit.scenario.Covers;
import org.sietch.testkit.scenario.Play;
import org.sietch.testkit.scenario.Scenario;

class JointBattleTest {
    @Test
    @Covers({"ECAZ-32", "ECAZ-34", "ECAZ-36", "ECAZ-37", "ECM-C20"})
    void halfOfEcazJoinsTheAllysDial() {
        var game = led(joint(basic(GUILD, EMPEROR, ECAZ), GUILD, 5, 4), ECAZ);
        game.as(ECAZ).isRefused("battle-plan", "dial", 5, "leader", "sanya-ecaz");
        game.as(ECAZ).plans(2, "sanya-ecaz");

        var won = game.fork().as(EMPEROR).plans(5, "caid").finishPhase();
        won.expect(ECAZ).forces(2, "carthag");
        won.expect(GUILD).forces(2, "carthag");

        game.as(EMPEROR).plans(7, "caid").finishPhase().expect(ECAZ).tanks(5);
        game.expect(GUILD).tanks(4);
    }

    @Test
    @Covers("ECAZ-32")
    void advisorsLeaveItAnOrdinaryBattle() {
        joint(advanced(EMPEROR, ECAZ, SISTERS), SISTERS, 5, 1)
                .arrange(it -> it.set(Advisors.ADVISED, List.of(new Territory("carthag"))))
                .fight()
                .as(SISTERS)
                .passes()
                .as(ECAZ)
                .plans(5, "sanya-ecaz", "spice", 5)
                .as(EMPEROR)
                .plans(0, "caid")
                .finishPhase()
                .expect(SISTERS)
                .forces(1, "carthag");
    }

    @Test
    @Covers({"ECAZ-33", "ECM-C21"})
    void theLeadsPlaceInStormOrderSettlesATie() {
        led(joint(basic(GUILD, EMPEROR, ECAZ), GUILD, 5, 4), GUILD)
                .as(GUILD)
                .plans(2, "master-bewt")
                .as(EMPEROR)
                .plans(5, "caid")
                .finishPhase()
                .expect(EMPEROR)
                .tanks(8);
        led(joint(basic(GUILD, EMPEROR, ECAZ), GUILD, 5, 4), ECAZ)
                .as(ECAZ)
                .plans(2, "ilesa-ecaz")
                .as(EMPEROR)
                .plans(5, "caid")
                .finishPhase()
                .expect(EMPEROR)
                .forces(3, "carthag");
    }

    @Test
    @Covers({"ECAZ-55", "ECAZ-34", "ECM-C22"})
    void aKaramaLeavesTheLeadWithItsOwnForces() {
        var game = led(joint(basic(GUILD, EMPEROR, ECAZ), GUILD, 3, 6).hand(EMPEROR, "karama"), ECAZ)
                .as(EMPEROR)
                .cancels("ecaz.joint-battle");
        game.as(ECAZ).isRefused("battle-plan", "dial", 4, "leader", "sanya-ecaz");
        game.as(ECAZ).plans(2, "sanya-ecaz");
        game.fork().as(EMPEROR).plans(3, "caid").finishPhase().expect(GUILD).tanks(6);
        game.as(EMPEROR).plans(2, "caid").finishPhase().expect(ECAZ).forces(1, "carthag");
        game.expect(GUILD).forces(6, "carthag");
    }

    @Test
    @Covers("ECAZ-35")
    void theLeadSupportsOnlyTheAllysForces() {
        var game = led(joint(advanced(GUILD, EMPEROR, ECAZ), GUILD, 4, 4), ECAZ)
                .as(ECAZ)
                .plans(2, "sanya-ecaz", "spice", 2)
                .as(EMPEROR)
                .plans(4, "caid", "spice", 4)
                .finishPhase();
        game.expect(ECAZ).spice(8).forces(2, "carthag");
        game.expect(GUILD).spice(10).forces(2, "carthag");

        game = led(joint(advanced(FREMEN, EMPEROR, ECAZ), FREMEN, 4, 4), ECAZ)
                .as(ECAZ)
                .plans(3, "sanya-ecaz")
                .as(EMPEROR)
                .plans(4, "caid", "spice", 4)
                .finishPhase();
        game.expect(ECAZ).spice(10);
        game.expect(FREMEN).forces(1, "carthag");
    }

    @Test
    @Covers({"ECAZ-37", "ECAZ-33"})
    void theLeadsTraitorSavesBothAndAnExplosionKillsBoth() {
        Supplier<Scenario> start =
                () -> joint(basic(GUILD, EMPEROR, ECAZ), GUILD, 5, 4).traitors(ECAZ, "caid");
        var game = led(start.get(), ECAZ)
                .as(ECAZ)
                .plans(4, "sanya-ecaz")
                .as(EMPEROR)
                .plans(0, "caid")
                .as(ECAZ)
                .sends("call-traitor")
                .finishPhase();
        game.expect(ECAZ).tanks(0);
        game.expect(GUILD).tanks(0);

        game = led(start.get().hand(EMPEROR, "lasgun", "shield"), GUILD)
                .passWindows()
                .as(GUILD)
                .plans(0, "guild-rep")
                .as(EMPEROR)
                .plans(0, "caid", "weapon", "lasgun", "defense", "shield");
        assertThat(game.awaited()).doesNotContain(ECAZ);
        game.finishPhase().expect(ECAZ).tanks(5);
        game.expect(GUILD).tanks(4);
    }

    @Test
    @Covers("ECAZ-38")
    void theLeadTakesTheBountyAndIxiansStillTradeSuboids() {
        var game = led(
                        joint(basic(IXIANS, EMPEROR, ECAZ), IXIANS, 2, 2)
                                .elites(IXIANS, 1, "carthag")
                                .hand(ECAZ, "stunner"),
                        ECAZ)
                .passWindows()
                .as(ECAZ)
                .plans(2, "sanya-ecaz", "weapon", "stunner")
                .as(EMPEROR)
                .plans(0, "caid");
        while (!game.as(IXIANS).actions().contains("trade-suboids")) game.allPass();
        game.as(IXIANS)
                .sends("trade-suboids", "forces", 1)
                .passWindows()
                .as(ECAZ)
                .sends("keep-cards");
        game.expect(ECAZ).spice(13).hand("stunner");
        game.expect(IXIANS).spice(10).elites(1, "carthag");
    }

    @Test
    @Covers("ECAZ-39")
    void aFaceDancerReplacesTheSurvivorsOfBoth() {
        var game = led(joint(basic(GUILD, EMPEROR, ECAZ, TLEILAXU), GUILD, 5, 4).traitors(TLEILAXU, "sanya-ecaz"), ECAZ)
                .as(ECAZ)
                .plans(1, "sanya-ecaz")
                .as(EMPEROR)
                .plans(0, "caid")
                .allPass()
                .as(TLEILAXU)
                .sends("reveal-face-dancer");
        game.as(TLEILAXU).isRefused("replace-forces", "from-reserves", 6);
        game.as(TLEILAXU)
                .sends("replace-forces", "from-reserves", 5)
                .expect(TLEILAXU)
                .forces(5, "carthag");
        game.expect(ECAZ).reserves(17);
        game.expect(GUILD).reserves(19);
    }

    @Test
    @Covers("NOFIELD-51")
    void ecazLeadsWithTheMarkersPoolAndTheOpponentLearnsNothing() {
        Function<Integer, Play> with = token -> basic(RICHESE, ATREIDES, ECAZ)
                .allied(ECAZ, RICHESE)
                .forces(ECAZ, 2, "carthag")
                .forces(ATREIDES, 8, "carthag")
                .at(Phases.SHIPMENT)
                .as(RICHESE)
                .sends("ship-no-field", "token", token, "to", "carthag")
                .idleUntil(2, Phases.BATTLE)
                .as(RICHESE)
                .sends("choose-battle")
                .as(ECAZ)
                .sends("name-lead", "lead", ECAZ);
        var game = with.apply(5);
        assertThat(game.as(ATREIDES).options("prescience", "element"))
                .contains("weapon")
                .doesNotContain("dial");
        game.as(ATREIDES).passes();
        assertThat(game.received(ATREIDES))
                .isEqualTo(with.apply(0).as(ATREIDES).passes().received(ATREIDES));

        assertThat(game.as(ECAZ).options("battle-plan", "dial", "leader", "sanya-ecaz"))
                .containsExactly("0", "1", "2", "3", "4", "5");
        game.as(ECAZ)
                .plans(4, "sanya-ecaz")
                .as(ATREIDES)
                .plans(5, "duncan-idaho")
                .finishPhase()
                .expect(RICHESE)
                .forces(1, "carthag")
                .tanks(4);
    }

    @Test
    @Covers("WORLD-45")
    void belowSevenAtHomeTheOpponentNamesTheLead() {
        joint(WORLDS.basic(GUILD, EMPEROR, ECAZ), GUILD, 13, 4).fight().expectAwaited(ECAZ);
        joint(WORLDS.basic(GUILD, EMPEROR, ECAZ), GUILD, 14, 4)
                .fight()
                .as(EMPEROR)
                .sends("name-lead", "lead", GUILD)
                .expectAwaited(GUILD, EMPEROR);
    }

    @Test
    @Covers("ECAZCARD-12")
    void onlyTheLeadsOwnForcesWithdraw() {
        for (String lead : List.of(ECAZ, GUILD)) {
            boolean ecaz = lead.equals(ECAZ);
            var game = led(
                            joint(CARDS.basic(GUILD, EMPEROR, ECAZ), GUILD, 5, 4)
                                    .hand(lead, "harass-and-withdraw"),
                            lead)
                    .passWindows()
                    .as(lead)
                    .plans(1, ecaz ? "bindikk-narvi" : "guild-rep", "weapon", "harass-and-withdraw")
                    .as(EMPEROR)
                    .plans(8, "caid")
                    .finishPhase();
            game.expect(ECAZ).tanks(ecaz ? 3 : 5);
            game.expect(GUILD).tanks(ecaz ? 4 : 1);
        }
    }

    /** Ecaz and an ally face 8 forces of the Emperor in Carthag. */
    private static Scenario joint(Scenario start, String ally, int own, int allied) {
        return start.allied(ECAZ, ally)
                .forces(ECAZ, own, "carthag")
                .forces(ally, allied, "carthag")
                .forces(EMPEROR, 8, "carthag");
    }

    private static Play led(Scenario start, String lead) {
        return start.fight().expectAwaited(ECAZ).as(ECAZ).sends("name-lead", "lead", lead);
    }
}
