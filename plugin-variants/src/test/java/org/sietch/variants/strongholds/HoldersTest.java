package org.sietch.variants.strongholds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.testkit.scenario.Factions.CHOAM;
import static org.sietch.testkit.scenario.Factions.ECAZ;
import static org.sietch.testkit.scenario.Factions.EMPEROR;
import static org.sietch.testkit.scenario.Factions.FREMEN;
import static org.sietch.testkit.scenario.Factions.GUILD;
import static org.sietch.testkit.scenario.Factions.HARKONNEN;
import static org.sietch.testkit.scenario.Factions.RICHESE;
import static org.sietch.testkit.scenario.Factions.SISTERS;
import static org.sietch.variants.Tables.finish;
import static org.sietch.variants.Tables.until;
import static org.sietch.variants.strongholds.BenefitsTest.CARDS;
import static org.sietch.variants.strongholds.BenefitsTest.holds;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.sietch.api.display.Display;
import org.sietch.api.turn.Phases;
import org.sietch.kernel.Seat;
import org.sietch.testkit.scenario.Covers;
import org.sietch.testkit.scenario.Play;

class HoldersTest {
    @Test
    @Covers({"HOLD-2", "HOLD-3", "HOLD-4", "CHOAM-C28"})
    void cardsFollowControlAtTheEndOfATurn() {
        var game = CARDS.advanced(GUILD, EMPEROR, FREMEN)
                .turn(1)
                .forces(GUILD, 1, "sietch-tabr")
                .forces(EMPEROR, 1, "carthag")
                .forces(EMPEROR, 1, "arrakeen")
                .forces(GUILD, 1, "arrakeen")
                .at(Phases.COLLECTION);
        assertThat(held(game, GUILD)).isEmpty();
        game.nextPhase();
        assertThat(held(game, GUILD)).containsExactly("Sietch Tabr card");
        assertThat(held(game, EMPEROR)).containsExactly("Carthag card");

        var left = CARDS.advanced(EMPEROR, HARKONNEN)
                .arrange(holds(EMPEROR, StrongholdCard.SIETCH_TABR))
                .forces(EMPEROR, 1, "sietch-tabr")
                .at(Phases.SHIPMENT);
        left.as(EMPEROR).moves(1, "sietch-tabr", "plastic-basin:14").idleUntil(2, Phases.COLLECTION);
        assertThat(held(left, EMPEROR)).hasSize(1);
        assertThat(held(left.nextPhase(), EMPEROR)).isEmpty();
    }

    @Test
    @Covers("HOLD-3")
    void aMarkerControlsAndEcazTakesASharedStronghold() {
        var game = CARDS.advanced(RICHESE, ECAZ, EMPEROR)
                .allied(ECAZ, EMPEROR)
                .forces(ECAZ, 1, "carthag")
                .forces(EMPEROR, 3, "carthag")
                .at(Phases.SHIPMENT);
        game.as(RICHESE).sends("ship-no-field", "token", 0, "to", "arrakeen").idleUntil(3, Phases.STORM);
        assertThat(held(game, RICHESE)).containsExactly("Arrakeen card");
        assertThat(held(game, ECAZ)).contains("Carthag card");
        assertThat(held(game, EMPEROR)).isEmpty();
    }

    @Test
    @Covers("HOLD-3")
    void advisorsNeitherGiveNorDenyControl() {
        var game = CARDS.advanced(EMPEROR, SISTERS).at(Phases.SHIPMENT);
        until(game, EMPEROR, "ship").as(EMPEROR).ships(1, "carthag");
        until(game, SISTERS, "accompany")
                .as(SISTERS)
                .sends("accompany", "to", "carthag")
                .idleUntil(3, Phases.STORM);
        game.expect(SISTERS).forces(1, "carthag");
        assertThat(held(game, EMPEROR)).containsExactly("Carthag card");
    }

    @Test
    @Covers({"CHOAM-C11", "HOLD-2"})
    void tripToGamontComesBeforeTheCards() {
        var game = CARDS.advanced(HARKONNEN, CHOAM, GUILD)
                .hand(CHOAM, "trip-to-gamont")
                .arrange(holds(HARKONNEN, StrongholdCard.SIETCH_TABR))
                .forces(HARKONNEN, 2, "carthag")
                .forces(HARKONNEN, 2, "arrakeen")
                .forces(HARKONNEN, 1, "sietch-tabr")
                .at(Phases.MENTAT);
        until(game, CHOAM, "trip-to-gamont")
                .as(CHOAM)
                .sends("trip-to-gamont", "force", "harkonnen-forces@sietch-tabr:14");
        finish(game);
        assertThat(game.winners()).isEmpty();
        game.expect(HARKONNEN).reserves(16);
        assertThat(held(game, HARKONNEN)).containsExactly("Arrakeen card", "Carthag card");
    }

    /** The cards that a spectator sees in front of a seat. */
    private static List<String> held(Play game, String faction) {
        return game.table().seenBy(null).query(Display.BADGES, new Seat(faction)).stream()
                .map(badge -> game.words(badge.label()))
                .toList();
    }
}
