package org.sietch.classic.phase;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.classic.Classic.advanced;
import static org.sietch.classic.Classic.basic;
import static org.sietch.testkit.scenario.Factions.ATREIDES;
import static org.sietch.testkit.scenario.Factions.EMPEROR;
import static org.sietch.testkit.scenario.Factions.FREMEN;
import static org.sietch.testkit.scenario.Factions.GUILD;
import static org.sietch.testkit.scenario.Factions.HARKONNEN;
import static org.sietch.testkit.scenario.Factions.SISTERS;

import java.util.function.BiFunction;
import org.junit.jupiter.api.Test;
import org.sietch.api.cards.Cards;
import org.sietch.api.turn.Phases;
import org.sietch.kernel.Seat;
import org.sietch.kernel.custody.Piece;
import org.sietch.testkit.scenario.Covers;
import org.sietch.testkit.scenario.Play;

class BiddingTest {
    private static final String[] FULL = {"shield", "shield", "snooper", "snooper"};

    @Test
    @Covers({"BASE-C14", "BID-2", "BID-3", "BID-6", "BID-7", "BID-9", "BID-10", "BID-11", "EMP-2"})
    void anAuctionGoesRoundUntilAllButOnePass() {
        var game = basic(ATREIDES, GUILD, EMPEROR, FREMEN)
                .hand(GUILD, FULL)
                .hand(ATREIDES, "kulon")
                .hand(EMPEROR, "baliset")
                .hand(FREMEN, "hajr")
                .deck("lasgun")
                .at(Phases.BIDDING);
        assertThat(game.faces(Cards.DECK)).hasSize(33 - 7 - 3);
        game.allow("atreides.see-lot").as(ATREIDES).passes().as(EMPEROR).isRefused("bid", "amount", 0);
        game.as(EMPEROR).bids(1).as(FREMEN).isRefused("bid", "amount", 1);
        game.as(FREMEN)
                .bids(2)
                .as(ATREIDES)
                .bids(3)
                .as(EMPEROR)
                .passes()
                .as(FREMEN)
                .passes()
                .as(ATREIDES)
                .sends("pay-spice");
        game.expect(ATREIDES).spice(7).hand("kulon", "lasgun");
        game.expect(EMPEROR).spice(10);

        game.allow("emperor.card-income")
                .allow("atreides.see-lot")
                .expectAwaited(EMPEROR)
                .expect(EMPEROR)
                .spice(13);
        game.expect(FREMEN).spice(10);
    }

    @Test
    @Covers({"BASE-C15", "BID-11", "BID-12"})
    void anUnwantedCardEndsThePhase() {
        var game = basic(GUILD, FREMEN, EMPEROR, SISTERS)
                .deck("lasgun", "kulon", "hajr", "stunner")
                .at(Phases.BIDDING);
        game.as(GUILD).bids(1).allPass().allPass().allPass().allow("emperor.card-income");
        game.allPass().allPass().allPass().allPass().expectPhaseOver();
        assertThat(game.faces(Cards.DECK)).startsWith("kulon", "hajr", "stunner");
    }

    @Test
    @Covers({"BID-1", "BID-3", "CARD-2"})
    void fullHandsGetNoAuctionAndCannotMakeRoom() {
        var scenario = basic(GUILD, FREMEN).hand(GUILD, FULL).hand(FREMEN, FULL);
        assertThat(scenario.at(Phases.BIDDING).expectPhaseOver().faces(Cards.DECK))
                .hasSize(25);
        assertThat(scenario.allied(GUILD, FREMEN).at(Phases.CHARITY).as(GUILD).actions())
                .containsExactlyInAnyOrder("pass", "offer-deal", "sell-secret");
    }

    @Test
    @Covers("BID-4")
    void anEmptyDeckIsMadeAnewFromTheDiscards() {
        var game = basic(GUILD, FREMEN)
                .discarded("lasgun")
                .arrange(it -> it.pieces(Cards.DECK).forEach(card -> it.move(card, Cards.DECK, Cards.REMOVED)))
                .at(Phases.BIDDING);
        game.as(GUILD).bids(1).allPass().expectPhaseOver().expect(GUILD).hand("lasgun");
    }

