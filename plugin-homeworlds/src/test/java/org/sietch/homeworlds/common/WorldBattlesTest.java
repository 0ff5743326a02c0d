package org.sietch.homeworlds.common;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.homeworlds.WorldGames.WORLDS;
import static org.sietch.homeworlds.WorldGames.high;
import static org.sietch.homeworlds.WorldGames.occupier;
import static org.sietch.testkit.scenario.Factions.ATREIDES;
import static org.sietch.testkit.scenario.Factions.EMPEROR;
import static org.sietch.testkit.scenario.Factions.FREMEN;
import static org.sietch.testkit.scenario.Factions.GUILD;
import static org.sietch.testkit.scenario.Factions.HARKONNEN;
import static org.sietch.testkit.scenario.Factions.SISTERS;

import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.sietch.api.turn.Phases;
import org.sietch.testkit.scenario.Covers;
import org.sietch.testkit.scenario.Scenario;

class WorldBattlesTest {
    @Test
    @Covers({"HOME-C10", "HOME-28", "HOME-29", "HOME-30"})
    void theNativeAddsItsBonus() {
        var game = WORLDS.basic(ATREIDES, HARKONNEN)
                .tanks(ATREIDES, 14)
                .forces(HARKONNEN, 8, "caladan")
                .fight()
                .as(ATREIDES)
                .passes();
        var lost = game.fork()
                .as(ATREIDES)
                .plans(1, "thufir-hawat")
                .as(HARKONNEN)
                .plans(5, "beast-rabban")
                .finishPhase();
        lost.expect(ATREIDES).reserves(0);
        assertThat(occupier(lost, "caladan")).isEqualTo(HARKONNEN);

        game.as(ATREIDES)
                .plans(3, "thufir-hawat")
                .as(HARKONNEN)
                .plans(5, "beast-rabban")
                .finishPhase();
        assertThat(game.chronicle(null)).contains("10 to 9");
        game.expect(ATREIDES).forces(3, "caladan");
        game.expect(HARKONNEN).tanks(8);
        assertThat(high(game, "caladan")).isFalse();
    }

    @Test
    @Covers({"HOME-C13", "HOME-30", "HOME-38"})
    void aWinnerThatLosesEverythingLeavesTheWorldEmpty() {
        var game = WORLDS.basic(HARKONNEN, EMPEROR)
                .tanks(EMPEROR, 16)
                .forces(HARKONNEN, 5, "kaitain")
                .fight();
        game.fork()
                .as(HARKONNEN)
                .plans(5, "beast-rabban")
                .as(EMPEROR)
                .plans(4, "caid")
                .finishPhase()
                .expect(HARKONNEN)
                .tanks(5);
        game.as(HARKONNEN)
                .plans(5, "feyd-rautha")
                .as(EMPEROR)
                .plans(4, "caid")
                .finishPhase()
                .expect(EMPEROR)
                .reserves(0);
        game.expect(HARKONNEN).forces(0, "kaitain");
        assertThat(occupier(game, "kaitain")).isEmpty();
    }

    @Test
    @Covers({"HOME-30", "HOME-31", "HOME-36"})
    void theBonusOutlivesTheLeaderAndIsNoPartOfTheDial() {
        var game = WORLDS.basic(ATREIDES, HARKONNEN)
                .forces(ATREIDES, 1, "giedi-prime")
                .hand(ATREIDES, "crysknife")
                .fight();
        game.as(ATREIDES).sends("prescience", "element", "dial").as(HARKONNEN).sends("commit", "commitment", 0);
        game.as(ATREIDES)
                .plans(0, "dr-wellington-yueh", "weapon", "crysknife")
                .as(HARKONNEN)
                .plans(0, "feyd-rautha")
                .finishPhase();
        game.expect(HARKONNEN).reserves(20).spice(16).dead("feyd-rautha");
        game.expect(ATREIDES).tanks(1);
    }

    @Test
    @Covers({"HOME-28", "HOME-30", "HOME-38"})
    void invadersFightEachOtherWithoutABonus() {
        var game = WORLDS.basic(HARKONNEN, EMPEROR, GUILD)
                .tanks(GUILD, 20)
                .forces(HARKONNEN, 2, "junction")
                .forces(EMPEROR, 2, "junction")
                .forces(HARKONNEN, 1, "kaitain")
                .at(Phases.BATTLE);
        assertThat(occupier(game, "junction")).isEmpty();
        game.as(HARKONNEN).sends("choose-battle", "territory", "junction");
        game.as(HARKONNEN).plans(1, "beast-rabban").as(EMPEROR).plans(1, "caid");
        assertThat(game.chronicle(null)).contains("5 to 4");
        assertThat(occupier(game, "junction")).isEqualTo(HARKONNEN);
        game.as(HARKONNEN).sends("choose-battle").as(HARKONNEN).isRefused("battle-plan", "leader", "beast-rabban");
    }

    @Test
    @Covers("HOME-32")
    void onlyTheNativeCallsATraitor() {
        var game = WORLDS.basic(HARKONNEN, EMPEROR)
                .forces(HARKONNEN, 2, "kaitain")
                .traitors(HARKONNEN, "caid")
                .traitors(EMPEROR, "beast-rabban")
                .fight();
        game.as(HARKONNEN).plans(1, "beast-rabban").as(EMPEROR).plans(0, "caid").expectAwaited(EMPEROR);
        game.as(EMPEROR).sends("call-traitor").expect(HARKONNEN).tanks(2);

        var allied = WORLDS.basic(GUILD, EMPEROR, HARKONNEN)
                .allied(EMPEROR, HARKONNEN)
                .forces(GUILD, 2, "kaitain")
                .fight();
        allied.as(GUILD).plans(1, "guild-rep").as(EMPEROR).plans(0, "caid").expectAwaited(EMPEROR);
    }

