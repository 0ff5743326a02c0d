package org.sietch.ecaz;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.ecaz.Games.DUKE;
import static org.sietch.ecaz.Games.TRIGGER;
import static org.sietch.ecaz.Games.advanced;
import static org.sietch.ecaz.Games.basic;
import static org.sietch.ecaz.Games.dukeIsWith;
import static org.sietch.ecaz.Games.enter;
import static org.sietch.ecaz.Games.post;
import static org.sietch.ecaz.Games.posted;
import static org.sietch.ecaz.Games.trigger;
import static org.sietch.testkit.scenario.Factions.ATREIDES;
import static org.sietch.testkit.scenario.Factions.ECAZ;
import static org.sietch.testkit.scenario.Factions.EMPEROR;
import static org.sietch.testkit.scenario.Factions.GUILD;
import static org.sietch.testkit.scenario.Factions.HARKONNEN;
import static org.sietch.testkit.scenario.Factions.IXIANS;
import static org.sietch.testkit.scenario.Factions.RICHESE;
import static org.sietch.testkit.scenario.Factions.SISTERS;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.sietch.api.turn.Phases;
import org.sietch.ecaz.ambassador.Ambassador;
import org.sietch.ecaz.ambassador.Ambassadors;
import org.sietch.testkit.scenario.Covers;
import org.sietch.testkit.scenario.Scenario;

class TriggerTest {
    @Test
    @Covers({"ECAZ-15", "ECAZ-24", "ECM-C2"})
    void thereIsNoOfferForEcazItsAllyTheFactionShownOrAdvisors() {
        for (String entrant : List.of(EMPEROR, GUILD)) {
            var game = enter(
                    basic(entrant, ECAZ, HARKONNEN).allied(ECAZ, entrant.equals(GUILD) ? GUILD : HARKONNEN),
                    Ambassador.EMPEROR);
            game.expectAwaited(entrant);
        }
        assertThat(enter(basic(ECAZ, HARKONNEN), Ambassador.EMPEROR).as(ECAZ).actions())
                .doesNotContain(TRIGGER);
        enter(advanced(EMPEROR, SISTERS, ECAZ), Ambassador.EMPEROR)
                .as(SISTERS)
                .sends("accompany", "to", "carthag")
                .expectAwaited(EMPEROR);
        enter(advanced(SISTERS, ECAZ), Ambassador.EMPEROR).expectAwaited(ECAZ);

        var game = advanced(HARKONNEN, ECAZ)
                .arrange(posted(Ambassador.EMPEROR, "arrakeen"))
                .forces(HARKONNEN, 2, "imperial-basin:10")
                .at(Phases.SHIPMENT)
                .as(HARKONNEN)
                .moves(2, "imperial-basin", "arrakeen");
        assertThat(post(game.fork().as(ECAZ).passes(), "arrakeen")).containsExactly(EMPEROR);
        game.as(ECAZ).sends(TRIGGER).expect(ECAZ).spice(15);
    }

    @Test
    @Covers("ECAZ-11")
    void reinforcingIsAnEntryButPassingThroughAndAStoppedShipmentAreNot() {
        enter(basic(HARKONNEN, ECAZ).forces(HARKONNEN, 1, "carthag"), Ambassador.EMPEROR)
                .expectAwaited(ECAZ);

        basic(HARKONNEN, ECAZ)
                .arrange(posted(Ambassador.EMPEROR, "carthag"))
                .forces(HARKONNEN, 1, "arrakeen")
                .forces(HARKONNEN, 1, "tsimpo:11")
                .at(Phases.SHIPMENT)
                .as(HARKONNEN)
                .moves(1, "tsimpo", "arsunt:11")
                .expectAwaited(HARKONNEN);

        var game = advanced(HARKONNEN, GUILD, ECAZ)
                .arrange(posted(Ambassador.EMPEROR, "carthag"))
                .hand(GUILD, "karama")
                .at(Phases.SHIPMENT);
        while (!game.awaited().equals(List.of(HARKONNEN))) game.allPass();
        game.as(HARKONNEN).ships(2, "carthag").as(GUILD).sends("stop-shipment").expectAwaited(HARKONNEN);
    }

