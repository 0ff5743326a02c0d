package org.sietch.ecaz;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.sietch.ecaz.Games.TRIGGER;
import static org.sietch.ecaz.Games.basic;
import static org.sietch.ecaz.Games.batch;
import static org.sietch.ecaz.Games.enter;
import static org.sietch.ecaz.Games.posted;
import static org.sietch.ecaz.Games.trigger;
import static org.sietch.testkit.scenario.Factions.ATREIDES;
import static org.sietch.testkit.scenario.Factions.CHOAM;
import static org.sietch.testkit.scenario.Factions.ECAZ;
import static org.sietch.testkit.scenario.Factions.EMPEROR;
import static org.sietch.testkit.scenario.Factions.FREMEN;
import static org.sietch.testkit.scenario.Factions.GUILD;
import static org.sietch.testkit.scenario.Factions.HARKONNEN;
import static org.sietch.testkit.scenario.Factions.IXIANS;
import static org.sietch.testkit.scenario.Factions.RICHESE;
import static org.sietch.testkit.scenario.Factions.SISTERS;
import static org.sietch.testkit.scenario.Factions.TLEILAXU;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.sietch.api.bidding.Auctions;
import org.sietch.api.board.Location;
import org.sietch.api.board.Territory;
import org.sietch.api.cards.Cards;
import org.sietch.api.cards.Karama;
import org.sietch.api.content.Faction;
import org.sietch.api.forces.Entry;
import org.sietch.api.forces.Forces;
import org.sietch.api.turn.Phases;
import org.sietch.classic.ClassicPlugin;
import org.sietch.classic.phase.BlowPhase;
import org.sietch.ecaz.ambassador.Ambassador;
import org.sietch.ixians.IxiansPlugin;
import org.sietch.kernel.Seat;
import org.sietch.kernel.plugin.Contents;
import org.sietch.kernel.plugin.Plugin;
import org.sietch.kernel.prompt.Input;
import org.sietch.kernel.prompt.Refusal;
import org.sietch.testkit.scenario.Covers;
import org.sietch.testkit.scenario.Play;
import org.sietch.testkit.scenario.Scenario;
import org.sietch.testkit.scenario.Scenarios;

/** The Richese Ambassador. */
class PurchaseTest {
    static final String[] SPARE = {
        "kulon", "baliset", "jubba-cloak", "la-la-la", "shield", "shield", "snooper", "snooper"
    };

    @Test
    @Covers({"ECAZ-28", "AMB-1", "AMB-8", "AMB-9", "ECM-C6"})
    void ecazBuysTheTopCardUnseen() {
        Function<String, Play> top =
                card -> trigger(holding(basic(ATREIDES, ECAZ), ECAZ, 5, 2).deck(card), Ambassador.RICHESE);
        var game = top.apply("lasgun");
        game.expect(ECAZ).spice(2).hand("kulon", "baliset", "lasgun");
        assertThat(game.chronicle(null)).contains("Ecaz buys the top card");
        assertThat(game.received(ATREIDES)).isEqualTo(top.apply("stunner").received(ATREIDES));
    }

    @Test
    @Covers({"AMB-1", "AMB-10"})
    void aCopyIsAPurchaseToo() {
        var game = trigger(
                        allied(HARKONNEN, 3, 0).arrange(batch(Ambassador.BENE_GESSERIT)),
                        Ambassador.BENE_GESSERIT,
                        "beneficiary",
                        HARKONNEN,
                        "copied",
                        RICHESE)
                .passWindows();
        game.expect(HARKONNEN).spice(0).handSize(2);
        game.expect(EMPEROR).spice(13);
    }

    @Test
    @Covers({"AMB-9", "AMB-11", "AMB-15", "ECM-C7"})
    void theEmperorIsPaidEvenAsAllyUnlessAKaramaStopsIt() {
        for (String ally : List.of(EMPEROR, FREMEN)) {
            var game = buyFor(
                    holding(basic(ATREIDES, ECAZ, EMPEROR, FREMEN), ECAZ, 3, 2)
                            .allied(ECAZ, ally)
                            .hand(ATREIDES, "karama"),
                    ECAZ);
            game.fork().allow("emperor.card-income").expect(EMPEROR).spice(13);
            game.as(ATREIDES).cancels("emperor.card-income").expect(EMPEROR).spice(10);
            game.expect(ECAZ).spice(0).handSize(3);
        }
    }

    @Test
    @Covers({"AMB-2", "AMB-9", "AMB-15", "ECM-C8"})
    void theEmperorPaysTheBankAndEcazNeverSeesTheCard() {
        Function<String, Play> top = card -> buyFor(
                        holding(basic(ATREIDES, ECAZ, EMPEROR), EMPEROR, 10, 1)
                                .allied(ECAZ, EMPEROR)
                                .deck(card),
                        EMPEROR)
                .passWindows();
        var game = top.apply("lasgun");
        game.expect(EMPEROR).spice(7).hand("kulon", "lasgun");
        game.expect(ECAZ).spice(10).hand();
        assertThat(game.received(ECAZ)).isEqualTo(top.apply("stunner").received(ECAZ));
    }

