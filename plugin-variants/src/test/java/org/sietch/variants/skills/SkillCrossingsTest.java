package org.sietch.variants.skills;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.testkit.scenario.Factions.EMPEROR;
import static org.sietch.testkit.scenario.Factions.FREMEN;
import static org.sietch.testkit.scenario.Factions.GUILD;
import static org.sietch.testkit.scenario.Factions.SISTERS;
import static org.sietch.testkit.scenario.Factions.TLEILAXU;
import static org.sietch.variants.Tables.SKILLS;
import static org.sietch.variants.Tables.behind;
import static org.sietch.variants.Tables.finish;
import static org.sietch.variants.Tables.plan;
import static org.sietch.variants.Tables.skilled;
import static org.sietch.variants.Tables.until;
import static org.sietch.variants.Tables.won;

import org.junit.jupiter.api.Test;
import org.sietch.api.forces.Leaders;
import org.sietch.api.homeworld.Homeworld;
import org.sietch.api.turn.Phases;
import org.sietch.kernel.Seat;
import org.sietch.kernel.custody.Piece;
import org.sietch.testkit.scenario.Actor;
import org.sietch.testkit.scenario.Covers;

/** Skills beside other factions and modules. */
class SkillCrossingsTest {
    private static final String FLAT = "the-great-flat";
    private static final String BEWT = "master-bewt";

    @Test
    @Covers("SKILL-9")
    void anOrdinaryRevivalGivesADraw() {
        var game = SKILLS.basic(GUILD, EMPEROR)
                .dead("staban-tuek", BEWT, "esmar-tuek", "soo-soo-sook", "guild-rep")
                .at(Phases.REVIVAL);
        game.as(GUILD).sends("revive-leader", "leader", BEWT).as(GUILD).sends("draw-skills");
        String skill = game.as(GUILD).options("choose-skill", "skill").get(0);
        assertThat(game.as(GUILD).options("choose-skill", "leader", "skill", skill))
                .containsExactly(BEWT);
    }

    @Test
    @Covers("SKILL-12")
    void zoalCopiesThePrintedStrength() {
        var game = SKILLS.basic(GUILD, TLEILAXU)
                .arrange(skilled(BEWT, Skill.MENTAT))
                .forces(GUILD, 1, FLAT)
                .forces(TLEILAXU, 1, FLAT)
                .fight();
        assertThat(behind(game, GUILD).view(null)).contains("behind the shield");
        won(plan(plan(game, GUILD, 0, BEWT), TLEILAXU, 0, "zoal"), GUILD, 5, 3);
    }

    @Test
    @Covers({"SKILL-14", "SKILL-19"})
    void eachSidesSupportIsOnePayment() {
        var game = SKILLS.advanced(GUILD, EMPEROR, FREMEN)
                .arrange(skilled("jamis", Skill.SPICE_BANKER))
                .forces(GUILD, 6, FLAT)
                .forces(EMPEROR, 6, FLAT)
                .fight();
        plan(game, GUILD, 3, BEWT, "spice", 3);
        won(plan(game.fork(), EMPEROR, 3, "bashar", "spice", 3), GUILD, 6, 5)
                .expect(FREMEN)
                .bribes(0);
        won(plan(game, EMPEROR, 4, "caid", "spice", 4), EMPEROR, 7, 6)
                .expect(FREMEN)
                .bribes(1);
    }

    @Test
    @Covers("SKILL-14")
    void aPrivatePriceNeverCounts() {
        var game = SKILLS.basic(GUILD, TLEILAXU, FREMEN)
                .arrange(skilled("jamis", Skill.BUREAUCRAT))
                .dead(BEWT)
                .at(Phases.REVIVAL);
        until(game, GUILD, "request-leader").as(GUILD).sends("request-leader");
        game.as(TLEILAXU).sends("name-leader-price", "amount", 6).as(GUILD).sends("accept-leader-price");
        assertThat(finish(game)).doesNotContain(Bureaucrat.TAX);
        game.expect(GUILD).dead().spice(4);
    }

    @Test
    @Covers("SKILL-18")
    void advisorsHoldNoStrongholdForTheBureaucrat() {
        var game = SKILLS.advanced(EMPEROR, SISTERS)
                .arrange(skilled("caid", Skill.BUREAUCRAT))
                .forces(EMPEROR, 1, FLAT)
                .forces(SISTERS, 1, FLAT)
                .at(Phases.SHIPMENT);
        until(game, EMPEROR, "ship").as(EMPEROR).ships(1, "carthag");
        until(game, SISTERS, "accompany")
                .as(SISTERS)
                .sends("accompany", "to", "carthag")
                .idleUntil(2, Phases.BATTLE);
        behind(game.as(EMPEROR).sends("choose-battle"), EMPEROR);
        won(plan(plan(game, EMPEROR, 0, "caid"), SISTERS, 0, "alia"), SISTERS, 5, 3);
    }

    @Test
    @Covers("SKILL-29")
    void theTleilaxuExchangeAFaceDancer() {
        var game = SKILLS.basic(TLEILAXU, GUILD)
                .arrange(skilled("hidar-fen-ajidica", Skill.RIHANI_DECIPHERER))
                .traitors(TLEILAXU, BEWT)
                .forces(GUILD, 1, FLAT)
                .forces(TLEILAXU, 1, FLAT)
                .fight();
        plan(plan(behind(game, TLEILAXU), TLEILAXU, 0, "hidar-fen-ajidica"), GUILD, 0, "guild-rep");
        Actor tleilaxu = until(game, TLEILAXU, RihaniDecipherer.EXCHANGE).as(TLEILAXU);
        String seen = tleilaxu.options(RihaniDecipherer.EXCHANGE, "new-traitor").get(0);
        tleilaxu.sends(RihaniDecipherer.EXCHANGE, "new-traitor", seen);
        assertThat(Leaders.unrevealed(game.table(), new Seat(TLEILAXU)))
                .extracting(Piece::id)
                .containsExactly(seen);
    }

    @Test
    @Covers("SKILL-35")
    void theSukGraduateSavesForcesOnItsOwnWorld() {
        var game = SKILLS.withModule(Homeworld.MODULE)
                .basic(GUILD, EMPEROR)
                .arrange(skilled(BEWT, Skill.SUK_GRADUATE))
                .forces(EMPEROR, 1, "junction")
                .fight();
        finish(plan(plan(behind(game, GUILD), GUILD, 5, BEWT), EMPEROR, 0, "bashar"));
        game.expect(GUILD).reserves(18).tanks(2);
    }
}
