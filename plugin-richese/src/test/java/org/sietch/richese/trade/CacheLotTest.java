package org.sietch.richese.trade;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.sietch.richese.Games.advanced;
import static org.sietch.richese.Games.basic;
import static org.sietch.richese.Games.bidInTurn;
import static org.sietch.richese.Games.cacheLot;
import static org.sietch.richese.Games.cacheOf;
import static org.sietch.richese.Games.five;
import static org.sietch.richese.Games.onceAround;
import static org.sietch.richese.Games.pool;
import static org.sietch.richese.Games.seal;
import static org.sietch.richese.Games.withRule;
import static org.sietch.testkit.scenario.Factions.ATREIDES;
import static org.sietch.testkit.scenario.Factions.EMPEROR;
import static org.sietch.testkit.scenario.Factions.GUILD;
import static org.sietch.testkit.scenario.Factions.HARKONNEN;
import static org.sietch.testkit.scenario.Factions.RICHESE;

import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.sietch.api.cards.Cards;
import org.sietch.api.turn.Phases;
import org.sietch.kernel.Game;
import org.sietch.kernel.Seat;
import org.sietch.kernel.custody.Piece;
import org.sietch.richese.Richese;
import org.sietch.testkit.scenario.Covers;
import org.sietch.testkit.scenario.Play;

class CacheLotTest {
    private static final String[] FULL = {"shield", "shield", "snooper", "snooper"};

    @Test
    @Covers({"RICH-C1", "RICH-5", "RICH-10", "RICH-13", "RICH-21", "RICH-25", "RICH-26", "RICH-33", "RICH-38"})
    void onceAroundEndsWithRichese() {
        var game = onceAround(basic(five()), "stone-burner");
        assertThat(pool(game)).isZero();
        assertThat(bidInTurn(game, 2, 0, 3, 0, 0)).containsExactly(EMPEROR, GUILD, ATREIDES, HARKONNEN, RICHESE);
        game.expect(ATREIDES).hand("stone-burner").spice(7);
        game.expect(RICHESE).spice(13);
        game.expect(EMPEROR).spice(10);
        assertThat(List.of(game.faces(Cache.PLACE).size(), pool(game))).containsExactly(9, 4);
        assertThat(game.view(null)).contains("Cache lots so far", "Stone Burner");
        assertThat(game.chronicle(null)).containsOnlyOnce("Atreides looks");
    }

    @Test
    @Covers({"RICH-C2", "RICH-18", "RICH-25", "RICH-26", "RICH-34", "RICH-36"})
    void richeseMustOutbidAndPaysTheEmperor() {
        var game = cacheLot(basic(five()).hand(GUILD, "karama"), "distrans", "once-around", "direction", "clockwise");
        assertThat(bidInTurn(game, 4, 0, 0, 0)).containsExactly(HARKONNEN, ATREIDES, GUILD, EMPEROR);
        game.as(RICHESE).isRefused("bid", "amount", 4);
        game.as(RICHESE)
                .bids(5)
                .expectWindow("emperor.card-income")
                .expect(RICHESE)
                .spice(5)
                .hand("distrans");
        game.fork().as(GUILD).cancels("emperor.card-income").expect(EMPEROR).spice(10);
        game.passWindows().expectAwaited(ATREIDES).expect(EMPEROR).spice(15);
    }

    @Test
    @Covers({"RICH-C3", "RICH-28", "RICH-29", "RICH-30", "RICH-39"})
    void sealedBidsAreShownTogetherAndTiesGoByStormOrder() {
        IntFunction<Play> sealed = amount -> cacheLot(
                        basic(five()).hand(HARKONNEN, FULL).hand(HARKONNEN, "kulon", "hajr"), "distrans", "silent")
                .as(GUILD)
                .sends("sealed-bid", "amount", amount);
        var game = sealed.apply(4);
        assertThat(game.received(RICHESE)).isEqualTo(sealed.apply(0).received(RICHESE));
        game.as(GUILD).isRefused("sealed-bid");
        seal(game, HARKONNEN, 4, EMPEROR, 2).expect(HARKONNEN).spice(6).handSize(8);
        game.expect(RICHESE).spice(14);
        game.expect(GUILD).spice(10);
        assertThat(game.chronicle(null)).contains("Emperor 2 and Spacing Guild 4");
    }

