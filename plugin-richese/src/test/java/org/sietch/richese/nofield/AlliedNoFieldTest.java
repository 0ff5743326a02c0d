package org.sietch.richese.nofield;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.richese.Games.advanced;
import static org.sietch.richese.Games.basic;
import static org.sietch.richese.Games.marker;
import static org.sietch.richese.Games.markerOf;
import static org.sietch.testkit.scenario.Factions.EMPEROR;
import static org.sietch.testkit.scenario.Factions.FREMEN;
import static org.sietch.testkit.scenario.Factions.GUILD;
import static org.sietch.testkit.scenario.Factions.HARKONNEN;
import static org.sietch.testkit.scenario.Factions.RICHESE;
import static org.sietch.testkit.scenario.Factions.SISTERS;

import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.sietch.api.turn.Phases;
import org.sietch.testkit.scenario.Covers;
import org.sietch.testkit.scenario.Play;
import org.sietch.testkit.scenario.Scenario;

class AlliedNoFieldTest {
    /** The hardest path through the kernel. The scenario saves and reloads at every one of its prompts. */
    @Test
    @Covers({"RICH-C45", "NOFIELD-13", "NOFIELD-62", "NOFIELD-64", "CHOAM-51"})
    void anAlliedShipmentMeetsAKaramaWindowAndThenTheGuildsStop() {
        var game = allies(advanced(EMPEROR, RICHESE, GUILD, HARKONNEN))
                .hand(GUILD, "karama")
                .hand(HARKONNEN, "karama")
                .at(Phases.SHIPMENT)
                .as(GUILD)
                .passes();
        offer(game, 5, "the-great-flat", "both")
                .as(EMPEROR)
                .sends("accept-no-field")
                .expectWindow("richese.allied-no-field", GUILD, HARKONNEN);
        assertThat(game.chronicle(null))
                .contains("by No-Field to The Great Flat, at 2 spice")
                .doesNotContain("No-Field 5");

        var cancelled = game.fork().as(GUILD).passes().as(HARKONNEN).cancels("richese.allied-no-field");
        game.allPass().expectWindow("guild.special-karama", GUILD);
        var stopped = game.fork().as(GUILD).sends("stop-shipment");
        for (Play failed : List.of(cancelled, stopped)) {
            failed.expectAwaited(EMPEROR).expect(EMPEROR).spice(10).reserves(20);
            failed.expect(RICHESE).spice(10).reserves(20);
            failed.as(RICHESE).isRefused("offer-no-field");
            assertThat(markerOf(failed)).isEqualTo("3@red-chasm:7");
        }
        assertThat(cancelled.as(EMPEROR).actions()).contains("ship");
        assertThat(stopped.as(EMPEROR).actions()).doesNotContain("ship");
        game.allPass().allow("guild.income").expect(EMPEROR).spice(9).forces(5, "the-great-flat");
    }

    @Test
    @Covers({"RICH-C43", "NOFIELD-2", "NOFIELD-52", "NOFIELD-56", "NOFIELD-57", "NOFIELD-63", "FIELD-C11"})
    void completionRevealsTheOldMarkerAndShowsTheNewToken() {
        var game = offer(allies(basic(EMPEROR, RICHESE, GUILD)).at(Phases.SHIPMENT), 5, "the-great-flat", "both")
                .as(EMPEROR)
                .sends("accept-no-field");
        game.expect(RICHESE).forces(3, "red-chasm").reserves(17).spice(9);
        game.expect(EMPEROR).forces(5, "the-great-flat").reserves(15).spice(9);
        game.expect(GUILD).spice(12);
        assertThat(game.as(EMPEROR).actions()).contains("move").doesNotContain("ship");
        assertThat(game.as(EMPEROR).passes().as(RICHESE).options("ship-no-field", "token"))
                .containsExactly("0", "3");
    }

    @Test
    @Covers({"RICH-C44", "NOFIELD-53", "NOFIELD-54", "NOFIELD-55", "NOFIELD-57"})
    void theAllyWaitsForRichese() {
        var game = allies(basic(EMPEROR, RICHESE, GUILD)).at(Phases.SHIPMENT).expectAwaited(RICHESE);
        game.as(EMPEROR).isRefused("ship");
        game.as(RICHESE).isRefused("offer-no-field", "token", 3);
        game.as(RICHESE).isRefused("offer-no-field", "token", 5, "to", "carthag", "payer", "both");
        game.as(RICHESE).isRefused("offer-no-field", "token", 5, "to", "meridian:1");
        basic(FREMEN, RICHESE, GUILD)
                .allied(FREMEN, RICHESE)
                .at(Phases.SHIPMENT)
                .expectAwaited(FREMEN)
                .as(RICHESE)
                .isRefused("offer-no-field");
    }

