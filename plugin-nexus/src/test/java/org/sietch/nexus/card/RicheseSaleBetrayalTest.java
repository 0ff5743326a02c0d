package org.sietch.nexus.card;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.sietch.nexus.Games.IDLE;
import static org.sietch.nexus.Games.advanced;
import static org.sietch.nexus.Games.atWindow;
import static org.sietch.nexus.Games.basic;
import static org.sietch.nexus.Games.bidInTurn;
import static org.sietch.nexus.Games.holds;
import static org.sietch.nexus.Games.withoutTheModule;
import static org.sietch.nexus.card.Lots.PASS;
import static org.sietch.nexus.card.Lots.ROW;
import static org.sietch.nexus.card.Lots.USE;
import static org.sietch.nexus.card.Lots.WINDOW;
import static org.sietch.nexus.card.Lots.cacheSale;
import static org.sietch.nexus.card.Lots.idle;
import static org.sietch.nexus.card.Lots.lot;
import static org.sietch.nexus.card.Lots.reaction;
import static org.sietch.nexus.card.Lots.seal;
import static org.sietch.nexus.card.Lots.table;
import static org.sietch.testkit.scenario.Factions.CHOAM;
import static org.sietch.testkit.scenario.Factions.EMPEROR;
import static org.sietch.testkit.scenario.Factions.FREMEN;
import static org.sietch.testkit.scenario.Factions.GUILD;
import static org.sietch.testkit.scenario.Factions.HARKONNEN;
import static org.sietch.testkit.scenario.Factions.RICHESE;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.sietch.api.board.Territory;
import org.sietch.api.cards.Cards;
import org.sietch.api.content.Card;
import org.sietch.api.nexus.NexusCards;
import org.sietch.api.spice.Spice;
import org.sietch.api.turn.Phases;
import org.sietch.classic.phase.BlowPhase;
import org.sietch.kernel.Seat;
import org.sietch.kernel.prompt.Input;
import org.sietch.kernel.prompt.Refusal;
import org.sietch.nexus.deck.NexusDeck;
import org.sietch.richese.trade.Cache;
import org.sietch.testkit.scenario.Covers;
import org.sietch.testkit.scenario.Play;
import org.sietch.testkit.scenario.Scenario;

/** Cache and Black Market lots, and the window's protocol. The Guild holds the Richese Nexus card. */
class RicheseSaleBetrayalTest {
    @Test
    @Covers({
        "NEXUS-C37",
        "NEXUS-C38",
        "NEXUS-21",
        "NEXUS-33",
        "NEXUS-34",
        "NRICH-53",
        "NRICH-59",
        "NRICH-60",
        "NRICH-63",
        "NRICH-64",
        "NRICH-65",
        "NRICH-66",
        "NRICH-67"
    })
    void aVetoDiscardsTheCacheCard() {
        var game = atWindow(
                "betray-richese",
                GUILD,
                RICHESE,
                holder -> cacheSale(
                        basic(RICHESE, GUILD, EMPEROR)
                                .arrange(holder)
                                .hand(EMPEROR, "karama", "semuta-drug")
                                .arrange(it -> it.set(Cache.CIRCULATING, List.of(Card.piece("semuta-drug")))),
                        RICHESE,
                        6));
        game.expect(RICHESE).spice(10).hand();
        var passed = game.fork().as(GUILD).sends(PASS).passWindows();
        passed.expect(RICHESE).spice(4).hand("ornithopter");
        passed.expect(EMPEROR).spice(16);

        game.as(GUILD)
                .sends(USE)
                .expectAwaited(RICHESE)
                .expect(RICHESE)
                .spice(10)
                .hand();
        game.expect(EMPEROR).spice(10);
        game.expect(GUILD).spice(10);
        assertThat(game.faces(Cards.DISCARD)).containsExactly("ornithopter");
        assertThat(game.faces(ROW)).hasSize(2);
    }

