package org.sietch.tleilaxu.revival;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.testkit.scenario.Factions.ATREIDES;
import static org.sietch.testkit.scenario.Factions.EMPEROR;
import static org.sietch.testkit.scenario.Factions.FREMEN;
import static org.sietch.testkit.scenario.Factions.GUILD;
import static org.sietch.testkit.scenario.Factions.IXIANS;
import static org.sietch.testkit.scenario.Factions.SISTERS;
import static org.sietch.testkit.scenario.Factions.TLEILAXU;
import static org.sietch.tleilaxu.TleilaxuGames.PLAIN;
import static org.sietch.tleilaxu.TleilaxuGames.WORLDS;
import static org.sietch.tleilaxu.TleilaxuGames.revival;
import static org.sietch.tleilaxu.TleilaxuGames.revives;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.sietch.api.turn.Phases;
import org.sietch.testkit.scenario.Covers;
import org.sietch.testkit.scenario.Play;

class RevivalTest {
    private static final String TERMS = "set-revival-terms";
    private static final String INCOME = "tleilaxu.revival-income";

    @Test
    @Covers({"IXT-C15", "TLX-16", "TLX-17", "TLX-19"})
    void theyReviveAnythingOfTheirOwnAtHalfPrice() {
        var game = revival(PLAIN.basic(TLEILAXU, GUILD)
                .tanks(TLEILAXU, 7)
                .dead("hidar-fen-ajidica", "master-zaaf", "master-zaaf"));
        revives(revives(revives(game.fork(), TLEILAXU, 1), TLEILAXU, 2), TLEILAXU, 4)
                .expect(TLEILAXU)
                .spice(6);

        revives(game, TLEILAXU, 7)
                .as(TLEILAXU)
                .sends("revive-leader", "leader", "hidar-fen-ajidica")
                .as(TLEILAXU)
                .sends("revive-leader", "leader", "master-zaaf");
        game.expect(TLEILAXU).spice(2).tanks(0).dead();
    }

    @Test
    @Covers("TLX-36")
    void karamaTakesTheirNumbersOrTheirDiscount() {
        var game = revival(PLAIN.basic(TLEILAXU, GUILD)
                .hand(GUILD, "karama")
                .tanks(TLEILAXU, 7)
                .dead("hidar-fen-ajidica"));
        var dearer = game.fork().as(TLEILAXU).sends("revive-leader").as(GUILD).cancels("tleilaxu.half-price");
        dearer.as(TLEILAXU).sends("revive-leader").expect(TLEILAXU).spice(6);
        revives(dearer, TLEILAXU, 4).expect(TLEILAXU).spice(5);

        revives(game, TLEILAXU, 4);
        while (!game.match().pause().window().orElseThrow().topic().equals("tleilaxu.unlimited-revival"))
            game.allPass();
        game.as(GUILD).cancels("tleilaxu.unlimited-revival").expect(TLEILAXU).tanks(7);
        game.as(TLEILAXU).isRefused("revive-forces", "forces", 4);
        revives(game, TLEILAXU, 3).expect(TLEILAXU).spice(10).tanks(4);
    }

    @Test
    @Covers({"IXT-C16", "TLX-18", "TLX-19", "TLX-21", "TLX-22", "TLX-36"})
    void theyRaiseLimitsAndArePaid() {
        var game = PLAIN.basic(TLEILAXU, ATREIDES, EMPEROR)
                .hand(ATREIDES, "karama")
                .tanks(ATREIDES, 6)
                .tanks(EMPEROR, 6)
                .at(Phases.REVIVAL)
                .expectAwaited(TLEILAXU);
        game.as(TLEILAXU)
                .sends(TERMS, "raised-limits", List.of(EMPEROR))
                .as(ATREIDES)
                .isRefused("revive-forces", "forces", 4);
        assertThat(game.view(null)).contains("raised its revival limit");
        revives(game, ATREIDES, 3).passWindows().expect(TLEILAXU).spice(13);
        game.as(EMPEROR).isRefused("revive-forces", "forces", 6);

        revives(game, EMPEROR, 5);
        game.fork().as(ATREIDES).cancels("tleilaxu.raised-limit").as(EMPEROR).isRefused("revive-forces", "forces", 4);
        game.allow("tleilaxu.raised-limit");
        var unpaid = game.fork().as(ATREIDES).cancels(INCOME);
        unpaid.expect(EMPEROR).spice(2).tanks(1);
        unpaid.expect(TLEILAXU).spice(13);
        game.allow(INCOME).expect(TLEILAXU).spice(22);
    }