    @Test
    @Covers({"BID-5", "ATR-2", "SECRET-2", "SECRET-4"})
    void onlyAtreidesAndTheBuyerSeeTheCard() {
        BiFunction<String, String, Play> sale = (card, next) -> basic(GUILD, FREMEN, ATREIDES)
                .allied(ATREIDES, FREMEN)
                .hand(ATREIDES, FULL)
                .deck(card, next)
                .at(Phases.BIDDING);
        assertThat(sale.apply("lasgun", "hajr").received(GUILD))
                .isEqualTo(sale.apply("kulon", "hajr").received(GUILD));
        assertThat(sale.apply("lasgun", "hajr").received(ATREIDES))
                .isEqualTo(sale.apply("lasgun", "kulon").received(ATREIDES));
        assertThat(sale.apply("lasgun", "hajr").view(ATREIDES)).contains("lasgun");

        var one = sale.apply("lasgun", "hajr").as(GUILD).bids(1).allPass();
        assertThat(one.received(FREMEN))
                .isEqualTo(
                        sale.apply("kulon", "hajr").as(GUILD).bids(1).allPass().received(FREMEN));
        assertThat(one.chronicle(GUILD)).contains("You receive Lasgun");
        assertThat(one.chronicle(null)).contains("Guild buys the card");
    }

    @Test
    @Covers({"BID-8", "SETUP-6"})
    void aBidNeedsTheSpiceButThePoorAreStillAsked() {
        var game = basic(GUILD, FREMEN)
                .spice(GUILD, 0)
                .spice(FREMEN, 3)
                .at(Phases.BIDDING)
                .expectAwaited(GUILD);
        game.as(GUILD).isRefused("bid", "amount", 1);
        game.as(GUILD).passes().as(FREMEN).isRefused("bid", "amount", 4);
        game.as(FREMEN).bids(3).allPass().expect(FREMEN).spice(0).handSize(1);
    }

    @Test
    @Covers({"BASE-C16", "HAR-3", "HAR-4", "BID-1", "BID-2", "KARAMA-5"})
    void harkonnenFillsUpToEight() {
        var game = basic(HARKONNEN, GUILD, FREMEN)
                .hand(HARKONNEN, FULL)
                .hand(HARKONNEN, "karama")
                .deck("lasgun", "kulon", "hajr", "stunner")
                .at(Phases.BIDDING);
        game.as(HARKONNEN)
                .bids(1)
                .allPass()
                .allPass()
                .as(HARKONNEN)
                .sends("pay-spice")
                .expect(HARKONNEN)
                .handSize(7);
        assertThat(game.faces(Cards.hand(new Seat(HARKONNEN)))).contains("lasgun", "stunner");
        assertThat(game.chronicle(GUILD)).doesNotContain("Stunner");
        game.allPass()
                .allPass()
                .as(HARKONNEN)
                .bids(1)
                .allPass()
                .allPass()
                .as(HARKONNEN)
                .sends("pay-spice")
                .expect(HARKONNEN)
                .handSize(8);
        game.expectAwaited(FREMEN).allPass().expectAwaited(GUILD).allPass().expectPhaseOver();
    }

    @Test
    @Covers({"BASE-C17", "KARAMA-3", "KARAMA-4", "KARAMA-5", "SECRET-15", "FIELD-C2"})
    void aKaramaBacksABidAndMustThenPay() {
        var game = basic(HARKONNEN, EMPEROR, GUILD)
                .spice(HARKONNEN, 2)
                .hand(HARKONNEN, "karama", "shield")
                .deck("lasgun", "kulon", "hajr", "stunner")
                .at(Phases.BIDDING);
        game.as(HARKONNEN).isRefused("bid", "amount", 1000);
        game.as(HARKONNEN).bids(9);
        assertThat(Cards.free(game.table(), new Seat(HARKONNEN)))
                .extracting(Piece::id)
                .containsExactly("shield");
        assertThat(Cards.free(game.fork().as(EMPEROR).bids(10).table(), new Seat(HARKONNEN)))
                .hasSize(2);

        game.allPass().allPass().as(HARKONNEN).isRefused("pay-spice");
        game.as(HARKONNEN).sends("pay-with-karama").expect(HARKONNEN).spice(2).hand("shield", "lasgun", "stunner");
        game.expect(EMPEROR).spice(10);
    }

    @Test
    @Covers({"KARAMA-1", "KARAMA-2", "KARAMA-4"})
    void aKaramaTakesTheCardOnItsHoldersTurnOrPaysAnyWinningBid() {
        var game = basic(FREMEN, GUILD, EMPEROR)
                .hand(GUILD, "karama")
                .deck("lasgun")
                .at(Phases.BIDDING);
        game.as(GUILD).isRefused("buy-with-karama");
        game.as(FREMEN).bids(4);
        game.fork()
                .as(GUILD)
                .bids(5)
                .allPass()
                .allPass()
                .as(GUILD)
                .sends("pay-with-karama")
                .expect(GUILD)
                .spice(10)
                .hand("lasgun");

        game.as(GUILD).sends("buy-with-karama").expect(GUILD).spice(10).hand("lasgun");
        game.expect(FREMEN).spice(10);
        game.expect(EMPEROR).spice(10);
        assertThat(game.faces(Cards.DISCARD)).containsExactly("karama");
    }

