package org.sietch.bots;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.sietch.api.nexus.NexusCards;
import org.sietch.choam.ChoamPlugin;
import org.sietch.classic.ClassicPlugin;
import org.sietch.kernel.Game;
import org.sietch.kernel.Seat;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.custody.Place;
import org.sietch.nexus.NexusPlugin;
import org.sietch.richese.RichesePlugin;
import org.sietch.testkit.scenario.Covers;
import org.sietch.testkit.scenario.Play;
import org.sietch.testkit.scenario.Scenarios;
import org.sietch.testkit.sim.RandomBot;

class NexusCardsTest {
    private static final Scenarios GAMES = Scenarios.of(
                    new ClassicPlugin(), new RichesePlugin(), new ChoamPlugin(), new NexusPlugin())
            .withModule(NexusCards.MODULE);

    @Test
    @Covers({"NEXUS-C58", "NEXUS-41", "NRICH-101"})
    void everyLevelBetraysOnlyWhenItCannotMiss() {
        for (String card : List.of("richese", "fremen")) {
            var bidding = GAMES.advanced("richese", "guild")
                    .arrange(holds("guild", card))
                    .hand("richese", "karama")
                    .at("bidding")
                    .allPass()
                    .as("richese")
                    .sends("announce-cache-lot", "timing", "last");
            assertThat(everyLevel(bidding.fork().as("richese").bids(1).allPass(), "guild"))
                    .containsOnly("richeseBetrayalPass");
            assertThat(everyLevel(bidding.fork().as("richese").sends("buy-with-karama"), "guild"))
                    .containsOnly("richeseBetrayalPass");
            assertThat(everyLevel(bidding.as("richese").sends("buy-from-cache", "card", "distrans"), "guild"))
                    .containsOnly(card.equals("richese") ? "richeseBetrayalUse" : "richeseBetrayalPass");
        }
    }

    @Test
    @Covers("NCHOAM-11")
    void everyLevelMakesTheTrade() {
        assertThat(everyLevel(
                        GAMES.basic("guild", "emperor")
                                .arrange(holds("guild", "choam"))
                                .hand("guild", "baliset", "kulon")
                                .at("collection"),
                        "guild"))
                .containsOnly("trade-worthless");
    }

    @Test
    @Covers("NRICH-52")
    void theRandomBotOffersALegalPairToo() {
        var pause = GAMES.basic("richese", "guild")
                .spice("richese", 1)
                .arrange(holds("richese", "richese"))
                .at("shipment")
                .match()
                .pause();
        var random = new SplittableRandom(1);
        var pairs = Stream.generate(() -> new RandomBot()
                        .decide(pause.seatView(new Seat("richese")), random)
                        .orElseThrow())
                .limit(200)
                .filter(draft -> draft.type().equals("two-no-fields"))
                .toList();
        assertThat(pairs).isNotEmpty().allSatisfy(draft -> pause.check(draft.input()));
    }

    @Test
    void theNormalBotShipsWithItsCardAndSellsAsChoam() {
        assertThat(Seated.types(
                        GAMES.basic("richese", "guild")
                                .arrange(holds("richese", "richese"))
                                .at("shipment"),
                        "richese"))
                .containsExactly("two-no-fields");
        assertThat(Seated.types(
                        GAMES.basic("emperor", "guild")
                                .spice("emperor", 1)
                                .arrange(holds("emperor", "richese"))
                                .at("shipment"),
                        "emperor"))
                .containsExactly("richese-card-ship");
        assertThat(Seated.types(
                        GAMES.basic("choam", "guild").hand("choam", "kulon").at("collection"), "choam"))
                .containsExactly("sell-worthless");
    }

    private static Stream<String> everyLevel(Play play, String faction) {
        var view = play.match().pause().seatView(new Seat(faction));
        var random = new SplittableRandom(1);
        return Stream.concat(
                Seated.types(play, faction).stream(),
                Stream.generate(() -> new RandomBot()
                                .decide(view, random)
                                .orElseThrow()
                                .type())
                        .limit(100));
    }

    private static Consumer<Game> holds(String faction, String card) {
        return game -> game.move(
                new Piece(NexusCards.TYPE, card), new Place("nexus-deck", ""), NexusCards.held(new Seat(faction)));
    }
}
