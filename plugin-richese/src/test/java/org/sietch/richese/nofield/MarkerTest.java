package org.sietch.richese.nofield;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.sietch.richese.Games.advanced;
import static org.sietch.richese.Games.basic;
import static org.sietch.richese.Games.lastUsed;
import static org.sietch.richese.Games.marker;
import static org.sietch.richese.Games.markerOf;
import static org.sietch.richese.Games.storm;
import static org.sietch.testkit.scenario.Factions.EMPEROR;
import static org.sietch.testkit.scenario.Factions.FREMEN;
import static org.sietch.testkit.scenario.Factions.GUILD;
import static org.sietch.testkit.scenario.Factions.HARKONNEN;
import static org.sietch.testkit.scenario.Factions.RICHESE;
import static org.sietch.testkit.scenario.Factions.SISTERS;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.sietch.api.board.Territory;
import org.sietch.api.turn.Phases;
import org.sietch.classic.faction.benegesserit.Advisors;
import org.sietch.classic.phase.BlowPhase;
import org.sietch.kernel.prompt.Refusal;
import org.sietch.testkit.scenario.Covers;
import org.sietch.testkit.scenario.Play;
import org.sietch.testkit.scenario.Scenario;

class MarkerTest {
    private static final List<Integer> VALUES = List.of(0, 3, 5);

    @Test
    @Covers({
        "RICH-C21",
        "NOFIELD-4",
        "NOFIELD-7",
        "NOFIELD-8",
        "NOFIELD-10",
        "NOFIELD-14",
        "NOFIELD-15",
        "NOFIELD-19",
        "NOFIELD-23",
        "NOFIELD-25"
    })
    void allThreeTokensLookAlike() {
        var games = VALUES.stream()
                .map(value -> ship(
                                basic(RICHESE, GUILD, EMPEROR)
                                        .allied(RICHESE, EMPEROR)
                                        .tanks(RICHESE, 20)
                                        .at(Phases.SHIPMENT),
                                value,
                                "the-great-flat")
                        .as(RICHESE)
                        .moves(1, "the-great-flat", "funeral-plain"))
                .toList();
        for (String viewer : Arrays.asList(GUILD, EMPEROR, null))
            assertThat(games.stream().map(game -> game.received(viewer)).distinct())
                    .hasSize(1);

        var game = games.get(2);
        game.expect(RICHESE).spice(8).forces(0, "funeral-plain").tanks(20);
        game.expect(GUILD).spice(12);
        assertThat(game.view(GUILD))
                .contains("\"stacks\":[]", "\"markers\":[{\"location\":\"funeral-plain:15\"")
                .doesNotContain("\"face\"", "No-Field 0");
        assertThat(game.view(RICHESE)).contains("\"face\":\"5\"", "May use next", "No-Field 0");
        assertThat(basic(RICHESE, GUILD)
                        .at(Phases.SHIPMENT)
                        .as(RICHESE)
                        .draft("ship-no-field", "token", 5, "to", "carthag"))
                .contains("\"price\":1");
    }

    @Test
    @Covers({"RICH-C22", "NOFIELD-1", "NOFIELD-2", "NOFIELD-5", "NOFIELD-6", "NOFIELD-9", "NOFIELD-18", "NOFIELD-30"})
    void theOldMarkerMustBeRevealedAndCannotGoAgain() {
        var game = basic(RICHESE, GUILD, SISTERS)
                .arrange(marker(3, "habbanya-sietch:17"))
                .hand(GUILD, "karama")
                .at(Phases.SHIPMENT);
        assertThat(game.as(RICHESE).actions()).contains("ship").doesNotContain("ship-no-field");
        game.as(RICHESE)
                .sends("reveal-no-field")
                .expectAwaited(RICHESE)
                .expect(RICHESE)
                .forces(3, "habbanya-sietch")
                .reserves(17)
                .spice(10);
        assertThat(game.view(GUILD)).contains("Last used", "No-Field 3");
        assertThat(game.as(RICHESE).options("ship-no-field", "token")).containsExactly("0", "5");
        assertThat(ship(game, 0, "carthag").passWindows().view(GUILD)).doesNotContain("No-Field 3");
    }

