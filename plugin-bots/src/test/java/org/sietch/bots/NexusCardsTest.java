package org.sietch.bots;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.SplittableRandom;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.sietch.api.board.Territory;
import org.sietch.api.content.Leader;
import org.sietch.api.forces.Leaders;
import org.sietch.api.nexus.NexusCards;
import org.sietch.choam.ChoamPlugin;
import org.sietch.classic.ClassicPlugin;
import org.sietch.classic.faction.benegesserit.Advisors;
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
    @Covers({"NCHOAM-11", "NEXUS-C62"})
    void everyLevelMakesOneTrade() {
        var game = GAMES.basic("guild", "emperor")
                .arrange(holds("guild", "choam"))
                .spice("guild", 0)
                .hand("guild", "baliset", "kulon")
                .at("collection");
        assertThat(everyLevel(game, "guild")).containsOnly("trade-worthless");
        Seated.acts(game, "guild");
        game.expectPhaseOver().expect("guild").spice(2).handSize(1);
    }

    @Test
    @Covers("NRICH-52")
    void theNormalBotShipsAPairOnlyAtAPriceItCanPay() {
        IntFunction<Play> start = spice -> GAMES.basic("richese", "guild")
                .spice("richese", spice)
                .spiceAt("red-chasm", 12)
                .arrange(holds("richese", "richese"))
                .at("shipment");
        var game = start.apply(1);
        assertThat(Seated.acts(game, "richese").type()).isEqualTo("two-no-fields");
        game.expect("richese").spice(0).forces(0, "red-chasm");
        assertThat(Seated.types(start.apply(0), "richese")).doesNotContain("two-no-fields");
    }

    @Test
    void itExchangesPoorTraitorsAndKeepsTheBest() {
        Function<String, Play> mentat = traitor -> GAMES.basic("guild", "fremen")
                .arrange(holds("guild", "harkonnen"))
                .traitors("guild", traitor)
                .arrange(game -> Stream.of("stilgar", "jamis")
                        .forEach(id -> game.move(
                                game.lookup(Leader.ALL, id).traitorCard(), Leaders.TRAITOR_DECK, Leaders.TRAITOR_DECK)))
                .at("mentat");
        assertThat(Seated.types(mentat.apply("chani"), "guild")).containsExactly("pass");
        var game = mentat.apply("guild-rep");
        Seated.acts(game, "guild");
        Seated.acts(game, "guild");
        assertThat(game.faces(Leaders.traitors(new Seat("guild")))).containsExactly("stilgar");
        assertThat(Seated.types(
                        GAMES.basic("harkonnen", "guild")
                                .spice("harkonnen", 0)
                                .arrange(holds("harkonnen", "harkonnen"))
                                .traitors("harkonnen", "guild-rep")
                                .at("shipment"),
                        "harkonnen"))
                .containsExactly("exchange-traitor");
    }

    @Test
    void itStopsALongMove() {
        var game = GAMES.basic("fremen", "guild")
                .arrange(holds("guild", "fremen"))
                .forces("fremen", 5, "polar-sink")
                .at("shipment")
                .as("fremen")
                .moves(5, "polar-sink", "carthag");
        assertThat(Seated.types(game, "guild")).containsExactly("stop-long-move");
    }

    @Test
    void advisorsRiseOnlyWhereTheyOutnumber() {
        var game = GAMES.advanced("bene-gesserit", "emperor")
                .arrange(holds("bene-gesserit", "bene-gesserit"))
                .spice("bene-gesserit", 0)
                .forces("bene-gesserit", 5, "arrakeen")
                .forces("emperor", 2, "arrakeen")
                .forces("bene-gesserit", 1, "carthag")
                .forces("emperor", 6, "carthag")
                .arrange(it -> it.set(Advisors.ADVISED, List.of(new Territory("arrakeen"), new Territory("carthag"))))
                .at("shipment")
                .allPass();
        assertThat(Seated.values(game, "bene-gesserit", "territories")).containsExactly(List.of("arrakeen"));
    }

    @Test
    void cunningCostsTheCheapestCard() {
        var storm = GAMES.basic("guild", "choam")
                .storm(5)
                .arrange(holds("choam", "choam"))
                .hand("choam", "lasgun", "hajr")
                .forces("choam", 8, "red-chasm")
                .at("storm")
                .as("guild")
                .sends("dial-storm")
                .as("choam")
                .sends("dial-storm")
                .allow("storm");
        assertThat(Seated.values(storm, "choam", "card")).containsExactly("hajr");
        Seated.acts(storm, "choam");
        storm.expect("choam").tanks(0);
        var revival = GAMES.basic("fremen", "choam")
                .arrange(holds("choam", "choam"))
                .hand("choam", "lasgun", "hajr")
                .tanks("fremen", 5)
                .at("revival");
        assertThat(Seated.choice(revival, "choam", 1).fields())
                .containsEntry("card", "hajr")
                .containsEntry("target", "fremen");
    }

    @Test
    void richeseBuysFromItsCacheWhenTheEmperorsCardPays() {
        Function<String, Play> holding = card -> GAMES.advanced("richese", "guild")
                .arrange(holds("richese", card))
                .hand("richese", "karama")
                .at("charity");
        assertThat(Seated.values(holding.apply("emperor"), "richese", "means")).containsExactly("nexus-card");
        assertThat(Seated.types(holding.apply("tleilaxu"), "richese")).doesNotContain("buy-from-cache");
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