    @Test
    @Covers({"RICH-C4", "RICH-22", "RICH-27", "RICH-31", "RICH-32"})
    void anUnwantedCardIsTakenOrRemoved() {
        var game = onceAround(
                basic(five()).hand(RICHESE, "kulon", "hajr", "baliset").hand(GUILD, FULL), "distrans");
        assertThat(bidInTurn(game, 0, 0, 0)).containsExactly(EMPEROR, ATREIDES, HARKONNEN);
        assertThat(game.as(RICHESE).actions()).startsWith("take-card", "remove-card");
        assertThat(game.fork().as(RICHESE).sends("remove-card").faces(Cards.REMOVED))
                .containsExactly("distrans");
        game.as(RICHESE)
                .sends("take-card")
                .expectWindow("atreides.see-lot")
                .expect(RICHESE)
                .spice(10)
                .handSize(4);

        var full = seal(cacheLot(basic(five()).hand(RICHESE, FULL), "distrans", "silent")
                .expectAwaited(ATREIDES, HARKONNEN, EMPEROR, GUILD));
        assertThat(List.of(
                        full.faces(Cards.REMOVED).size(),
                        full.faces(Cards.DISCARD).size(),
                        full.faces(Cache.PLACE).size()))
                .containsExactly(1, 0, 9);
    }

    @Test
    @Covers({"RICH-C5", "RICH-11", "RICH-12", "RICH-16", "RICH-21", "RICH-38"})
    void aLastLotIsHeldEvenAfterEveryonePassed() {
        var game = basic(five()).deck("lasgun", "kulon", "hajr", "stunner").at(Phases.BIDDING);
        game.as(RICHESE).isRefused("pass");
        game.as(RICHESE).sends("announce-cache-lot", "timing", "last");
        bidInTurn(game, 1, 0, 0, 0, 0);
        bidInTurn(game.passWindows(), 0, 0, 0, 0, 0);
        assertThat(game.faces(Cards.DECK)).startsWith("kulon", "hajr", "stunner");
        assertThat(game.as(RICHESE).options("offer-cache-card", "card")).hasSize(10);
        assertThat(game.as(RICHESE).options("offer-cache-card", "method", "card", "distrans"))
                .containsExactly("once-around", "silent");
    }

    @Test
    @Covers({"RICH-13", "RICH-14", "RICH-19", "RICH-20", "CHOAM-51"})
    void withoutACacheLotThePoolIsWhole() {
        var game = basic(five())
                .hand(GUILD, "karama")
                .at(Phases.BIDDING)
                .as(RICHESE)
                .sends("announce-cache-lot", "timing", "first");
        var cancelled = game.fork().as(GUILD).cancels("richese.cache-lot");
        assertThat(List.of(pool(cancelled), cancelled.faces(Cache.PLACE).size()))
                .containsExactly(5, 10);
        assertThat(pool(basic(five()).arrange(cacheOf(0)).at(Phases.BIDDING).expectAwaited(ATREIDES)))
                .isEqualTo(5);

        game.allow("richese.cache-lot").as(RICHESE).sends("offer-cache-card", "card", "distrans", "method", "silent");
        seal(game, EMPEROR, 3).expectWindow("atreides.see-lot").expect(RICHESE).spice(13);
    }

    @Test
    @Covers({"RICH-13", "RICH-17"})
    void thePoolIsFixedAtTheDeclarationAndALotWithNoBidderIsSkipped() {
        var game = basic(RICHESE, GUILD)
                .hand(RICHESE, FULL)
                .hand(GUILD, "kulon", "hajr", "baliset")
                .at(Phases.BIDDING)
                .as(RICHESE)
                .sends("announce-cache-lot", "timing", "first")
                .allPass();
        seal(game.as(RICHESE).sends("offer-cache-card", "card", "distrans", "method", "silent"), GUILD, 1)
                .expectPhaseOver();

        var late = basic(HARKONNEN, RICHESE)
                .hand(RICHESE, "kulon", "hajr", "baliset")
                .hand(HARKONNEN, FULL)
                .hand(HARKONNEN, FULL)
                .arrange(cacheOf(1))
                .at(Phases.BIDDING);
        assertThat(pool(late.as(RICHESE)
                        .sends("announce-cache-lot", "timing", "last")
                        .allPass()))
                .isZero();

        var emptied = advanced(RICHESE, GUILD)
                .hand(RICHESE, "karama")
                .arrange(cacheOf(1))
                .at(Phases.BIDDING)
                .allPass()
                .as(RICHESE)
                .sends("announce-cache-lot", "timing", "last");
        emptied.as(RICHESE).sends("buy-from-cache").allPass().allPass().expectPhaseOver();
    }

