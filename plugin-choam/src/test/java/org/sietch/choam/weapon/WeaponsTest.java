package org.sietch.choam.weapon;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.choam.Games.basic;
import static org.sietch.choam.Games.fight;
import static org.sietch.choam.Games.withCards;
import static org.sietch.testkit.scenario.Factions.CHOAM;
import static org.sietch.testkit.scenario.Factions.EMPEROR;
import static org.sietch.testkit.scenario.Factions.GUILD;
import static org.sietch.testkit.scenario.Factions.RICHESE;
import static org.sietch.testkit.scenario.Factions.SISTERS;

import org.junit.jupiter.api.Test;
import org.sietch.api.cards.Cards;
import org.sietch.api.turn.Phases;
import org.sietch.testkit.scenario.Covers;
import org.sietch.testkit.scenario.Play;

class WeaponsTest {
    @Test
    @Covers("CCARD-1")
    void theDeckHasThirtyFiveCardsWhoeverIsSeated() {
        assertThat(withCards().basic(GUILD, EMPEROR).at(Phases.COLLECTION).faces(Cards.DECK))
                .hasSize(35)
                .contains("poison-tooth", "artillery-strike")
                .filteredOn("karama"::equals)
                .hasSize(2);
        assertThat(basic(CHOAM, EMPEROR).at(Phases.COLLECTION).faces(Cards.DECK))
                .hasSize(33);
    }

    @Test
    @Covers({"CCARD-3", "CCARD-4"})
    void karamaIsTheSameCardAndComesBeforeThePlans() {
        var game = fight(withCards()
                .advanced(EMPEROR, GUILD)
                .elites(EMPEROR, 1, "carthag")
                .forces(GUILD, 1, "carthag")
                .hand(GUILD, "karama"));
        game.fork()
                .as(GUILD)
                .cancels("emperor.sardaukar")
                .as(EMPEROR)
                .isRefused("battle-plan", "leader", "caid", "dial", 2);
        game.allPass()
                .as(EMPEROR)
                .plans(2, "caid")
                .as(GUILD)
                .plans(0, "guild-rep")
                .as(GUILD)
                .isRefused("cancel");
    }

    @Test
    @Covers({"CHOAM-C17", "CCARD-5", "CCARD-6", "CCARD-7"})
    void thePoisonToothKillsBothOrNeither() {
        var game = duel("poison-tooth", "snooper").as(GUILD).plans(4, "guild-rep", "weapon", "poison-tooth");
        var stronger =
                game.fork().as(EMPEROR).plans(0, "bashar").as(GUILD).passes().allPass();
        stronger.as(GUILD)
                .sends("keep-cards")
                .expect(GUILD)
                .hand("poison-tooth")
                .dead();
        stronger.expect(EMPEROR).dead();

        game.as(EMPEROR)
                .plans(2, "hasimir-fenring", "defense", "snooper")
                .fork()
                .as(GUILD)
                .passes()
                .allPass()
                .expect(GUILD)
                .tanks(5)
                .hand();
        game.as(GUILD)
                .sends("use-weapon")
                .allPass()
                .expectPhaseOver()
                .expect(GUILD)
                .spice(17)
                .hand()
                .dead("guild-rep")
                .forces(1, "carthag");
        game.expect(EMPEROR).dead("hasimir-fenring");
    }

    @Test
    @Covers({"CCARD-8", "CCARD-9"})
    void artilleryLeavesItToTheDials() {
        var game = duel("artillery-strike", "shield").as(GUILD).plans(3, "soo-soo-sook", "weapon", "artillery-strike");
        game.fork()
                .as(EMPEROR)
                .plans(2, "hasimir-fenring")
                .allPass()
                .expect(EMPEROR)
                .dead("hasimir-fenring");
        game.as(EMPEROR)
                .plans(2, "hasimir-fenring", "defense", "shield")
                .allPass()
                .expectPhaseOver()
                .expect(GUILD)
                .dead("soo-soo-sook")
                .spice(10)
                .hand()
                .forces(2, "carthag");
        game.expect(EMPEROR).dead().tanks(5);
    }

    @Test
    @Covers("CCARD-9")
    void theOpposingWeaponStillWorksUnderArtillery() {
        fight(withCards()
                        .basic(GUILD, EMPEROR)
                        .forces(GUILD, 5, "carthag")
                        .forces(EMPEROR, 5, "carthag")
                        .hand(GUILD, "artillery-strike", "shield")
                        .hand(EMPEROR, "chaumas"))
                .as(GUILD)
                .plans(3, "guild-rep", "weapon", "artillery-strike", "defense", "shield")
                .as(EMPEROR)
                .plans(0, "bashar", "weapon", "chaumas")
                .allPass()
                .expect(GUILD)
                .dead("guild-rep")
                .spice(10);
    }

    @Test
    @Covers("CCARD-10")
    void aTraitorCallSilencesTheCallersOwnArtillery() {
        duel("artillery-strike", "shield")
                .as(GUILD)
                .plans(0, "guild-rep", "weapon", "artillery-strike")
                .as(EMPEROR)
                .plans(0, "caid")
                .as(GUILD)
                .sends("call-traitor")
                .allPass()
                .as(GUILD)
                .sends("keep-cards")
                .expect(GUILD)
                .hand("artillery-strike")
                .dead()
                .spice(13);
    }

    @Test
    @Covers("CCARD-10")
    void aTraitorOverridesBoth() {
        var game = duel("poison-tooth", "artillery-strike")
                .as(GUILD)
                .plans(0, "guild-rep", "weapon", "poison-tooth")
                .as(EMPEROR)
                .plans(0, "caid", "weapon", "artillery-strike");
        game.as(GUILD)
                .sends("use-weapon")
                .as(GUILD)
                .sends("call-traitor")
                .allPass()
                .as(GUILD)
                .sends("keep-cards")
                .expect(GUILD)
                .hand("poison-tooth")
                .dead()
                .spice(13);
    }

    @Test
    @Covers({"CCARD-5", "RCARD-17"})
    void theVoiceReachesTheToothAndAMirrorChoosesFirst() {
        var game = fight(withCards()
                .basic(GUILD, SISTERS, RICHESE)
                .forces(GUILD, 1, "carthag")
                .forces(SISTERS, 1, "carthag")
                .hand(GUILD, "poison-tooth")
                .hand(SISTERS, "mirror-weapon"));
        assertThat(game.as(SISTERS).options("voice", "subject", "command", "play"))
                .contains("poison-tooth", "artillery-strike");
        game.as(SISTERS)
                .sends("voice", "command", "play", "subject", "weapon-poison")
                .allPass()
                .as(GUILD)
                .plans(0, "guild-rep")
                .as(SISTERS)
                .plans(0, "alia", "weapon", "mirror-weapon");
        game.expectAwaited(SISTERS)
                .as(SISTERS)
                .sends("use-weapon")
                .as(GUILD)
                .passes()
                .allPass()
                .as(GUILD)
                .sends("keep-cards")
                .expect(GUILD)
                .dead("guild-rep")
                .hand("poison-tooth");
    }

    private static Play duel(String guilds, String emperors) {
        return fight(withCards()
                .basic(GUILD, EMPEROR)
                .forces(GUILD, 5, "carthag")
                .forces(EMPEROR, 5, "carthag")
                .hand(GUILD, guilds)
                .hand(EMPEROR, emperors)
                .traitors(GUILD, "caid"));
    }
}
