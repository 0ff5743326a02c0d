package org.sietch.tleilaxu.revival;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.testkit.scenario.Factions.ATREIDES;
import static org.sietch.testkit.scenario.Factions.GUILD;
import static org.sietch.testkit.scenario.Factions.HARKONNEN;
import static org.sietch.testkit.scenario.Factions.TLEILAXU;
import static org.sietch.tleilaxu.TleilaxuGames.PLAIN;
import static org.sietch.tleilaxu.TleilaxuGames.quote;
import static org.sietch.tleilaxu.TleilaxuGames.request;
import static org.sietch.tleilaxu.TleilaxuGames.revival;
import static org.sietch.tleilaxu.TleilaxuGames.revives;

import java.util.Arrays;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.sietch.api.turn.Phases;
import org.sietch.kernel.Seat;
import org.sietch.kernel.prompt.Input;
import org.sietch.testkit.scenario.Covers;
import org.sietch.testkit.scenario.Play;
import org.sietch.testkit.scenario.Scenario;

class EarlyRevivalTest {
    private static final String FEYD = "feyd-rautha";
    private static final String ACCEPT = "accept-leader-price";

    @Test
    @Covers({"IXT-C17", "TLX-23", "TLX-24"})
    void theAgreedPriceIsPrivateAndNotDiscounted() {
        IntFunction<Play> bought = price -> quote(
                        request(
                                harkonnen()
                                        .allied(HARKONNEN, TLEILAXU)
                                        .at(Phases.REVIVAL)
                                        .as(TLEILAXU)
                                        .sends("set-revival-terms", "discount", "ally-pays-half"),
                                HARKONNEN,
                                FEYD),
                        HARKONNEN,
                        price)
                .as(HARKONNEN)
                .sends(ACCEPT);
        var game = bought.apply(5);

        game.expect(HARKONNEN).spice(5).dead("piter-de-vries");
        game.expect(TLEILAXU).spice(15);
        assertThat(game.as(HARKONNEN).actions()).doesNotContain("request-leader", "revive-leader");
        assertThat(game.chronicle(GUILD)).contains("Feyd-Rautha");
        assertThat(game.received(GUILD)).isEqualTo(bought.apply(2).received(GUILD));
    }

    @Test
    @Covers({"FIELD-C25", "TLX-23", "TLX-24"})
    void itIsTheOneLeaderOfTheTurn() {
        var game = revival(PLAIN.basic(TLEILAXU, ATREIDES).spice(ATREIDES, 20).dead("thufir-hawat", "lady-jessica"));

        quote(game.as(ATREIDES).sends("request-leader", "leader", "thufir-hawat", "accept-up-to", 3), ATREIDES, 3)
                .as(ATREIDES)
                .isRefused("request-leader", "leader", "lady-jessica");
        game.expect(ATREIDES).spice(17).dead("lady-jessica");
    }

    @Test
    @Covers({"FIELD-C37", "TLX-37", "TLX-24"})
    void aRequestHoldsUpNobodyElseAndShowsNothing() {
        Supplier<Play> start = () -> revival(harkonnen().tanks(GUILD, 1));
        var game = request(start.get(), HARKONNEN, FEYD).expectAwaited(HARKONNEN, GUILD);
        assertThat(game.view(TLEILAXU)).contains("waits for the Tleilaxu");

        revives(game, GUILD, 1).allPass().expectAwaited(TLEILAXU).as(TLEILAXU).isRefused("done");
        game.as(TLEILAXU).sends("refuse-leader").allPass().expectPhaseOver();
        for (String viewer : Arrays.asList(GUILD, null))
            assertThat(game.received(viewer))
                    .isEqualTo(
                            revives(start.get(), GUILD, 1).allPass().allPass().received(viewer));
    }

    @Test
    @Covers({"TLX-23", "TLX-24"})
    void aFactionAsksOnceForEachLeaderAndOnlyOutOfTurn() {
        var game = request(revival(harkonnen()), HARKONNEN, FEYD).as(TLEILAXU).sends("refuse-leader");
        assertThat(game.as(HARKONNEN).options("request-leader", "leader")).containsExactly("piter-de-vries");
        assertThat(quote(request(game, HARKONNEN, "piter-de-vries"), HARKONNEN, 11)
                        .as(HARKONNEN)
                        .actions())
                .doesNotContain(ACCEPT);

        assertThat(revival(harkonnen().dead("beast-rabban", "captain-iakin-nefud", "umman-kudu"))
                        .as(HARKONNEN)
                        .actions())
                .doesNotContain("request-leader");
        var atreides = revival(PLAIN.advanced(TLEILAXU, ATREIDES).dead("kwisatz-haderach"));
        quote(request(atreides, ATREIDES, "kwisatz-haderach"), ATREIDES, 0)
                .expect(ATREIDES)
                .dead();
    }

    @Test
    @Covers({"TLX-36", "TLX-37"})
    void karamaStopsTheDealOrItsIncomeEvenAtNoPrice() {
        IntFunction<Play> agreed = price -> quote(
                revival(harkonnen().hand(GUILD, "karama"))
                        .as(HARKONNEN)
                        .sends("request-leader", "leader", FEYD, "accept-up-to", 4),
                HARKONNEN,
                price);

        var stopped = agreed.apply(4).as(GUILD).cancels("tleilaxu.early-revival");
        stopped.expect(HARKONNEN).spice(10).dead(FEYD, "piter-de-vries");
        assertThat(stopped.as(HARKONNEN).actions()).doesNotContain("request-leader", ACCEPT);
        var unpaid = agreed.apply(4).allPass().as(GUILD).cancels("tleilaxu.revival-income");
        unpaid.expect(HARKONNEN).spice(6).dead("piter-de-vries");
        unpaid.expect(TLEILAXU).spice(10);
        assertThat(agreed.apply(0).passWindows().received(GUILD))
                .isEqualTo(agreed.apply(4).passWindows().received(GUILD));
    }

    @Test
    void aStandingOrderOfTheTleilaxuShowsNoRequest() {
        Input order = new Input(
                new Seat(TLEILAXU),
                "orders-0",
                "routine-order",
                Map.of("routine", "free-revivals-only", "until", "game"));
        var asked = request(revival(harkonnen()).apply(order), HARKONNEN, FEYD).allPass();
        var unasked = revival(harkonnen()).apply(order).allPass();
        var noDeadLeader = revival(PLAIN.basic(TLEILAXU, GUILD).tanks(GUILD, 1)).apply(order);

        assertThat(asked.received(GUILD)).isEqualTo(unasked.received(GUILD));
        noDeadLeader.allPass().expectPhaseOver();
    }

    private static Scenario harkonnen() {
        return PLAIN.basic(TLEILAXU, HARKONNEN, GUILD).dead(FEYD, "piter-de-vries");
    }
}
