package org.sietch.ecaz;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.ecaz.Games.CARDS;
import static org.sietch.ecaz.Games.WORLDS;
import static org.sietch.testkit.scenario.Factions.ATREIDES;
import static org.sietch.testkit.scenario.Factions.EMPEROR;
import static org.sietch.testkit.scenario.Factions.FREMEN;
import static org.sietch.testkit.scenario.Factions.GUILD;
import static org.sietch.testkit.scenario.Factions.SISTERS;
import static org.sietch.testkit.scenario.Factions.TLEILAXU;

import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.sietch.api.cards.Cards;
import org.sietch.api.turn.Phases;
import org.sietch.testkit.scenario.Covers;
import org.sietch.testkit.scenario.Play;
import org.sietch.testkit.scenario.Scenario;

class CardsTest {
    private static final String REINFORCE = "reinforcements";
    private static final String HARASS = "harass-and-withdraw";
    private static final String REVIVE = "revive-forces";

    @Test
    @Covers("ECAZCARD-1")
    void theThreeCardsJoinAnyDeckAndEvenATraitorWinDiscardsThem() {
        assertThat(CARDS.basic(GUILD, EMPEROR).at(Phases.SHIPMENT).faces(Cards.DECK))
                .hasSize(36)
                .containsOnlyOnce("recruits", REINFORCE, HARASS);
        assertThat(CARDS.withModule("ixians-tleilaxu-cards")
                        .basic(GUILD, EMPEROR)
                        .at(Phases.SHIPMENT)
                        .faces(Cards.DECK))
                .hasSize(50);

        var game = battle(CARDS.basic(GUILD, EMPEROR), 8)
                .hand(GUILD, REINFORCE, HARASS)
                .hand(EMPEROR, "karama")
                .traitors(GUILD, "caid")
                .fight()
                .as(GUILD)
                .plans(2, "guild-rep", "weapon", HARASS, "defense", REINFORCE)
                .as(EMPEROR)
                .plans(0, "caid")
                .as(GUILD)
                .sends("call-traitor")
                .as(EMPEROR)
                .passes();
        game.expectPhaseOver().expect(GUILD).hand().forces(2, "carthag").tanks(3);
    }

    @Test
    @Covers("ECM-C35")
    void withTheTleilaxuSeatedTheFremenBuyASeventhRecruit() {
        var game = CARDS.basic(FREMEN, TLEILAXU)
                .tanks(FREMEN, 9)
                .hand(FREMEN, "recruits")
                .at(Phases.REVIVAL)
                .as(TLEILAXU)
                .passes()
                .as(FREMEN)
                .sends("recruits");

        game.as(FREMEN).isRefused(REVIVE, "forces", 8);
        game.as(FREMEN).sends(REVIVE, "forces", 7).expect(FREMEN).spice(8).tanks(2);
    }

    @Test
    @Covers({"ECAZCARD-2", "ECAZCARD-3", "ECAZCARD-4", "ECM-C35"})
    void recruitsDoublesFreeRevivalsUpToSeven() {
        var game = CARDS.basic(ATREIDES, EMPEROR, FREMEN)
                .tanks(ATREIDES, 9)
                .tanks(EMPEROR, 9)
                .tanks(FREMEN, 9)
                .hand(ATREIDES, "recruits")
                .hand(EMPEROR, "karama")
                .at(Phases.REVIVAL);
        game.expectWindow("recruits", ATREIDES, EMPEROR).as(ATREIDES).sends("recruits");
        game.as(ATREIDES).isRefused(REVIVE, "forces", 8);
        game.as(FREMEN).isRefused(REVIVE, "forces", 7);
        game.as(ATREIDES).sends(REVIVE, "forces", 7).expect(ATREIDES).spice(4).hand();
        game.as(EMPEROR).sends(REVIVE, "forces", 7).expect(EMPEROR).spice(0);
        game.as(FREMEN).sends(REVIVE, "forces", 6).expect(FREMEN).spice(10).tanks(3);
    }