    @Test
    @Covers({"RICH-C23", "NOFIELD-13", "NOFIELD-20", "NOFIELD-21", "NOFIELD-22", "CHOAM-51"})
    void karamaLeavesTheShipmentAndTheGuildsStopDoesNot() {
        var game = advanced(RICHESE, GUILD)
                .arrange(lastUsed(3))
                .forces(RICHESE, 1, "carthag")
                .hand(GUILD, "karama")
                .at(Phases.SHIPMENT)
                .as(GUILD)
                .passes();
        ship(game, 5, "sietch-tabr");
        var cancelled = game.fork().as(GUILD).cancels("richese.no-field");
        var stopped = game.allow("richese.no-field").as(GUILD).sends("stop-shipment");
        for (Play each : List.of(cancelled, stopped)) {
            each.expect(RICHESE).spice(10);
            assertThat(each.faces(Tokens.FACE_UP)).containsExactly("3");
            assertThat(markerOf(each)).isEqualTo("none");
        }
        assertThat(stopped.as(RICHESE).actions()).contains("move").doesNotContain("ship", "ship-no-field");
        cancelled.as(RICHESE).isRefused("ship-no-field");
        cancelled.as(RICHESE).ships(4, "sietch-tabr").expect(RICHESE).spice(6);
    }

    @Test
    @Covers({"RICH-C24", "NOFIELD-16", "NOFIELD-27"})
    void anEmptyMarkerStillOccupies() {
        var full = basic(GUILD, RICHESE, HARKONNEN)
                .arrange(marker(0, "carthag:11"))
                .forces(HARKONNEN, 3, "carthag")
                .at(Phases.SHIPMENT);
        assertThat(full.as(GUILD).isRefused("ship", "to", "carthag")).contains("SHIP-7");

        var ally = basic(EMPEROR, RICHESE, GUILD)
                .allied(EMPEROR, RICHESE)
                .arrange(marker(0, "sietch-tabr:14"))
                .forces(EMPEROR, 1, "plastic-basin:14")
                .at(Phases.SHIPMENT)
                .as(RICHESE)
                .passes();
        assertThat(ally.as(EMPEROR).isRefused("move", "to", "sietch-tabr")).contains("ALLY-7");

        var own = basic(RICHESE, GUILD, HARKONNEN)
                .storm(7)
                .forces(GUILD, 1, "carthag")
                .forces(HARKONNEN, 1, "carthag")
                .at(Phases.SHIPMENT);
        assertThat(own.as(RICHESE).options("ship-no-field", "to", "token", 0))
                .contains("polar-sink")
                .doesNotContain("carthag:11", "red-chasm:7");
    }

    @Test
    @Covers({"RICH-C25", "NOFIELD-10", "NOFIELD-12", "NOFIELD-25", "NOFIELD-28"})
    void aCommandIsTiedToWhereTheMarkerWas() {
        var game = basic(RICHESE, GUILD)
                .arrange(marker(0, "arrakeen:10"))
                .forces(RICHESE, 2, "red-chasm")
                .hand(RICHESE, "hajr")
                .at(Phases.SHIPMENT)
                .as(RICHESE)
                .sends("hajr");
        var reveal = game.as(RICHESE).input("reveal-no-field");
        var move = game.as(RICHESE)
                .input("move", "from", "arrakeen", "to", "hagga-basin:12", "forces", Map.of("no-field@arrakeen:10", 1));
        game.apply(move);
        assertThatThrownBy(() -> game.apply(reveal)).isInstanceOf(Refusal.class);
        assertThatThrownBy(() -> game.apply(move)).isInstanceOf(Refusal.class);
        assertThat(markerOf(game)).isEqualTo("0@hagga-basin:12");
    }

    @Test
    @Covers({"NOFIELD-23", "NOFIELD-24", "NOFIELD-27", "NOFIELD-30", "NOFIELD-6"})
    void anEmptyMarkerSetsOffBothBeneGesseritReactions() {
        var game = ship(
                advanced(RICHESE, SISTERS).forces(SISTERS, 2, "sietch-tabr").at(Phases.SHIPMENT), 0, "sietch-tabr");
        game.as(RICHESE).isRefused("reveal-no-field");
        game.as(SISTERS)
                .sends("become-advisors")
                .as(SISTERS)
                .sends("accompany", "to", "sietch-tabr")
                .expect(SISTERS)
                .forces(3, "sietch-tabr")
                .occupies(false, "sietch-tabr");
        game.as(RICHESE)
                .sends("reveal-no-field")
                .expectAwaited(RICHESE)
                .expect(SISTERS)
                .occupies(true, "sietch-tabr");
    }

