package org.sietch.classic.faction;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.classic.Classic.advanced;
import static org.sietch.classic.Classic.basic;
import static org.sietch.classic.Classic.fight;
import static org.sietch.classic.Classic.idleUntil;
import static org.sietch.testkit.scenario.Factions.ATREIDES;
import static org.sietch.testkit.scenario.Factions.EMPEROR;
import static org.sietch.testkit.scenario.Factions.FREMEN;
import static org.sietch.testkit.scenario.Factions.GUILD;
import static org.sietch.testkit.scenario.Factions.HARKONNEN;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.sietch.api.board.Territory;
import org.sietch.api.content.Leader;
import org.sietch.api.forces.Leaders;
import org.sietch.api.turn.Phases;
import org.sietch.kernel.Audience;
import org.sietch.kernel.Seat;
import org.sietch.kernel.custody.Place;
import org.sietch.testkit.scenario.Covers;
import org.sietch.testkit.scenario.Play;
import org.sietch.testkit.scenario.Scenario;

class HarkonnenTest {
    private static final Place HELD = Leaders.held(new Seat(HARKONNEN));

    @Test
    @Covers({"BASE-C40", "HAR-5", "HAR-6", "BATTLE-16"})
    void aCallForAnAllyCanBeCancelled() {
        var game = forAlly(basic(GUILD, FREMEN, HARKONNEN).traitors(HARKONNEN, "chani"))
                .expectAwaited(GUILD, FREMEN, HARKONNEN)
                .as(HARKONNEN)
                .sends("call-traitor")
                .allPass();
        game.fork().allow("harkonnen.traitor-for-ally").expect(GUILD).spice(16).tanks(0);
        game.as(FREMEN)
                .cancels("harkonnen.traitor-for-ally")
                .expect(FREMEN)
                .tanks(2)
                .dead();
        assertThat(game.chronicle(null)).contains("traitor card of Chani", "Fremen wins, 8 to 4");

        forAlly(basic(GUILD, FREMEN, HARKONNEN).traitors(GUILD, "chani"))
                .as(GUILD)
                .sends("call-traitor")
                .allPass()
                .expectPhaseOver()
                .expect(GUILD)
                .spice(16);
    }

    @Test
    @Covers({"HAR-2", "KARAMA-12", "HAR-8"})
    void itsOwnCallOpensNoWindowAndAnAllysWinGivesNoCapture() {
        var game = fight(basic(HARKONNEN, FREMEN)
                .forces(HARKONNEN, 1, "carthag")
                .forces(FREMEN, 1, "carthag")
                .traitors(HARKONNEN, "jamis", "chani")
                .hand(FREMEN, "karama"));
        game.as(HARKONNEN)
                .plans(0, "umman-kudu")
                .as(FREMEN)
                .plans(0, "chani")
                .as(HARKONNEN)
                .sends("call-traitor")
                .allPass()
                .expectPhaseOver()
                .expect(FREMEN)
                .dead("chani");

        var ally = fight(advanced(GUILD, EMPEROR, HARKONNEN)
                .allied(GUILD, HARKONNEN)
                .forces(GUILD, 1, "carthag")
                .forces(EMPEROR, 1, "carthag"));
        ally.as(GUILD)
                .plans(0, "staban-tuek")
                .as(EMPEROR)
                .plans(0, "caid")
                .allPass()
                .expectPhaseOver();
    }

    @Test
    @Covers({"BASE-C49", "HAR-7", "HAR-10"})
    void aCaptiveIsDrawnUnseenFromTheLeadersWhoDidNotFightElsewhere() {
        var games = IntStream.range(0, 8)
                .mapToObj(seed -> won(
                                advanced(HARKONNEN, FREMEN, GUILD)
                                        .seed(seed)
                                        .dead("chani", "jamis")
                                        .arrange(it -> it.set(
                                                Leaders.FOUGHT_IN.about(it.lookup(Leader.ALL, "stilgar")),
                                                new Territory("sietch-tabr"))),
                                "otheym")
                        .as(HARKONNEN)
                        .sends("capture"))
                .toList();
        var kept = games.stream()
                .map(game -> game.fork().as(HARKONNEN).sends("keep-captive"))
                .toList();
        var executed = games.stream()
                .map(game -> game.as(HARKONNEN).sends("execute-captive"))
                .toList();

        assertThat(kept.stream().map(game -> game.faces(HELD).get(5)).distinct())
                .containsExactlyInAnyOrder("otheym", "shadout-mapes");
        for (var outcomes : List.of(kept, executed)) {
            assertThat(outcomes.stream().map(game -> game.received(GUILD)).distinct())
                    .hasSize(1);
            assertThat(outcomes.stream().map(game -> game.view(FREMEN)).distinct())
                    .hasSize(2);
        }
        assertThat(kept.get(0).chronicle(GUILD)).contains("keeps a leader");
    }

