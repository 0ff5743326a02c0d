package org.sietch.bots;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.bots.Seated.acts;
import static org.sietch.bots.Seated.types;
import static org.sietch.bots.Seated.values;
import static org.sietch.testkit.scenario.Factions.CHOAM;
import static org.sietch.testkit.scenario.Factions.GUILD;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.sietch.choam.ChoamPlugin;
import org.sietch.classic.ClassicPlugin;
import org.sietch.testkit.scenario.Play;
import org.sietch.testkit.scenario.Scenarios;

class ChoamTest {
    private static final Scenarios GAMES =
            Scenarios.of(new ClassicPlugin(), new ChoamPlugin()).withModule("choam-richese-cards");

    @Test
    void itLiquidatesSpareCardsOnlyWhenShortOfSpice() {
        IntFunction<Play> start = spice -> GAMES.advanced(CHOAM, "emperor")
                .spice(CHOAM, spice)
                .hand(CHOAM, "karama", "hajr", "kulon", "lasgun")
                .at("shipment");
        assertThat(types(start.apply(10), CHOAM)).containsExactly("ship");
        var game = start.apply(1);
        acts(game, CHOAM);
        game.expect(CHOAM).spice(7).hand("lasgun");
    }

    @Test
    void theAlliesTradeASpareWeaponForAWorthlessCardAndAskOnlyOnce() {
        Function<String, Play> market = card -> {
            var game = GAMES.basic(CHOAM, GUILD, "emperor")
                    .allied(CHOAM, GUILD)
                    .hand(CHOAM, "stunner", "crysknife")
                    .hand(GUILD, card)
                    .at("bidding");
            while (!game.as(CHOAM).actions().contains("propose-trade")) game.allPass();
            assertThat(acts(game, CHOAM).type()).isEqualTo("propose-trade");
            acts(game, GUILD);
            return game;
        };
        var game = market.apply("kulon");
        acts(game, CHOAM);
        game.passWindows().expect(GUILD).hand("stunner");

        assertThat(types(market.apply("shield"), CHOAM)).containsExactly("pass");
    }

    @Test
    void itKeepsACardOnlyWhileItsPowerMayServe() {
        BiFunction<String, String, List<String>> choice = (card, where) -> types(
                GAMES.basic(CHOAM, GUILD)
                        .hand(CHOAM, card)
                        .forces(CHOAM, 4, where)
                        .at("revival")
                        .passWindows(),
                CHOAM);
        assertThat(choice.apply("baliset", "carthag")).containsExactly("pass");
        assertThat(choice.apply("baliset", "red-chasm")).containsExactly("sell-worthless");
        assertThat(choice.apply("jubba-cloak", "red-chasm")).containsExactly("pass");
        assertThat(choice.apply("jubba-cloak", "carthag")).containsExactly("sell-worthless");
        assertThat(choice.apply("kulon", "red-chasm")).containsExactly("pass");
    }

    @Test
    void balisetGuardsAStrongholdAndNotThePolarSink() {
        Function<String, List<String>> choice = to -> types(
                GAMES.basic(GUILD, CHOAM)
                        .hand(CHOAM, "baliset")
                        .forces(CHOAM, 3, to)
                        .forces(GUILD, 5, "arsunt:11")
                        .at("shipment")
                        .as(GUILD)
                        .moves(5, "arsunt", to),
                CHOAM);
        assertThat(choice.apply("carthag")).containsExactly("baliset");
        assertThat(choice.apply("polar-sink")).containsExactly("pass");
    }

    @Test
    void theCloakSheltersTheLargerForce() {
        var game = GAMES.basic(GUILD, CHOAM)
                .storm(5)
                .hand(CHOAM, "jubba-cloak")
                .forces(CHOAM, 2, "red-chasm")
                .forces(CHOAM, 5, "the-minor-erg:6")
                .at("storm")
                .as(GUILD)
                .sends("dial-storm")
                .as(CHOAM)
                .sends("dial-storm")
                .allow("storm");
        assertThat(values(game, CHOAM, "territory")).containsExactly("the-minor-erg");
    }

    @Test
    void kulonIsPlayedOnlyToReachSomethingBetter() {
        Function<String, Play> from = where -> GAMES.basic(CHOAM, GUILD)
                .spice(CHOAM, 0)
                .hand(CHOAM, "kulon")
                .forces(CHOAM, 5, where)
                .at("shipment");
        assertThat(types(from.apply("arsunt:11"), CHOAM)).containsExactly("move");
        var game = from.apply("polar-sink");
        assertThat(acts(game, CHOAM).type()).isEqualTo("kulon");
        assertThat(values(game, CHOAM, "to")).isSubsetOf("carthag:11", "arrakeen:10");
    }

    @Test
    void theToothIsBroughtAndBitesOnlyToTurnADefeat() {
        var game = battle("poison-tooth", 5, 5);
        assertThat(values(game, GUILD, "weapon")).containsExactly("poison-tooth");
        game.as(GUILD).plans(2, "guild-rep", "weapon", "poison-tooth");
        assertThat(types(game.fork().as("fremen").plans(1, "stilgar"), GUILD)).containsExactly("use-weapon");
        assertThat(types(game.as("fremen").plans(3, "stilgar"), GUILD)).containsExactly("pass");
    }

    @Test
    void artilleryMakesNumbersCertainAtTheCostOfTheWeakestLeader() {
        var game = battle("artillery-strike", 6, 3);
        assertThat(acts(game, GUILD).fields())
                .containsEntry("weapon", "artillery-strike")
                .containsEntry("leader", "guild-rep")
                .containsEntry("dial", "3");
        game.as("fremen").plans(3, "stilgar").allPass().expect(GUILD).forces(3, "carthag");
        assertThat(values(battle("artillery-strike", 3, 6), GUILD, "weapon")).containsExactly("none");
    }

    private static Play battle(String card, int own, int theirs) {
        return GAMES.basic(GUILD, "fremen")
                .hand(GUILD, card)
                .forces(GUILD, own, "carthag")
                .forces("fremen", theirs, "carthag")
                .at("battle")
                .as(GUILD)
                .sends("choose-battle");
    }
}
