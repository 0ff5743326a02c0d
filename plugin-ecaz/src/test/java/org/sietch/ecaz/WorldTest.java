package org.sietch.ecaz;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.ecaz.Games.DUKE;
import static org.sietch.ecaz.Games.NEXUS;
import static org.sietch.ecaz.Games.WORLDS;
import static org.sietch.ecaz.Games.duke;
import static org.sietch.ecaz.Games.dukeIsWith;
import static org.sietch.ecaz.Games.trigger;
import static org.sietch.testkit.scenario.Factions.ATREIDES;
import static org.sietch.testkit.scenario.Factions.ECAZ;
import static org.sietch.testkit.scenario.Factions.EMPEROR;
import static org.sietch.testkit.scenario.Factions.GUILD;
import static org.sietch.testkit.scenario.Factions.HARKONNEN;

import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.sietch.api.board.Location;
import org.sietch.api.forces.Hirelings;
import org.sietch.api.turn.Phases;
import org.sietch.ecaz.ambassador.Ambassador;
import org.sietch.testkit.scenario.Covers;
import org.sietch.testkit.scenario.Play;
import org.sietch.testkit.scenario.Scenario;

class WorldTest {
    @Test
    @Covers("WORLD-43")
    void aHighEcazEarnsThreeForEachPoisonWeaponDiscarded() {
        for (int away : List.of(13, 14)) {
            var game = WORLDS.basic(GUILD, EMPEROR, ECAZ)
                    .forces(ECAZ, away, "polar-sink")
                    .forces(GUILD, 1, "carthag")
                    .forces(EMPEROR, 5, "carthag")
                    .hand(GUILD, "chaumas", "snooper")
                    .fight()
                    .as(GUILD)
                    .plans(0, "guild-rep", "weapon", "chaumas", "defense", "snooper")
                    .as(EMPEROR)
                    .plans(5, "caid")
                    .finishPhase();
            game.expect(ECAZ).spice(away == 13 ? 13 : 10);
        }
    }

    @Test
    @Covers("WORLD-43")
    void anUnseenDiscardPaysWithoutNamingTheCard() {
        Function<String, Play> sold = card -> trigger(
                        WORLDS.withModule("ixians-tleilaxu-cards")
                                .basic(ATREIDES, ECAZ)
                                .hand(ECAZ, card),
                        Ambassador.CHOAM)
                .as(ECAZ)
                .sends("ambassador-sell", "cards", List.of(card));
        for (String card : List.of("poison-blade", "poison-tooth"))
            sold.apply(card).expect(ECAZ).spice(16);
        for (String card : List.of("chemistry", "stunner"))
            sold.apply(card).expect(ECAZ).spice(13);
        assertThat(sold.apply("chaumas").received(ATREIDES))
                .isEqualTo(sold.apply("gom-jabbar").received(ATREIDES));
    }

    @Test
    @Covers({"WORLD-44", "HOME-C29"})
    void oneSharedStrongholdAndTheWorldsOfTwoFactionsWin() {
        Function<String, Scenario> holding = world -> WORLDS.advanced(ECAZ, GUILD, ATREIDES, EMPEROR)
                .allied(ECAZ, GUILD)
                .forces(ECAZ, 1, "arrakeen")
                .forces(GUILD, 1, "arrakeen")
                .tanks(ATREIDES, 20)
                .tanks(EMPEROR, 14)
                .forces(EMPEROR, 1, "polar-sink")
                .elitesInTanks(EMPEROR, 5)
                .occupier(ECAZ, world)
                .occupier(GUILD, "kaitain");
        assertThat(holding.apply("caladan").at(Phases.MENTAT).winners()).containsExactlyInAnyOrder(ECAZ, GUILD);
        for (Scenario start : List.of(
                holding.apply("salusa-secundus"),
                holding.apply("caladan").tanks(ECAZ, 13),
                holding.apply("caladan")
                        .arrange(it -> it.transfer(
                                "emperor-forces",
                                1,
                                Location.of("polar-sink").place(),
                                Location.of("arrakeen:10").place()))))
            assertThat(start.at(Phases.MENTAT).winners()).isEmpty();
    }

    @Test
    @Covers("WORLD-46")
    void theOccupierHasTheDukeThroughBattlesUntilTheOccupationEnds() {
        var game = trigger(
                WORLDS.basic(EMPEROR, ECAZ, GUILD)
                        .arrange(duke(ECAZ, Hirelings.Term.KEPT))
                        .tanks(ECAZ, 20)
                        .occupier(EMPEROR, ECAZ)
                        .forces(GUILD, 1, "carthag"),
                Ambassador.ECAZ);
        assertThat(game.as(ECAZ).actions()).doesNotContain("take-duke");
        game.as(ECAZ).sends("ambassador-alliance").as(EMPEROR).passes().idleUntil(2, Phases.BATTLE);

        game.as(EMPEROR)
                .sends("choose-battle")
                .as(EMPEROR)
                .plans(0, DUKE)
                .as(GUILD)
                .plans(0, "guild-rep")
                .finishPhase();

        assertThat(dukeIsWith(game)).isEqualTo(EMPEROR);
        assertThat(dukeIsWith(game.idleUntil(3, Phases.STORM))).isEqualTo("aside");
    }

    @Test
    @Covers("WORLD-46")
    void theAllyThatIsGivenADeadDukeRevivesHim() {
        var game = WORLDS.basic(EMPEROR, ECAZ, GUILD)
                .allied(EMPEROR, GUILD)
                .dead(DUKE)
                .tanks(ECAZ, 20)
                .occupier(EMPEROR, ECAZ)
                .at(Phases.BIDDING)
                .as(EMPEROR)
                .sends("lend-duke")
                .idleUntil(2, Phases.REVIVAL);
        assertThat(game.as(ECAZ).actions()).doesNotContain("revive-leader");
        game.as(GUILD).sends("revive-leader", "leader", DUKE).expect(GUILD).spice(5);
        assertThat(dukeIsWith(game)).isEqualTo(GUILD);
    }

    @Test
    @Covers({"AMB-19", "WORLD-7", "WORLD-14"})
    void worldsChangeAnAmbassadorsPurchaseAsTheyDoAnyOther() {
        trigger(WORLDS.basic(ATREIDES, ECAZ, EMPEROR).tanks(EMPEROR, 16), Ambassador.RICHESE)
                .passWindows()
                .expect(EMPEROR)
                .spice(12);

        var game = trigger(
                        WORLDS.basic(ATREIDES, ECAZ, HARKONNEN)
                                .allied(ECAZ, HARKONNEN)
                                .tanks(HARKONNEN, 20)
                                .occupier(ATREIDES, "giedi-prime"),
                        Ambassador.RICHESE,
                        "beneficiary",
                        HARKONNEN)
                .passWindows();
        game.expect(HARKONNEN).handSize(1);
        game.expect(ATREIDES).handSize(1);
    }

    @Test
    @Covers({"AMB-19", "NCARD-19"})
    void theEmperorsNexusCardKeepsThePriceOfThatPurchase() {
        var game = trigger(NEXUS.basic(ATREIDES, ECAZ).nexusCard(ECAZ, EMPEROR), Ambassador.RICHESE);
        game.as(ECAZ).sends("keep-price").expect(ECAZ).spice(10).handSize(1);
    }
}