    @Test
    @Covers({"BASE-C18", "ALLY-10", "ALLY-11", "ALLY-12", "EMP-3"})
    void aPledgePaysWhatTheBuyerCannot() {
        var game = basic(FREMEN, EMPEROR, GUILD)
                .allied(FREMEN, EMPEROR)
                .spice(FREMEN, 2)
                .at(Phases.BIDDING);
        var before = game.received(GUILD);
        game.as(EMPEROR).sends("pledge", "amount", 5);
        assertThat(game.received(GUILD)).isEqualTo(before);
        game.as(FREMEN).isRefused("bribe", "target", GUILD, "amount", 3);
        game.as(FREMEN).isRefused("bid", "amount", 8);
        game.fork()
                .as(FREMEN)
                .sends("bid", "amount", 6, "pledged", 5)
                .finishPhase()
                .expect(FREMEN)
                .spice(1);

        game.as(FREMEN).bids(6).as(EMPEROR).isRefused("take-back-pledge", "amount", 2);
        game.fork()
                .as(EMPEROR)
                .sends("take-back-pledge", "amount", 1)
                .expect(EMPEROR)
                .spice(6);
        game.finishPhase().expect(FREMEN).spice(0);
        game.expect(EMPEROR).spice(12);
    }

    @Test
    @Covers("EMP-3")
    void theEmperorsOwnPurchaseGoesToTheBank() {
        var game = basic(EMPEROR, FREMEN, GUILD).allied(FREMEN, EMPEROR).at(Phases.BIDDING);
        game.as(FREMEN)
                .sends("pledge", "amount", 3)
                .as(EMPEROR)
                .sends("bid", "amount", 5, "pledged", 3)
                .finishPhase()
                .expect(EMPEROR)
                .spice(8);
        game.expect(FREMEN).spice(7);
    }

    @Test
    @Covers({"EMP-2", "HAR-4", "KARAMA-13"})
    void karamaCancelsTheIncomeAndTheExtraCardButNotThePurchase() {
        var game = basic(HARKONNEN, EMPEROR, GUILD)
                .hand(GUILD, "karama", "karama")
                .deck("lasgun")
                .at(Phases.BIDDING);
        game.as(HARKONNEN)
                .bids(4)
                .allPass()
                .allPass()
                .as(GUILD)
                .cancels("emperor.card-income")
                .as(GUILD)
                .cancels("harkonnen.extra-card");
        game.expect(HARKONNEN).spice(6).hand("lasgun");
        game.expect(EMPEROR).spice(10);
    }

    @Test
    @Covers({"BASE-C19", "ATR-2", "KARAMA-9", "KARAMA-10"})
    void aCancelledLookHidesOneCard() {
        var game = basic(GUILD, FREMEN, ATREIDES)
                .hand(FREMEN, "karama")
                .deck("lasgun", "stunner")
                .at(Phases.BIDDING);
        game.as(FREMEN)
                .cancels("atreides.see-lot")
                .as(GUILD)
                .bids(1)
                .allPass()
                .allPass()
                .allow("atreides.see-lot");
        assertThat(String.join("", game.received(ATREIDES)))
                .doesNotContain("lasgun")
                .contains("stunner");
    }

    @Test
    @Covers({"BASE-C20", "BG-12", "BG-13"})
    void aCancelledWorthlessCardRestartsTheAuction() {
        var game = advanced(GUILD, SISTERS, FREMEN)
                .spice(SISTERS, 3)
                .hand(SISTERS, "baliset")
                .hand(FREMEN, "karama")
                .deck("lasgun")
                .at(Phases.BIDDING);
        game.allPass().as(SISTERS).bids(8).allPass().allPass().as(SISTERS).sends("pay-with-karama");
        game.fork()
                .allow("bene-gesserit.worthless-karama")
                .expect(SISTERS)
                .hand("lasgun")
                .spice(3);

        game.as(FREMEN)
                .cancels("bene-gesserit.worthless-karama")
                .expect(SISTERS)
                .hand()
                .spice(3);
        assertThat(game.faces(Cards.DISCARD)).containsExactlyInAnyOrder("baliset", "karama");
        game.as(GUILD).bids(1).allPass().allPass().expect(GUILD).hand("lasgun");
    }
}