    @Test
    @Covers({"HOME-C12", "HOME-34"})
    void anExplosionCostsTheNativeOnlyItsBonus() {
        var game = WORLDS.basic(HARKONNEN, SISTERS)
                .tanks(SISTERS, 8)
                .forces(HARKONNEN, 6, "wallach-ix")
                .hand(HARKONNEN, "lasgun")
                .hand(SISTERS, "shield")
                .fight()
                .as(SISTERS)
                .passes();
        game.as(HARKONNEN)
                .plans(0, "umman-kudu", "weapon", "lasgun")
                .as(SISTERS)
                .plans(8, "alia", "defense", "shield")
                .finishPhase();
        game.expect(SISTERS).forces(9, "wallach-ix").dead("alia");
        game.expect(HARKONNEN).tanks(6).dead("umman-kudu");
        assertThat(high(game, "wallach-ix")).isFalse();
    }

    @Test
    @Covers({"HOME-34", "HOME-35"})
    void theCapHoldsWhenTwoInvadersExplode() {
        var game = WORLDS.advanced(HARKONNEN, GUILD, FREMEN)
                .forces(HARKONNEN, 2, "southern-hemisphere")
                .forces(GUILD, 2, "southern-hemisphere")
                .hand(HARKONNEN, "lasgun", "shield")
                .at(Phases.BATTLE);
        game.as(HARKONNEN).sends("choose-battle", "opponent", GUILD).passWindows();
        game.as(HARKONNEN)
                .plans(0, "umman-kudu", "weapon", "lasgun", "defense", "shield")
                .as(GUILD)
                .plans(0, "guild-rep");
        game.as(FREMEN).sends("lose-forces", "forces", Map.of("fedaykin@southern-hemisphere", 2));
        game.expect(FREMEN).tanks(2).elites(1, "southern-hemisphere");
    }

    @Test
    @Covers({"HOME-C25", "WORLD-2", "HOME-10"})
    void caladanReinforcesAWinWhileItIsHigh() {
        var game = WORLDS.basic(ATREIDES, EMPEROR)
                .tanks(ATREIDES, 10)
                .forces(ATREIDES, 2, "carthag")
                .forces(ATREIDES, 2, "arrakeen")
                .forces(EMPEROR, 1, "carthag")
                .forces(EMPEROR, 1, "arrakeen")
                .at(Phases.BATTLE);
        game.as(ATREIDES)
                .sends("choose-battle", "territory", "carthag")
                .as(ATREIDES)
                .passes();
        game.as(ATREIDES)
                .plans(1, "thufir-hawat")
                .as(EMPEROR)
                .plans(0, "bashar")
                .allPass();
        game.as(ATREIDES)
                .sends("caladan-reinforce")
                .expect(ATREIDES)
                .forces(2, "carthag")
                .reserves(5);
        game.as(ATREIDES).sends("choose-battle").as(ATREIDES).passes();
        game.as(ATREIDES)
                .plans(1, "lady-jessica")
                .as(EMPEROR)
                .plans(0, "caid")
                .allPass()
                .expectPhaseOver();
    }

    @Test
    @Covers({"FIELD-C21", "WORLD-16", "WORLD-18", "HOME-50"})
    void salusaSecundusDecidesWhatSardaukarAreWorth() {
        Function<Integer, Scenario> battle = dead -> WORLDS.advanced(EMPEROR, GUILD)
                .elites(EMPEROR, 2, "carthag")
                .elitesInTanks(EMPEROR, dead)
                .forces(EMPEROR, 2, "carthag")
                .forces(GUILD, 1, "carthag");
        var high = battle.apply(1)
                .hand(GUILD, "karama")
                .fight()
                .allow("emperor.sardaukar")
                .as(EMPEROR);
        assertThat(high.options("battle-plan", "spice", "leader", "caid", "dial", 5))
                .contains("0");
        assertThat(high.options("battle-plan", "spice", "leader", "caid", "dial", 6))
                .containsExactly("2");
        assertThat(battle.apply(2).fight().as(EMPEROR).options("battle-plan", "spice", "leader", "caid", "dial", 6))
                .containsExactly("4");

        var occupied =
                battle.apply(3).forces(GUILD, 1, "salusa-secundus").fight().as(EMPEROR);
        assertThat(occupied.options("battle-plan", "dial", "leader", "caid")).endsWith("4");
    }

    @Test
    @Covers({"WORLD-26", "HOME-36"})
    void theVoiceFailsAgainstTheOccupierOfWallachAndItsAlly() {
        Supplier<Scenario> battle = () -> WORLDS.basic(SISTERS, EMPEROR, GUILD)
                .forces(SISTERS, 20, "kaitain")
                .forces(GUILD, 1, "wallach-ix");
        assertThat(battle.get().fight().as(SISTERS).actions()).contains("voice");
        var onArrakis = WORLDS.basic(SISTERS, EMPEROR, GUILD)
                .forces(SISTERS, 20, "carthag")
                .forces(EMPEROR, 1, "carthag")
                .forces(GUILD, 1, "wallach-ix")
                .allied(GUILD, EMPEROR)
                .fight();
        assertThat(onArrakis.as(SISTERS).actions()).contains("battle-plan").doesNotContain("voice");
    }
}
