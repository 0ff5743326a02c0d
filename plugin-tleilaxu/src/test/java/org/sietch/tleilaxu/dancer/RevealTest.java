package org.sietch.tleilaxu.dancer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.testkit.scenario.Factions.EMPEROR;
import static org.sietch.testkit.scenario.Factions.FREMEN;
import static org.sietch.testkit.scenario.Factions.GUILD;
import static org.sietch.testkit.scenario.Factions.HARKONNEN;
import static org.sietch.testkit.scenario.Factions.SISTERS;
import static org.sietch.testkit.scenario.Factions.TLEILAXU;
import static org.sietch.tleilaxu.TleilaxuGames.PLAIN;
import static org.sietch.tleilaxu.TleilaxuGames.alreadyRevealed;
import static org.sietch.tleilaxu.TleilaxuGames.revealed;

import java.util.Arrays;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.sietch.api.content.Leader;
import org.sietch.api.forces.Leaders;
import org.sietch.api.turn.Phases;
import org.sietch.testkit.scenario.Covers;
import org.sietch.testkit.scenario.Play;
import org.sietch.testkit.scenario.Scenario;

class RevealTest {
    private static final String FENRING = "hasimir-fenring";
    private static final String REVEAL = "reveal-face-dancer";
    private static final String REPLACE = "replace-forces";

    @Test
    @Covers({"TLX-5", "TLX-6", "TLX-8", "TLX-9", "TLX-14", "TLX-36"})
    void theWinnerKeepsItsGainsAndLosesLeaderAndGround() {
        var game = carthag(PLAIN.basic(EMPEROR, GUILD, TLEILAXU))
                .hand(EMPEROR, "stunner", "karama")
                .forces(TLEILAXU, 4, "polar-sink")
                .fight();
        game.as(EMPEROR)
                .plans(1, FENRING, "weapon", "stunner")
                .as(GUILD)
                .plans(0, "master-bewt")
                .allPass()
                .as(EMPEROR)
                .sends("keep-cards");
        game.as(TLEILAXU).sends(REVEAL).as(TLEILAXU).isRefused(REPLACE, "from-reserves", 3, "forces", 3);
        game.fork().as(TLEILAXU).passes().expect(EMPEROR).forces(0, "carthag");

        game.as(TLEILAXU).sends(REPLACE, "from-reserves", 3, "forces", 2).expectPhaseOver();
        game.expect(EMPEROR).spice(13).dead(FENRING).reserves(19).hand("stunner", "karama");
        game.expect(TLEILAXU)
                .spice(10)
                .forces(5, "carthag")
                .forces(2, "polar-sink")
                .reserves(13);
        assertThat(revealed(game)).containsExactly(FENRING);
        assertThat(game.view(null)).contains("Revealed Face Dancers");
    }

    @Test
    @Covers({"IXT-C14", "TLX-7"})
    void aPassLooksTheSameWithOrWithoutTheCard() {
        Function<String, Play> passed = card -> PLAIN.basic(FREMEN, GUILD, TLEILAXU)
                .traitors(TLEILAXU, card)
                .forces(FREMEN, 2, "carthag")
                .forces(GUILD, 1, "carthag")
                .fight()
                .as(FREMEN)
                .plans(0, "stilgar")
                .as(GUILD)
                .plans(0, "guild-rep")
                .allPass()
                .expectAwaited(TLEILAXU)
                .allPass();

        for (String viewer : Arrays.asList(FREMEN, GUILD, null))
            assertThat(passed.apply("stilgar").received(viewer))
                    .isEqualTo(passed.apply("chani").received(viewer));
    }

    @Test
    @Covers({"TLX-7", "TLX-12", "TLX-14"})
    void theyAreSkippedOnlyWhenNoHiddenCardCouldMatch() {
        wins(
                        carthag(PLAIN.basic(EMPEROR, GUILD, TLEILAXU))
                                .arrange(alreadyRevealed("captain-aramsham"))
                                .fight(),
                        "captain-aramsham")
                .expectPhaseOver();
        wins(
                        carthag(PLAIN.basic(EMPEROR, GUILD, TLEILAXU))
                                .hand(EMPEROR, "cheap-hero")
                                .fight(),
                        "cheap-hero")
                .expectPhaseOver();

        var hero = wins(
                carthag(PLAIN.withModule("cheap-hero-traitor").basic(EMPEROR, GUILD, TLEILAXU))
                        .traitors(TLEILAXU, "cheap-hero")
                        .hand(EMPEROR, "cheap-hero")
                        .fight(),
                "cheap-hero");
        hero.as(TLEILAXU).sends(REVEAL).allPass().expect(EMPEROR).forces(0, "carthag");
    }

    @Test
    @Covers("TLX-8")
    void aLeaderThatFellDoesNotDieTwice() {
        var game = carthag(PLAIN.basic(EMPEROR, GUILD, TLEILAXU))
                .hand(GUILD, "stunner")
                .fight();
        game.as(EMPEROR)
                .plans(2, FENRING)
                .as(GUILD)
                .plans(0, "guild-rep", "weapon", "stunner")
                .allPass()
                .as(TLEILAXU)
                .sends(REVEAL)
                .allPass();

        game.expect(EMPEROR).forces(0, "carthag");
        assertThat(Leaders.of(game.table()).deaths(game.table(), game.table().lookup(Leader.ALL, FENRING)))
                .isEqualTo(1);
    }

