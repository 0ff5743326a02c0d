package org.sietch.ecaz;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.ecaz.Games.DUKE;
import static org.sietch.ecaz.Games.MOBILE;
import static org.sietch.ecaz.Games.TRIGGER;
import static org.sietch.ecaz.Games.advanced;
import static org.sietch.ecaz.Games.anchored;
import static org.sietch.ecaz.Games.basic;
import static org.sietch.ecaz.Games.dukeIsWith;
import static org.sietch.ecaz.Games.enter;
import static org.sietch.ecaz.Games.strings;
import static org.sietch.ecaz.Games.trigger;
import static org.sietch.testkit.scenario.Factions.ATREIDES;
import static org.sietch.testkit.scenario.Factions.ECAZ;
import static org.sietch.testkit.scenario.Factions.EMPEROR;
import static org.sietch.testkit.scenario.Factions.GUILD;
import static org.sietch.testkit.scenario.Factions.HARKONNEN;
import static org.sietch.testkit.scenario.Factions.IXIANS;
import static org.sietch.testkit.scenario.Factions.SISTERS;
import static org.sietch.testkit.scenario.Factions.TLEILAXU;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.sietch.ecaz.ambassador.Ambassador;
import org.sietch.testkit.scenario.Covers;
import org.sietch.testkit.scenario.Play;

class EffectsTest {
    @Test
    @Covers({"ECAZ-19", "ECAZ-17"})
    void onlyTheBeneficiarySeesTheHand() {
        Function<String, Play> look = card -> trigger(
                        basic(HARKONNEN, ECAZ, EMPEROR).allied(ECAZ, EMPEROR).hand(HARKONNEN, "shield", card),
                        Ambassador.ATREIDES,
                        "beneficiary",
                        EMPEROR)
                .passWindows();
        var game = look.apply("lasgun");
        assertThat(game.chronicle(EMPEROR)).contains("Lasgun", "Shield");
        assertThat(game.received(ECAZ)).isEqualTo(look.apply("kulon").received(ECAZ));
    }

    @Test
    @Covers("ECAZ-21")
    void choamPaysThreeForEachCard() {
        var game = trigger(basic(HARKONNEN, ECAZ).hand(ECAZ, "kulon", "shield", "lasgun"), Ambassador.CHOAM);
        game.fork().as(ECAZ).passes().expect(ECAZ).spice(10).handSize(3);
        game.as(ECAZ)
                .sends("ambassador-sell", "cards", List.of("kulon", "shield"))
                .expect(ECAZ)
                .spice(16)
                .hand("lasgun");
    }

    @Test
    @Covers("ECAZ-25")
    void theFremenTokenMovesAGroupAnywhereClearOfTheStorm() {
        var game = trigger(
                basic(HARKONNEN, ECAZ, IXIANS)
                        .storm(5)
                        .arrange(anchored("red-chasm:7"))
                        .forces(ECAZ, 4, "habbanya-sietch")
                        .forces(ECAZ, 1, "tueks-sietch")
                        .forces(IXIANS, 1, "carthag"),
                Ambassador.FREMEN);
        assertThat(game.as(ECAZ).options("ambassador-move", "from")).containsExactly("habbanya-sietch");
        assertThat(game.as(ECAZ).options("ambassador-move", "to"))
                .contains(MOBILE)
                .doesNotContain("tueks-sietch:5", "carthag:11");

        game.as(ECAZ)
                .sends("ambassador-move", "to", "arrakeen", "forces", 3)
                .expect(ECAZ)
                .forces(3, "arrakeen");
        game.as(HARKONNEN).passes().as(ECAZ).moves(3, "arrakeen", "polar-sink");
    }

    @Test
    @Covers("ECAZ-26")
    void theHarkonnenTokenShowsOneTraitorToBothSeatsAlone() {
        Function<String, Play> look =
                traitor -> trigger(basic(EMPEROR, ECAZ, ATREIDES).traitors(EMPEROR, traitor), Ambassador.HARKONNEN);
        var game = look.apply("sanya-ecaz");
        assertThat(List.of(game.chronicle(ECAZ), game.chronicle(EMPEROR)))
                .allMatch(lines -> lines.contains("Sanya Ecaz"));
        assertThat(game.received(ATREIDES)).isEqualTo(look.apply("caid").received(ATREIDES));

        assertThat(IntStream.range(0, 8)
                        .mapToObj(seed -> trigger(
                                        basic(TLEILAXU, ECAZ).seed(seed).traitors(TLEILAXU, "sanya-ecaz", "ilesa-ecaz"),
                                        Ambassador.HARKONNEN)
                                .chronicle(ECAZ))
                        .map(lines -> strings(lines.contains("Sanya"), lines.contains("Ilesa")))
                        .distinct())
                .containsExactlyInAnyOrder(strings(true, false), strings(false, true));
    }

