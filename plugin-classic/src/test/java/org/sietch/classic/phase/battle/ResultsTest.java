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

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.sietch.api.forces.Leaders;
import org.sietch.api.turn.Phases;
import org.sietch.kernel.Seat;
import org.sietch.kernel.custody.Piece;
import org.sietch.testkit.scenario.Covers;

class ResultsTest {
    @Test
    @Covers({"BASE-C36", "BATTLE-23", "BATTLE-24", "BATTLE-25", "BATTLE-26", "BATTLE-27", "BATTLE-29"})
    void aDeadLeaderAddsNothing() {
        var game = fight(basic(ATREIDES, HARKONNEN)
                        .forces(ATREIDES, 6, "carthag")
                        .forces(HARKONNEN, 8, "carthag")
                        .hand(ATREIDES, "crysknife", "snooper")
                        .hand(HARKONNEN, "chaumas"))
                .allPass();
        game.as(ATREIDES)
                .plans(3, "thufir-hawat", "weapon", "crysknife", "defense", "snooper")
                .as(HARKONNEN)
                .plans(7, "feyd-rautha", "weapon", "chaumas")
                .allPass();
        game.as(ATREIDES)
                .sends("keep-cards")
                .expect(ATREIDES)
                .forces(3, "carthag")
                .spice(16)
                .dead()
                .hand("crysknife", "snooper");
        game.expect(HARKONNEN).tanks(8).dead("feyd-rautha").hand();
        assertThat(game.chronicle(null)).contains("Atreides wins, 8 to 7");
    }

    @Test
    @Covers({"BASE-C37", "BATTLE-23", "BATTLE-24", "BATTLE-25", "BATTLE-27"})
    void theAggressorWinsATieAndCollectsForBothLeaders() {
        var game = fight(basic(EMPEROR, FREMEN)
                .forces(EMPEROR, 4, "carthag")
                .forces(FREMEN, 9, "carthag")
                .hand(EMPEROR, "stunner")
                .hand(FREMEN, "gom-jabbar"));
        game.as(EMPEROR)
                .plans(4, "hasimir-fenring", "weapon", "stunner")
                .as(FREMEN)
                .plans(4, "stilgar", "weapon", "gom-jabbar")
                .allPass();
        game.expect(EMPEROR).spice(23).forces(0, "carthag").dead("hasimir-fenring");
        game.expect(FREMEN).tanks(9).dead("stilgar");
    }

    @Test
    @Covers({"CARD-5", "CARD-6", "CARD-7", "CARD-8", "CARD-9"})
    void eachDefenseStopsOneKindOfWeapon() {
        for (String weapon : List.of("crysknife", "maula-pistol", "slip-tip", "stunner")) {
            assertThat(List.of(kills(weapon, "shield"), kills(weapon, "snooper")))
                    .containsExactly(false, true);
        }
        for (String weapon : List.of("chaumas", "chaumurky", "ellaca-drug", "gom-jabbar")) {
            assertThat(List.of(kills(weapon, "shield"), kills(weapon, "snooper")))
                    .containsExactly(true, false);
        }
        assertThat(kills("lasgun", "snooper")).isTrue();
    }

    @Test
    @Covers("BATTLE-27")
    void theWinnerChoosesTheSectorsOfItsLosses() {
        var game = fight(basic(GUILD, EMPEROR)
                .forces(GUILD, 2, "pasty-mesa:5")
                .forces(GUILD, 2, "pasty-mesa:8")
                .forces(EMPEROR, 1, "pasty-mesa:8"));
        game.as(GUILD).plans(2, "staban-tuek").as(EMPEROR).plans(0, "caid").allPass();
        game.as(GUILD)
                .sends("lose-forces", "forces", Map.of("guild-forces@pasty-mesa:8", 2))
                .expect(GUILD)
                .forces(2, "pasty-mesa:5")
                .tanks(2);
    }