    @Test
    @Covers({"RICH-C7", "RICH-6", "RICH-7", "RICH-37", "RCARD-14"})
    void karamaBuysNormalLotsOnlyWhateverTheirFace() {
        var game = onceAround(basic(RICHESE, GUILD).spice(GUILD, 2).hand(GUILD, "karama"), "richese-karama");
        game.as(GUILD).isRefused("buy-with-karama");
        game.as(GUILD).isRefused("bid", "amount", 3);
        game.as(GUILD).bids(2).allPass().expect(GUILD).spice(0).hand("karama", "richese-karama");
        game.allPass().as(GUILD).sends("buy-with-karama", "karama", "richese-karama");
        assertThat(game.faces(Cards.DISCARD)).containsExactly("richese-karama");

        var later = basic(GUILD, RICHESE)
                .hand(GUILD, "karama")
                .discarded("richese-karama")
                .arrange(cacheOf(0))
                .arrange(it -> it.pieces(Cards.DECK).forEach(card -> it.move(card, Cards.DECK, Cards.REMOVED)))
                .at(Phases.BIDDING);
        later.as(GUILD).sends("buy-with-karama").expect(GUILD).hand("richese-karama");
    }

    @Test
    @Covers({"RICH-C8", "RICH-23", "RICH-35", "FIELD-C12"})
    void anAllysWholePriceGoesToRichese() {
        IntFunction<Play> sale = pledged -> {
            var game = cacheLot(basic(five()).allied(RICHESE, ATREIDES), "distrans", "silent")
                    .as(RICHESE)
                    .sends("pledge", "amount", 4);
            return seal(game.as(ATREIDES).sends("sealed-bid", "amount", 7, "pledged", pledged))
                    .finishPhase();
        };
        var game = sale.apply(4);
        game.expect(ATREIDES).spice(7);
        game.expect(RICHESE).spice(13);
        game.expect(EMPEROR).spice(10);
        assertThat(game.received(EMPEROR)).isEqualTo(sale.apply(0).received(EMPEROR));
    }

    @Test
    @Covers({"RICH-C11", "RICH-23", "RICH-24", "RICH-29"})
    void aSealedBidFreezesThePledgeAndTheLastSlot() {
        IntFunction<Play> sealed = amount -> cacheLot(
                        basic(five())
                                .allied(RICHESE, ATREIDES)
                                .hand(ATREIDES, "kulon", "hajr", "baliset")
                                .hand(RICHESE, "ornithopter"),
                        "distrans",
                        "silent")
                .as(RICHESE)
                .sends("pledge", "amount", 4)
                .as(ATREIDES)
                .sends("sealed-bid", "amount", amount);
        assertThat(sealed.apply(0).as(RICHESE).actions()).doesNotContain("take-back-pledge", "give-card");
        assertThat(sealed.apply(0).received(RICHESE)).isEqualTo(sealed.apply(14).received(RICHESE));
        sealed.apply(14).as(ATREIDES).isRefused("bribe");
        assertThatThrownBy(() -> sealed.apply(15)).hasMessageContaining("from 0 to 14");
    }

