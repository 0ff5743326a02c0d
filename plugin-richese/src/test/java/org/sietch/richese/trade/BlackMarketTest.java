package org.sietch.richese.trade;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.sietch.richese.Games.advanced;
import static org.sietch.richese.Games.basic;
import static org.sietch.richese.Games.bidInTurn;
import static org.sietch.richese.Games.five;
import static org.sietch.richese.Games.pool;
import static org.sietch.richese.Games.seal;
import static org.sietch.richese.Games.withRule;
import static org.sietch.testkit.scenario.Factions.ATREIDES;
import static org.sietch.testkit.scenario.Factions.EMPEROR;
import static org.sietch.testkit.scenario.Factions.GUILD;
import static org.sietch.testkit.scenario.Factions.HARKONNEN;
import static org.sietch.testkit.scenario.Factions.RICHESE;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.sietch.api.bidding.Auctions;
import org.sietch.api.cards.Cards;
import org.sietch.api.turn.Phases;
import org.sietch.kernel.prompt.Input;
import org.sietch.kernel.prompt.Refusal;
import org.sietch.kernel.prompt.Window;
import org.sietch.testkit.scenario.Covers;
import org.sietch.testkit.scenario.Play;
import org.sietch.testkit.scenario.Scenario;

class BlackMarketTest {
    private static final String[] FULL = {"shield", "shield", "snooper", "snooper"};

    @Test
    @Covers({"MARKET-1", "MARKET-2", "RICH-10"})
    void anAdvancedRicheseWithACardIsAskedFirst() {
        assertThat(basic(five())
                        .hand(RICHESE, "kulon")
                        .at(Phases.BIDDING)
                        .as(RICHESE)
                        .actions())
                .doesNotContain("black-market");
        assertThat(advanced(five()).at(Phases.BIDDING).as(RICHESE).actions()).doesNotContain("black-market");
        var game = advanced(five()).hand(RICHESE, "kulon").at(Phases.BIDDING).expectAwaited(RICHESE);
        assertThat(game.as(RICHESE).actions()).startsWith("black-market", "pass");
        assertThat(pool(declare(game.as(RICHESE).passes()))).isEqualTo(4);
    }

    @Test
    @Covers({"RICH-C12", "MARKET-3", "MARKET-4", "MARKET-5", "MARKET-10", "MARKET-11", "MARKET-15", "MARKET-21"})
    void onlyAtreidesAndTheBuyerLearnWhatWasSold() {
        Function<String, Play> offered = card -> advanced(five())
                .allied(RICHESE, EMPEROR)
                .hand(RICHESE, "baliset", "lasgun")
                .hand(HARKONNEN, "kulon")
                .at(Phases.BIDDING)
                .as(RICHESE)
                .sends("black-market", "card", card, "method", "silent", "claim", "a weapon")
                .allow("richese.black-market")
                .allow("atreides.see-lot");
        assertThat(offered.apply("lasgun").view(ATREIDES)).contains("\"cards\":[\"lasgun\"]");
        assertThat(offered.apply("lasgun").received(GUILD))
                .isEqualTo(offered.apply("baliset").received(GUILD));

        var game = seal(offered.apply("baliset"), GUILD, 3);
        for (String viewer : Arrays.asList(HARKONNEN, EMPEROR, null))
            assertThat(game.received(viewer))
                    .isEqualTo(seal(offered.apply("lasgun"), GUILD, 3).received(viewer));
        assertThat(game.chronicle(null)).contains("Richese says a weapon");
        game.expect(GUILD).hand("baliset");
        game.expect(RICHESE).spice(13);
        game.expect(EMPEROR).spice(10);
        declare(game).expectAwaited(ATREIDES);
    }