    @Test
    @Covers("ECAZCARD-3")
    void recruitsDoublesAFremenGrantAndLeavesNoLimitAsItIs() {
        var game = CARDS.basic(ATREIDES, FREMEN, TLEILAXU)
                .allied(ATREIDES, FREMEN)
                .tanks(ATREIDES, 9)
                .tanks(TLEILAXU, 9)
                .hand(ATREIDES, "recruits")
                .at(Phases.REVIVAL);
        game.as(FREMEN).sends("grant-revivals");
        while (!game.as(ATREIDES).actions().contains("recruits")) game.allPass();
        game.as(ATREIDES)
                .sends("recruits")
                .passWindows()
                .as(ATREIDES)
                .sends(REVIVE, "forces", 6)
                .passWindows()
                .expect(ATREIDES)
                .spice(10);
        game.as(TLEILAXU)
                .sends(REVIVE, "forces", 9)
                .passWindows()
                .expect(TLEILAXU)
                .tanks(0);
    }

    @Test
    @Covers({"HOME-12", "HOME-C3"})
    void recruitsDoublesALowWorldsExtraRevivalButNotBeyondSeven() {
        var game = WORLDS.basic(FREMEN, EMPEROR)
                .tanks(FREMEN, 12)
                .forces(FREMEN, 3, "polar-sink")
                .elites(FREMEN, 3, "polar-sink")
                .hand(EMPEROR, "recruits")
                .at(Phases.REVIVAL);
        game.fork()
                .allow("recruits")
                .as(FREMEN)
                .sends(REVIVE, "forces", 4)
                .passWindows()
                .expect(FREMEN)
                .spice(10)
                .tanks(8);
        game.as(EMPEROR).sends("recruits").as(FREMEN).isRefused(REVIVE, "forces", 8);
        game.as(FREMEN)
                .sends(REVIVE, "forces", 7)
                .passWindows()
                .expect(FREMEN)
                .spice(10)
                .tanks(5);
    }

    @Test
    @Covers({"ECAZCARD-5", "ECAZCARD-6"})
    void theyNeedALeaderAndTheVoicePassesThemBy() {
        var game = CARDS.basic(SISTERS, GUILD)
                .forces(GUILD, 4, "carthag")
                .forces(SISTERS, 4, "carthag")
                .hand(GUILD, REINFORCE, HARASS, "stunner")
                .fight();
        assertThat(game.as(SISTERS).options("voice", "subject", "command", "do-not-play"))
                .doesNotContain(REINFORCE, HARASS);
        game.as(SISTERS)
                .sends("voice", "command", "play", "subject", "weapon-projectile")
                .passWindows();
        assertThat(game.as(GUILD).options("battle-plan", "weapon", "leader", "guild-rep"))
                .containsExactly("stunner");
        assertThat(game.as(GUILD).options("battle-plan", "defense", "leader", "guild-rep"))
                .containsExactlyInAnyOrder("none", REINFORCE, HARASS);

        var leaderless = battle(CARDS.basic(GUILD, EMPEROR), 4)
                .dead("staban-tuek", "master-bewt", "esmar-tuek", "soo-soo-sook", "guild-rep")
                .hand(GUILD, REINFORCE, HARASS)
                .fight();
        assertThat(leaderless.as(GUILD).draft("battle-plan", "dial", 0)).doesNotContain(REINFORCE, HARASS);

        var alone = battle(CARDS.withModule("ixians-tleilaxu-cards").basic(GUILD, EMPEROR), 4)
                .hand(GUILD, REINFORCE, "weirding-way")
                .fight();
        assertThat(alone.as(GUILD).options("battle-plan", "defense", "leader", "guild-rep", "weapon", REINFORCE))
                .doesNotContain("weirding-way");
    }

