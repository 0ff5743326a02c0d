package org.sietch.classic.phase;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.classic.Classic.advanced;
import static org.sietch.classic.Classic.basic;
import static org.sietch.classic.Classic.idleUntil;
import static org.sietch.testkit.scenario.Factions.ATREIDES;
import static org.sietch.testkit.scenario.Factions.EMPEROR;
import static org.sietch.testkit.scenario.Factions.FREMEN;
import static org.sietch.testkit.scenario.Factions.GUILD;
import static org.sietch.testkit.scenario.Factions.HARKONNEN;

import java.util.Arrays;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.sietch.api.content.Leader;
import org.sietch.api.forces.Allowance;
import org.sietch.api.forces.Leaders;
import org.sietch.api.forces.Revival;
import org.sietch.api.turn.Phases;
import org.sietch.kernel.Seat;
import org.sietch.testkit.scenario.Covers;
import org.sietch.testkit.scenario.Scenario;

class RevivalTest {
    private static final String[] ATREIDES_LEADERS = {
        "thufir-hawat", "lady-jessica", "gurney-halleck", "duncan-idaho", "dr-wellington-yueh"
    };

    @Test
    @Covers("REVIVE-1")
    void seatsWithDeadAndTheirHelpersActAtOnce() {
        var game = basic(GUILD, EMPEROR, ATREIDES, HARKONNEN, FREMEN)
                .allied(GUILD, EMPEROR)
                .allied(ATREIDES, FREMEN)
                .tanks(GUILD, 1)
                .dead("duncan-idaho")
                .at(Phases.REVIVAL);
        game.expectAwaited(GUILD, EMPEROR, ATREIDES, FREMEN)
                .as(GUILD)
                .sends("revive-forces")
                .expectAwaited(GUILD, EMPEROR, ATREIDES, FREMEN);
        assertThat(game.chronicle(null)).contains("Guild revives");
        game.allPass().expectPhaseOver();
    }

    @Test
    @Covers({"BASE-C22", "REVIVE-2", "REVIVE-3"})
    void threeForcesATurnOfWhichTheFirstAreFree() {
        var game = basic(GUILD, ATREIDES).tanks(GUILD, 8).at(Phases.REVIVAL);
        game.as(GUILD).isRefused("revive-forces", "forces", 4);
        game.as(GUILD).sends("revive-forces", "forces", 1).expect(GUILD).spice(10);
        game.as(GUILD)
                .sends("revive-forces", "forces", 2)
                .expect(GUILD)
                .spice(6)
                .tanks(5)
                .reserves(15);
        game.as(GUILD).isRefused("revive-forces");
    }

    @Test
    @Covers({"BASE-C22", "FRE-13", "REVIVE-9"})
    void theFremenGrantComesFirst() {
        var game = basic(GUILD, FREMEN, ATREIDES)
                .allied(GUILD, FREMEN)
                .tanks(GUILD, 8)
                .hand(ATREIDES, "karama")
                .at(Phases.REVIVAL)
                .expectAwaited(FREMEN);
        game.as(FREMEN).sends("grant-revivals");
        game.fork()
                .as(ATREIDES)
                .cancels("fremen.ally-revivals")
                .as(GUILD)
                .sends("revive-forces", "forces", 3)
                .expect(GUILD)
                .spice(6);
        game.allow("fremen.ally-revivals")
                .as(GUILD)
                .sends("revive-forces", "forces", 3)
                .expect(GUILD)
                .spice(10);
        game.as(GUILD).isRefused("revive-forces");
    }

    @Test
    @Covers({"BASE-C22", "EMP-5", "ALLY-10"})
    void theEmperorPaysForThreeMore() {
        var game = basic(GUILD, EMPEROR, ATREIDES)
                .allied(GUILD, EMPEROR)
                .tanks(GUILD, 8)
                .hand(ATREIDES, "karama")
                .at(Phases.REVIVAL);
        game.as(GUILD).isRefused("pledge");
        game.as(EMPEROR).sends("revive-for-ally", "count", 2);
        game.fork().as(ATREIDES).cancels("emperor.ally-revivals").as(EMPEROR).isRefused("revive-for-ally");

        game.allPass()
                .as(GUILD)
                .sends("revive-forces", "forces", 3)
                .as(EMPEROR)
                .isRefused("revive-for-ally", "count", 2);
        game.as(EMPEROR)
                .sends("revive-for-ally", "count", 1)
                .allPass()
                .expect(GUILD)
                .tanks(2)
                .spice(6);
        game.expect(EMPEROR).spice(4);
    }

    @Test
    @Covers({"FRE-2", "EMP-5"})
    void theFremenCannotPayButTheEmperorMayAndTheyChooseTheForces() {
        var game = advanced(FREMEN, EMPEROR, GUILD)
                .allied(FREMEN, EMPEROR)
                .tanks(FREMEN, 6)
                .elitesInTanks(FREMEN, 2)
                .at(Phases.REVIVAL);
        assertThat(game.table().query(Revival.ALLOWANCE, new Seat(FREMEN)))
                .isEqualTo(Allowance.of(3, 3, 2).paying(false));
        game.as(EMPEROR)
                .sends("revive-for-ally", "count", 2)
                .expectAwaited(FREMEN)
                .as(FREMEN)
                .isRefused("revive-forces", "forces", Map.of("fedaykin", 2));
        game.as(FREMEN)
                .sends("revive-forces", "forces", Map.of("fedaykin", 1, "fremen-forces", 1))
                .as(FREMEN)
                .sends("revive-forces", "forces", 3)
                .expect(FREMEN)
                .tanks(3)
                .spice(10);
    }

