package org.sietch.ixians.bidding;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.ixians.IxianGames.PLAIN;
import static org.sietch.ixians.IxianGames.buys;
import static org.sietch.ixians.IxianGames.putsBack;
import static org.sietch.ixians.IxianGames.shown;
import static org.sietch.testkit.scenario.Factions.ATREIDES;
import static org.sietch.testkit.scenario.Factions.EMPEROR;
import static org.sietch.testkit.scenario.Factions.FREMEN;
import static org.sietch.testkit.scenario.Factions.GUILD;
import static org.sietch.testkit.scenario.Factions.HARKONNEN;
import static org.sietch.testkit.scenario.Factions.IXIANS;
import static org.sietch.testkit.scenario.Factions.RICHESE;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.sietch.api.bidding.Auctions;
import org.sietch.api.cards.Cards;
import org.sietch.api.turn.Phases;
import org.sietch.kernel.custody.Place;
import org.sietch.testkit.scenario.Covers;
import org.sietch.testkit.scenario.Scenario;

class ReplacementTest {
    @Test
    @Covers({"IXT-C12", "IX-34", "IX-36", "IX-38"})
    void theAllyReplacesBeforeIncomeAndItsBonus() {
        var game = PLAIN.basic(HARKONNEN, IXIANS, EMPEROR)
                .allied(HARKONNEN, IXIANS)
                .hand(HARKONNEN, "kulon", "hajr", "stunner", "chaumas", "crysknife")
                .hand(EMPEROR, "karama")
                .deck("shield", "shield", "shield", "snooper", "lasgun")
                .at(Phases.BIDDING)
                .passWindows()
                .as(IXIANS)
                .sends("return-to-deck", "card", "snooper", "deck-end", "on-top");
        buys(game, HARKONNEN, 2).expectAwaited(HARKONNEN).expect(EMPEROR).spice(10);
        game.expect(HARKONNEN).handSize(6);
        game.as(HARKONNEN).sends("replace-purchase");

        var cancelled =
                game.fork().as(EMPEROR).cancels("ixians.ally-replacement").passWindows();
        cancelled.expect(HARKONNEN).hand("kulon", "hajr", "stunner", "chaumas", "crysknife", "shield", "snooper");
        game.passWindows()
                .expectAwaited(IXIANS)
                .expect(HARKONNEN)
                .spice(8)
                .hand("kulon", "hajr", "stunner", "chaumas", "crysknife", "snooper", "lasgun");
        assertThat(game.faces(Cards.DISCARD)).containsExactly("shield");
        assertThat(game.chronicle(IXIANS)).contains("replaces the card it bought");
    }

    @Test
    @Covers("IX-34")
    void neitherFaceOfAReplacementIsShown() {
        BiFunction<String, String, List<String>> seen = (bought, drawn) -> {
            var game = putsBack(
                    PLAIN.basic(GUILD, IXIANS, FREMEN)
                            .allied(GUILD, IXIANS)
                            .deck(bought, bought, bought, bought, drawn)
                            .at(Phases.BIDDING),
                    IXIANS);
            return buys(game, GUILD, 1).as(GUILD).sends("replace-purchase").received(FREMEN);
        };
        assertThat(seen.apply("shield", "lasgun")).isEqualTo(seen.apply("snooper", "kulon"));
    }

    @Test
    @Covers("IX-35")
    void aKaramaPurchaseCountsAndTheIxiansOwnDoesNot() {
        var game = putsBack(
                PLAIN.basic(GUILD, IXIANS, FREMEN)
                        .allied(GUILD, IXIANS)
                        .hand(GUILD, "karama")
                        .at(Phases.BIDDING)
                        .passWindows(),
                IXIANS);

        assertThat(game.as(GUILD).sends("buy-with-karama").as(GUILD).actions()).contains("replace-purchase");
        buys(game.as(GUILD).passes(), IXIANS, 1).expectAwaited(FREMEN);
    }