    @Test
    @Covers({"ECAZ-27", "AMB-19"})
    void theIxianExchangeIsNoPurchase() {
        var game = trigger(
                        basic(ATREIDES, ECAZ, HARKONNEN, EMPEROR)
                                .allied(ECAZ, HARKONNEN)
                                .hand(HARKONNEN, "kulon", "shield")
                                .deck("lasgun"),
                        Ambassador.IXIANS,
                        "beneficiary",
                        HARKONNEN)
                .passWindows();
        game.as(HARKONNEN)
                .sends("ambassador-exchange", "card", "kulon")
                .expectAwaited(ATREIDES)
                .expect(HARKONNEN)
                .hand("shield", "lasgun")
                .spice(10);
        game.expect(EMPEROR).spice(10);
    }

    @Test
    @Covers({"ECAZ-29", "ECAZ-16", "ECM-C4"})
    void theGuildTokenSendsFourForFreeAndTheEntrantThenMoves() {
        var game = enter(
                        basic(HARKONNEN, ECAZ, ATREIDES, GUILD, SISTERS, IXIANS)
                                .storm(5)
                                .arrange(anchored("red-chasm:7"))
                                .forces(ATREIDES, 2, "arrakeen"),
                        Ambassador.GUILD)
                .as(SISTERS)
                .passes()
                .as(ECAZ)
                .sends(TRIGGER);
        assertThat(game.as(ECAZ).options("ambassador-send", "to")).doesNotContain("tueks-sietch:5", MOBILE);
        game.as(ECAZ).isRefused("ambassador-send", "to", "arrakeen", "forces", 5);

        game.as(ECAZ).sends("ambassador-send", "to", "arrakeen", "forces", 4).expectAwaited(HARKONNEN);

        game.expect(ECAZ).spice(10).forces(4, "arrakeen");
        game.expect(GUILD).spice(12);
        game.as(HARKONNEN).isRefused("move", "from", "carthag", "to", "arrakeen", "forces", 2);
        game.as(HARKONNEN)
                .moves(2, "carthag", "polar-sink")
                .as(HARKONNEN)
                .passes()
                .as(ECAZ)
                .ships(1, "arrakeen");
    }

    @Test
    @Covers({"ECAZ-30", "ECAZ-49"})
    void theTleilaxuTokenRevivesOneLeaderOrFourForces() {
        var game =
                trigger(basic(HARKONNEN, ECAZ, TLEILAXU).tanks(ECAZ, 6).dead("sanya-ecaz", DUKE), Ambassador.TLEILAXU);
        game.as(ECAZ).isRefused("ambassador-revive", "leader", "none", "forces", 5);
        game.fork()
                .as(ECAZ)
                .sends("ambassador-revive", "leader", "sanya-ecaz")
                .expect(ECAZ)
                .dead(DUKE)
                .tanks(6);
        assertThat(dukeIsWith(game.fork().as(ECAZ).sends("ambassador-revive", "leader", DUKE)))
                .isEqualTo(ECAZ);
        game.as(ECAZ)
                .sends("ambassador-revive", "leader", "none", "forces", 4)
                .expect(ECAZ)
                .tanks(2)
                .spice(10);
        game.expect(TLEILAXU).spice(10);
    }

    @Test
    @Covers("ECAZ-30")
    void itRevivesOnlyOneSardaukar() {
        var game = trigger(
                advanced(HARKONNEN, ECAZ, EMPEROR).allied(ECAZ, EMPEROR).elitesInTanks(EMPEROR, 3),
                Ambassador.TLEILAXU,
                "beneficiary",
                EMPEROR);
        game.as(EMPEROR).isRefused("ambassador-revive", "forces", Map.of("sardaukar", 2));
        game.as(EMPEROR)
                .sends("ambassador-revive", "forces", Map.of("sardaukar", 1))
                .expect(EMPEROR)
                .tanks(2);
    }
}
