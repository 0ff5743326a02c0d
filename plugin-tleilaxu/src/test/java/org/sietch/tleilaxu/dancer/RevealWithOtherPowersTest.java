package org.sietch.tleilaxu.dancer;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.testkit.scenario.Factions.ATREIDES;
import static org.sietch.testkit.scenario.Factions.CHOAM;
import static org.sietch.testkit.scenario.Factions.EMPEROR;
import static org.sietch.testkit.scenario.Factions.FREMEN;
import static org.sietch.testkit.scenario.Factions.GUILD;
import static org.sietch.testkit.scenario.Factions.HARKONNEN;
import static org.sietch.testkit.scenario.Factions.IXIANS;
import static org.sietch.testkit.scenario.Factions.TLEILAXU;
import static org.sietch.tleilaxu.TleilaxuGames.NEXUS;
import static org.sietch.tleilaxu.TleilaxuGames.PLAIN;
import static org.sietch.tleilaxu.TleilaxuGames.WORLDS;
import static org.sietch.tleilaxu.TleilaxuGames.alreadyRevealed;
import static org.sietch.tleilaxu.TleilaxuGames.captive;
import static org.sietch.tleilaxu.TleilaxuGames.hidden;
import static org.sietch.tleilaxu.TleilaxuGames.revealed;
import static org.sietch.tleilaxu.TleilaxuGames.withKwisatzHaderach;

import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.sietch.api.board.Territory;
import org.sietch.api.content.ForceKind;
import org.sietch.api.forces.Forces;
import org.sietch.api.homeworld.Homeworld;
import org.sietch.api.turn.Phases;
import org.sietch.testkit.scenario.Covers;
import org.sietch.testkit.scenario.Play;
import org.sietch.testkit.scenario.Scenario;

class RevealWithOtherPowersTest {
    private static final String FENRING = "hasimir-fenring";
    private static final String REVEAL = "reveal-face-dancer";
    private static final String REPLACE = "replace-forces";

    @Test
    @Covers({"TLX-14", "NCARD-33"})
    void theThirdRevealBringsThreeNewOnesEvenIfItIsVoided() {
        var game = NEXUS.basic(EMPEROR, GUILD, TLEILAXU)
                .traitors(TLEILAXU, FENRING)
                .arrange(alreadyRevealed("caid", "burseg"))
                .forces(EMPEROR, 6, "carthag")
                .forces(GUILD, 1, "carthag")
                .nexusCard(GUILD, TLEILAXU)
                .nexusCard(TLEILAXU, FREMEN)
                .fight()
                .passWindows();
        wins(game, FENRING).passWindows().as(TLEILAXU).sends(REVEAL).expectWindow("nexus.void-face-dancer", GUILD);
        assertThat(revealed(game)).hasSize(3);

        var stood = game.fork().allPass().allPass();
        stood.expect(EMPEROR).dead(FENRING);
        game.as(GUILD).sends("void-face-dancer").expect(EMPEROR).dead().forces(4, "carthag");
        for (Play line : List.of(stood, game))
            assertThat(List.of(hidden(line).size(), revealed(line).size())).containsExactly(3, 0);
    }

    @Test
    @Covers({"HOME-33", "HOME-C11"})
    void amongHomeworldsOnlyTleilaxAllowsIt() {
        var caladan = WORLDS.basic(HARKONNEN, ATREIDES, TLEILAXU)
                .traitors(HARKONNEN, "thufir-hawat")
                .traitors(TLEILAXU, "feyd-rautha")
                .forces(HARKONNEN, 10, "caladan")
                .fight();
        caladan.as(ATREIDES)
                .passes()
                .as(HARKONNEN)
                .plans(9, "feyd-rautha")
                .as(ATREIDES)
                .plans(0, "thufir-hawat")
                .expectAwaited(ATREIDES)
                .allPass()
                .expectPhaseOver();

        var tleilax = WORLDS.basic(EMPEROR, TLEILAXU)
                .traitors(TLEILAXU, FENRING, "caid")
                .forces(TLEILAXU, 3, "polar-sink")
                .forces(EMPEROR, 4, "tleilax")
                .fight();
        tleilax.as(EMPEROR).plans(0, FENRING).as(TLEILAXU).plans(0, "blin");
        assertThat(tleilax.as(TLEILAXU)
                        .sends(REVEAL)
                        .as(TLEILAXU)
                        .sends(REPLACE, "forces", 3)
                        .table()
                        .get(Homeworld.OCCUPIER.about(new Territory("tleilax"))))
                .isEmpty();
    }