    @Test
    @Covers({"NRICH-61", "NRICH-65"})
    void biddingGoesOnAfterAVetoOfTheLastCacheCard() {
        var scenario = table(basic(RICHESE, GUILD))
                .arrange(it -> it.pieces(Cache.PLACE).stream()
                        .filter(card -> !card.id().equals("ornithopter"))
                        .forEach(card -> it.move(card, Cache.PLACE, Cards.REMOVED)));
        var game = cacheSale(scenario, RICHESE, 6).as(GUILD).sends(USE);
        assertThat(game.faces(Cache.PLACE)).isEmpty();
        bidInTurn(game, 0, 2, 0).passWindows().expect(GUILD).spice(8).handSize(1);
    }

    @Test
    @Covers({"NEXUS-C39", "NRICH-68", "NRICH-70", "NRICH-71"})
    void aDiversionPaysTheBankAndChangesNothingElse() {
        var game = cacheSale(table(basic(RICHESE, GUILD, HARKONNEN, EMPEROR)), HARKONNEN, 6);
        game.fork().as(GUILD).sends(PASS).expect(RICHESE).spice(16);
        game.as(GUILD).sends(USE).expect(HARKONNEN).spice(4).handSize(2);
        game.expect(RICHESE).spice(10);
        game.expect(EMPEROR).spice(10);
        bidInTurn(game, 0, 2, 0, 0, 0).passWindows().expect(EMPEROR).spice(12);
    }

    @Test
    @Covers("NCARD-19")
    void theEmperorsCardCannotKeepADivertedPrice() {
        var game = cacheSale(table(basic(RICHESE, GUILD, FREMEN)).arrange(holds(FREMEN, EMPEROR)), FREMEN, 6);
        game.as(GUILD).sends(USE).expect(FREMEN).spice(4).handSize(1);
    }

    @Test
    @Covers({"NEXUS-C40", "NEXUS-C77", "NRICH-69"})
    void anAllysPledgeIsDivertedWithTheRest() {
        var game = lot(table(basic(RICHESE, GUILD, FREMEN))
                        .allied(RICHESE, FREMEN)
                        .spice(FREMEN, 3))
                .as(RICHESE)
                .sends("pledge", "amount", 4);
        seal(game, FREMEN, 7)
                .fork()
                .as(GUILD)
                .sends(PASS)
                .finishPhase()
                .expect(RICHESE)
                .spice(13);
        game.as(GUILD).sends(USE).finishPhase().expect(RICHESE).spice(6);
        game.expect(FREMEN).spice(0).hand("ornithopter");
    }

    @Test
    @Covers({"NEXUS-C41", "NRICH-72", "NRICH-96", "NRICH-97"})
    void aDivertedBlackMarketCardStaysUnseen() {
        for (String method : List.of("normal", "once-around", "silent")) {
            Function<String, Play> sold = card -> {
                var game = table(advanced(RICHESE, GUILD, EMPEROR))
                        .hand(RICHESE, "baliset", "distrans")
                        .at(Phases.BIDDING);
                if (method.equals("once-around"))
                    game.as(RICHESE)
                            .sends("black-market", "card", card, "method", method, "direction", "counterclockwise");
                else game.as(RICHESE).sends("black-market", "card", card, "method", method);
                if (method.equals("silent")) seal(game, EMPEROR, 6);
                else bidInTurn(game, method.equals("normal") ? new int[] {0, 0, 6, 0, 0} : new int[] {0, 6, 0});
                assertThat(reaction(game, null).get("source").asText()).isEqualTo("blackMarket");
                return game.as(GUILD).sends(USE);
            };
            var game = sold.apply("baliset");
            assertThat(game.received(GUILD)).isEqualTo(sold.apply("distrans").received(GUILD));
            game.expect(EMPEROR).spice(4).hand("baliset");
            game.expect(RICHESE).spice(10);
            assertThat(game.as(RICHESE)
                            .sends("announce-cache-lot", "timing", "last")
                            .passWindows()
                            .faces(ROW))
                    .hasSize(1);
        }
    }

