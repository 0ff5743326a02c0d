package org.sietch.variants.tech;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.testkit.scenario.Factions.ATREIDES;
import static org.sietch.testkit.scenario.Factions.EMPEROR;
import static org.sietch.testkit.scenario.Factions.FREMEN;
import static org.sietch.testkit.scenario.Factions.GUILD;
import static org.sietch.testkit.scenario.Factions.HARKONNEN;
import static org.sietch.testkit.scenario.Factions.IXIANS;
import static org.sietch.testkit.scenario.Factions.TLEILAXU;
import static org.sietch.variants.tech.TechGames.TECH;
import static org.sietch.variants.tech.TechGames.held;
import static org.sietch.variants.tech.TechGames.holds;

import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.sietch.api.turn.Phases;
import org.sietch.classic.ClassicPlugin;
import org.sietch.kernel.engine.Library;
import org.sietch.kernel.plugin.Needs;
import org.sietch.testkit.scenario.Covers;
import org.sietch.testkit.scenario.Play;
import org.sietch.testkit.scenario.Scenario;
import org.sietch.variants.VariantsPlugin;

class TechTokensTest {
    @Test
    @Covers({"TECH-1", "TECH-2"})
    void inventorsStartWithTheirsAndTheRestAreDealtInStormOrder() {
        var inventors = TECH.basic(TLEILAXU, IXIANS, FREMEN).at(Phases.MENTAT);
        assertThat(Stream.of(TLEILAXU, IXIANS, FREMEN).flatMap(seat -> held(inventors, seat).stream()))
                .containsExactly(Token.AXLOTL_TANKS, Token.HEIGHLINERS, Token.SPICE_PRODUCTION);
        assertThat(inventors.view(null)).contains("Axlotl Tanks", "Heighliners", "Spice Production");

        IntFunction<Play> dealt = seed -> TECH.basic(GUILD, EMPEROR, FREMEN, HARKONNEN)
                .seed(seed)
                .turn(1)
                .at(Phases.STORM)
                .as(GUILD)
                .sends("dial-storm", "sectors", 1)
                .as(HARKONNEN)
                .sends("dial-storm", "sectors", 1);
        assertThat(Stream.of(GUILD, EMPEROR, FREMEN, HARKONNEN)
                        .map(seat -> held(dealt.apply(0), seat).size()))
                .containsExactly(0, 1, 1, 1);
        assertThat(IntStream.range(0, 8)
                        .mapToObj(seed -> held(dealt.apply(seed), EMPEROR))
                        .distinct())
                .hasSize(2);
    }

    @Test
    @Covers("TECH-1")
    void twoFactionsAreTooFew() {
        assertThat(Library.of(new ClassicPlugin(), new VariantsPlugin()).needs(TechTokens.MODULE))
                .isEqualTo(new Needs(3, false));
    }

    @Test
    @Covers({"TECH-9", "TECH-11"})
    void theWinnerMustTakeOneAndChoosesWhich() {
        var game = battle(TECH.basic(EMPEROR, GUILD, HARKONNEN)
                        .hand(GUILD, "karama")
                        .arrange(holds(GUILD, Token.HEIGHLINERS, Token.AXLOTL_TANKS)))
                .as(EMPEROR)
                .plans(0, "caid")
                .as(GUILD)
                .plans(0, "guild-rep")
                .allPass();
        game.as(EMPEROR).isRefused("pass");

        game.as(EMPEROR).sends("take-tech-token", "tech-token", "axlotl-tanks").expectPhaseOver();
        assertThat(held(game, EMPEROR)).containsExactly(Token.AXLOTL_TANKS);
        assertThat(held(game, GUILD)).containsExactly(Token.HEIGHLINERS);
    }

    @Test
    @Covers("TECH-9")
    void aTraitorWinTakesOneAndADrawNone() {
        var game = battle(TECH.basic(EMPEROR, GUILD, HARKONNEN)
                        .traitors(EMPEROR, "guild-rep")
                        .traitors(GUILD, "caid")
                        .arrange(holds(GUILD, Token.HEIGHLINERS)))
                .as(EMPEROR)
                .plans(0, "caid")
                .as(GUILD)
                .plans(0, "guild-rep")
                .as(EMPEROR)
                .sends("call-traitor");

        assertThat(held(game.fork().as(GUILD).passes(), EMPEROR)).containsExactly(Token.HEIGHLINERS);
        assertThat(held(game.as(GUILD).sends("call-traitor"), GUILD)).containsExactly(Token.HEIGHLINERS);
    }