    @Test
    @Covers({"BASE-C38", "BATTLE-21", "BATTLE-22", "CARD-7", "FIELD-C10"})
    void aLasgunAndAShieldDestroyTheTerritory() {
        var game = basic(GUILD, HARKONNEN, EMPEROR)
                .spiceAt("hagga-basin:13", 6)
                .forces(GUILD, 1, "hagga-basin:12")
                .forces(HARKONNEN, 9, "hagga-basin:13")
                .forces(EMPEROR, 4, "hagga-basin:13")
                .hand(GUILD, "cheap-hero", "lasgun", "shield")
                .hand(HARKONNEN, "snooper")
                .at(Phases.BATTLE)
                .as(GUILD)
                .sends("choose-battle", "opponent", HARKONNEN);
        game.as(GUILD)
                .plans(0, "cheap-hero", "weapon", "lasgun", "defense", "shield")
                .as(HARKONNEN)
                .plans(0, "beast-rabban", "defense", "snooper")
                .allPass()
                .expectPhaseOver();
        game.expect(GUILD).tanks(1).spice(10).hand();
        game.expect(HARKONNEN).tanks(9).dead("beast-rabban").hand();
        game.expect(EMPEROR).tanks(4).dead();
        assertThat(game.spiceAt("hagga-basin")).isZero();
    }

    @Test
    @Covers({"BASE-C39", "BATTLE-15", "BATTLE-17", "BATTLE-18", "BATTLE-19"})
    void aTraitorWinsAtNoCost() {
        var game = fight(advanced(GUILD, EMPEROR)
                .spice(GUILD, 4)
                .forces(GUILD, 5, "carthag")
                .forces(EMPEROR, 7, "carthag")
                .hand(GUILD, "cheap-hero", "shield")
                .hand(EMPEROR, "lasgun")
                .traitors(GUILD, "captain-aramsham"));
        game.as(GUILD)
                .plans(4, "cheap-hero", "defense", "shield", "spice", 4)
                .as(EMPEROR)
                .plans(5, "captain-aramsham", "weapon", "lasgun", "spice", 5);
        game.fork().as(GUILD).passes().expect(GUILD).tanks(5);

        game.as(GUILD)
                .sends("call-traitor")
                .as(GUILD)
                .sends("keep-cards")
                .expect(GUILD)
                .forces(5, "carthag")
                .spice(9)
                .hand("cheap-hero", "shield");
        game.expect(EMPEROR).tanks(7).dead("captain-aramsham").hand().spice(5);
        assertThat(game.table().seenBy(null).pieces(Leaders.traitors(new Seat(GUILD))))
                .extracting(Piece::id)
                .containsExactly("captain-aramsham");
    }

    @Test
    @Covers({"BATTLE-16", "BATTLE-17", "BATTLE-20"})
    void callsAreSecretAndTwoTraitorsRuinBoth() {
        var game = fight(basic(GUILD, EMPEROR, FREMEN)
                .allied(GUILD, FREMEN)
                .forces(GUILD, 2, "red-chasm")
                .forces(EMPEROR, 3, "red-chasm")
                .hand(GUILD, "lasgun", "shield")
                .spiceAt("red-chasm", 8)
                .traitors(GUILD, "caid")
                .traitors(EMPEROR, "guild-rep"));
        game.as(GUILD).plans(0, "guild-rep", "weapon", "lasgun", "defense", "shield");
        game.fork()
                .as(EMPEROR)
                .plans(0, "bashar")
                .expectAwaited(GUILD, EMPEROR)
                .as(GUILD)
                .isRefused("call-traitor");

        game.as(EMPEROR).plans(0, "caid");
        assertThat(game.fork().as(GUILD).passes().received(EMPEROR))
                .isEqualTo(game.as(GUILD).sends("call-traitor").received(EMPEROR));
        game.as(EMPEROR)
                .sends("call-traitor")
                .expect(GUILD)
                .tanks(2)
                .dead("guild-rep")
                .hand()
                .spice(10);
        game.expect(EMPEROR).tanks(3).dead("caid").spice(10);
        assertThat(game.spiceAt("red-chasm")).isEqualTo(8);
    }

    private static boolean kills(String weapon, String defense) {
        var game = fight(basic(GUILD, EMPEROR)
                .forces(GUILD, 1, "carthag")
                .forces(EMPEROR, 1, "carthag")
                .hand(GUILD, weapon)
                .hand(EMPEROR, defense));
        game.as(GUILD)
                .plans(0, "guild-rep", "weapon", weapon)
                .as(EMPEROR)
                .plans(0, "caid", "defense", defense)
                .allPass();
        return game.faces(Leaders.fallen(new Seat(EMPEROR))).contains("caid");
    }
}
