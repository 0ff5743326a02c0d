package org.sietch.choam.trade;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.choam.Games.advanced;
import static org.sietch.choam.Games.basic;
import static org.sietch.choam.Games.fight;
import static org.sietch.choam.Games.five;
import static org.sietch.choam.Games.idleUntil;
import static org.sietch.choam.Games.market;
import static org.sietch.testkit.scenario.Factions.CHOAM;
import static org.sietch.testkit.scenario.Factions.EMPEROR;
import static org.sietch.testkit.scenario.Factions.GUILD;
import static org.sietch.testkit.scenario.Factions.RICHESE;

import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.sietch.api.turn.Phases;
import org.sietch.testkit.scenario.Covers;
import org.sietch.testkit.scenario.Play;

class MarketTest {
    @Test
    @Covers({"CHOAM-C5", "CHOAM-17", "CHOAM-18", "CHOAM-19"})
    void duplicatesAndWorthlessCardsAreSold() {
        var game =
                market(basic(CHOAM, RICHESE).hand(CHOAM, "snooper", "snooper", "snooper", "portable-snooper", "kulon"));
        game.as(CHOAM)
                .sends("sell-duplicate")
                .as(CHOAM)
                .sends("sell-duplicate")
                .as(CHOAM)
                .sends("sell-worthless")
                .expect(CHOAM)
                .spice(18)
                .hand("snooper", "portable-snooper");
        game.as(CHOAM).isRefused("sell-duplicate");
        assertThat(game.chronicle(null)).contains("shows the Snooper that it keeps");

        var choam = market(basic(CHOAM, RICHESE).hand(CHOAM, "karama", "richese-karama", "stunner", "crysknife"))
                .as(CHOAM);
        assertThat(choam.options("sell-duplicate", "card")).containsExactly("karama", "richese-karama");
    }

    @Test
    @Covers({"CHOAM-C6", "CHOAM-16", "CHOAM-20", "CHOAM-22", "CHOAM-51"})
    void aCancelledSaleBarsThatCardForThePhase() {
        var game = basic(CHOAM, GUILD)
                .hand(CHOAM, "baliset", "la-la-la")
                .hand(GUILD, "karama")
                .at(Phases.BIDDING)
                .allPass()
                .allPass();
        game.as(CHOAM)
                .sends("sell-worthless", "card", "baliset")
                .as(GUILD)
                .cancels("choam.sale")
                .expect(CHOAM)
                .spice(10);
        assertThat(game.as(CHOAM).options("sell-worthless", "card")).containsExactly("la-la-la");
        game.as(CHOAM)
                .sends("sell-worthless")
                .allPass()
                .nextPhase()
                .allow("la-la-la")
                .as(CHOAM)
                .sends("sell-worthless")
                .expectPhaseOver()
                .expect(CHOAM)
                .spice(14);

        Function<String, List<String>> seen = card -> idleUntil(
                        basic(CHOAM, GUILD)
                                .hand(CHOAM, card)
                                .forces(GUILD, 1, "carthag")
                                .at(Phases.CHARITY),
                        3,
                        Phases.STORM)
                .received(GUILD);
        assertThat(seen.apply("lasgun")).isEqualTo(seen.apply("la-la-la"));
    }

    @Test
    @Covers("ALLY-11")
    void aPledgeMadeWhileChoamSellsStillGoesHome() {
        var game = basic(CHOAM, GUILD, EMPEROR)
                .allied(GUILD, EMPEROR)
                .hand(CHOAM, "lasgun")
                .at(Phases.SHIPMENT)
                .allPass()
                .allPass()
                .allPass();
        game.as(GUILD)
                .sends("pledge", "amount", 4)
                .allPass()
                .expectPhaseOver()
                .expect(GUILD)
                .spice(10);
    }

