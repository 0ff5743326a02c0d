package org.sietch.ixians.bidding;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.ixians.IxianGames.CARDS;
import static org.sietch.ixians.IxianGames.NEXUS;
import static org.sietch.ixians.IxianGames.PLAIN;
import static org.sietch.ixians.IxianGames.WORLDS;
import static org.sietch.ixians.IxianGames.buys;
import static org.sietch.ixians.IxianGames.putsBack;
import static org.sietch.ixians.IxianGames.shown;
import static org.sietch.testkit.scenario.Factions.ATREIDES;
import static org.sietch.testkit.scenario.Factions.EMPEROR;
import static org.sietch.testkit.scenario.Factions.FREMEN;
import static org.sietch.testkit.scenario.Factions.GUILD;
import static org.sietch.testkit.scenario.Factions.HARKONNEN;
import static org.sietch.testkit.scenario.Factions.IXIANS;
import static org.sietch.testkit.scenario.Factions.SISTERS;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.sietch.api.bidding.Auctions;
import org.sietch.api.cards.Cards;
import org.sietch.api.nexus.NexusCards;
import org.sietch.api.turn.Phases;
import org.sietch.kernel.Seat;
import org.sietch.kernel.custody.Place;
import org.sietch.testkit.scenario.Covers;
import org.sietch.testkit.scenario.Play;
import org.sietch.testkit.scenario.Scenario;

class InspectionTest {
    private static final String[] FULL = {"shield", "shield", "snooper", "snooper"};

    @Test
    @Covers({"IXT-C2", "IX-6", "IX-7", "IX-8"})
    void theCardPutBackOnTopIsTheNextOneDrawn() {
        var game = PLAIN.basic(HARKONNEN, IXIANS, GUILD, EMPEROR, FREMEN, SISTERS)
                .hand(IXIANS, FULL)
                .hand(GUILD, FULL)
                .deck("kulon", "hajr", "lasgun", "stunner", "baliset")
                .at(Phases.BIDDING)
                .allow("ixians.inspection");
        assertThat(shown(game)).containsExactly("kulon", "hajr", "lasgun", "stunner", "baliset");
        game.as(IXIANS).isRefused("pass");
        var under = game.fork().as(IXIANS).sends("return-to-deck", "card", "lasgun", "deck-end", "underneath");
        assertThat(under.faces(Cards.DECK)).endsWith("lasgun");
        assertThat(under.chronicle(null)).contains("under the deck");

        game.as(IXIANS).sends("return-to-deck", "card", "lasgun", "deck-end", "on-top");
        assertThat(game.faces(Auctions.ROW)).containsExactlyInAnyOrder("kulon", "hajr", "stunner", "baliset");
        assertThat(game.chronicle(null)).contains("on top of the deck").doesNotContain("Lasgun");
        assertThat(game.view(IXIANS)).contains("The row you inspected", "Stunner");
        String first = game.faces(Auctions.ROW).get(0);
        buys(game, HARKONNEN, 1).passWindows().expect(HARKONNEN).hand(first, "lasgun");
    }

    @Test
    @Covers({"IX-6", "IX-7"})
    void othersLearnNoFaceAndTheIxiansNoOrder() {
        BiFunction<String, Integer, Play> dealt = (card, seed) -> PLAIN.basic(IXIANS, GUILD, EMPEROR)
                .seed(seed)
                .deck("kulon", "hajr", "stunner", card)
                .at(Phases.BIDDING)
                .as(IXIANS)
                .sends("return-to-deck", "card", card, "deck-end", "on-top");
        assertThat(dealt.apply("lasgun", 1).received(GUILD))
                .isEqualTo(dealt.apply("shield", 1).received(GUILD));

        List<Play> shuffles = IntStream.range(0, 5)
                .mapToObj(seed -> dealt.apply("lasgun", seed))
                .toList();
        assertThat(shuffles.stream().map(game -> game.faces(Auctions.ROW)).distinct())
                .hasSizeGreaterThan(1);
        assertThat(shuffles.stream().map(game -> game.received(IXIANS)).distinct())
                .hasSize(1);
    }

    @Test
    @Covers({"IXT-C3", "IX-38"})
    void karamaLeavesAnOrdinaryRow() {
        var game = PLAIN.basic(IXIANS, GUILD, EMPEROR, FREMEN, SISTERS)
                .hand(EMPEROR, "karama")
                .hand(IXIANS, "kulon", "hajr")
                .at(Phases.BIDDING)
                .expectWindow("ixians.inspection", EMPEROR);

        game.as(EMPEROR).cancels("ixians.inspection");
        assertThat(game.faces(Auctions.ROW)).hasSize(5);
        assertThat(game.faces(Cards.DECK)).hasSize(25);
        assertThat(game.chronicle(IXIANS)).doesNotContain("You look through");
    }

