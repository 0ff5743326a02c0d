package org.sietch.bots;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.bots.Seated.acts;
import static org.sietch.bots.Seated.choice;
import static org.sietch.bots.Seated.consulted;
import static org.sietch.bots.Seated.types;
import static org.sietch.bots.Seated.values;
import static org.sietch.testkit.scenario.Factions.EMPEROR;
import static org.sietch.testkit.scenario.Factions.FREMEN;
import static org.sietch.testkit.scenario.Factions.GUILD;
import static org.sietch.testkit.scenario.Factions.TLEILAXU;

import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.sietch.api.homeworld.Homeworld;
import org.sietch.api.turn.Phases;
import org.sietch.api.turn.Victory;
import org.sietch.classic.ClassicPlugin;
import org.sietch.homeworlds.HomeworldsPlugin;
import org.sietch.kernel.Seat;
import org.sietch.testkit.scenario.Play;
import org.sietch.testkit.scenario.Scenario;
import org.sietch.testkit.scenario.Scenarios;
import org.sietch.tleilaxu.TleilaxuPlugin;

class TleilaxuTest {
    private static final Scenarios GAMES =
            Scenarios.of(new ClassicPlugin(), new HomeworldsPlugin(), new TleilaxuPlugin());

    @Test
    void itUnmasksARivalAndTakesTheStrongholdButSparesItsAlly() {
        UnaryOperator<Play> won = game -> game.as(EMPEROR)
                .plans(0, "caid")
                .as(GUILD)
                .plans(0, "guild-rep")
                .allPass();
        Supplier<Scenario> start = () -> GAMES.basic(EMPEROR, GUILD, TLEILAXU)
                .traitors(TLEILAXU, "caid", "burseg")
                .forces(EMPEROR, 5, "carthag")
                .forces(GUILD, 1, "carthag");
        assertThat(types(won.apply(start.get().allied(EMPEROR, TLEILAXU).fight()), TLEILAXU))
                .containsExactly("pass");

        var game = won.apply(start.get().fight());
        acts(game, TLEILAXU);
        acts(game, TLEILAXU);
        game.expect(TLEILAXU).forces(5, "carthag");
    }

    @Test
    void itExchangesOnlyAFaceDancerThatWillNotWin() {
        Function<String, List<Object>> choice = card -> values(
                GAMES.basic(TLEILAXU, EMPEROR)
                        .traitors(TLEILAXU, "hasimir-fenring", card)
                        .at(Phases.MENTAT),
                TLEILAXU,
                "card");

        assertThat(choice.apply("master-zaaf")).containsExactly("master-zaaf");
        assertThat(choice.apply("captain-aramsham")).containsExactly("pass");
    }

    @Test
    void itRaisesLimitsAndGivesItsAllyTheDiscount() {
        var game = GAMES.basic(TLEILAXU, EMPEROR, GUILD)
                .allied(TLEILAXU, GUILD)
                .tanks(EMPEROR, 5)
                .tanks(GUILD, 2)
                .at(Phases.REVIVAL);

        assertThat(acts(game, TLEILAXU).fields())
                .containsEntry("raised-limits", List.of(EMPEROR))
                .containsEntry("discount", "ally-pays-half");
    }

    @Test
    void aRichBotBuysBackAStrongLeaderAndAPoorOneDoesNotAsk() {
        IntFunction<Play> start = spice -> GAMES.basic(TLEILAXU, FREMEN)
                .spice(FREMEN, spice)
                .dead("stilgar", "jamis")
                .at(Phases.REVIVAL);
        assertThat(types(start.apply(5), FREMEN)).containsExactly("done");

        var game = start.apply(20);
        acts(game, FREMEN);
        acts(game, TLEILAXU);
        game.expect(FREMEN).dead("jamis").spice(12);
    }

    @Test
    void itGrowsTheStrongestGholaBeforeRevivingAWeakLeaderOfItsOwn() {
        var game = GAMES.advanced(TLEILAXU, FREMEN)
                .spice(TLEILAXU, 15)
                .dead("blin", "stilgar", "otheym")
                .at(Phases.REVIVAL);
        assertThat(consulted(game, TLEILAXU, 1))
                .as("a leader of its own would fill the pool")
                .isEmpty();

        assertThat(acts(game.as(FREMEN).passes(), TLEILAXU).fields()).containsEntry("leader", "stilgar");
    }

    @Test
    void itStopsTheRevivalOfARivalWithNoReserves() {
        IntFunction<List<String>> choice = dead -> types(
                GAMES.advanced(TLEILAXU, GUILD)
                        .hand(TLEILAXU, "karama")
                        .forces(GUILD, 5, "carthag")
                        .tanks(GUILD, dead)
                        .at(Phases.REVIVAL)
                        .as(TLEILAXU)
                        .passes()
                        .as(GUILD)
                        .sends("revive-forces", "forces", 3),
                TLEILAXU);

        assertThat(choice.apply(15)).containsExactly("stop-revival");
        assertThat(choice.apply(5)).containsExactly("pass");
    }

    @Test
    void itSendsFreeRevivalsFromAHighTleilaxToAnEmptyStronghold() {
        var game = GAMES.withModule(Homeworld.MODULE)
                .basic(TLEILAXU, GUILD)
                .tanks(TLEILAXU, 2)
                .at(Phases.REVIVAL);
        acts(game, TLEILAXU);
        acts(game, TLEILAXU);

        assertThat(game.table().query(Victory.STRONGHOLDS, new Seat(TLEILAXU))).isEqualTo(1);
    }
}