    @Test
    @Covers({"HAR-7", "HAR-8"})
    void karamaOrALackOfLeadersPreventsACapture() {
        var game = won(advanced(HARKONNEN, FREMEN, GUILD).hand(GUILD, "karama"), "jamis")
                .as(HARKONNEN)
                .sends("capture");
        assertThat(game.as(GUILD).cancels("harkonnen.capture").expectPhaseOver().faces(HELD))
                .hasSize(5);
        won(advanced(HARKONNEN, FREMEN).dead("stilgar", "chani", "otheym", "shadout-mapes", "jamis"), "none")
                .expectPhaseOver()
                .expect(HARKONNEN)
                .spice(10);
    }

    @Test
    @Covers({"BASE-C24", "HAR-8", "HAR-9", "REVIVE-5"})
    void aCaptiveDoesNotHoldUpRevivalAndAnExecutedLeaderWaits() {
        var game = won(
                        advanced(HARKONNEN, FREMEN)
                                .dead("chani", "otheym", "shadout-mapes", "jamis")
                                .spiceDeck("oh-gap", "red-chasm"),
                        "stilgar")
                .as(HARKONNEN)
                .sends("capture");
        assertThat(game.as(HARKONNEN).actions()).containsExactly("keep-captive", "execute-captive");
        var executed = game.fork().as(HARKONNEN).sends("execute-captive");
        executed.expect(HARKONNEN).spice(10 - 2 + 2);
        for (Play each : List.of(executed, game.as(HARKONNEN).sends("keep-captive"))) {
            assertThat(idleUntil(each, 3, Phases.REVIVAL).as(FREMEN).options("revive-leader", "leader"))
                    .containsExactly("chani", "otheym", "shadout-mapes", "jamis");
        }
    }

    @Test
    @Covers({"BASE-C49", "HAR-11", "HAR-12", "HAR-13", "FIELD-C6"})
    void aCaptiveFightsOnceUnlessHarkonnenWinsByATraitor() {
        var game = fight(holding(advanced(HARKONNEN, FREMEN), "otheym")
                .forces(HARKONNEN, 1, "carthag")
                .forces(FREMEN, 1, "carthag")
                .traitors(FREMEN, "otheym")
                .traitors(HARKONNEN, "jamis")
                .hand(FREMEN, "stunner"));
        assertThat(game.as(FREMEN).options("battle-plan", "leader")).hasSize(4).doesNotContain("otheym");
        assertThat(game.view(FREMEN))
                .contains("\"id\":\"otheym\",\"dead\":false,\"deaths\":0,\"holder\":\"harkonnen\"");
        game.as(HARKONNEN).plans(0, "otheym");
        game.fork()
                .as(FREMEN)
                .plans(0, "jamis", "weapon", "stunner")
                .allPass()
                .expect(FREMEN)
                .dead("otheym");

        game.as(FREMEN).plans(0, "jamis");
        game.fork().as(FREMEN).sends("call-traitor").allPass().expect(FREMEN).dead("otheym");
        assertThat(game.fork()
                        .as(HARKONNEN)
                        .sends("call-traitor")
                        .allPass()
                        .allPass()
                        .faces(HELD))
                .contains("otheym");
        assertThat(game.allPass().allPass().faces(HELD)).doesNotContain("otheym");
        assertThat(game.chronicle(null)).contains("Harkonnen wins, 5 to 2");
    }