    @Test
    @Covers({"IXT-C13", "TECH-9", "TLX-6", "BATTLE-31"})
    void aFaceDancerComesAfterTheTokenAndDoesNotUndoIt() {
        var game = TECH.basic(EMPEROR, ATREIDES, TLEILAXU)
                .arrange(holds(ATREIDES, Token.HEIGHLINERS))
                .hand(EMPEROR, "stunner")
                .traitors(TLEILAXU, "hasimir-fenring", "caid")
                .forces(EMPEROR, 6, "arrakeen")
                .forces(ATREIDES, 1, "arrakeen")
                .forces(TLEILAXU, 3, "polar-sink")
                .fight()
                .as(ATREIDES)
                .passes();
        game.as(EMPEROR)
                .plans(1, "hasimir-fenring", "weapon", "stunner")
                .as(ATREIDES)
                .plans(0, "gurney-halleck")
                .allPass()
                .as(EMPEROR)
                .sends("keep-cards");
        assertThat(held(game, EMPEROR)).containsExactly(Token.HEIGHLINERS);

        game.as(TLEILAXU)
                .sends("reveal-face-dancer")
                .as(TLEILAXU)
                .isRefused("replace-forces", "from-reserves", 3, "forces", 3);
        game.as(TLEILAXU)
                .sends("replace-forces", "from-reserves", 3, "forces", 2)
                .expect(TLEILAXU)
                .forces(5, "arrakeen");
        game.expect(EMPEROR).spice(14).dead("hasimir-fenring").reserves(19);
        assertThat(held(game, EMPEROR)).containsExactly(Token.HEIGHLINERS);
    }

    @Test
    @Covers({"IXT-C27", "TECH-10"})
    void onlyOneFactionsFullSetIsAStronghold() {
        Supplier<Scenario> two = () -> TECH.basic(EMPEROR, GUILD, HARKONNEN, ATREIDES)
                .forces(EMPEROR, 1, "carthag")
                .forces(EMPEROR, 1, "arrakeen")
                .arrange(holds(EMPEROR, Token.HEIGHLINERS, Token.AXLOTL_TANKS));
        Function<Scenario, List<String>> winners =
                start -> start.at(Phases.MENTAT).finishPhase().winners();
        Supplier<Scenario> three = () -> two.get().allied(EMPEROR, GUILD).forces(GUILD, 1, "sietch-tabr");

        assertThat(winners.apply(two.get())).isEmpty();
        assertThat(winners.apply(two.get().arrange(holds(EMPEROR, Token.SPICE_PRODUCTION))))
                .containsExactly(EMPEROR);
        assertThat(winners.apply(three.get().arrange(holds(GUILD, Token.SPICE_PRODUCTION))))
                .isEmpty();
        assertThat(winners.apply(three.get().arrange(holds(EMPEROR, Token.SPICE_PRODUCTION))))
                .containsExactlyInAnyOrder(EMPEROR, GUILD);
    }

    @Test
    @Covers("TECH-10")
    void theFullSetCountsWhenTheMostStrongholdsDecide() {
        Supplier<Scenario> last = () -> TECH.basic(EMPEROR, ATREIDES, HARKONNEN)
                .turn(10)
                .forces(EMPEROR, 1, "carthag")
                .forces(ATREIDES, 1, "arrakeen")
                .arrange(holds(EMPEROR, Token.HEIGHLINERS, Token.AXLOTL_TANKS));

        assertThat(last.get().at(Phases.MENTAT).finishPhase().winners()).containsExactlyInAnyOrder(EMPEROR, ATREIDES);
        assertThat(last.get()
                        .arrange(holds(EMPEROR, Token.SPICE_PRODUCTION))
                        .at(Phases.MENTAT)
                        .finishPhase()
                        .winners())
                .containsExactly(EMPEROR);
    }

    private static Play battle(Scenario scenario) {
        return scenario.forces(EMPEROR, 2, "carthag")
                .forces(GUILD, 1, "carthag")
                .fight();
    }
}