    @Test
    @Covers("IX-9")
    void nothingGoesBackWithoutAnExtraCardAndNothingIsSeenWithoutARow() {
        var scarce = PLAIN.basic(IXIANS, GUILD)
                .arrange(game -> game.pieces(Cards.DECK).stream()
                        .skip(2)
                        .forEach(card -> game.move(card, Cards.DECK, Cards.REMOVED)))
                .at(Phases.BIDDING);
        assertThat(scarce.as(IXIANS).actions()).contains("bid");
        assertThat(scarce.faces(Auctions.ROW)).hasSize(2);
        assertThat(scarce.chronicle(IXIANS)).contains("You look through");

        PLAIN.basic(IXIANS, GUILD)
                .hand(IXIANS, FULL)
                .hand(GUILD, FULL)
                .at(Phases.BIDDING)
                .expectPhaseOver();
    }

    @Test
    @Covers({"IXT-C4", "IX-10", "IX-11"})
    void technologySwapsOnceAndBeforeAtreidesLooks() {
        Function<String, Play> swapped = card -> technology(CARDS.advanced(ATREIDES, IXIANS, GUILD)
                        .hand(IXIANS, "kull-wahad", "kulon", "hajr", "baliset")
                        .deck("shield", "shield", "shield"))
                .as(IXIANS)
                .sends("swap-next-lot", "card", card)
                .passWindows();
        var game = swapped.apply("kull-wahad");

        game.expect(IXIANS).hand("shield", "kulon", "hajr", "baliset").spice(10);
        assertThat(game.view(ATREIDES)).contains("\"cards\":[\"kull-wahad\"]");
        assertThat(game.chronicle(ATREIDES)).doesNotContain("Shield");
        assertThat(game.chronicle(null)).contains("The Ixians swap");
        assertThat(game.received(GUILD)).isEqualTo(swapped.apply("kulon").received(GUILD));
        buys(game, ATREIDES, 1)
                .passWindows()
                .expectAwaited(GUILD)
                .expect(ATREIDES)
                .hand("kull-wahad");
    }

    @Test
    @Covers({"IX-10", "IX-11", "IX-38"})
    void technologyIsOfferedBeforeEachCardUntilItIsSpent() {
        UnaryOperator<Scenario> hands = start -> start.hand(IXIANS, "kulon").hand(GUILD, "karama");
        var game = technology(hands.apply(PLAIN.advanced(FREMEN, GUILD, IXIANS)));
        assertThat(buys(game.fork().as(IXIANS).passes(), FREMEN, 1).as(IXIANS).actions())
                .contains("swap-next-lot");

        game.as(IXIANS)
                .sends("swap-next-lot", "card", "kulon")
                .as(GUILD)
                .cancels("ixians.technology")
                .expect(IXIANS)
                .hand("kulon");
        buys(game, FREMEN, 1).expectAwaited(GUILD);
        technology(hands.apply(PLAIN.basic(FREMEN, GUILD, IXIANS))).expectAwaited(FREMEN);
    }

    @Test
    @Covers({"NCARD-29", "NCARD-30"})
    void theNexusCardStopsEitherPowerAfterTheKaramaWindow() {
        var game = NEXUS.advanced(FREMEN, GUILD, IXIANS)
                .hand(IXIANS, "kulon")
                .hand(FREMEN, "hajr")
                .nexusCard(GUILD, IXIANS)
                .nexusCard(FREMEN, GUILD)
                .nexusCard(IXIANS, FREMEN)
                .at(Phases.BIDDING)
                .allow("ixians.inspection")
                .expectWindow("nexus.stop-inspection", FREMEN, GUILD);
        var blind = game.fork().as(GUILD).sends("stop-inspection").passWindows();
        assertThat(blind.faces(Auctions.ROW)).hasSize(3);
        assertThat(blind.chronicle(IXIANS)).doesNotContain("You look through");

        putsBack(game.allPass(), IXIANS)
                .as(IXIANS)
                .sends("swap-next-lot", "card", "kulon")
                .allow("ixians.technology")
                .expectWindow("nexus.stop-technology", FREMEN, GUILD);
        game.as(GUILD).sends("stop-technology").passWindows().expect(IXIANS).hand("kulon");
        buys(game, FREMEN, 1).passWindows().expectAwaited(GUILD);
    }

    @Test
    @Covers("WORLD-29")
    void theOccupierOfIxInspectsAndNothingStopsIt() {
        var game = WORLDS.withModule(NexusCards.MODULE)
                .advanced(FREMEN, GUILD, IXIANS)
                .forces(GUILD, 1, "ix")
                .occupier(GUILD, "ix")
                .hand(FREMEN, "karama")
                .hand(IXIANS, "kulon")
                .nexusCard(FREMEN, IXIANS)
                .at(Phases.BIDDING)
                .expectAwaited(GUILD);

        assertThat(game.faces(Place.of("looked-through", new Seat(GUILD)))).hasSize(4);
        assertThat(putsBack(game, GUILD).as(IXIANS).actions()).contains("swap-next-lot");
        assertThat(game.chronicle(IXIANS) + game.view(IXIANS)).doesNotContain("You look through", "you inspected");
    }

    private static Play technology(Scenario scenario) {
        return putsBack(scenario.at(Phases.BIDDING).passWindows(), IXIANS);
    }
}