    @Test
    @Covers({"RICH-C46", "NOFIELD-58"})
    void theGuildAsAllyPaysTheBankOneUnlessItsDiscountIsCancelled() {
        var game = basic(GUILD, RICHESE, EMPEROR)
                .allied(GUILD, RICHESE)
                .hand(EMPEROR, "karama")
                .at(Phases.SHIPMENT);
        assertThat(game.as(RICHESE).draft("offer-no-field", "token", 5, "to", "the-great-flat", "payer", "richese"))
                .contains("NOFIELD-58", "\"price\":1");
        offer(game, 5, "the-great-flat", "richese")
                .as(GUILD)
                .sends("accept-no-field")
                .allow("richese.allied-no-field");
        var lapsed = game.fork().as(EMPEROR).cancels("guild.half-price");
        lapsed.expect(GUILD).reserves(20);
        offer(lapsed, 5, "the-great-flat", "both")
                .as(GUILD)
                .sends("accept-no-field")
                .expect(GUILD)
                .spice(9)
                .reserves(15);

        game.allow("guild.half-price").expect(RICHESE).spice(9);
        game.expect(GUILD).spice(10).forces(5, "the-great-flat");
    }

    @Test
    @Covers({"RICH-C47", "NOFIELD-55", "NOFIELD-59", "NOFIELD-60"})
    void aPoorAllyDeclinesLikeARichOneAndNobodyElseKnows() {
        IntFunction<Play> start = spice ->
                allies(basic(EMPEROR, RICHESE, GUILD)).spice(EMPEROR, spice).at(Phases.SHIPMENT);
        IntFunction<Play> offered = spice -> offer(start.apply(spice), 5, "carthag", "ally");
        offered.apply(0).as(EMPEROR).isRefused("accept-no-field");
        var game = offered.apply(0).as(EMPEROR).sends("decline-no-field");
        assertThat(game.received(RICHESE))
                .isEqualTo(
                        offered.apply(9).as(EMPEROR).sends("decline-no-field").received(RICHESE));

        offer(game, 0, "arrakeen", "richese").expectAwaited(EMPEROR);
        assertThat(game.received(GUILD))
                .isEqualTo(start.apply(0).as(RICHESE).passes().received(GUILD));
        game.as(RICHESE).isRefused("bribe", "amount", 10);
        allies(basic(EMPEROR, RICHESE, GUILD))
                .spice(RICHESE, 0)
                .at(Phases.SHIPMENT)
                .as(RICHESE)
                .isRefused("offer-no-field", "token", 5, "to", "carthag", "payer", "richese");
    }

    @Test
    @Covers({"NOFIELD-61", "NOFIELD-65"})
    void theAllyPicksTheMixOfExactlySoManyForces() {
        var game = offer(
                allies(advanced(EMPEROR, RICHESE, SISTERS))
                        .tanks(EMPEROR, 14)
                        .elitesInTanks(EMPEROR, 2)
                        .forces(SISTERS, 1, "carthag")
                        .at(Phases.SHIPMENT),
                5,
                "carthag",
                "ally");
        game.as(EMPEROR).isRefused("accept-no-field", "forces", 3);
        game.as(EMPEROR)
                .sends("accept-no-field", "forces", Map.of("sardaukar", 3, "emperor-forces", 1))
                .expect(EMPEROR)
                .forces(4, "carthag")
                .elites(3, "carthag");
        game.as(SISTERS).sends("become-advisors").as(SISTERS).sends("accompany", "to", "carthag");
    }

    @Test
    @Covers("NOFIELD-66")
    void theEmptyTokenIsAShipmentButNoIntrusion() {
        var game = offer(
                        allies(advanced(EMPEROR, RICHESE, SISTERS))
                                .forces(SISTERS, 1, "carthag")
                                .at(Phases.SHIPMENT),
                        0,
                        "carthag",
                        "ally")
                .as(EMPEROR)
                .sends("accept-no-field");
        assertThat(game.as(SISTERS).actions()).contains("accompany").doesNotContain("become-advisors");
        game.allPass().as(EMPEROR).isRefused("ship");
        game.expect(EMPEROR).spice(9).reserves(20);
        assertThat(game.faces(Tokens.FACE_UP)).containsExactly("0");
    }

    private static Scenario allies(Scenario scenario) {
        return scenario.allied(EMPEROR, RICHESE).arrange(marker(3, "red-chasm:7"));
    }

    private static Play offer(Play game, int token, String to, String payer) {
        return game.as(RICHESE).sends("offer-no-field", "token", token, "to", to, "payer", payer);
    }
}