    @Test
    @Covers({"AMB-10", "AMB-4", "AMB-9", "ECM-C9"})
    void harkonnenDrawsItsBonusWhileItHasRoom() {
        for (int cards = 6; cards <= 8; cards++) {
            var game = buyFor(allied(HARKONNEN, 4, cards), HARKONNEN).passWindows();
            game.expect(HARKONNEN).handSize(8).spice(cards < 8 ? 1 : 4);
            game.expect(EMPEROR).spice(cards < 8 ? 13 : 10);
        }
    }

    @Test
    @Covers({"AMB-11", "AMB-16", "ECM-C10"})
    void theBonusHasItsOwnWindowAfterTheIncome() {
        var game = buyFor(allied(HARKONNEN, 3, 4).spice(EMPEROR, 2).hand(ATREIDES, "karama"), HARKONNEN);
        int deck = game.faces(Cards.DECK).size();
        game.expect(HARKONNEN).spice(3).handSize(4);

        game.allow("ecaz.ambassador-for-ally").expect(HARKONNEN).spice(0).handSize(5);
        game.allow("emperor.card-income").as(ATREIDES).cancels("harkonnen.extra-card");

        game.expect(HARKONNEN).spice(0).handSize(5);
        game.expect(EMPEROR).spice(5);
        assertThat(game.faces(Cards.DECK)).hasSize(deck - 1);
    }

    @Test
    @Covers({"AMB-15", "AMB-2", "AMB-14", "AMB-3", "ECM-C11"})
    void everyOtherAllyBuysWithoutBeingAsked() {
        for (String ally : List.of(ATREIDES, SISTERS, CHOAM, FREMEN, GUILD, IXIANS, RICHESE, TLEILAXU)) {
            var game = holding(basic(HARKONNEN, ECAZ, EMPEROR, ally), ally, 3, 3)
                    .allied(ECAZ, ally)
                    .forces(HARKONNEN, 1, "arsunt:11")
                    .deck("lasgun")
                    .arrange(posted(Ambassador.RICHESE, "carthag"))
                    .at(Phases.SHIPMENT)
                    .passWindows()
                    .as(HARKONNEN)
                    .moves(1, "arsunt", "carthag");
            game.as(ECAZ).sends(TRIGGER, "beneficiary", ally).passWindows().expectAwaited(HARKONNEN);
            game.expect(ally).spice(0).hand("kulon", "baliset", "jubba-cloak", "lasgun");
            game.expect(EMPEROR).spice(13);
            assertThat(game.table().is(Karama.SPECIAL_USED.about(new Seat(ally))))
                    .isFalse();
        }
    }

    @Test
    @Covers({"AMB-12", "AMB-17", "ECM-C13"})
    void anIxianAllyGivesNoReplacementAndThereIsNoAuction() {
        Supplier<Scenario> start = () -> basic(FREMEN, ECAZ, IXIANS, ATREIDES)
                .allied(ECAZ, IXIANS)
                .deck("lasgun")
                .arrange(posted(Ambassador.RICHESE, "carthag"));
        for (Play game : List.of(
                start.get()
                        .at(Phases.SHIPMENT)
                        .allPass()
                        .allPass()
                        .allPass()
                        .as(ATREIDES)
                        .ships(1, "carthag"),
                start.get()
                        .forces(FREMEN, 1, "arsunt:11")
                        .at(Phases.SHIPMENT)
                        .as(FREMEN)
                        .moves(1, "arsunt", "carthag"),
                ride(start.get()))) {
            game.as(ECAZ)
                    .sends(TRIGGER, "beneficiary", ECAZ)
                    .expect(ECAZ)
                    .hand("lasgun")
                    .spice(7);
            assertThat(game.awaited()).doesNotContain(ECAZ, IXIANS);
            assertThat(game.table().get(Auctions.LOT)).isEmpty();

            int next = game.table().turn() + (game.table().phase().equals(Phases.SHIPMENT) ? 1 : 0);
            game.idleUntil(next, Phases.BIDDING);
            while (!game.phaseOver()) {
                assertThat(game.as(ECAZ).actions()).doesNotContain("replace-purchase");
                if (game.as(IXIANS).actions().contains("return-to-deck")) {
                    String card =
                            game.as(IXIANS).options("return-to-deck", "card").get(0);
                    game.as(IXIANS).sends("return-to-deck", "card", card, "deck-end", "on-top");
                } else game.allPass();
            }
            game.expect(ECAZ).hand("lasgun");
        }
    }