    @Test
    @Covers({"RICH-C19", "MARKET-25", "MARKET-26", "RICH-41", "RICH-42", "IX-12", "IX-35"})
    void aBlackMarketCardCanBeReplacedACacheCardCannotAndNeitherIsSwapped() {
        var game = PLAIN.advanced(GUILD, RICHESE, IXIANS)
                .allied(GUILD, IXIANS)
                .hand(RICHESE, "semuta-drug")
                .hand(IXIANS, "karama")
                .deck("lasgun")
                .at(Phases.BIDDING)
                .as(RICHESE)
                .sends("black-market", "method", "normal")
                .passWindows()
                .expectAwaited(GUILD);
        buys(game, GUILD, 4)
                .as(GUILD)
                .sends("replace-purchase")
                .passWindows()
                .expect(GUILD)
                .hand("lasgun")
                .spice(6);
        game.expect(RICHESE).spice(14);

        game.as(RICHESE).sends("announce-cache-lot", "timing", "first").passWindows();
        game.as(RICHESE)
                .sends("offer-cache-card", "card", "distrans", "method", "silent")
                .expectAwaited(GUILD, RICHESE, IXIANS);
        game.awaited().forEach(seat -> game.as(seat).sends("sealed-bid", "amount", seat.equals(GUILD) ? 1 : 0));
        game.expectWindow("ixians.inspection").expect(GUILD).hand("lasgun", "distrans");
        assertThat(putsBack(game.allPass(), IXIANS).as(IXIANS).actions()).contains("swap-next-lot");
    }

    @Test
    @Covers({"RICH-C6", "RICH-40", "IX-8"})
    void aCacheLotShortensTheInspectedRow() {
        Supplier<Scenario> six = () -> PLAIN.basic(ATREIDES, HARKONNEN, RICHESE, EMPEROR, GUILD, IXIANS)
                .hand(GUILD, "karama");
        Place cache = new Place("cache", "");
        var game = six.get().at(Phases.BIDDING).as(RICHESE).sends("announce-cache-lot", "timing", "last");

        var cancelled = game.fork().as(GUILD).cancels("richese.cache-lot");
        assertThat(shown(cancelled)).hasSize(7);
        assertThat(cancelled.faces(cache)).hasSize(10);
        assertThat(shown(game.passWindows())).hasSize(6).doesNotContainAnyElementsOf(game.faces(cache));
        assertThat(putsBack(game, IXIANS).faces(Auctions.ROW)).hasSize(5);
        assertThat(shown(six.get()
                        .arrange(start -> start.pieces(cache).forEach(card -> start.move(card, cache, Cards.REMOVED)))
                        .at(Phases.BIDDING)
                        .passWindows()))
                .hasSize(7);
    }

    @Test
    @Covers("RICH-40")
    void anEmptyPoolIsNotInspected() {
        var game = PLAIN.basic(RICHESE, IXIANS)
                .hand(IXIANS, "shield", "shield", "snooper", "snooper")
                .at(Phases.BIDDING)
                .as(RICHESE)
                .sends("announce-cache-lot", "timing", "last")
                .passWindows();

        assertThat(game.as(RICHESE).actions()).contains("offer-cache-card");
        assertThat(game.chronicle(null)).doesNotContain("look through");
    }

    @Test
    @Covers({"RICH-C15", "RICH-40"})
    void aBlackMarketSaleShortensItToo() {
        var game = PLAIN.advanced(ATREIDES, HARKONNEN, RICHESE, EMPEROR, GUILD, IXIANS)
                .hand(RICHESE, "shield", "shield", "snooper", "snooper")
                .hand(GUILD, "kulon", "hajr", "baliset")
                .at(Phases.BIDDING)
                .as(RICHESE)
                .sends("black-market", "card", "shield", "method", "normal")
                .passWindows()
                .expectAwaited(ATREIDES);
        buys(game, GUILD, 1)
                .passWindows()
                .as(RICHESE)
                .sends("announce-cache-lot", "timing", "last")
                .passWindows();

        assertThat(shown(game)).hasSize(4);
        assertThat(putsBack(game, IXIANS).passWindows().expectAwaited(HARKONNEN).faces(Auctions.ROW))
                .hasSize(3);
    }

    @Test
    @Covers({"IX-35", "RICH-50"})
    void richeseCannotReplaceWhatItsSpecialKaramaBuys() {
        var game = PLAIN.advanced(RICHESE, IXIANS)
                .allied(RICHESE, IXIANS)
                .hand(RICHESE, "karama")
                .at(Phases.BIDDING);

        game.as(RICHESE)
                .sends("buy-from-cache", "card", "distrans")
                .expect(RICHESE)
                .hand("distrans");
        assertThat(game.as(RICHESE).actions()).doesNotContain("replace-purchase");
    }
}
