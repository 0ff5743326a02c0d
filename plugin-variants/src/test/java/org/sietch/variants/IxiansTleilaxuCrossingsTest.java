package org.sietch.variants;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.testkit.scenario.Factions.ECAZ;
import static org.sietch.testkit.scenario.Factions.EMPEROR;
import static org.sietch.testkit.scenario.Factions.GUILD;
import static org.sietch.testkit.scenario.Factions.HARKONNEN;
import static org.sietch.testkit.scenario.Factions.MORITANI;
import static org.sietch.testkit.scenario.Factions.TLEILAXU;

import org.junit.jupiter.api.Test;
import org.sietch.api.board.Territory;
import org.sietch.api.content.Leader;
import org.sietch.api.forces.Leaders;
import org.sietch.api.turn.Phases;
import org.sietch.classic.phase.BlowPhase;
import org.sietch.kernel.Seat;
import org.sietch.moritani.terror.Terror;
import org.sietch.testkit.scenario.Covers;

/** Where the rules of the Ixians and Tleilaxu box meet later bundles. */
class IxiansTleilaxuCrossingsTest {
    @Test
    @Covers("TLX-13")
    void aSideThatIncludesTheTleilaxuCannotBeUnmasked() {
        var game = Tables.PLAIN
                .basic(ECAZ, GUILD, TLEILAXU)
                .allied(ECAZ, TLEILAXU)
                .forces(ECAZ, 4, "carthag")
                .forces(TLEILAXU, 2, "carthag")
                .forces(GUILD, 1, "carthag")
                .fight();
        game.as(ECAZ).sends("name-lead", "lead", ECAZ);
        Tables.plan(
                        game,
                        ECAZ,
                        0,
                        game.as(ECAZ).options("battle-plan", "leader").get(0))
                .as(GUILD)
                .plans(0, "guild-rep")
                .allPass();

        game.expectPhaseOver().expect(GUILD).tanks(1);
    }

    @Test
    @Covers("IXCARD-25")
    void aWaitingSandtroutCancelsTheGreatMaker() {
        var game = Tables.PLAIN
                .withModule("sandtrout")
                .withModule("discoveries")
                .basic(EMPEROR, GUILD, HARKONNEN)
                .forces(GUILD, 1, "red-chasm")
                .arrange(start -> start.set(new BlowPhase.Pile("a").lastTerritory(), new Territory("red-chasm")))
                .spiceDeck("sandtrout", "great-maker", "funeral-plain")
                .at(Phases.BLOW);

        game.expectPhaseOver().expect(GUILD).tanks(0);
        assertThat(game.spiceAt("funeral-plain")).isEqualTo(12);
    }

    @Test
    @Covers({"TLX-7", "TLX-29"})
    void dukeVidalIsNeitherAFaceDancerNorAGhola() {
        Tables.PLAIN
                .basic(ECAZ, GUILD, TLEILAXU)
                .traitors(TLEILAXU, "wykk")
                .arrange(game -> Leaders.of(game).hire(game, game.lookup(Leader.ALL, "duke-vidal"), new Seat(ECAZ)))
                .forces(ECAZ, 1, "carthag")
                .forces(GUILD, 1, "carthag")
                .fight()
                .as(ECAZ)
                .plans(0, "duke-vidal")
                .as(GUILD)
                .plans(0, "guild-rep")
                .expectAwaited(ECAZ)
                .allPass()
                .expectPhaseOver();

        var game = Tables.PLAIN
                .advanced(ECAZ, GUILD, TLEILAXU)
                .dead("blin", "duke-vidal", "guild-rep")
                .at(Phases.REVIVAL);
        while (!game.awaited().contains(TLEILAXU)) game.allPass();
        assertThat(game.as(TLEILAXU).options("grow-ghola", "leader")).containsExactly("guild-rep");
    }

    @Test
    @Covers("TLX-11")
    void aFaceDancersForcesSetOffNoTerrorToken() {
        var game = Tables.PLAIN
                .basic(EMPEROR, GUILD, TLEILAXU, MORITANI)
                .traitors(TLEILAXU, "caid", "wykk")
                .arrange(start -> start.move(
                        start.pieces(Terror.SUPPLY).get(0), Terror.SUPPLY, Terror.lair(new Territory("carthag"))));
        game.forces(EMPEROR, 2, "carthag")
                .forces(GUILD, 1, "carthag")
                .fight()
                .as(EMPEROR)
                .plans(0, "caid")
                .as(GUILD)
                .plans(0, "guild-rep")
                .allPass()
                .as(TLEILAXU)
                .sends("reveal-face-dancer")
                .as(TLEILAXU)
                .sends("replace-forces", "from-reserves", 2)
                .expectPhaseOver()
                .expect(TLEILAXU)
                .forces(2, "carthag");
    }
}
