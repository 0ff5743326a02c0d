package org.sietch.nexus.card;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.sietch.nexus.Games.CHOAM;
import static org.sietch.nexus.Games.EMPEROR;
import static org.sietch.nexus.Games.FREMEN;
import static org.sietch.nexus.Games.GUILD;
import static org.sietch.nexus.Games.HARKONNEN;
import static org.sietch.nexus.Games.IDLE;
import static org.sietch.nexus.Games.RICHESE;
import static org.sietch.nexus.Games.advanced;
import static org.sietch.nexus.Games.atWindow;
import static org.sietch.nexus.Games.basic;
import static org.sietch.nexus.Games.bidInTurn;
import static org.sietch.nexus.Games.cardOf;
import static org.sietch.nexus.Games.holds;
import static org.sietch.nexus.Games.withoutTheModule;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.sietch.api.cards.Cards;
import org.sietch.api.content.Card;
import org.sietch.api.desert.SpiceCard;
import org.sietch.api.spice.Spice;
import org.sietch.api.turn.Phases;
import org.sietch.kernel.Seat;
import org.sietch.kernel.custody.Place;
import org.sietch.kernel.prompt.Input;
import org.sietch.kernel.prompt.Refusal;
import org.sietch.nexus.deck.NexusDeck;
import org.sietch.richese.trade.Cache;
import org.sietch.testkit.scenario.Covers;
import org.sietch.testkit.scenario.Play;
import org.sietch.testkit.scenario.Scenario;

/** The Guild holds the Richese Nexus card throughout. */
class RicheseBetrayalTest {
    private static final String WINDOW = "nexus.betray-richese";
    private static final String USE = "richeseBetrayalUse";
    private static final String PASS = "richeseBetrayalPass";
    private static final Place ROW = new Place("row", "");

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
    @Covers({
        "NEXUS-C46",
        "NEXUS-C47",
        "NRICH-54",
        "NRICH-74",
        "NRICH-75",
        "NRICH-76",
        "NRICH-77",
        "NRICH-78",
        "NRICH-79",
        "NRICH-95",
        "NRICH-100"
    })
    void aVetoOfAnOrdinaryLotIsBlind() {
        Function<String, Play> won =
                card -> bidInTurn(row(table(basic(RICHESE, GUILD, EMPEROR)).hand(RICHESE, "karama"), card), 3, 0, 0)
                        .expectWindow(WINDOW);
        assertThat(won.apply("distrans").received(GUILD))
                .isEqualTo(won.apply("shield").received(GUILD));
        assertThat(won.apply("shield").view(GUILD))
                .contains("\"source\":\"normal\",\"price\":3", "has won this auction", "If not, your card is spent");

        var hit = won.apply("distrans").as(GUILD).sends(USE).expectAwaited(GUILD);
        hit.expect(RICHESE).spice(10).hand("karama");
        assertThat(hit.faces(Cards.DISCARD)).containsExactly("distrans");
        assertThat(hit.chronicle(GUILD)).contains("It is a Richese card").doesNotContain("Distrans");

        var miss = won.apply("shield").as(GUILD).sends(USE);
        miss.fork().as(RICHESE).sends("pay-spice").passWindows().expect(EMPEROR).spice(13);
        won.apply("distrans")
                .as(GUILD)
                .sends(PASS)
                .as(RICHESE)
                .sends("pay-with-karama")
                .expectAwaited(GUILD)
                .expect(RICHESE)
                .hand("distrans");
        assertThat(cardOf(miss, GUILD)).isEmpty();
    }

    @Test
    @Covers({"NEXUS-C48", "NRICH-61", "NRICH-64"})
    void aVetoLeavesThePledgeAndWorksOnABidOnCredit() {
        var game = row(
                        table(basic(RICHESE, GUILD, FREMEN))
                                .allied(RICHESE, FREMEN)
                                .spice(RICHESE, 1),
                        "distrans")
                .as(FREMEN)
                .sends("pledge", "amount", 2);
        assertThat(Spice.pledged(bidInTurn(game, 3, 0, 0).as(GUILD).sends(USE).table(), new Seat(RICHESE)))
                .isEqualTo(2);
        bidInTurn(row(table(basic(RICHESE, GUILD)).hand(RICHESE, "karama"), "distrans"), 99, 0)
                .as(GUILD)
                .sends(USE)
                .expect(RICHESE)
                .hand("karama");
    }