    @Test
    @Covers({"TLX-21", "TLX-19", "TLX-22"})
    void fremenMayPayAndTheIncomeCanBeSpentAtOnce() {
        var game = PLAIN.advanced(TLEILAXU, FREMEN)
                .spice(TLEILAXU, 0)
                .dead("hidar-fen-ajidica")
                .tanks(FREMEN, 6)
                .elitesInTanks(FREMEN, 2)
                .at(Phases.REVIVAL)
                .as(TLEILAXU)
                .sends(TERMS, "raised-limits", List.of(FREMEN));
        game.as(FREMEN).isRefused("revive-forces", "forces", Map.of("fedaykin", 2));

        revives(revives(game, FREMEN, 1), FREMEN, 4).expect(TLEILAXU).spice(5);
        game.as(TLEILAXU).sends("revive-leader").expect(TLEILAXU).spice(3);
    }

    @Test
    @Covers("TLX-18")
    void leadersAndTheEmperorsExtraForcesPayThemToo() {
        var game = revival(PLAIN.basic(TLEILAXU, EMPEROR, GUILD)
                .allied(EMPEROR, GUILD)
                .tanks(GUILD, 3)
                .dead("staban-tuek", "master-bewt", "esmar-tuek", "soo-soo-sook", "guild-rep"));

        game.as(EMPEROR).sends("revive-for-ally", "count", 2).expect(TLEILAXU).spice(14);
        game.as(GUILD)
                .sends("revive-leader", "leader", "staban-tuek")
                .expect(TLEILAXU)
                .spice(19);
    }

    @Test
    @Covers({"TLX-20", "TLX-36"})
    void theGholaCardEarnsOneSpice() {
        var game = PLAIN.basic(GUILD, TLEILAXU)
                .hand(GUILD, "tleilaxu-ghola", "karama")
                .tanks(GUILD, 3)
                .at(Phases.SHIPMENT)
                .as(GUILD)
                .sends("ghola", "forces", 3);

        game.fork()
                .as(GUILD)
                .cancels("tleilaxu.ghola-card-income")
                .expect(TLEILAXU)
                .spice(10);
        game.allPass().expect(TLEILAXU).spice(11);
    }

    @Test
    @Covers({"IXT-C9", "TLX-25", "TLX-16", "TLX-36"})
    void theAllyPaysHalfOfTheTurnsTotalIfTheyAllowIt() {
        var asked = PLAIN.basic(TLEILAXU, IXIANS, GUILD)
                .allied(TLEILAXU, IXIANS)
                .hand(GUILD, "karama")
                .elitesInTanks(IXIANS, 2)
                .tanks(IXIANS, 1)
                .dead("ctair-pilru", "tessia-vernius", "dominic-vernius", "kailea-vernius", "cammar-pilru")
                .at(Phases.REVIVAL);
        revives(asked.fork().as(TLEILAXU).passes(), IXIANS, 3)
                .passWindows()
                .expect(IXIANS)
                .spice(5);
        var game = asked.as(TLEILAXU).sends(TERMS, "discount", "ally-pays-half");
        var split = game.fork();
        for (String kind : List.of("suboid", "cyborg", "cyborg"))
            split.as(IXIANS).sends("revive-forces", "forces", Map.of(kind, 1)).passWindows();
        split.expect(IXIANS).spice(7);

        revives(game, IXIANS, 3);
        revives(game.fork().as(GUILD).cancels("tleilaxu.ally-half-price"), IXIANS, 3)
                .expect(IXIANS)
                .spice(5);
        game.passWindows().expect(IXIANS).spice(7);
        game.expect(TLEILAXU).spice(14);
        game.as(IXIANS)
                .sends("revive-leader", "leader", "ctair-pilru")
                .passWindows()
                .expect(IXIANS)
                .spice(4);
    }