    @Test
    @Covers({"CHOAM-34", "CHOAM-35", "CHOAM-51"})
    void theAlliesSwapOneCardATurn() {
        Function<String, Play> proposed = card -> market(basic(CHOAM, GUILD, EMPEROR)
                        .allied(CHOAM, GUILD)
                        .hand(CHOAM, "lasgun", "hajr")
                        .hand(GUILD, "shield", "shield", "shield", "stunner")
                        .hand(EMPEROR, "karama"))
                .as(CHOAM)
                .sends("propose-trade", "card", card);
        Function<String, Play> agreed = card -> proposed.apply(card)
                .as(GUILD)
                .sends("answer-trade", "card", "stunner")
                .as(CHOAM)
                .sends("accept-trade");
        assertThat(proposed.apply("lasgun").view(GUILD)).contains("Lasgun");
        assertThat(proposed.apply("lasgun").as(GUILD).passes().as(CHOAM).actions())
                .contains("propose-trade");

        var game = agreed.apply("lasgun").allow("choam.trade");
        assertThat(game.received(EMPEROR))
                .isEqualTo(agreed.apply("hajr").allPass().received(EMPEROR));
        game.expect(GUILD).hand("shield", "shield", "shield", "lasgun");
        game.expect(CHOAM).hand("hajr", "stunner");
        assertThat(game.allPass().nextPhase().allPass().as(CHOAM).actions())
                .contains("pass")
                .doesNotContain("propose-trade");

        var cancelled = agreed.apply("lasgun").as(EMPEROR).cancels("choam.trade");
        cancelled.as(CHOAM).isRefused("propose-trade");
        assertThat(cancelled.allPass().nextPhase().allPass().as(CHOAM).options("propose-trade", "card"))
                .contains("lasgun");
    }

    @Test
    @Covers("CHOAM-35")
    void aPhaseAllowsThreeProposals() {
        var game = market(basic(CHOAM, GUILD, EMPEROR)
                .allied(CHOAM, GUILD)
                .hand(CHOAM, "lasgun")
                .hand(GUILD, "shield"));
        for (int i = 0; i < 3; i++)
            game.as(CHOAM).sends("propose-trade").as(GUILD).passes();
        game.expectAwaited(CHOAM).as(CHOAM).isRefused("propose-trade");
    }

    @Test
    @Covers({"CHOAM-C12", "CHOAM-50", "CHOAM-51"})
    void theSpecialKaramaSellsAnyCards() {
        var game = market(advanced(five())
                .hand(CHOAM, "karama", "lasgun", "baliset", "shield")
                .hand(GUILD, "karama"));
        game.as(CHOAM)
                .sends("liquidate", "card", "lasgun", "card-2", "baliset")
                .expectAwaited(CHOAM)
                .expect(CHOAM)
                .spice(16)
                .hand("shield");
        market(advanced(five()).hand(CHOAM, "karama")).as(CHOAM).isRefused("liquidate");
    }

    @Test
    @Covers({"CHOAM-50", "SECRET-15", "TRUTH-13"})
    void itCannotSellTheLastCardThatBacksABidOrAPromise() {
        var bidding = advanced(CHOAM, GUILD)
                .hand(CHOAM, "karama", "karama", "lasgun")
                .at(Phases.BIDDING)
                .as(CHOAM)
                .bids(50);
        assertThat(bidding.as(CHOAM).options("liquidate", "card")).containsExactly("lasgun");

        var promised = fight(advanced(CHOAM, GUILD)
                        .forces(CHOAM, 1, "carthag")
                        .forces(GUILD, 1, "carthag")
                        .hand(CHOAM, "karama", "lasgun", "stunner")
                        .hand(GUILD, "truthtrance"))
                .as(GUILD)
                .sends("truthtrance-battle", "topic", "kind-of-card", "subject", "weapon")
                .as(CHOAM)
                .sends("yes");
        assertThat(promised.as(CHOAM).options("liquidate", "card-2", "card", "lasgun"))
                .containsExactly("none");
    }

    @Test
    @Covers("CHOAM-18")
    void onlyCardsOfOneNameAreDuplicates() {
        var choam = market(basic(CHOAM, GUILD).hand(CHOAM, "shield", "shield", "cheap-hero", "cheap-hero"))
                .as(CHOAM);
        assertThat(choam.options("sell-duplicate", "card")).containsExactly("shield", "cheap-hero");
        market(basic(CHOAM, GUILD).hand(CHOAM, "baliset", "kulon", "chaumas", "chaumurky"))
                .as(CHOAM)
                .isRefused("sell-duplicate");
    }

    @Test
    @Covers("CHOAM-20")
    void aBarredCardLeavesItsTwinAndTheSpecialKaramaFree() {
        var game = market(advanced(CHOAM, GUILD)
                        .hand(CHOAM, "snooper", "snooper", "karama")
                        .hand(GUILD, "karama"))
                .as(CHOAM)
                .sends("sell-duplicate")
                .as(GUILD)
                .cancels("choam.sale");
        game.as(CHOAM).sends("sell-duplicate").expect(CHOAM).spice(13).hand("snooper", "karama");
        game.as(CHOAM)
                .sends("liquidate", "card", "snooper")
                .expect(CHOAM)
                .spice(16)
                .hand();
    }
}