    @Test
    @Covers({"NEXUS-C42", "NEXUS-31", "NRICH-55", "NRICH-56", "NRICH-57"})
    void otherEventsOpenNoWindow() {
        var free = seal(lot(table(basic(RICHESE, GUILD))), RICHESE, 0)
                .as(RICHESE)
                .sends("take-card")
                .expectAwaited(RICHESE);
        bidInTurn(free, 0, 2, 0).passWindows().expect(GUILD).handSize(1);
        assertThat(free.received(GUILD)).doesNotContain(WINDOW);
        cacheSale(basic(RICHESE, GUILD).arrange(holds(RICHESE, RICHESE)), GUILD, 6)
                .expect(RICHESE)
                .spice(16);
        seal(
                        table(advanced(RICHESE, GUILD))
                                .hand(RICHESE, "distrans")
                                .at(Phases.BIDDING)
                                .as(RICHESE)
                                .sends("black-market", "method", "silent"),
                        RICHESE,
                        2)
                .expect(RICHESE)
                .spice(8);
        table(basic(RICHESE, GUILD))
                .hand(RICHESE, "nullentropy-box")
                .discarded("distrans")
                .at(Phases.CHARITY)
                .as(RICHESE)
                .sends("nullentropy-box")
                .as(RICHESE)
                .sends("take-card")
                .expectAwaited(RICHESE, GUILD);
    }

    @Test
    @Covers({"NEXUS-C43", "NEXUS-C44", "NEXUS-30", "NEXUS-32", "NRICH-58", "NRICH-92", "NRICH-93", "NRICH-94"})
    void theViewHasExactlyTenKeys() {
        var game = cacheSale(table(basic(RICHESE, GUILD, FREMEN, EMPEROR)).arrange(holds(FREMEN, IDLE)), EMPEROR, 6)
                .expectWindow(WINDOW, GUILD, FREMEN);
        String common = "{\"event\":\"" + game.match().pause().event().orElseThrow()
                + "\",\"kind\":\"sale\",\"target\":\"richese\",\"buyer\":\"emperor\",\"source\":\"cache\",\"price\":6,";
        BiConsumer<String, String> shows =
                (viewer, own) -> assertThat(reaction(game, viewer)).hasToString(common + own + ",\"blocked\":null}");
        shows.accept(GUILD, "\"canPass\":true,\"hasPassed\":false,\"canUse\":true");
        shows.accept(FREMEN, "\"canPass\":true,\"hasPassed\":false,\"canUse\":false");
        game.as(FREMEN).isRefused(USE);
        game.as(FREMEN).sends(PASS).expect(EMPEROR).spice(10);
        shows.accept(FREMEN, "\"canPass\":false,\"hasPassed\":true,\"canUse\":false");
        for (String viewer : Arrays.asList(RICHESE, EMPEROR, null))
            shows.accept(viewer, "\"canPass\":false,\"hasPassed\":false,\"canUse\":false");
    }

    @Test
    @Covers({"NEXUS-C45", "NEXUS-C57", "NEXUS-35", "NEXUS-36", "NRICH-90", "NRICH-91"})
    void onlyTheTwoExactActionsAreAccepted() {
        var game = cacheSale(table(basic(RICHESE, GUILD, EMPEROR)).hand(EMPEROR, "truthtrance"), EMPEROR, 6);
        var guild = new Seat(GUILD);
        String event = game.match().pause().event().orElseThrow();
        for (Input wrong : List.of(
                new Input(guild, event, USE, Map.of("price", 6)),
                new Input(guild, "0-1", USE, Map.of()),
                new Input(new Seat(RICHESE), event, PASS, Map.of()),
                new Input(guild, event, "pass", Map.of()))) {
            assertThatThrownBy(() -> game.apply(wrong)).isInstanceOf(Refusal.class);
        }
        assertThat(game.as(EMPEROR).actions()).isEmpty();
        assertThat(game.as(GUILD).actions()).containsExactly(USE, PASS);
        assertThat(game.apply(new Input(guild, event, USE, Map.of())).view(null))
                .contains("\"richeseBetrayalPreview\":true", "\"richeseBetrayalReaction\":null");
        for (Scenario inactive :
                List.of(basic(GUILD, EMPEROR), withoutTheModule().basic(RICHESE, GUILD))) {
            assertThat(inactive.at(Phases.CHARITY).view(GUILD))
                    .contains("\"richeseBetrayalPreview\":false", "\"richeseBetrayalReaction\":null");
        }
    }