    @Test
    @Covers("ECAZ-12")
    void anEmptyNoFieldEntersButItsRevealDoesNot() {
        var game = basic(RICHESE, ECAZ)
                .arrange(posted(Ambassador.EMPEROR, "carthag"))
                .at(Phases.SHIPMENT);
        game.fork()
                .as(RICHESE)
                .sends("ship-no-field", "token", 0, "to", "carthag")
                .expectAwaited(ECAZ);
        game.as(RICHESE)
                .sends("ship-no-field", "token", 3, "to", "carthag")
                .as(ECAZ)
                .passes();
        game.as(RICHESE)
                .sends("reveal-no-field")
                .expectAwaited(RICHESE)
                .expect(RICHESE)
                .forces(3, "carthag");
    }

    @Test
    @Covers({"ECAZ-17", "ECAZ-55"})
    void aKaramaStopsTheNamingOfTheAllyButNotTheTrigger() {
        var game = enter(
                basic(HARKONNEN, ECAZ, ATREIDES).allied(ECAZ, ATREIDES).hand(HARKONNEN, "karama"), Ambassador.EMPEROR);
        game.fork()
                .as(ECAZ)
                .sends(TRIGGER, "beneficiary", ECAZ)
                .expectAwaited(HARKONNEN)
                .expect(ECAZ)
                .spice(15);
        game.as(ECAZ).isRefused(TRIGGER, "beneficiary", HARKONNEN);

        game.as(ECAZ).sends(TRIGGER, "beneficiary", ATREIDES);
        game.fork()
                .allow("ecaz.ambassador-for-ally")
                .expectAwaited(HARKONNEN)
                .expect(ATREIDES)
                .spice(15);

        game.as(HARKONNEN).cancels("ecaz.ambassador-for-ally");
        assertThat(post(game.fork().as(ECAZ).passes(), "carthag")).containsExactly(EMPEROR);
        game.as(ECAZ).sends(TRIGGER).expect(ECAZ).spice(15);
        game.expect(ATREIDES).spice(10);
    }

    @Test
    @Covers({"ECAZ-17", "ECAZ-22"})
    void theEcazAmbassadorServesOnlyEcazAndOffersNoSecondAlliance() {
        var game = trigger(basic(HARKONNEN, ECAZ, ATREIDES).allied(ECAZ, ATREIDES), Ambassador.ECAZ);
        assertThat(game.as(ECAZ).actions()).contains("take-duke").doesNotContain("ambassador-alliance");
        assertThat(dukeIsWith(game.as(ECAZ).sends("take-duke"))).isEqualTo(ECAZ);

        for (Scenario closed :
                List.of(basic(HARKONNEN, ECAZ, ATREIDES).allied(HARKONNEN, ATREIDES), basic(HARKONNEN, ECAZ)))
            assertThat(trigger(closed, Ambassador.ECAZ).as(ECAZ).actions()).doesNotContain("ambassador-alliance");
        assertThat(trigger(basic(HARKONNEN, ECAZ, ATREIDES).dead(DUKE), Ambassador.ECAZ)
                        .as(ECAZ)
                        .actions())
                .contains("ambassador-alliance")
                .doesNotContain("take-duke");
    }

    @Test
    @Covers({"ECAZ-22", "ECAZ-23", "ECAZ-48", "ECAZ-10", "ECM-C5"})
    void aNewAllyMayBeLentTheDukeForTheTurn() {
        var game = trigger(basic(EMPEROR, ECAZ, ATREIDES), Ambassador.ECAZ)
                .as(ECAZ)
                .sends("ambassador-alliance");

        var refused = game.fork().as(EMPEROR).passes().expectAwaited(EMPEROR);
        refused.expect(ECAZ).ally(null);
        assertThat(dukeIsWith(refused)).isEqualTo("aside");
        assertThat(refused.faces(Ambassadors.SUPPLY)).contains(ECAZ);

        game.as(EMPEROR).sends("accept-embassy").as(ECAZ).sends("lend-duke");
        assertThat(dukeIsWith(game)).isEqualTo(EMPEROR);
        assertThat(game.view(null)).contains("Leaves when this turn ends");
        assertThat(game.faces(Ambassadors.SUPPLY)).contains(ECAZ);
        game.idleUntil(3, Phases.STORM).expect(ECAZ).ally(EMPEROR);
        assertThat(dukeIsWith(game)).isEqualTo("aside");
    }

    @Test
    @Covers({"ECAZ-18", "ECAZ-27"})
    void aTokenThatDoesNothingIsStillUsed() {
        var game = trigger(basic(HARKONNEN, ECAZ), Ambassador.IXIANS).expectAwaited(HARKONNEN);
        game.expect(ECAZ).hand();
        assertThat(game.faces(Ambassadors.USED)).containsExactly(IXIANS);
    }
}