    @Test
    @Covers("WORLD-33")
    void theOccupierOfTleilaxAndItsAllyAreSafe() {
        Function<String, Scenario> occupiedBy = seat -> carthag(WORLDS.basic(EMPEROR, GUILD, TLEILAXU, FREMEN))
                .tanks(TLEILAXU, 20)
                .forces(seat, 1, "tleilax")
                .occupier(seat, "tleilax");

        wins(occupiedBy.apply(EMPEROR).fight(), FENRING).expectPhaseOver();
        wins(occupiedBy.apply(FREMEN).allied(FREMEN, EMPEROR).fight(), FENRING).expectPhaseOver();
        wins(occupiedBy.apply(FREMEN).fight(), FENRING).as(TLEILAXU).sends(REVEAL);
    }

    @Test
    @Covers({"NCHOAM-16", "NEXUS-C66"})
    void theWinnersInspectionOutlastsAFaceDancer() {
        var game = NEXUS.withModule(Homeworld.MODULE)
                .basic(ATREIDES, GUILD, TLEILAXU)
                .nexusCard(ATREIDES, CHOAM)
                .hand(GUILD, "karama")
                .traitors(TLEILAXU, "thufir-hawat", "wykk")
                .forces(ATREIDES, 2, "carthag")
                .forces(GUILD, 1, "carthag")
                .forces(ATREIDES, 1, "arrakeen")
                .forces(GUILD, 1, "arrakeen")
                .at(Phases.BATTLE)
                .as(ATREIDES)
                .sends("choose-battle", "territory", "carthag")
                .passWindows();
        game.as(ATREIDES)
                .passes()
                .passWindows()
                .as(ATREIDES)
                .plans(0, "thufir-hawat")
                .as(GUILD)
                .plans(0, "guild-rep")
                .allPass()
                .passWindows();
        game.fork()
                .as(TLEILAXU)
                .passes()
                .expectAwaited(ATREIDES)
                .allPass()
                .expectWindow("nexus.inspect-card", ATREIDES);

        game.as(TLEILAXU)
                .sends(REVEAL)
                .allow("nexus.void-face-dancer")
                .as(TLEILAXU)
                .passes()
                .as(ATREIDES)
                .sends("inspect-card");
        assertThat(game.chronicle(ATREIDES)).contains("Karama");
        assertThat(game.expectAwaited(ATREIDES).as(ATREIDES).actions()).contains("choose-battle");
    }

    @Test
    @Covers("IX-17")
    void theSuboidTradeComesFirst() {
        var game = PLAIN.basic(IXIANS, GUILD, TLEILAXU)
                .traitors(TLEILAXU, "ctair-pilru", "wykk")
                .elites(IXIANS, 1, "carthag")
                .forces(IXIANS, 1, "carthag")
                .forces(GUILD, 1, "carthag")
                .fight();

        game.as(IXIANS)
                .plans(2, "ctair-pilru")
                .as(GUILD)
                .plans(0, "guild-rep")
                .allPass()
                .as(IXIANS)
                .sends("trade-suboids", "forces", 1)
                .as(TLEILAXU)
                .sends(REVEAL)
                .allPass();
        assertThat(Forces.inReserve(game.table(), game.table().lookup(ForceKind.ALL, "cyborg")))
                .isEqualTo(7);
    }

    @Test
    @Covers("TLX-12")
    void theKwisatzHaderachIsNoProtection() {
        var game = withKwisatzHaderach(PLAIN.advanced(ATREIDES, GUILD, TLEILAXU)
                .traitors(TLEILAXU, "thufir-hawat", "wykk")
                .forces(GUILD, 1, "carthag"));
        game.as(ATREIDES)
                .plans(0, "thufir-hawat", "companion", "kwisatz-haderach")
                .as(GUILD)
                .plans(0, "guild-rep")
                .allPass();

        game.as(TLEILAXU).sends(REVEAL).allPass().expect(ATREIDES).dead("thufir-hawat");
    }

    @Test
    @Covers({"TLX-12", "TLX-6", "BATTLE-31"})
    void aCaptiveIsUnmaskedAfterTheHarkonnenCapture() {
        var game = PLAIN.advanced(HARKONNEN, EMPEROR, TLEILAXU)
                .arrange(captive(FENRING))
                .traitors(TLEILAXU, FENRING, "caid")
                .forces(HARKONNEN, 2, "carthag")
                .forces(EMPEROR, 1, "carthag")
                .fight();
        game.as(HARKONNEN).plans(0, FENRING).as(EMPEROR).plans(0, "bashar").allPass();
        assertThat(game.as(HARKONNEN).actions()).contains("capture");

        game.allPass().as(TLEILAXU).sends(REVEAL).allPass().expect(EMPEROR).dead(FENRING);
        game.expect(HARKONNEN).forces(0, "carthag");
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