    @Test
    @Covers("AMB-13")
    void anEntryDuringBiddingWouldGiveTheReplacement() {
        Plugin entry = new Plugin() {
            @Override
            public String name() {
                return "early-entry";
            }

            @Override
            public void describe(Contents contents) {
                contents.module(
                        name(),
                        rules -> rules.rule(name()).on(Auctions.BEFORE_COUNT, (game, turn) -> {
                            Seat seat = new Seat(ATREIDES);
                            Forces.of(game)
                                    .send(
                                            game,
                                            new Entry(seat, Location.of("carthag:11"), Entry.Manner.SEND, null),
                                            Map.of(
                                                    Faction.of(game, seat)
                                                            .forces()
                                                            .get(0),
                                                    1));
                        }));
            }
        };
        var game = Scenarios.of(new ClassicPlugin(), new IxiansPlugin(), new EcazPlugin(), entry)
                .withModule(entry.name())
                .basic(ATREIDES, ECAZ, IXIANS)
                .allied(ECAZ, IXIANS)
                .deck("kulon", "lasgun")
                .arrange(posted(Ambassador.RICHESE, "carthag"))
                .at(Phases.BIDDING);
        game.as(ECAZ)
                .sends(TRIGGER, "beneficiary", ECAZ)
                .as(ECAZ)
                .sends("replace-purchase")
                .passWindows()
                .expect(ECAZ)
                .hand("lasgun");
    }

    /** A scenario saves and reloads after every answer. */
    @Test
    @Covers({"AMB-18", "AMB-16", "ECM-C18"})
    void aRepeatedCommandPaysAndDrawsOnce() {
        var game = enter(allied(HARKONNEN, 5, 2).spice(EMPEROR, 0).hand(ATREIDES, "karama"), Ambassador.RICHESE);
        int deck = game.faces(Cards.DECK).size();
        sendTwice(game, game.as(ECAZ).input(TRIGGER, "beneficiary", HARKONNEN));
        for (String power : List.of("ecaz.ambassador-for-ally", "emperor.card-income", "harkonnen.extra-card")) {
            for (String seat : game.expectWindow(power).awaited())
                sendTwice(game, game.as(seat).input(Karama.WINDOW.pass()));
        }
        game.expect(HARKONNEN).spice(2).handSize(4);
        game.expect(EMPEROR).spice(3);
        assertThat(game.faces(Cards.DECK)).hasSize(deck - 2);
    }

    @Test
    @Covers({"AMB-17", "AMB-3", "ECAZ-16", "ECM-C19"})
    void theInterruptedTurnGoesOnOnce() {
        Function<Integer, Play> offer = spice -> enter(basic(ATREIDES, ECAZ).spice(ECAZ, spice), Ambassador.RICHESE);
        for (Play game : List.of(
                offer.apply(3).as(ECAZ).sends(TRIGGER),
                offer.apply(2).as(ECAZ).sends(TRIGGER),
                offer.apply(3).as(ECAZ).passes())) {
            assertThat(game.as(ATREIDES).actions()).doesNotContain("ship");
            assertThat(game.as(ATREIDES)
                            .moves(2, "carthag", "polar-sink")
                            .as(ATREIDES)
                            .actions())
                    .contains("done")
                    .doesNotContain("move");
        }
        var game = ride(basic(FREMEN, ECAZ).arrange(posted(Ambassador.RICHESE, "carthag")))
                .as(ECAZ)
                .sends(TRIGGER)
                .expectPhaseOver();
        game.expect(FREMEN).forces(2, "carthag");
        game.expect(ECAZ).handSize(1);
    }

    private static Play ride(Scenario start) {
        var game = start.forces(FREMEN, 2, "red-chasm")
                .spiceDeck("shai-hulud", "oh-gap")
                .arrange(it -> it.set(new BlowPhase.Pile("a").lastTerritory(), new Territory("red-chasm")))
                .at(Phases.BLOW);
        while (!game.as(FREMEN).actions().contains("ride")) game.allPass();
        return game.as(FREMEN).sends("ride", "to", "carthag", "forces", 2);
    }

    private static void sendTwice(Play game, Input input) {
        game.apply(input);
        assertThatThrownBy(() -> game.apply(input)).isInstanceOf(Refusal.class);
    }

    static Scenario holding(Scenario start, String faction, int spice, int cards) {
        return start.spice(faction, spice).hand(faction, Arrays.copyOf(SPARE, cards));
    }

    static Scenario allied(String ally, int spice, int cards) {
        return holding(basic(ATREIDES, ECAZ, EMPEROR, ally).allied(ECAZ, ally), ally, spice, cards);
    }

    static Play buyFor(Scenario start, String beneficiary) {
        return trigger(start, Ambassador.RICHESE, "beneficiary", beneficiary);
    }
}