    @Test
    @Covers({"ECAZCARD-6", "ECAZCARD-7", "ECAZCARD-8", "ECM-C36"})
    void reinforcementsHideFromPrescienceAndAddTwo() {
        Function<Integer, Play> reserves = left -> CARDS.basic(ATREIDES, GUILD)
                .forces(GUILD, 4, "carthag")
                .forces(GUILD, 16 - left, "polar-sink")
                .forces(ATREIDES, 5, "carthag")
                .hand(GUILD, REINFORCE)
                .fight()
                .as(ATREIDES)
                .sends("prescience", "element", "weapon")
                .passWindows()
                .as(GUILD)
                .sends("commit", "commitment", "none");
        reserves.apply(2).as(GUILD).isRefused("battle-plan", "dial", 3, "leader", "master-bewt", "weapon", REINFORCE);

        var game = reserves.apply(3).as(GUILD).plans(3, "master-bewt", "weapon", REINFORCE);
        game.fork()
                .as(ATREIDES)
                .plans(3, "thufir-hawat")
                .finishPhase()
                .expect(GUILD)
                .tanks(7);
        game.as(ATREIDES)
                .plans(2, "thufir-hawat")
                .finishPhase()
                .expect(GUILD)
                .forces(1, "carthag")
                .tanks(6)
                .hand()
                .spice(10);
    }

    @Test
    @Covers({"ECAZCARD-9", "ECAZCARD-10", "ECM-C37"})
    void undialedForcesWithdrawUnlessTheLeaderIsATraitor() {
        var game = battle(CARDS.basic(GUILD, EMPEROR), 8)
                .hand(GUILD, HARASS)
                .hand(EMPEROR, "lasgun", "shield")
                .traitors(EMPEROR, "master-bewt")
                .fight()
                .as(GUILD)
                .plans(2, "master-bewt", "defense", HARASS);
        for (int dial : List.of(0, 5))
            game.fork()
                    .as(EMPEROR)
                    .plans(dial, "caid")
                    .finishPhase()
                    .expect(GUILD)
                    .tanks(2)
                    .reserves(18);
        game.fork()
                .as(EMPEROR)
                .plans(0, "caid", "weapon", "lasgun", "defense", "shield")
                .finishPhase()
                .expect(GUILD)
                .tanks(2)
                .reserves(18);
        game.as(EMPEROR)
                .plans(0, "caid")
                .as(EMPEROR)
                .sends("call-traitor")
                .finishPhase()
                .expect(GUILD)
                .tanks(8);
    }

    @Test
    @Covers("ECAZCARD-11")
    void thePlayerPicksWhichForcesWereDialed() {
        var game = battle(CARDS.advanced(EMPEROR, GUILD), 8)
                .elites(EMPEROR, 1, "carthag")
                .hand(EMPEROR, HARASS)
                .fight()
                .passWindows()
                .as(EMPEROR)
                .plans(1, "bashar", "weapon", HARASS, "spice", 0)
                .as(GUILD)
                .plans(0, "staban-tuek")
                .allPass();
        game.fork()
                .as(EMPEROR)
                .sends("choose-losses", "losses", "1 sardaukar")
                .finishPhase()
                .expect(EMPEROR)
                .tanks(1);
        game.as(EMPEROR)
                .sends("choose-losses", "losses", "2 emperor-forces")
                .finishPhase()
                .expect(EMPEROR)
                .tanks(2);
    }

    @Test
    @Covers({"HOME-37", "ECAZCARD-9"})
    void aNativeCannotWithdrawAndGivesUpOnlyUndialedForces() {
        Function<String, Play> holder = faction -> WORLDS.basic(GUILD, EMPEROR)
                .forces(GUILD, 15, "polar-sink")
                .forces(EMPEROR, 4, "junction")
                .hand(faction, HARASS, REINFORCE)
                .fight();
        holder.apply(EMPEROR)
                .as(EMPEROR)
                .plans(1, "caid", "weapon", HARASS)
                .as(GUILD)
                .plans(2, "staban-tuek")
                .finishPhase()
                .expect(EMPEROR)
                .tanks(1);

        var game = holder.apply(GUILD);
        game.as(GUILD).isRefused("battle-plan", "dial", 0, "leader", "staban-tuek", "weapon", HARASS);
        game.as(GUILD).isRefused("battle-plan", "dial", 3, "leader", "staban-tuek", "weapon", REINFORCE);
        game.as(GUILD)
                .plans(1, "staban-tuek", "weapon", REINFORCE)
                .as(EMPEROR)
                .plans(0, "caid")
                .finishPhase()
                .expect(GUILD)
                .tanks(4)
                .forces(1, "junction");
    }

    private static Scenario battle(Scenario start, int guild) {
        return start.forces(GUILD, guild, "carthag").forces(EMPEROR, 5, "carthag");
    }
}