    @Test
    @Covers({"TLX-34", "TLX-35"})
    void theSpecialKaramaStopsOneFactionButNotItsGholaCard() {
        Function<String, Play> announced = card -> revives(
                        revival(PLAIN.advanced(TLEILAXU, GUILD, EMPEROR)
                                .hand(TLEILAXU, card, "hajr")
                                .hand(GUILD, "tleilaxu-ghola")
                                .tanks(GUILD, 3)
                                .tanks(EMPEROR, 1)
                                .dead("staban-tuek")),
                        GUILD,
                        3)
                .expectWindow("tleilaxu.special-karama", TLEILAXU);
        assertThat(announced.apply("karama").allPass().received(GUILD))
                .isEqualTo(announced.apply("kulon").allPass().received(GUILD));

        var game = announced.apply("karama").as(TLEILAXU).sends("stop-revival");
        game.expect(GUILD).spice(10).tanks(3);
        assertThat(game.as(GUILD).actions()).doesNotContain("revive-forces", "request-leader");
        game.as(GUILD)
                .sends("ghola", "leader", "none", "forces", 3)
                .passWindows()
                .expect(GUILD)
                .tanks(0);
        revives(game, EMPEROR, 1).expect(EMPEROR).tanks(0);
    }

    @Test
    @Covers({"WORLD-30", "WORLD-31"})
    void aHighTleilaxSendsItsFreeRevivalsToOnePlace() {
        var game = revival(WORLDS.advanced(TLEILAXU, GUILD, SISTERS, EMPEROR)
                .allied(TLEILAXU, EMPEROR)
                .tanks(TLEILAXU, 11)
                .forces(GUILD, 1, "carthag")
                .forces(SISTERS, 1, "carthag")
                .forces(SISTERS, 1, "red-chasm"));
        var stepwise = revives(
                revives(game.fork(), TLEILAXU, 1).as(TLEILAXU).sends("send-revived", "to", "junction", "forces", 1),
                TLEILAXU,
                1);
        assertThat(stepwise.as(TLEILAXU).options("send-revived", "to")).containsExactly("junction");

        revives(game, TLEILAXU, 4).as(TLEILAXU).isRefused("send-revived", "to", "arrakeen", "forces", 3);
        assertThat(game.as(TLEILAXU).options("send-revived", "to"))
                .contains("arrakeen:10", "junction")
                .doesNotContain("carthag:11", "cielago-north:1", "kaitain", "tleilax");
        game.fork()
                .as(TLEILAXU)
                .sends("send-revived", "to", "arrakeen", "forces", 2)
                .expectAwaited(EMPEROR)
                .expect(GUILD)
                .spice(10);
        game.as(TLEILAXU)
                .sends("send-revived", "to", "red-chasm", "forces", 2)
                .expect(TLEILAXU)
                .forces(2, "red-chasm")
                .spice(9);
        assertThat(game.as(SISTERS).actions()).contains("become-advisors");
    }

    @Test
    @Covers({"HOME-C26", "WORLD-32", "WORLD-30"})
    void aTleilaxThatBeganLowEarnsNothingFromOthersFreeRevivals() {
        IntFunction<Play> reserves = count -> revives(
                revival(WORLDS.basic(TLEILAXU, ATREIDES)
                        .tanks(TLEILAXU, 20 - count)
                        .tanks(ATREIDES, 3)),
                TLEILAXU,
                2);

        var low = revives(reserves.apply(8), TLEILAXU, 1);
        if (low.as(TLEILAXU).actions().contains("send-revived"))
            low.as(TLEILAXU).passes();
        revives(low, ATREIDES, 3).expect(TLEILAXU).reserves(11).spice(13);
        revives(reserves.apply(9).as(TLEILAXU).passes(), ATREIDES, 3)
                .expect(TLEILAXU)
                .spice(14);
    }
}