    @Test
    @Covers("NRICH-57")
    void aGiftATradeAndSemutaOpenNoWindow() {
        Consumer<Play> unchallenged = game -> {
            assertThat(String.join("", game.received(GUILD))).doesNotContain(PASS);
            assertThat(game.faces(Cards.hand(new Seat(RICHESE)))).contains("stone-burner");
        };
        unchallenged.accept(table(basic(RICHESE, GUILD, EMPEROR))
                .hand(EMPEROR, "distrans", "stone-burner")
                .at(Phases.CHARITY)
                .as(EMPEROR)
                .sends("distrans", "target", RICHESE)
                .passWindows());
        unchallenged.accept(table(basic(RICHESE, GUILD, CHOAM))
                .allied(RICHESE, CHOAM)
                .hand(CHOAM, "stone-burner")
                .hand(RICHESE, "kulon")
                .at(Phases.COLLECTION)
                .passWindows()
                .as(CHOAM)
                .sends("propose-trade")
                .as(RICHESE)
                .sends("answer-trade")
                .as(CHOAM)
                .sends("accept-trade")
                .passWindows());
        unchallenged.accept(table(basic(RICHESE, GUILD, CHOAM, EMPEROR))
                .arrange(holds(EMPEROR, CHOAM))
                .hand(CHOAM, "stone-burner")
                .hand(RICHESE, "semuta-drug")
                .arrange(it -> it.set(Cache.CIRCULATING, List.of(Card.piece("semuta-drug"))))
                .at(Phases.SHIPMENT)
                .as(EMPEROR)
                .sends("random-discard")
                .as(RICHESE)
                .sends("semuta-drug")
                .passWindows());
    }

    /** A scenario saves and loads the game after every answer. */
    @Test
    @Covers({"NEXUS-C56", "NEXUS-40"})
    void aDivertedSaleIsPaidOnceAndOutlivesBothReshuffles() {
        var game = cacheSale(
                table(basic(RICHESE, GUILD, FREMEN, EMPEROR))
                        .allied(RICHESE, EMPEROR)
                        .arrange(holds(FREMEN, IDLE))
                        .arrange(it -> {
                            it.pieces(Cards.DECK).forEach(card -> it.move(card, Cards.DECK, Cards.DISCARD));
                            it.pieces(NexusDeck.DECK)
                                    .forEach(card -> it.move(card, NexusDeck.DECK, NexusCards.DISCARD));
                            it.set(new BlowPhase.Pile("a").lastTerritory(), new Territory("sihaya-ridge"));
                        })
                        .spiceDeck("shai-hulud", "oh-gap"),
                FREMEN,
                6);
        int bank = game.table().count(Spice.BANK, Spice.GOOD);
        game.as(FREMEN).sends(PASS).as(GUILD).sends(USE);
        assertThat(game.table().count(Spice.BANK, Spice.GOOD)).isEqualTo(bank + 6);
        while (game.phaseOver() || !game.as(GUILD).actions().contains("draw-nexus-card")) idle(game);
        game.as(GUILD).sends("draw-nexus-card", "own", "keep-it");
        assertThat(game.faces(Cards.DISCARD)).isEmpty();
        assertThat(game.faces(NexusCards.DISCARD)).isEmpty();
        game.expect(FREMEN).spice(4).hand("ornithopter");
    }
}