    @Test
    @Covers({"RICH-C13", "MARKET-6", "MARKET-7", "MARKET-10", "MARKET-18", "MARKET-21", "CHOAM-51"})
    void karamaStopsTheSaleOrOnlyTheLook() {
        var game = offer(advanced(five()).hand(HARKONNEN, "karama").hand(RICHESE, "lasgun"), "lasgun", "normal");
        var unseen = game.fork().allPass().as(HARKONNEN).cancels("atreides.see-lot");
        assertThat(unseen.expectAwaited(ATREIDES).view(ATREIDES)).doesNotContain("lasgun");

        game.as(HARKONNEN).cancels("richese.black-market").as(RICHESE).isRefused("black-market");
        game.expect(RICHESE).hand("lasgun").spice(10);
        assertThat(game.chronicle(ATREIDES)).doesNotContain("Lasgun");
        assertThat(pool(declare(game).expectAwaited(ATREIDES))).isEqualTo(4);
    }

    @Test
    @Covers({"RICH-C14", "MARKET-12", "MARKET-14", "MARKET-18", "MARKET-20"})
    void anUnsoldCardStaysAndTheOpenerMovesOn() {
        var game = offer(advanced(five()).hand(RICHESE, "lasgun"), "lasgun", "normal")
                .passWindows();
        assertThat(bidInTurn(game, 0, 0, 0, 0, 0)).containsExactly(five());
        game.expect(RICHESE).hand("lasgun");
        assertThat(game.faces(Cards.DECK)).hasSize(32);
        assertThat(pool(declare(game).expectAwaited(HARKONNEN))).isEqualTo(4);
    }

    @Test
    @Covers({"MARKET-12", "MARKET-18", "MARKET-19", "MARKET-20"})
    void theDeclarationCountsHandsAfterTheSale() {
        var game = offer(
                        advanced(five()).hand(RICHESE, FULL).hand(GUILD, "kulon", "hajr", "baliset"),
                        "shield",
                        "normal")
                .passWindows();
        assertThat(bidInTurn(game, 1, 0, 0, 2, 0, 0, 0))
                .containsExactly(ATREIDES, HARKONNEN, EMPEROR, GUILD, ATREIDES, HARKONNEN, EMPEROR);
        assertThat(pool(declare(game).expectAwaited(HARKONNEN))).isEqualTo(4 - 1 - 1);
    }

    @Test
    @Covers({"RICH-C10", "RICH-11", "RICH-15", "RICH-17"})
    void aCacheLotIsHeldWithAnEmptyPoolButNotWithoutRoom() {
        var game = seal(
                offer(advanced(RICHESE, GUILD).hand(RICHESE, FULL).hand(GUILD, "kulon", "hajr"), "shield", "silent")
                        .passWindows(),
                GUILD,
                1);
        assertThat(pool(declare(game))).isZero();
        assertThat(game.as(RICHESE).actions()).contains("offer-cache-card");

        var full = advanced(RICHESE, GUILD)
                .hand(RICHESE, FULL)
                .hand(GUILD, FULL)
                .at(Phases.BIDDING)
                .allPass()
                .expectPhaseOver();
        assertThat(full.faces(Cache.PLACE)).hasSize(10);
    }

    @Test
    @Covers({"RICH-C16", "MARKET-22", "MARKET-23"})
    void karamaNeitherTakesNorBacksNorPays() {
        Supplier<Play> start = () -> offer(
                        advanced(RICHESE, GUILD)
                                .spice(GUILD, 2)
                                .hand(GUILD, "karama")
                                .hand(RICHESE, "lasgun"),
                        "lasgun",
                        "normal")
                .passWindows();
        assertThat(start.get().as(RICHESE).bids(2).as(GUILD).actions()).doesNotContain("bid", "buy-with-karama");
        start.get().allPass().as(GUILD).bids(2).allPass().expect(GUILD).spice(0).hand("karama", "lasgun");
    }

    @Test
    @Covers({"RICH-C17", "MARKET-13", "MARKET-16", "MARKET-17", "MARKET-18"})
    void richeseMayBuyItsOwnCardFromTheEmperor() {
        var game = offer(
                        advanced(five()).hand(RICHESE, "kulon", "hajr", "baliset"),
                        "hajr",
                        "once-around",
                        "direction",
                        "counterclockwise")
                .passWindows();
        bidInTurn(game, 0, 2, 0, 0, 3);
        game.allow("emperor.card-income")
                .expect(RICHESE)
                .hand("kulon", "hajr", "baliset")
                .spice(7);
        game.expect(EMPEROR).spice(13);
        assertThat(pool(declare(game))).isEqualTo(3);
    }

