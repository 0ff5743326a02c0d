package org.sietch.variants.discoveries;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.testkit.scenario.Factions.EMPEROR;
import static org.sietch.testkit.scenario.Factions.GUILD;
import static org.sietch.testkit.scenario.Factions.SISTERS;
import static org.sietch.variants.Tables.IXIAN_CARDS;
import static org.sietch.variants.Tables.behind;
import static org.sietch.variants.Tables.finish;
import static org.sietch.variants.Tables.plan;
import static org.sietch.variants.Tables.skilled;
import static org.sietch.variants.Tables.until;
import static org.sietch.variants.discoveries.Finds.GAMES;
import static org.sietch.variants.discoveries.Finds.discovered;
import static org.sietch.variants.discoveries.Finds.hidden;
import static org.sietch.variants.discoveries.Finds.tokens;

import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.sietch.api.board.Territory;
import org.sietch.api.turn.Phases;
import org.sietch.classic.phase.BlowPhase;
import org.sietch.testkit.scenario.Covers;
import org.sietch.variants.skills.LeaderSkills;
import org.sietch.variants.skills.Skill;

/** Discoveries beside other factions and cards. */
class DiscoveryCrossingsTest {
    @Test
    @Covers("DISC-5")
    void aHarvesterDoublesADiscoveryBlow() {
        var game = GAMES.withModule(IXIAN_CARDS)
                .basic(GUILD, EMPEROR)
                .hand(GUILD, "harvester")
                .spiceDeck("hagga-basin-discovery")
                .at(Phases.BLOW);
        until(game, GUILD, "harvester").as(GUILD).sends("harvester");
        assertThat(game.spiceAt("hagga-basin")).isEqualTo(12);
        assertThat(tokens(game, null)).hasSize(1);
    }

    @Test
    @Covers({"DISC-7", "DISC-14"})
    void advisorsNeitherSeeATokenNorMoveIn() {
        var game = GAMES.advanced(SISTERS, EMPEROR)
                .arrange(hidden(Find.CISTERN, "gara-kulon:8"))
                .at(Phases.SHIPMENT);
        until(game, EMPEROR, "ship").as(EMPEROR).ships(1, "gara-kulon");
        until(game, SISTERS, "accompany")
                .as(SISTERS)
                .sends("accompany", "to", "gara-kulon")
                .idleUntil(2, Phases.COLLECTION);
        assertThat(game.expectAwaited(EMPEROR).chronicle(SISTERS)).doesNotContain("Cistern");
        game.as(EMPEROR).sends("reveal-discovery").idleUntil(3, Phases.STORM).expectAwaited(EMPEROR);
    }

    @Test
    @Covers({"DISC-4", "DISC-12"})
    void aWormTakesNeitherATokenNorThoseInsideAPlace() {
        var game = GAMES.basic(GUILD, EMPEROR)
                .arrange(discovered(Find.CISTERN, "meridian:1"))
                .arrange(hidden(Find.SHRINE, "meridian:2"))
                .arrange(it -> it.set(new BlowPhase.Pile("a").lastTerritory(), new Territory("meridian")))
                .forces(GUILD, 2, "cistern")
                .forces(GUILD, 1, "meridian:2")
                .spiceDeck("shai-hulud", "oh-gap")
                .at(Phases.BLOW);
        game.expect(GUILD).forces(2, "cistern").tanks(1);
        assertThat(tokens(game, null)).hasSize(1);
    }

    @Test
    @Covers("DISC-13")
    void theStormTreatsABattleInAPlaceAsOneInAStronghold() {
        Function<String, List<String>> awaited = where -> GAMES.basic(GUILD, EMPEROR)
                .storm(10)
                .arrange(discovered(Find.CISTERN, "oh-gap:10"))
                .forces(GUILD, 1, where)
                .forces(EMPEROR, 1, where)
                .at(Phases.BATTLE)
                .awaited();
        assertThat(awaited.apply("cistern")).isEqualTo(awaited.apply("arrakeen"));
    }

    @Test
    @Covers({"DISC-17", "SKILL-22"})
    void jacurutuPaysNothingForForcesThatRetreat() {
        var game = GAMES.withModule(LeaderSkills.MODULE)
                .basic(EMPEROR, GUILD)
                .arrange(discovered(Find.JACURUTU_SIETCH, "gara-kulon:8"))
                .arrange(skilled("master-bewt", Skill.DIPLOMAT))
                .forces(EMPEROR, 1, "jacurutu-sietch")
                .forces(GUILD, 5, "jacurutu-sietch")
                .fight();
        plan(plan(behind(game, GUILD), GUILD, 1, "master-bewt"), EMPEROR, 0, "hasimir-fenring");
        finish(until(game, GUILD, "retreat").as(GUILD).sends("retreat", "to", "gara-kulon", "forces", 3));
        game.expect(EMPEROR).spice(11);
    }
}
