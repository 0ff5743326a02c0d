package org.sietch.nexus.card;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.nexus.Games.advanced;
import static org.sietch.nexus.Games.basic;
import static org.sietch.nexus.Games.bidInTurn;
import static org.sietch.nexus.Games.cardOf;
import static org.sietch.nexus.Games.holds;
import static org.sietch.nexus.card.Lots.PASS;
import static org.sietch.nexus.card.Lots.USE;
import static org.sietch.nexus.card.Lots.WINDOW;
import static org.sietch.nexus.card.Lots.idle;
import static org.sietch.nexus.card.Lots.row;
import static org.sietch.nexus.card.Lots.seal;
import static org.sietch.nexus.card.Lots.table;
import static org.sietch.testkit.scenario.Factions.CHOAM;
import static org.sietch.testkit.scenario.Factions.EMPEROR;
import static org.sietch.testkit.scenario.Factions.FREMEN;
import static org.sietch.testkit.scenario.Factions.GUILD;
import static org.sietch.testkit.scenario.Factions.RICHESE;

import java.util.function.Function;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.sietch.api.cards.Cards;
import org.sietch.api.desert.SpiceCard;
import org.sietch.api.spice.Spice;
import org.sietch.api.turn.Phases;
import org.sietch.kernel.Seat;
import org.sietch.nexus.deck.NexusDeck;
import org.sietch.testkit.scenario.Covers;
import org.sietch.testkit.scenario.Play;

/** Ordinary lots and both Karama purchases. The Guild holds the Richese Nexus card. */
class RichesePurchaseBetrayalTest {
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

        assertThat(hit.received(GUILD))
                .isEqualTo(won.apply("stone-burner").as(GUILD).sends(USE).received(GUILD));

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
}
