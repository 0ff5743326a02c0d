package org.sietch.ixians.battle;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.ixians.IxianGames.NEXUS;
import static org.sietch.ixians.IxianGames.PLAIN;
import static org.sietch.testkit.scenario.Factions.FREMEN;
import static org.sietch.testkit.scenario.Factions.GUILD;
import static org.sietch.testkit.scenario.Factions.IXIANS;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.sietch.api.battle.Battle;
import org.sietch.api.battle.Battles;
import org.sietch.api.battle.Side;
import org.sietch.api.battle.Troop;
import org.sietch.api.board.Territory;
import org.sietch.api.turn.Phases;
import org.sietch.ixians.Ixians;
import org.sietch.kernel.Seat;
import org.sietch.testkit.scenario.Covers;
import org.sietch.testkit.scenario.Play;
import org.sietch.testkit.scenario.Scenario;

class IxianBattleTest {
    private static final String LEADER = "ctair-pilru";

    @Test
    @Covers({"IXT-C5", "IX-13", "IX-15", "IX-16"})
    void survivingSuboidsAreTradedForLostCyborgs() {
        var game = battle(PLAIN.basic(IXIANS, GUILD), 2, 6);
        assertThat(dials(game)).contains("0.5", "6.5").endsWith("7");

        win(game, 6).expect(IXIANS).forces(2, "carthag").elites(0, "carthag");
        game.fork().as(IXIANS).passes().expectPhaseOver().expect(IXIANS).elites(0, "carthag");
        game.as(IXIANS)
                .sends("trade-suboids", "forces", 2)
                .expect(IXIANS)
                .forces(2, "carthag")
                .elites(2, "carthag")
                .tanks(6);
    }

    @Test
    @Covers({"IXT-C6", "IX-14", "IX-15"})
    void supportGoesOnlyToCyborgs() {
        var game = battle(PLAIN.advanced(IXIANS, GUILD), 3, 4);
        game.fork().as(IXIANS).plans(6, LEADER, "spice", 1);
        game.fork().as(IXIANS).plans(8, LEADER, "spice", 3);
        game.as(IXIANS).isRefused("battle-plan", "leader", LEADER, "dial", 6.5, "spice", 1);
        game.as(IXIANS).isRefused("battle-plan", "leader", LEADER, "dial", 8, "spice", 4);

        assertThat(win(game, 4, "spice", 1).as(IXIANS).options("choose-losses", "losses"))
                .containsExactlyInAnyOrder("3 cyborg", "2 cyborg, 2 suboid", "1 cyborg, 4 suboid");
    }

    @Test
    @Covers({"FIELD-C27", "IX-14"})
    void fiveForcesDialFourWithoutSpiceAndSevenWithIt() {
        var game = PLAIN.advanced(IXIANS, FREMEN)
                .elites(IXIANS, 3, "carthag")
                .forces(IXIANS, 2, "carthag")
                .forces(FREMEN, 1, "carthag")
                .fight();

        assertThat(dials(game)).endsWith("7");
        game.fork().as(IXIANS).plans(4, LEADER, "spice", 0);
        game.as(IXIANS).isRefused("battle-plan", "leader", LEADER, "dial", 4.5, "spice", 0);
        game.as(IXIANS).isRefused("battle-plan", "leader", LEADER, "dial", 7, "spice", 2);
        game.as(IXIANS).plans(7, LEADER, "spice", 3).expectAwaited(FREMEN);
    }

    @Test
    @Covers({"IX-38", "BATTLE-31"})
    void karamaMakesCyborgsOrdinaryBeforeAnyPlan() {
        var game = battle(PLAIN.basic(IXIANS, GUILD).hand(GUILD, "karama"), 2, 2);
        assertThat(dials(game.as(GUILD).cancels("ixians.cyborg-strength"))).endsWith("3");

        var advanced = battle(PLAIN.advanced(IXIANS, GUILD).spice(IXIANS, 0).hand(GUILD, "karama"), 2, 2);
        assertThat(dials(advanced.as(GUILD).cancels("ixians.cyborg-strength"))).endsWith("2");
        battle(PLAIN.basic(IXIANS, GUILD).hand(GUILD, "karama"), 0, 2).expectAwaited(IXIANS, GUILD);
    }

