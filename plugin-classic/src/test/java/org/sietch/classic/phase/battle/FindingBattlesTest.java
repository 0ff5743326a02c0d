package org.sietch.classic.phase.battle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.classic.Classic.advanced;
import static org.sietch.classic.Classic.basic;
import static org.sietch.classic.Classic.fight;
import static org.sietch.testkit.scenario.Factions.ATREIDES;
import static org.sietch.testkit.scenario.Factions.EMPEROR;
import static org.sietch.testkit.scenario.Factions.FREMEN;
import static org.sietch.testkit.scenario.Factions.GUILD;
import static org.sietch.testkit.scenario.Factions.HARKONNEN;
import static org.sietch.testkit.scenario.Factions.SISTERS;

import org.junit.jupiter.api.Test;
import org.sietch.api.board.Territory;
import org.sietch.api.forces.Leaders;
import org.sietch.api.turn.Phases;
import org.sietch.classic.faction.atreides.KwisatzHaderach;
import org.sietch.kernel.Seat;
import org.sietch.testkit.scenario.Covers;

class FindingBattlesTest {
    @Test
    @Covers({"BASE-C45", "BATTLE-1", "BATTLE-2", "BATTLE-4"})
    void onlyStacksInContactFight() {
        var game = basic(FREMEN, ATREIDES, HARKONNEN, EMPEROR)
                .storm(6)
                .forces(ATREIDES, 1, "pasty-mesa:5")
                .forces(HARKONNEN, 1, "pasty-mesa:7")
                .forces(EMPEROR, 1, "pasty-mesa:8")
                .forces(FREMEN, 1, "polar-sink")
                .forces(ATREIDES, 1, "polar-sink")
                .at(Phases.BATTLE)
                .expectAwaited(HARKONNEN);
        assertThat(game.as(HARKONNEN).options("choose-battle", "opponent")).containsExactly(EMPEROR);
        game.as(HARKONNEN)
                .sends("choose-battle")
                .as(HARKONNEN)
                .plans(0, "feyd-rautha")
                .as(EMPEROR)
                .plans(0, "caid")
                .allPass()
                .expectPhaseOver()
                .expect(ATREIDES)
                .forces(1, "pasty-mesa");

        basic(GUILD, EMPEROR)
                .storm(11)
                .forces(GUILD, 1, "carthag")
                .forces(EMPEROR, 1, "carthag")
                .at(Phases.BATTLE)
                .expectPhaseOver();
    }

    @Test
    @Covers("BATTLE-3")
    void forcesInOrBeyondTheStormJoinABattle() {
        var game = fight(basic(GUILD, EMPEROR)
                .storm(6)
                .forces(GUILD, 1, "pasty-mesa:5")
                .forces(GUILD, 1, "pasty-mesa:6")
                .forces(GUILD, 1, "pasty-mesa:8")
                .forces(EMPEROR, 5, "pasty-mesa:8"));
        game.as(GUILD)
                .plans(3, "guild-rep")
                .as(EMPEROR)
                .plans(0, "hasimir-fenring")
                .allPass()
                .expect(GUILD)
                .tanks(3);
    }

    @Test
    @Covers({"BATTLE-4", "BATTLE-5", "BATTLE-9", "BATTLE-30"})
    void theAggressorFightsOneAtATimeAndItsLeaderStaysPut() {
        var game = basic(GUILD, EMPEROR, FREMEN)
                .forces(GUILD, 4, "red-chasm")
                .forces(EMPEROR, 1, "red-chasm")
                .forces(FREMEN, 1, "red-chasm")
                .forces(GUILD, 1, "carthag")
                .forces(EMPEROR, 1, "carthag")
                .at(Phases.BATTLE);
        game.as(GUILD)
                .sends("choose-battle", "territory", "red-chasm", "opponent", FREMEN)
                .as(GUILD)
                .plans(0, "staban-tuek")
                .as(FREMEN)
                .plans(0, "jamis")
                .allPass();
        game.as(GUILD)
                .sends("choose-battle", "territory", "red-chasm")
                .as(GUILD)
                .plans(0, "staban-tuek")
                .as(EMPEROR)
                .plans(0, "caid")
                .allPass();
        game.as(GUILD).sends("choose-battle").as(GUILD).isRefused("battle-plan", "leader", "staban-tuek");
        game.as(EMPEROR).isRefused("battle-plan", "leader", "caid");
        game.as(GUILD)
                .plans(0, "guild-rep")
                .as(EMPEROR)
                .plans(0, "bashar")
                .allPass()
                .expectPhaseOver();
        assertThat(Leaders.available(game.table(), new Seat(GUILD), new Territory("arrakeen")))
                .hasSize(5);
    }

    @Test
    @Covers({"BATTLE-6", "KARAMA-13"})
    void theStepsOfABattle() {
        var game = fight(advanced(ATREIDES, EMPEROR, SISTERS)
                .allied(EMPEROR, SISTERS)
                .arrange(it -> it.set(KwisatzHaderach.LOSSES, 7))
                .forces(ATREIDES, 2, "carthag")
                .elites(EMPEROR, 1, "carthag")
                .hand(ATREIDES, "kulon")
                .hand(EMPEROR, "baliset"));
        game.allow("atreides.kwisatz-haderach").allow("emperor.sardaukar");
        game.expectAwaited(SISTERS)
                .allPass()
                .expectAwaited(ATREIDES)
                .allPass()
                .allow("atreides.special-karama")
                .expectAwaited(ATREIDES, EMPEROR);
        game.as(ATREIDES)
                .plans(1, "thufir-hawat", "weapon", "kulon", "spice", 1)
                .as(EMPEROR)
                .plans(0, "caid")
                .expectAwaited(ATREIDES, EMPEROR)
                .expect(ATREIDES)
                .spice(10);
        game.allPass().expectAwaited(ATREIDES).expect(ATREIDES).spice(9).tanks(1);
        game.expect(EMPEROR).tanks(1);
        game.as(ATREIDES).sends("keep-cards").expectPhaseOver();
    }
}