    @Test
    @Covers({"NEXUS-C49", "NEXUS-C50", "NEXUS-C51", "NRICH-80", "NRICH-81", "NRICH-82", "NRICH-83"})
    void aKaramaIsKeptIfItsLotIsVetoed() {
        Function<String, Play> declared =
                card -> bidInTurn(row(table(basic(FREMEN, RICHESE, GUILD)).hand(RICHESE, "karama"), card), 2)
                        .as(RICHESE)
                        .sends("buy-with-karama")
                        .expectWindow(WINDOW);
        assertThat(declared.apply("distrans").received(GUILD))
                .isEqualTo(declared.apply("snooper").received(GUILD));
        assertThat(declared.apply("snooper").view(GUILD))
                .contains("\"source\":\"karama\",\"price\":0", "Richese keeps its Karama");
        declared.apply("snooper")
                .as(GUILD)
                .sends(USE)
                .expect(RICHESE)
                .hand("snooper")
                .spice(10);

        var game = declared.apply("distrans").as(GUILD).sends(USE).expectAwaited(RICHESE);
        game.expect(RICHESE).hand("karama");
        game.expect(FREMEN).spice(10).hand();
        var last = row(table(basic(RICHESE, GUILD)).hand(RICHESE, "karama"), "distrans")
                .as(RICHESE)
                .sends("buy-with-karama")
                .as(GUILD)
                .sends(USE);
        assertThat(last.as(RICHESE).actions()).contains("offer-cache-card");
    }

    @Test
    @Covers({"NEXUS-C52", "NEXUS-C53", "NRICH-85", "NRICH-86", "NRICH-87"})
    void theSpecialKaramaIsVetoedBeforeItsCosts() {
        Function<String, Play> declared = card -> table(advanced(RICHESE, GUILD, EMPEROR))
                .hand(RICHESE, "karama")
                .at(Phases.CHARITY)
                .as(RICHESE)
                .sends("buy-from-cache", "card", card);
        assertThat(declared.apply("stone-burner").as(GUILD).sends(USE).received(GUILD))
                .isEqualTo(declared.apply("distrans").as(GUILD).sends(USE).received(GUILD));
        assertThat(declared.apply("distrans").view(GUILD)).contains("\"source\":\"specialKarama\",\"price\":3");
        declared.apply("stone-burner")
                .as(GUILD)
                .sends(PASS)
                .passWindows()
                .expect(EMPEROR)
                .spice(13);

        var game = declared.apply("stone-burner").as(GUILD).sends(USE);
        game.expect(RICHESE).spice(10).hand("karama");
        assertThat(game.faces(Cards.DISCARD)).containsExactly("stone-burner");
        game.as(RICHESE)
                .sends("buy-from-cache", "card", "distrans")
                .passWindows()
                .expect(RICHESE)
                .spice(7)
                .hand("distrans");
    }

    @Test
    @Covers({"NEXUS-C54", "NRICH-88", "NCARD-20"})
    void theEmperorsCardIsNamedInPrivateAndSpentOnlyIfItGoesAhead() {
        Function<String, Play> declared = means -> table(advanced(RICHESE, GUILD))
                .arrange(holds(RICHESE, EMPEROR))
                .hand(RICHESE, "karama")
                .at(Phases.CHARITY)
                .as(RICHESE)
                .sends("buy-from-cache", "card", "distrans", "means", means);
        assertThat(declared.apply("nexus-card").received(GUILD))
                .isEqualTo(declared.apply("spice").received(GUILD));
        assertThat(cardOf(declared.apply("nexus-card").as(GUILD).sends(USE), RICHESE))
                .containsExactly(EMPEROR);
        declared.apply("nexus-card")
                .as(GUILD)
                .sends(PASS)
                .expectAwaited(RICHESE, GUILD)
                .expect(RICHESE)
                .spice(10)
                .hand("distrans");
        declared.apply("spice")
                .as(GUILD)
                .sends(PASS)
                .expectAwaited(RICHESE, GUILD)
                .expect(RICHESE)
                .spice(7);
    }

    @Test
    @Covers({"NEXUS-C55", "NRICH-89"})
    void theInterruptedWindowResumesAfterAVeto() {
        var game = table(advanced(FREMEN, RICHESE, GUILD, EMPEROR))
                .hand(RICHESE, "karama")
                .at(Phases.BIDDING)
                .allPass()
                .as(RICHESE)
                .sends("announce-cache-lot", "timing", "last");
        bidInTurn(game, 4, 0, 0, 0)
                .as(FREMEN)
                .passes()
                .as(RICHESE)
                .sends("buy-from-cache", "card", "distrans")
                .as(GUILD)
                .sends(USE);
        game.expectWindow("emperor.card-income", RICHESE)
                .allPass()
                .expect(EMPEROR)
                .spice(14);
    }

    @Test
    @Covers("NRICH-84")
    void kullWahadComesFirst() {
        var game = row(
                        table(basic(RICHESE, GUILD, CHOAM))
                                .arrange(holds(CHOAM, CHOAM))
                                .hand(RICHESE, "karama")
                                .hand(CHOAM, "lasgun"),
                        "distrans")
                .as(RICHESE)
                .sends("buy-with-karama");
        game.fork().allow("kull-wahad").expectWindow(WINDOW);
        game.as(CHOAM)
                .sends("any-kull-wahad")
                .passWindows()
                .expectAwaited(RICHESE)
                .expect(RICHESE)
                .hand("karama");
    }