    @Test
    @Covers("TLX-10")
    void replacementsTakeTheVacatedSectorsAndFightOn() {
        Supplier<Scenario> mesa = () -> PLAIN.basic(EMPEROR, GUILD, TLEILAXU, HARKONNEN)
                .traitors(TLEILAXU, FENRING, "caid")
                .forces(EMPEROR, 2, "pasty-mesa:5")
                .forces(EMPEROR, 2, "pasty-mesa:6")
                .forces(GUILD, 1, "pasty-mesa:7")
                .forces(HARKONNEN, 1, "pasty-mesa:8")
                .forces(TLEILAXU, 2, "cielago-north:1")
                .forces(TLEILAXU, 2, "polar-sink");
        Function<Scenario, Play> unmasked = start -> start.at(Phases.BATTLE)
                .as(EMPEROR)
                .sends("choose-battle", "opponent", GUILD)
                .as(EMPEROR)
                .plans(0, FENRING)
                .as(GUILD)
                .plans(0, "guild-rep")
                .allPass()
                .as(TLEILAXU)
                .sends(REVEAL);
        var game = unmasked.apply(mesa.get());

        assertThat(game.as(TLEILAXU).options(REPLACE, "forces", "from-reserves", 0))
                .containsExactly("tleilaxu-forces@polar-sink");
        assertThat(game.as(TLEILAXU).options(REPLACE, "sectors", "from-reserves", 4))
                .containsExactly("pasty-mesa:5", "pasty-mesa:6");
        game.as(TLEILAXU)
                .sends(REPLACE, "from-reserves", 4, "sectors", Map.of("pasty-mesa:5", 1, "pasty-mesa:6", 3))
                .expect(TLEILAXU)
                .forces(3, "pasty-mesa:6")
                .forces(1, "pasty-mesa:5");
        assertThat(game.as(TLEILAXU).options("choose-battle", "opponent")).containsExactly(HARKONNEN);
        unmasked.apply(mesa.get().allied(TLEILAXU, HARKONNEN))
                .expectPhaseOver()
                .expect(EMPEROR)
                .forces(0, "pasty-mesa");
    }

    @Test
    @Covers("TLX-11")
    void theSistersDoNotReactToReplacements() {
        var game = PLAIN.advanced(EMPEROR, GUILD, TLEILAXU, SISTERS)
                .traitors(TLEILAXU, FENRING, "caid")
                .forces(EMPEROR, 2, "red-chasm")
                .forces(GUILD, 1, "red-chasm")
                .forces(SISTERS, 1, "red-chasm")
                .at(Phases.BATTLE)
                .as(EMPEROR)
                .sends("choose-battle", "opponent", GUILD);
        game.as(EMPEROR)
                .plans(0, FENRING)
                .as(GUILD)
                .plans(0, "guild-rep")
                .allPass()
                .as(TLEILAXU)
                .sends(REVEAL)
                .as(TLEILAXU)
                .sends(REPLACE, "from-reserves", 2);

        assertThat(game.expectAwaited(TLEILAXU).as(TLEILAXU).actions()).contains("choose-battle");
    }

    @Test
    @Covers("TLX-13")
    void aTraitorWinAndAnAllysWinCanBeAnsweredButNotADraw() {
        UnaryOperator<Play> planned = game -> game.as(EMPEROR)
                .plans(0, FENRING)
                .as(GUILD)
                .plans(0, "guild-rep")
                .as(EMPEROR)
                .sends("call-traitor");
        Supplier<Scenario> start = () -> carthag(PLAIN.basic(EMPEROR, GUILD, TLEILAXU))
                .allied(EMPEROR, TLEILAXU)
                .traitors(EMPEROR, "guild-rep");
        planned.apply(start.get().fight())
                .allPass()
                .as(TLEILAXU)
                .sends(REVEAL)
                .as(TLEILAXU)
                .sends(REPLACE, "from-reserves", 6)
                .expect(TLEILAXU)
                .forces(6, "carthag");

        start.get()
                .hand(EMPEROR, "lasgun", "shield")
                .fight()
                .as(EMPEROR)
                .plans(0, FENRING, "weapon", "lasgun", "defense", "shield")
                .as(GUILD)
                .plans(0, "guild-rep")
                .allPass()
                .expectPhaseOver();
    }

    private static Play wins(Play game, String leader) {
        return game.as(EMPEROR).plans(2, leader).as(GUILD).plans(0, "guild-rep").allPass();
    }

    private static Scenario carthag(Scenario scenario) {
        return scenario.traitors(TLEILAXU, FENRING, "bashar")
                .forces(EMPEROR, 6, "carthag")
                .forces(GUILD, 1, "carthag");
    }
}