    @Test
    @Covers("HAR-14")
    void captivesGoHomeWhenTheLastHarkonnenLeaderDies() {
        var game = fight(holding(advanced(HARKONNEN, GUILD, FREMEN), "otheym")
                .allied(HARKONNEN, FREMEN)
                .dead("feyd-rautha", "beast-rabban", "piter-de-vries", "captain-iakin-nefud")
                .forces(HARKONNEN, 1, "carthag")
                .forces(GUILD, 1, "carthag")
                .traitors(GUILD, "umman-kudu"));
        assertThat(game.faces(HELD)).contains("otheym");
        game.as(HARKONNEN)
                .plans(0, "umman-kudu")
                .as(GUILD)
                .plans(0, "guild-rep")
                .as(GUILD)
                .sends("call-traitor")
                .allPass();
        assertThat(game.faces(Leaders.held(new Seat(FREMEN)))).contains("otheym");
    }

    @Test
    @Covers({"BASE-C21", "KARAMA-14", "KARAMA-17", "KARAMA-18", "SECRET-14"})
    void theSpecialKaramaSwapsCardsWhileNoBidStands() {
        var game = advanced(GUILD, HARKONNEN, EMPEROR)
                .hand(HARKONNEN, "karama", "karama", "kulon", "baliset", "shield", "shield", "snooper", "snooper")
                .hand(EMPEROR, "lasgun", "stunner", "hajr", "chaumas")
                .at(Phases.BIDDING);
        game.fork().as(GUILD).passes().expectWindow("harkonnen.special-karama", HARKONNEN);
        advanced(GUILD, HARKONNEN)
                .hand(HARKONNEN, "karama")
                .hand(GUILD, "kulon")
                .at(Phases.BIDDING)
                .as(GUILD)
                .bids(1)
                .as(HARKONNEN)
                .isRefused("swap-cards");

        game.as(HARKONNEN).sends("swap-cards", "count", 4).expect(HARKONNEN).handSize(11);
        assertThat(game.as(HARKONNEN).actions()).containsExactly("give-back");
        game.as(HARKONNEN)
                .sends("give-back", "cards", List.of("kulon", "shield", "shield#2", "hajr"))
                .expect(EMPEROR)
                .hand("kulon", "shield", "shield", "hajr");
        game.expect(HARKONNEN).handSize(7);
        game.as(HARKONNEN).isRefused("swap-cards");
        assertThat(game.chronicle(GUILD)).contains("takes 4").doesNotContain("Lasgun", "Kulon");
    }

    @Test
    @Covers({"HAR-8", "ATR-14"})
    void theKwisatzHaderachAloneIsNoLeaderToCapture() {
        fight(advanced(HARKONNEN, ATREIDES)
                        .forces(HARKONNEN, 1, "carthag")
                        .forces(ATREIDES, 1, "carthag")
                        .dead("thufir-hawat", "lady-jessica", "gurney-halleck", "duncan-idaho", "dr-wellington-yueh"))
                .as(ATREIDES)
                .passes()
                .as(HARKONNEN)
                .plans(0, "feyd-rautha")
                .as(ATREIDES)
                .plans(0, "none")
                .as(ATREIDES)
                .passes()
                .expectPhaseOver();
    }

    private static Play forAlly(Scenario scenario) {
        return fight(scenario.allied(GUILD, HARKONNEN)
                        .forces(GUILD, 3, "carthag")
                        .forces(FREMEN, 5, "carthag")
                        .hand(FREMEN, "karama"))
                .as(GUILD)
                .plans(1, "master-bewt")
                .as(FREMEN)
                .plans(2, "chani");
    }

    private static Play won(Scenario scenario, String loser) {
        var game = fight(scenario.forces(HARKONNEN, 3, "red-chasm").forces(FREMEN, 1, "red-chasm"))
                .passWindows();
        return game.as(HARKONNEN)
                .plans(loser.equals("stilgar") ? 2 : 0, "feyd-rautha", "spice", loser.equals("stilgar") ? 2 : 0)
                .as(FREMEN)
                .plans(0, loser)
                .allPass();
    }

    private static Scenario holding(Scenario scenario, String captive) {
        return scenario.arrange(game -> {
            var leader = game.lookup(Leader.ALL, captive);
            game.move(leader.piece(), Leaders.held(leader.faction()), HELD);
            game.show(leader.piece(), HELD, Audience.of(leader.faction()));
        });
    }
}