    @Test
    @Covers({"RICH-43", "RICH-44", "RICH-45", "RICH-8", "CHOAM-51"})
    void richeseGivesItsAllyRicheseCards() {
        Function<String, Play> gift = card -> basic(RICHESE, EMPEROR, GUILD)
                .allied(RICHESE, EMPEROR)
                .hand(RICHESE, "richese-karama", "ornithopter", "lasgun")
                .hand(GUILD, "karama")
                .at(Phases.CHARITY)
                .as(RICHESE)
                .sends("give-card", "card", card);
        var game = gift.apply("ornithopter").allow("richese.gift");
        assertThat(game.received(GUILD))
                .isEqualTo(gift.apply("richese-karama").allPass().received(GUILD));
        assertThat(game.as(RICHESE).options("give-card", "card")).containsExactly("richese-karama");
        game.expect(EMPEROR).hand("ornithopter").spice(10);
        assertThat(Cards.free(gift.apply("richese-karama").table(), Richese.SEAT))
                .extracting(Piece::id)
                .doesNotContain("richese-karama");

        var cancelled = gift.apply("ornithopter").as(GUILD).cancels("richese.gift");
        assertThat(cancelled.as(RICHESE).options("give-card", "card")).containsExactly("richese-karama");
        cancelled.expect(RICHESE).handSize(3);
    }

    @Test
    @Covers("RICH-46")
    void aGiftFailsIfTheAllyLosesItsRoomInTheWindow() {
        var crowding = withRule(rules -> rules.rule("crowd")
                .guard(
                        Game.POWER_USE,
                        (game, use) -> Cards.of(game)
                                .draw(game, Cards.hand(new Seat(GUILD)))
                                .isPresent()));
        var game = crowding.basic(RICHESE, GUILD, EMPEROR)
                .allied(RICHESE, GUILD)
                .hand(RICHESE, "distrans")
                .hand(GUILD, "kulon", "hajr", "baliset")
                .at(Phases.CHARITY);
        game.as(RICHESE).sends("give-card").passWindows().expect(RICHESE).hand("distrans");
    }

    @Test
    @Covers({"RICH-C9", "RICH-47", "RICH-48", "RICH-49", "RICH-50", "FIELD-C13"})
    void theSpecialKaramaBuysFromTheCacheInSecret() {
        Function<String, Play> buy = card -> advanced(five())
                .hand(RICHESE, "karama", "kulon", "hajr", "baliset")
                .hand(HARKONNEN, "karama")
                .at(Phases.CHARITY)
                .as(RICHESE)
                .sends("buy-from-cache", "card", card)
                .as(HARKONNEN)
                .cancels("emperor.card-income")
                .passWindows();
        var game = buy.apply("residual-poison");
        game.expect(RICHESE).hand("residual-poison", "kulon", "hajr", "baliset").spice(7);
        game.expect(EMPEROR).spice(10);
        assertThat(game.received(HARKONNEN)).isEqualTo(buy.apply("distrans").received(HARKONNEN));
        assertThat(game.view(null)).contains("\"count\":9");
        buy.apply("richese-karama").as(RICHESE).isRefused("buy-from-cache");
        advanced(five())
                .spice(RICHESE, 2)
                .hand(RICHESE, "karama")
                .at(Phases.CHARITY)
                .as(RICHESE)
                .isRefused("buy-from-cache");
        basic(five()).hand(RICHESE, "karama").at(Phases.CHARITY).as(RICHESE).isRefused("buy-from-cache");
    }

    @Test
    @Covers({"RICH-C56", "RICH-49", "RICH-51"})
    void theSpecialKaramaMayInterruptTheEmperorsIncome() {
        var game = advanced(five())
                .hand(RICHESE, "karama")
                .hand(HARKONNEN, "kulon")
                .at(Phases.BIDDING)
                .allPass()
                .as(RICHESE)
                .sends("announce-cache-lot", "timing", "last")
                .allPass();
        game.expectWindow("atreides.see-lot").as(RICHESE).isRefused("buy-from-cache");
        bidInTurn(game.allPass(), 4, 0, 0, 0, 0);
        String event = game.as(HARKONNEN).passes().match().pause().event().orElseThrow();

        game.as(RICHESE)
                .sends("buy-from-cache", "card", "distrans")
                .expectWindow("emperor.card-income", ATREIDES, HARKONNEN, RICHESE)
                .allPass()
                .allow("semuta-drug");
        game.expectWindow("emperor.card-income", ATREIDES, RICHESE)
                .expect(EMPEROR)
                .spice(13);
        assertThat(game.match().pause().event()).contains(event);
        game.allPass().expect(EMPEROR).spice(17);
        game.expect(RICHESE).spice(7);
    }
}