    @Test
    @Covers({"RICH-C27", "NOFIELD-3", "NOFIELD-29"})
    void aMarkerCollectsAsOneForce() {
        for (int value : VALUES) {
            Function<Scenario, Play> collect = scenario -> scenario.arrange(marker(value, "the-great-flat:15"))
                    .forces(RICHESE, 2, "the-great-flat")
                    .spiceAt("the-great-flat", 10)
                    .at(Phases.COLLECTION);
            collect.apply(basic(RICHESE, GUILD)).expect(RICHESE).spice(16).reserves(18);
            collect.apply(basic(RICHESE, GUILD).forces(RICHESE, 1, "carthag"))
                    .expect(RICHESE)
                    .spice(19);
        }
        advanced(RICHESE, GUILD)
                .arrange(marker(0, "carthag:11"))
                .at(Phases.COLLECTION)
                .expect(RICHESE)
                .spice(12);
    }

    @Test
    @Covers({"RICH-C29", "NOFIELD-15", "NOFIELD-26"})
    void aGuildAllyCrossShipsItsMarkerAsOneForce() {
        var game = basic(RICHESE, GUILD, EMPEROR)
                .allied(RICHESE, GUILD)
                .arrange(marker(5, "red-chasm:7"))
                .at(Phases.SHIPMENT);
        game.as(RICHESE)
                .sends("cross-ship", "to", "the-great-flat")
                .expect(RICHESE)
                .spice(9)
                .reserves(20);
        assertThat(markerOf(game)).isEqualTo("5@the-great-flat:15");
    }

    @Test
    @Covers({"RICH-C31", "NOFIELD-4", "NOFIELD-5", "NOFIELD-32"})
    void theStormRevealsAMarkerAndKillsWhatItPlaces() {
        var game = storm(
                basic(RICHESE, GUILD)
                        .storm(5)
                        .arrange(marker(5, "red-chasm:7"))
                        .forces(RICHESE, 10, "carthag")
                        .tanks(RICHESE, 7),
                3);
        game.expect(RICHESE).reserves(0).tanks(10).forces(10, "carthag");
        assertThat(game.faces(Tokens.FACE_UP)).containsExactly("5");
    }

    @Test
    @Covers({"RICH-C32", "NOFIELD-33"})
    void aMarkerThatTheStormMissesStaysDown() {
        var game = storm(
                basic(RICHESE, GUILD)
                        .storm(3)
                        .arrange(marker(3, "the-minor-erg:8"))
                        .forces(RICHESE, 2, "the-minor-erg:5"),
                3);
        game.expect(RICHESE).tanks(2).reserves(18);
        assertThat(markerOf(game)).isEqualTo("3@the-minor-erg:8");
        assertThat(markerOf(storm(basic(RICHESE, GUILD).storm(9).arrange(marker(3, "carthag:11")), 3)))
                .isEqualTo("3@carthag:11");
    }

    @Test
    @Covers({"RICH-C33", "NOFIELD-34", "NOFIELD-35"})
    void theFremenAreAskedToProtectALoneMarker() {
        var game = basic(RICHESE, FREMEN, GUILD)
                .allied(RICHESE, FREMEN)
                .arrange(marker(5, "the-great-flat:15"))
                .hand(GUILD, "karama")
                .spiceDeck("shai-hulud", "oh-gap")
                .arrange(it -> it.set(new BlowPhase.Pile("a").lastTerritory(), new Territory("the-great-flat")))
                .at(Phases.BLOW)
                .expectAwaited(FREMEN);
        game.fork().allPass().expect(RICHESE).reserves(15).tanks(5);
        game.as(FREMEN)
                .sends("protect-ally")
                .fork()
                .as(GUILD)
                .sends("cancel")
                .expect(RICHESE)
                .tanks(5);
        assertThat(markerOf(game.allPass())).isEqualTo("5@the-great-flat:15");
    }

