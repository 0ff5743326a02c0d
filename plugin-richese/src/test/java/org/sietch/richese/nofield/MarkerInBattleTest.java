package org.sietch.richese.nofield;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.richese.Games.advanced;
import static org.sietch.richese.Games.basic;
import static org.sietch.richese.Games.fight;
import static org.sietch.richese.Games.marker;
import static org.sietch.testkit.scenario.Factions.ATREIDES;
import static org.sietch.testkit.scenario.Factions.EMPEROR;
import static org.sietch.testkit.scenario.Factions.GUILD;
import static org.sietch.testkit.scenario.Factions.HARKONNEN;
import static org.sietch.testkit.scenario.Factions.RICHESE;

import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.sietch.api.turn.Phases;
import org.sietch.testkit.scenario.Covers;
import org.sietch.testkit.scenario.Play;
import org.sietch.testkit.scenario.Scenario;

class MarkerInBattleTest {
    @Test
    @Covers({"RICH-C35", "NOFIELD-38"})
    void anotherBattlesExplosionRevealsIt() {
        var game = basic(GUILD, HARKONNEN, RICHESE)
                .arrange(marker(3, "the-great-flat:15"))
                .forces(GUILD, 1, "the-great-flat")
                .forces(HARKONNEN, 1, "the-great-flat")
                .hand(GUILD, "lasgun", "shield")
                .at(Phases.BATTLE)
                .as(GUILD)
                .sends("choose-battle", "opponent", HARKONNEN);
        game.as(GUILD)
                .plans(0, "guild-rep", "weapon", "lasgun", "defense", "shield")
                .as(HARKONNEN)
                .plans(0, "umman-kudu")
                .allPass()
                .expectPhaseOver()
                .expect(RICHESE)
                .reserves(17)
                .tanks(3);
    }

    @Test
    @Covers({"RICH-C36", "NOFIELD-30", "NOFIELD-40", "NOFIELD-42", "NOFIELD-44", "NOFIELD-45"})
    void anEmptyMarkerFightsAndCanWin() {
        var game =
                fight(basic(RICHESE, GUILD).arrange(marker(0, "tueks-sietch:5")).forces(GUILD, 4, "tueks-sietch"));
        game.as(RICHESE).isRefused("reveal-no-field");
        game.as(RICHESE).isRefused("battle-plan", "leader", "none");
        game.as(RICHESE)
                .plans(0, "ein-calimar")
                .as(GUILD)
                .plans(1, "master-bewt")
                .allPass()
                .expect(GUILD)
                .tanks(4);
        game.expect(RICHESE).tanks(0).occupies(false, "tueks-sietch");
    }

    @Test
    @Covers({"RICH-C37", "NOFIELD-7", "NOFIELD-41", "NOFIELD-42", "NOFIELD-44", "NOFIELD-46"})
    void thePoolIsCappedByReservesAndShownToRicheseAlone() {
        IntFunction<Play> battle = value -> fight(basic(RICHESE, EMPEROR)
                .arrange(marker(value, "carthag:11"))
                .tanks(RICHESE, 18)
                .forces(EMPEROR, 3, "carthag"));
        var game = battle.apply(5);
        game.as(RICHESE).isRefused("battle-plan", "leader", "lady-helena", "dial", 3);
        assertThat(game.view(RICHESE)).contains("Your battle pool is", "NOFIELD-41");
        assertThat(game.as(RICHESE).plans(1, "lady-helena").received(EMPEROR))
                .isEqualTo(battle.apply(0).as(RICHESE).plans(0, "talis-balt").received(EMPEROR));
        game.as(EMPEROR).plans(2, "bashar").expect(RICHESE).forces(2, "carthag");
        game.allPass().expect(RICHESE).forces(1, "carthag").reserves(0).tanks(19);
    }

    @Test
    @Covers({"RICH-C38", "NOFIELD-3", "NOFIELD-41", "NOFIELD-46"})
    void realAndComingForcesAddUpAndNeedSpice() {
        var game = fight(advanced(RICHESE, GUILD)
                .arrange(marker(3, "red-chasm:7"))
                .forces(RICHESE, 2, "red-chasm")
                .forces(GUILD, 1, "red-chasm"));
        game.as(RICHESE)
                .plans(4, "talis-balt", "spice", 3)
                .as(GUILD)
                .plans(0, "guild-rep")
                .allPass()
                .expect(RICHESE)
                .reserves(15)
                .tanks(5)
                .spice(7);
    }

    @Test
    @Covers({"RICH-C39", "NOFIELD-43"})
    void sealingFixesWhatTheMarkerPlaces() {
        var game = fight(basic(RICHESE, GUILD)
                .arrange(marker(5, "carthag:11"))
                .forces(RICHESE, 12, "arrakeen")
                .tanks(RICHESE, 6)
                .forces(GUILD, 1, "carthag")
                .hand(RICHESE, "tleilaxu-ghola"));
        game.as(RICHESE)
                .plans(0, "ein-calimar")
                .as(RICHESE)
                .sends("ghola", "forces", 5)
                .as(GUILD)
                .plans(0, "guild-rep")
                .expect(RICHESE)
                .forces(2, "carthag")
                .reserves(5);
    }

    @Test
    @Covers({"RICH-C40", "NOFIELD-40", "NOFIELD-47"})
    void aMarkerBeyondTheStormJoinsABattleButStartsNone() {
        Supplier<Scenario> start = () -> basic(ATREIDES, RICHESE)
                .storm(6)
                .forces(ATREIDES, 1, "the-minor-erg:5")
                .arrange(marker(3, "the-minor-erg:8"));
        start.get().at(Phases.BATTLE).expectPhaseOver();
        var game = fight(start.get().forces(RICHESE, 2, "the-minor-erg:5"));
        assertThat(game.as(ATREIDES).options("prescience", "element")).containsExactly("leader", "weapon", "defense");
        assertThat(game.allPass().as(RICHESE).options("battle-plan", "dial", "leader", "talis-balt"))
                .last()
                .isEqualTo("5");
    }

    @Test
    @Covers({"RICH-C41", "NOFIELD-47", "NOFIELD-48", "NOFIELD-49"})
    void noPowerOfAtreidesSeesTheDial() {
        var game = fight(advanced(RICHESE, GUILD, ATREIDES)
                .allied(GUILD, ATREIDES)
                .arrange(marker(5, "carthag:11"))
                .forces(GUILD, 1, "carthag")
                .hand(ATREIDES, "karama")
                .hand(GUILD, "truthtrance"));
        game.as(ATREIDES).isRefused("prescience", "element", "dial");
        assertThat(game.fork()
                        .as(GUILD)
                        .sends("truthtrance-battle", "topic", "dial-at-least", "subject", 5)
                        .as(RICHESE)
                        .actions())
                .contains("yes");
        game.as(ATREIDES)
                .sends("prescience", "element", "weapon")
                .allPass()
                .as(RICHESE)
                .sends("commit");
        assertThat(game.as(ATREIDES).draft("inspect-plan", "target", RICHESE)).contains("will stay hidden");

        game.as(ATREIDES).sends("inspect-plan", "target", RICHESE);
        assertThat(game.fork().as(RICHESE).plans(0, "talis-balt").received(ATREIDES))
                .isEqualTo(game.as(RICHESE).plans(5, "talis-balt").received(ATREIDES));
        assertThat(game.chronicle(ATREIDES)).contains("The plan of Richese is Talis Balt");
    }
}
