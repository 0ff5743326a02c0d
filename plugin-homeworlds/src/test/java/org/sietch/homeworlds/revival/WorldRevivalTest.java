package org.sietch.homeworlds.revival;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.homeworlds.WorldGames.WORLDS;
import static org.sietch.testkit.scenario.Factions.FREMEN;
import static org.sietch.testkit.scenario.Factions.GUILD;
import static org.sietch.testkit.scenario.Factions.HARKONNEN;
import static org.sietch.testkit.scenario.Factions.SISTERS;

import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.sietch.api.turn.Phases;
import org.sietch.testkit.scenario.Covers;
import org.sietch.testkit.scenario.Play;
import org.sietch.testkit.scenario.Scenario;

class WorldRevivalTest {
    private static final String REVIVE = "revive-forces";
    private static final Map<String, Integer> FEDAYKIN = Map.of("fedaykin", 1);

    @Test
    @Covers({"HOME-11", "HOME-C2"})
    void aLowWorldAddsAFreeRevivalThatOutlastsItsRecovery() {
        IntFunction<Play> reserves = count -> WORLDS.basic(HARKONNEN, GUILD)
                .spice(HARKONNEN, 2)
                .tanks(HARKONNEN, 20 - count)
                .at(Phases.REVIVAL);
        var game = reserves.apply(6)
                .as(HARKONNEN)
                .sends(REVIVE, "forces", 1)
                .as(HARKONNEN)
                .sends(REVIVE, "forces", 2);

        game.expect(HARKONNEN).spice(2).reserves(9);
        game.as(HARKONNEN).isRefused(REVIVE, "forces", 1);
        reserves.apply(7)
                .as(HARKONNEN)
                .sends(REVIVE, "forces", 3)
                .expect(HARKONNEN)
                .spice(0);
    }

    @Test
    @Covers("HOME-11")
    void lowFremenAndTheirLowAllyReviveFour() {
        var game = WORLDS.basic(FREMEN, GUILD)
                .allied(FREMEN, GUILD)
                .tanks(FREMEN, 17)
                .elites(FREMEN, 1, "polar-sink")
                .tanks(GUILD, 16)
                .at(Phases.REVIVAL)
                .as(FREMEN)
                .sends("grant-revivals");

        for (String seat : List.of(FREMEN, GUILD)) {
            game.as(seat).isRefused(REVIVE, "forces", 5);
            game.as(seat).sends(REVIVE, "forces", 4).expect(seat).spice(10);
        }
    }

    @Test
    @Covers("WORLD-8")
    void aRevivedFedaykinMayJoinFremenOutsideTheStorm() {
        IntFunction<Scenario> reserves = count -> WORLDS.advanced(FREMEN, SISTERS)
                .elitesInTanks(FREMEN, 3)
                .tanks(FREMEN, 15 - count)
                .forces(FREMEN, 1, "pasty-mesa:6")
                .forces(FREMEN, 1, "cielago-north:1")
                .forces(SISTERS, 1, "pasty-mesa:6");
        var game = reserves.apply(3).at(Phases.REVIVAL).as(FREMEN).sends(REVIVE, "forces", FEDAYKIN);
        assertThat(game.as(FREMEN).options(FedaykinReturn.TYPE, "elites")).containsExactly("pasty-mesa:6");
        game.fork().as(FREMEN).passes().expect(FREMEN).reserves(4);
        game.as(FREMEN)
                .sends(FedaykinReturn.TYPE, "elites", 1)
                .expectAwaited(FREMEN)
                .expect(FREMEN)
                .elites(1, "pasty-mesa")
                .reserves(3);

        assertThat(reserves.apply(2)
                        .at(Phases.REVIVAL)
                        .as(FREMEN)
                        .sends(REVIVE, "forces", FEDAYKIN)
                        .as(FREMEN)
                        .actions())
                .doesNotContain(FedaykinReturn.TYPE);
        var byCard = reserves.apply(3)
                .hand(FREMEN, "tleilaxu-ghola")
                .at(Phases.SHIPMENT)
                .as(FREMEN)
                .sends("ghola", "forces", FEDAYKIN);
        assertThat(byCard.as(FREMEN).actions()).contains(FedaykinReturn.TYPE);
    }

    @Test
    @Covers("WORLD-9")
    void inTheBasicGameFedaykinAreTrackedButOrdinary() {
        var game = WORLDS.basic(FREMEN, GUILD)
                .elitesInTanks(FREMEN, 3)
                .forces(FREMEN, 1, "carthag")
                .forces(GUILD, 1, "carthag")
                .at(Phases.REVIVAL);
        game.as(FREMEN)
                .sends(REVIVE, "forces", 3)
                .as(FREMEN)
                .sends(FedaykinReturn.TYPE, "elites", 3)
                .expect(FREMEN)
                .elites(3, "carthag");

        game.idleUntil(2, Phases.BATTLE).as(FREMEN).sends("choose-battle");
        assertThat(game.as(FREMEN).options("battle-plan", "dial", "leader", "stilgar"))
                .endsWith("4");
    }
}