    @Test
    @Covers({"REVIVE-4", "CARD-22"})
    void oneEliteATurnFromAnySource() {
        var game = advanced(EMPEROR, GUILD)
                .elitesInTanks(EMPEROR, 3)
                .hand(EMPEROR, "tleilaxu-ghola", "karama")
                .at(Phases.REVIVAL);
        game.as(EMPEROR).isRefused("revive-forces", "forces", 2);
        game.as(EMPEROR)
                .sends("revive-forces", "forces", 1)
                .expect(EMPEROR)
                .spice(10)
                .tanks(2);
        assertThat(game.as(EMPEROR).actions()).doesNotContain("revive-forces", "ghola", "imperial-revival");
    }

    @Test
    @Covers({"BASE-C23", "REVIVE-5", "REVIVE-6", "REVIVE-7", "REVIVE-8"})
    void leadersReturnInCycles() {
        basic(ATREIDES, GUILD)
                .dead(Arrays.copyOf(ATREIDES_LEADERS, 4))
                .at(Phases.REVIVAL)
                .as(ATREIDES)
                .isRefused("revive-leader");

        var game = basic(ATREIDES, GUILD)
                .dead(ATREIDES_LEADERS)
                .forces(ATREIDES, 1, "carthag")
                .forces(GUILD, 1, "carthag")
                .traitors(GUILD, "thufir-hawat")
                .at(Phases.REVIVAL);
        game.as(ATREIDES)
                .sends("revive-leader", "leader", "thufir-hawat")
                .expect(ATREIDES)
                .spice(5);
        game.as(ATREIDES).isRefused("revive-leader", "leader", "dr-wellington-yueh");
        idleUntil(game, 2, Phases.BATTLE)
                .as(ATREIDES)
                .sends("choose-battle")
                .allPass()
                .as(ATREIDES)
                .plans(0, "thufir-hawat")
                .as(GUILD)
                .plans(0, "guild-rep")
                .as(GUILD)
                .sends("call-traitor");
        assertThat(idleUntil(game, 3, Phases.REVIVAL).as(ATREIDES).options("revive-leader", "leader"))
                .containsExactlyInAnyOrder(Arrays.copyOfRange(ATREIDES_LEADERS, 1, 5));

        assertThat(basic(ATREIDES, GUILD)
                        .dead(ATREIDES_LEADERS)
                        .dead(ATREIDES_LEADERS)
                        .at(Phases.REVIVAL)
                        .as(ATREIDES)
                        .options("revive-leader", "leader"))
                .hasSize(5);
    }

    @Test
    @Covers({"CARD-21", "CARD-22", "FIELD-C4"})
    void theGholaIgnoresCountsAndAllowances() {
        basic(GUILD, EMPEROR)
                .hand(GUILD, "tleilaxu-ghola")
                .at(Phases.CHARITY)
                .as(GUILD)
                .isRefused("ghola");

        var game = basic(GUILD, EMPEROR)
                .tanks(GUILD, 9)
                .dead("staban-tuek")
                .hand(GUILD, "tleilaxu-ghola")
                .at(Phases.REVIVAL);
        game.as(GUILD).isRefused("revive-leader");
        game.as(GUILD).isRefused("ghola", "forces", 6);
        game.fork()
                .as(GUILD)
                .sends("ghola", "forces", 5)
                .as(GUILD)
                .sends("revive-forces", "forces", 3)
                .expect(GUILD)
                .tanks(1)
                .spice(6)
                .hand();
        game.as(GUILD)
                .sends("ghola", "leader", "staban-tuek")
                .expect(GUILD)
                .dead()
                .spice(10)
                .tanks(9);
        assertThat(Leaders.of(game.table()).deaths(game.table(), game.table().lookup(Leader.ALL, "staban-tuek")))
                .isEqualTo(1);
    }

    @Test
    @Covers({"KARAMA-14", "KARAMA-21"})
    void theEmperorsSpecialKaramaRevivesOnceAGame() {
        Function<Scenario, Scenario> dead =
                scenario -> scenario.tanks(EMPEROR, 9).dead("caid").hand(EMPEROR, "karama", "karama");
        dead.apply(basic(EMPEROR, GUILD)).at(Phases.REVIVAL).as(EMPEROR).isRefused("imperial-revival");
        dead.apply(advanced(EMPEROR, GUILD)).at(Phases.CHARITY).as(EMPEROR).isRefused("imperial-revival");

        var game = dead.apply(advanced(EMPEROR, GUILD)).at(Phases.REVIVAL);
        game.as(EMPEROR).isRefused("imperial-revival", "forces", 4);
        game.fork()
                .as(EMPEROR)
                .sends("imperial-revival", "leader", "caid")
                .expect(EMPEROR)
                .dead()
                .spice(10);
        game.as(EMPEROR)
                .sends("imperial-revival", "forces", 3)
                .as(EMPEROR)
                .sends("revive-forces", "forces", 3)
                .expect(EMPEROR)
                .tanks(3)
                .spice(6)
                .hand("karama");
        game.as(EMPEROR).isRefused("imperial-revival");
        assertThat(game.view(null)).contains("Has used its special Karama");
    }
}