    @Test
    @Covers({"NEXUS-C46", "NEXUS-40", "NRICH-54", "NRICH-62"})
    void aRicheseCardGoesThroughDiscardAndReshuffleToABlindVeto() {
        var game = table(basic(RICHESE, GUILD))
                .hand(GUILD, "richese-karama")
                .arrange(it -> it.pieces(Cards.DECK).forEach(card -> it.move(card, Cards.DECK, Cards.REMOVED)))
                .spiceDeck("oh-gap")
                .at(Phases.SHIPMENT)
                .as(GUILD)
                .sends("half-price-shipment");
        var inventory = game.match().pause().inventory();
        while (game.phaseOver() || !game.table().phase().equals(Phases.BIDDING)) idle(game);
        game.as(RICHESE).sends("announce-cache-lot", "timing", "last");
        assertThat(game.chronicle(null)).contains("shuffled into a new deck");
        while (game.match().pause().window().isEmpty())
            bidInTurn(game, game.awaited().contains(RICHESE) ? 1 : 0);
        assertThat(game.as(GUILD).sends(USE).faces(Cards.DISCARD)).containsExactly("richese-karama");
        assertThat(game.match().pause().inventory()).isEqualTo(inventory);
    }

    /** Nothing is arranged: the seed is one whose decks bring a worm in turn 2 and the Richese card first. */
    @Test
    @Covers({"NEXUS-5", "NRICH-53"})
    void aBetrayalIsEarnedByRealPlayFromSetup() {
        var game = IntStream.range(0, 500)
                .mapToObj(seed -> basic(RICHESE, GUILD, EMPEROR).seed(seed).fromSetup())
                .filter(play -> play.faces(NexusDeck.DECK).get(0).equals(RICHESE)
                        && play.faces(SpiceCard.DECK).indexOf("shai-hulud") == 1)
                .findFirst()
                .orElseThrow();
        game.awaited()
                .forEach(seat -> game.as(seat)
                        .sends(
                                "keep-traitor",
                                "traitor",
                                game.as(seat).options("keep-traitor", "traitor").get(0)));
        while (!game.as(RICHESE).actions().contains("offer-alliance")) idle(game);
        game.as(RICHESE)
                .sends("offer-alliance", "target", EMPEROR)
                .as(EMPEROR)
                .sends("accept-alliance")
                .allPass()
                .as(GUILD)
                .sends("draw-nexus-card", "own", "keep-it");
        while (!game.as(RICHESE).actions().contains("offer-cache-card")) idle(game);
        seal(game.as(RICHESE).sends("offer-cache-card", "card", "ornithopter", "method", "silent"), RICHESE, 2)
                .as(GUILD)
                .sends(USE);
        assertThat(game.faces(Cards.DISCARD)).containsExactly("ornithopter");
    }

    /** Gives the least eventful answer to whatever is open. */
    private static void idle(Play game) {
        if (game.phaseOver()) {
            game.nextPhase();
            return;
        }
        var actor = game.as(game.awaited().get(0));
        switch (actor.actions().get(0)) {
            case "dial-storm", "remove-card" -> actor.sends(actor.actions().get(0));
            case "take-card" -> actor.sends("remove-card");
            case "announce-cache-lot" -> actor.sends("announce-cache-lot", "timing", "last");
            case "offer-cache-card" -> actor.sends("offer-cache-card", "card", "distrans", "method", "silent");
            case "sealed-bid" -> actor.sends("sealed-bid");
            default -> actor.passes();
        }
    }

    private static Scenario table(Scenario scenario) {
        return scenario.arrange(holds(GUILD, RICHESE));
    }

    private static Play lot(Scenario scenario) {
        return scenario.at(Phases.BIDDING)
                .as(RICHESE)
                .sends("announce-cache-lot", "timing", "first")
                .passWindows()
                .as(RICHESE)
                .sends("offer-cache-card", "card", "ornithopter", "method", "silent");
    }

    private static Play cacheSale(Scenario scenario, String buyer, int price) {
        return seal(lot(scenario), buyer, price);
    }

    private static Play seal(Play game, String buyer, int price) {
        game.awaited().forEach(seat -> game.as(seat).sends("sealed-bid", "amount", seat.equals(buyer) ? price : 0));
        return game;
    }

    /** The first ordinary lot is this card. Both families leave the same counts behind. */
    private static Play row(Scenario scenario, String card) {
        String other = card.equals("distrans") ? "shield" : "distrans";
        return scenario.deck(card, "hajr", "kulon", other)
                .at(Phases.BIDDING)
                .as(RICHESE)
                .sends("announce-cache-lot", "timing", "last")
                .passWindows();
    }

    private static JsonNode reaction(Play game, String viewer) {
        try {
            return new ObjectMapper().readTree(game.view(viewer)).get("richeseBetrayalReaction");
        } catch (JsonProcessingException e) {
            throw new AssertionError(e);
        }
    }
}
