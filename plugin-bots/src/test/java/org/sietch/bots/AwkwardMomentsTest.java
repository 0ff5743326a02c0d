package org.sietch.bots;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.testkit.scenario.Factions.ATREIDES;
import static org.sietch.testkit.scenario.Factions.EMPEROR;
import static org.sietch.testkit.scenario.Factions.FREMEN;
import static org.sietch.testkit.scenario.Factions.GUILD;
import static org.sietch.testkit.scenario.Factions.HARKONNEN;
import static org.sietch.testkit.scenario.Factions.TLEILAXU;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sietch.api.turn.Phases;
import org.sietch.classic.ClassicPlugin;
import org.sietch.testkit.scenario.Covers;
import org.sietch.testkit.scenario.Scenario;
import org.sietch.testkit.scenario.Scenarios;
import org.sietch.tleilaxu.TleilaxuPlugin;

/** Moments at which a bot must answer although another seat has just spoilt its plan. Each seed's choice must be legal. */
class AwkwardMomentsTest {
    private static final Scenarios GAMES = Scenarios.of(new ClassicPlugin(), new TleilaxuPlugin());

    @ParameterizedTest
    @ValueSource(strings = {"easy", "normal", "hard", "expert"})
    @Covers("FIELD-C36")
    void itFinishesItsTurnAfterAKaramaCutsItsMove(String level) {
        var game = table(FREMEN, GUILD, EMPEROR, ATREIDES, HARKONNEN, TLEILAXU)
                .hand(GUILD, "karama")
                .forces(FREMEN, 4, "polar-sink")
                .at(Phases.SHIPMENT)
                .passWindows();
        game.as(FREMEN).moves(4, "polar-sink", "carthag").as(GUILD).cancels("fremen.range");

        assertThat(Seated.choices(level, game, FREMEN))
                .noneMatch(input -> input.type().equals("move")
                        && "carthag:11".equals(input.fields().get("to")));
        for (int decisions = 0; game.awaited().contains(FREMEN); decisions++) {
            assertThat(decisions).isLessThan(3);
            Seated.acts(level, game, FREMEN);
            game.passWindows();
        }
        game.expectAwaited(GUILD);
    }

    @ParameterizedTest
    @ValueSource(strings = {"easy", "normal", "hard", "expert"})
    @Covers("FIELD-C36")
    void itPlansAsItToldPrescience(String level) {
        var game = table(EMPEROR, ATREIDES, FREMEN, GUILD, HARKONNEN, TLEILAXU)
                .forces(EMPEROR, 6, "carthag")
                .forces(ATREIDES, 4, "carthag")
                .fight()
                .as(ATREIDES)
                .sends("prescience", "element", "leader");
        Object told =
                Seated.acts(level, game, EMPEROR).fields().values().iterator().next();

        assertThat(Seated.types(level, game, EMPEROR)).containsExactly("battle-plan");
        assertThat(Seated.values(level, game, EMPEROR, "leader")).containsExactly(told);
    }

    @ParameterizedTest
    @ValueSource(strings = {"easy", "normal", "hard", "expert"})
    @Covers("FIELD-C36")
    void itPicksOneOfTwoBattles(String level) {
        var game = table(EMPEROR, GUILD, FREMEN, ATREIDES, HARKONNEN, TLEILAXU)
                .forces(EMPEROR, 3, "carthag")
                .forces(GUILD, 2, "carthag")
                .forces(EMPEROR, 3, "arrakeen")
                .forces(FREMEN, 2, "arrakeen")
                .at(Phases.BATTLE);

        assertThat(game.as(EMPEROR).options("choose-battle", "territory")).hasSize(2);
        assertThat(Seated.types(level, game, EMPEROR)).containsExactly("choose-battle");
    }

    @ParameterizedTest
    @ValueSource(strings = {"easy", "normal", "hard", "expert"})
    @Covers("FIELD-C36")
    void itDecidesOnAFaceDancerWhetherItHoldsTheCardOrNot(String level) {
        Function<String, List<String>> decision = card -> Seated.types(
                level,
                table(EMPEROR, GUILD, FREMEN, ATREIDES, HARKONNEN, TLEILAXU)
                        .traitors(TLEILAXU, card, "bashar")
                        .forces(EMPEROR, 5, "carthag")
                        .forces(GUILD, 1, "carthag")
                        .fight()
                        .as(EMPEROR)
                        .plans(0, "caid")
                        .as(GUILD)
                        .plans(0, "guild-rep")
                        .allPass()
                        .expectAwaited(TLEILAXU),
                TLEILAXU);

        assertThat(decision.apply("caid")).containsExactly("reveal-face-dancer");
        assertThat(decision.apply("burseg")).containsExactly("pass");
    }

    /** The second seat is a person's, and the others are bots. */
    private static Scenario table(String... factions) {
        Scenario scenario = GAMES.basic(factions);
        Stream.of(factions).filter(faction -> !faction.equals(factions[1])).forEach(scenario::bot);
        return scenario;
    }
}