    @Test
    @Covers({"NOFIELD-28", "NOFIELD-38", "NOFIELD-39"})
    void atomicsAndAnAllysPenaltyRevealBeforeTheyDestroy() {
        var atomics = storm(
                        basic(RICHESE, GUILD)
                                .arrange(marker(3, "shield-wall:8"))
                                .hand(RICHESE, "family-atomics"),
                        2)
                .as(RICHESE)
                .sends("family-atomics");
        var overstay = ship(
                        basic(RICHESE, FREMEN, GUILD)
                                .allied(RICHESE, FREMEN)
                                .forces(FREMEN, 1, "carthag")
                                .at(Phases.SHIPMENT),
                        3,
                        "carthag")
                .as(RICHESE)
                .passes();
        for (Play game : List.of(atomics, overstay)) {
            game.expect(RICHESE).tanks(3).reserves(17);
            assertThat(game.faces(Tokens.FACE_UP)).containsExactly("3");
        }
    }

    @Test
    @Covers({"RICH-C42", "NOFIELD-49", "NOFIELD-50"})
    void truthtranceLearnsOnlyItsAnswer() {
        IntFunction<Play> asked = value -> basic(RICHESE, HARKONNEN)
                .arrange(marker(value, "carthag:11"))
                .hand(HARKONNEN, "truthtrance")
                .at(Phases.CHARITY)
                .as(HARKONNEN)
                .sends("truthtrance-fact", "fact", "no-field-value", "number", 3);
        assertThat(asked.apply(5).received(HARKONNEN)).isEqualTo(asked.apply(3).received(HARKONNEN));
        assertThat(asked.apply(5).chronicle(null)).contains("answers yes");
        assertThat(asked.apply(0).chronicle(null)).contains("answers no");

        var promised = basic(RICHESE, HARKONNEN)
                .hand(HARKONNEN, "truthtrance")
                .at(Phases.SHIPMENT)
                .as(HARKONNEN)
                .sends("truthtrance-shipment", "territory", "carthag");
        promised.fork().as(RICHESE).sends("yes").as(RICHESE).isRefused("ship-no-field");
        assertThat(markerOf(ship(promised.as(RICHESE).sends("no"), 5, "carthag")))
                .isEqualTo("5@carthag:11");
    }

    @Test
    @Covers({"NOFIELD-35", "KARAMA-11"})
    void theFremenAreNoLongerAskedToProtectAMarkerThatProvedEmpty() {
        var game = basic(FREMEN, RICHESE, GUILD)
                .allied(FREMEN, RICHESE)
                .arrange(marker(0, "red-chasm:7"))
                .arrange(it -> it.set(new BlowPhase.Pile("a").lastTerritory(), new Territory("red-chasm")))
                .spiceDeck("shai-hulud", "oh-gap")
                .at(Phases.BLOW);
        assertThat(game.as(FREMEN).actions()).contains("protect-ally");
        assertThat(game.as(RICHESE).sends("reveal-no-field").as(FREMEN).actions())
                .doesNotContain("protect-ally");
    }

    @Test
    @Covers({"BG-18", "KARAMA-11", "NOFIELD-31"})
    void advisorsLeftAloneByARevealAreNoLongerAskedToFlip() {
        var game = advanced(SISTERS, RICHESE, EMPEROR)
                .forces(SISTERS, 1, "arsunt:11")
                .forces(EMPEROR, 1, "arsunt:11")
                .arrange(marker(0, "carthag:11"))
                .arrange(it -> it.set(Advisors.ADVISED, List.of(new Territory("arsunt"))))
                .at(Phases.SHIPMENT)
                .as(SISTERS)
                .passes()
                .as(SISTERS)
                .moves(1, "arsunt", "carthag");
        assertThat(game.as(SISTERS).actions()).contains("become-fighters");
        assertThat(game.as(RICHESE).sends("reveal-no-field").as(SISTERS).actions())
                .doesNotContain("become-fighters");
        game.expect(SISTERS).occupies(true, "carthag");
    }

    @Test
    @Covers({"ALLY-8", "NOFIELD-6"})
    void forcesOfAMarkerThatWasAlreadyWithTheAllyAreNoVisitors() {
        basic(RICHESE, FREMEN, GUILD)
                .allied(RICHESE, FREMEN)
                .forces(FREMEN, 1, "carthag")
                .arrange(marker(5, "carthag:11"))
                .at(Phases.SHIPMENT)
                .as(RICHESE)
                .ships(2, "carthag")
                .as(RICHESE)
                .sends("reveal-no-field")
                .as(RICHESE)
                .passes()
                .expect(RICHESE)
                .forces(5, "carthag")
                .tanks(2);
    }

    private static Play ship(Play game, int value, String to) {
        return game.as(RICHESE).sends("ship-no-field", "token", value, "to", to);
    }
}