    @Test
    @Covers({"RICH-C18", "RICH-8", "MARKET-8", "MARKET-13", "MARKET-14", "MARKET-16"})
    void theOfferedCardIsCommitted() {
        var game = offer(
                        advanced(five())
                                .hand(RICHESE, "karama", "kulon", "hajr", "baliset")
                                .hand(HARKONNEN, "karama"),
                        "karama",
                        "silent")
                .allPass();
        game.expectWindow("atreides.see-lot").as(RICHESE).isRefused("cancel");
        game.allPass()
                .expectAwaited(ATREIDES, HARKONNEN, EMPEROR, GUILD)
                .as(RICHESE)
                .isRefused("buy-from-cache");
        game.as(HARKONNEN).isRefused("swap-cards", "count", 4);
        game.fork()
                .as(HARKONNEN)
                .sends("swap-cards", "count", 3)
                .expect(RICHESE)
                .hand("karama");
        seal(game).expect(RICHESE).handSize(4);
        assertThat(pool(declare(game))).isEqualTo(3);
    }

    @Test
    @Covers("MARKET-9")
    void aCardThatLeftTheHandIsNotSold() {
        var theft = withRule(rules -> rules.rule("theft").on(Auctions.LOT_OFFERED, (game, lot) -> {
            if (lot.seller() != null) game.move(game.get(Auctions.LOT_CARD).orElseThrow(), lot.from(), Cards.REMOVED);
        }));
        for (String method : List.of("normal", "silent")) {
            var game = offer(theft.advanced(GUILD, RICHESE).hand(RICHESE, "lasgun"), "lasgun", method);
            if (method.equals("silent")) seal(game, GUILD, 3);
            else bidInTurn(game, 3, 0);
            game.expect(GUILD).spice(10).hand();
            assertThat(pool(declare(game))).isEqualTo(1);
        }
    }

    @Test
    @Covers({"RICH-C20", "RICH-36", "MARKET-24", "MARKET-27"})
    void everyStepSurvivesAReloadAndARepeat() {
        var game = advanced(five())
                .hand(RICHESE, "lasgun")
                .hand(HARKONNEN, "kulon", "hajr")
                .hand(GUILD, "karama")
                .at(Phases.BIDDING);
        Consumer<Input> twice = input ->
                assertThatThrownBy(() -> game.fork().apply(input).apply(input)).isInstanceOf(Refusal.class);
        Consumer<Input> send = twice.andThen(game::apply);
        send.accept(game.as(RICHESE).input("black-market", "method", "normal"));
        while (!game.match().pause().window().map(Window::topic).equals(Optional.of("harkonnen.extra-card"))) {
            var seat = game.awaited().get(0);
            send.accept(
                    seat.equals(HARKONNEN) && game.as(seat).actions().contains("bid")
                            ? game.as(seat).input("bid", "amount", 3)
                            : game.as(seat).input("pass"));
        }
        game.fork().as(GUILD).cancels("harkonnen.extra-card").expect(HARKONNEN).hand("kulon", "hajr", "lasgun");
        game.allPass().expect(HARKONNEN).handSize(4).spice(7);
        game.expect(RICHESE).spice(13);
        assertThat(pool(declare(game))).isEqualTo(3);
    }

    private static Play offer(Scenario scenario, String card, Object... method) {
        return scenario.at(Phases.BIDDING)
                .as(RICHESE)
                .sends(
                        "black-market",
                        Stream.concat(Stream.of("card", card, "method"), Stream.of(method))
                                .toArray());
    }

    /** Announces a last cache lot, so that the pool is dealt. */
    private static Play declare(Play game) {
        return game.as(RICHESE).sends("announce-cache-lot", "timing", "last").passWindows();
    }
}