    @Test
    @Covers("IX-16")
    void onlyCyborgsLostInThisBattleComeBack() {
        var game = win(battle(PLAIN.basic(IXIANS, GUILD).elitesInTanks(IXIANS, 2), 1, 3), 2);

        game.as(IXIANS).isRefused("trade-suboids", "forces", 2);
        game.as(IXIANS).sends("trade-suboids", "forces", 1).expect(IXIANS).elites(1, "carthag");
    }

    @Test
    @Covers({"IX-16", "IX-38", "BATTLE-31"})
    void theTradeComesBetweenLossesAndCardsAndCanBeCancelled() {
        var game = battle(
                        PLAIN.basic(IXIANS, GUILD).hand(GUILD, "karama").hand(IXIANS, "shield", "tleilaxu-ghola"), 2, 1)
                .passWindows();
        win(game, 4, "defense", "shield");
        assertThat(game.as(IXIANS).actions())
                .as("the lost cyborgs must stay in the Tanks")
                .containsExactly("trade-suboids", "pass");

        game.as(IXIANS)
                .sends("trade-suboids", "forces", 1)
                .as(GUILD)
                .cancels("ixians.suboid-trade")
                .expect(IXIANS)
                .forces(1, "carthag")
                .elites(0, "carthag");
        assertThat(game.as(IXIANS).actions()).contains("keep-cards");
    }

    @Test
    @Covers("IX-17")
    void aDefeatAllowsNoTrade() {
        var game = battle(PLAIN.basic(IXIANS, GUILD), 2, 6);

        game.as(IXIANS)
                .plans(2, "cammar-pilru")
                .as(GUILD)
                .plans(1, "staban-tuek")
                .allPass()
                .expectPhaseOver()
                .expect(IXIANS)
                .tanks(8);
    }

    @Test
    @Covers({"NCARD-31", "NEXUS-C75"})
    void theNexusCardMakesSuboidsWholeForTheTurn() {
        var game = NEXUS.advanced(IXIANS, GUILD)
                .spice(IXIANS, 0)
                .hand(GUILD, "karama")
                .nexusCard(IXIANS, IXIANS)
                .forces(IXIANS, 4, "carthag")
                .forces(GUILD, 1, "carthag")
                .forces(IXIANS, 4, "arrakeen")
                .forces(GUILD, 1, "arrakeen")
                .at(Phases.BATTLE)
                .as(IXIANS)
                .sends("choose-battle", "territory", "carthag")
                .expectWindow("nexus.strong-suboids", IXIANS);
        assertThat(dials(game.fork().passWindows())).endsWith("2");

        assertThat(dials(game.as(IXIANS).sends("strong-suboids").expectAwaited(IXIANS, GUILD)))
                .endsWith("4");
        win(game, 1).as(IXIANS).sends("choose-battle");
        assertThat(dials(game)).endsWith("4");
        game.as(IXIANS)
                .plans(0, "tessia-vernius")
                .as(GUILD)
                .plans(0, "soo-soo-sook")
                .allPass()
                .idleUntil(3, Phases.STORM);
        Side side = new Battle(new Territory("arrakeen"), Ixians.SEAT, new Seat(GUILD)).side(Ixians.SEAT);
        assertThat(game.table().query(Battles.TROOPS, side))
                .filteredOn(troop -> troop.count() == 4)
                .extracting(Troop::supported)
                .containsExactly(1);
    }

    private static Play win(Play game, int dial, Object... more) {
        return game.as(IXIANS)
                .plans(dial, LEADER, more)
                .as(GUILD)
                .plans(0, "guild-rep")
                .allPass();
    }

    private static List<String> dials(Play game) {
        return game.as(IXIANS)
                .options(
                        "battle-plan",
                        "dial",
                        "leader",
                        game.as(IXIANS).options("battle-plan", "leader").get(0));
    }

    private static Play battle(Scenario scenario, int cyborgs, int suboids) {
        return scenario.elites(IXIANS, cyborgs, "carthag")
                .forces(IXIANS, suboids, "carthag")
                .forces(GUILD, 1, "carthag")
                .fight();
    }
}
