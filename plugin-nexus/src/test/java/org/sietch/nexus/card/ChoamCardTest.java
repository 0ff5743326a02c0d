package org.sietch.nexus.card;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.sietch.nexus.Games.IDLE;
import static org.sietch.nexus.Games.advanced;
import static org.sietch.nexus.Games.atWindow;
import static org.sietch.nexus.Games.basic;
import static org.sietch.nexus.Games.bidInTurn;
import static org.sietch.nexus.Games.cardOf;
import static org.sietch.nexus.Games.fight;
import static org.sietch.nexus.Games.holds;
import static org.sietch.testkit.scenario.Factions.CHOAM;
import static org.sietch.testkit.scenario.Factions.EMPEROR;
import static org.sietch.testkit.scenario.Factions.FREMEN;
import static org.sietch.testkit.scenario.Factions.GUILD;
import static org.sietch.testkit.scenario.Factions.HARKONNEN;
import static org.sietch.testkit.scenario.Factions.RICHESE;
import static org.sietch.testkit.scenario.Factions.SISTERS;

import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.sietch.api.cards.Cards;
import org.sietch.api.cards.Karama;
import org.sietch.api.content.Card;
import org.sietch.api.turn.Phases;
import org.sietch.kernel.Seat;
import org.sietch.kernel.prompt.Refusal;
import org.sietch.richese.trade.Cache;
import org.sietch.testkit.scenario.Covers;
import org.sietch.testkit.scenario.Play;
import org.sietch.testkit.scenario.Scenario;

class ChoamCardTest {
    private static final String TRADE = "trade-worthless";

    @Test
    @Covers({"NEXUS-C59", "NCHOAM-1", "NCHOAM-2", "NCHOAM-3", "NCHOAM-4", "NCHOAM-8"})
    void aWorthlessCardIsTradedDuringCollection() {
        Function<String, Play> collection = card -> advanced(SISTERS, GUILD)
                .arrange(holds(SISTERS, card))
                .hand(SISTERS, "baliset", "kulon", "shield")
                .hand(GUILD, "karama")
                .at(Phases.COLLECTION);
        var game = collection.apply(CHOAM);
        assertThat(game.received(GUILD)).isEqualTo(collection.apply(IDLE).received(GUILD));
        assertThat(game.as(SISTERS).options(TRADE, "card")).containsExactly("baliset", "kulon");
        game.as(SISTERS)
                .sends(TRADE, "card", "kulon")
                .expectPhaseOver()
                .expect(SISTERS)
                .spice(12)
                .hand("baliset", "shield");
        assertThat(game.faces(Cards.DISCARD)).containsExactly("kulon");
        assertThat(basic(GUILD, EMPEROR)
                        .arrange(holds(GUILD, CHOAM))
                        .at(Phases.COLLECTION)
                        .view(GUILD))
                .contains("Has no Worthless card");
    }

    @Test
    @Covers({"NEXUS-C60", "NEXUS-29", "NCHOAM-7"})
    void theTradeIsRefusedAtAnyOtherMoment() {
        UnaryOperator<Scenario> holding = scenario ->
                scenario.arrange(holds(GUILD, CHOAM)).hand(GUILD, "baliset").hand(EMPEROR, "truthtrance");
        holding.apply(basic(GUILD, EMPEROR)).at(Phases.BIDDING).as(GUILD).isRefused(TRADE);
        holding.apply(basic(GUILD, EMPEROR, CHOAM))
                .at(Phases.COLLECTION)
                .as(GUILD)
                .isRefused(TRADE);
        var game = holding.apply(basic(GUILD, EMPEROR)).at(Phases.COLLECTION);
        var early = game.as(GUILD).input(TRADE);
        game.fork()
                .as(EMPEROR)
                .sends("truthtrance-free", "question", "Well?")
                .as(GUILD)
                .isRefused(TRADE);
        assertThatThrownBy(() -> game.allPass().nextPhase().apply(early)).isInstanceOf(Refusal.class);
    }

    @Test
    @Covers({"NEXUS-C61", "NCHOAM-5", "NCHOAM-6", "NCHOAM-9"})
    void aReadyHolderMayStillTradeAndSemutaMayTakeTheCard() {
        var game = basic(GUILD, EMPEROR, RICHESE)
                .arrange(holds(GUILD, CHOAM))
                .arrange(holds(EMPEROR, IDLE))
                .hand(GUILD, "baliset")
                .hand(RICHESE, "semuta-drug")
                .arrange(it -> it.set(Cache.CIRCULATING, List.of(Card.piece("semuta-drug"))))
                .at(Phases.COLLECTION)
                .expectAwaited(GUILD, EMPEROR);
        game.fork().allPass().expectPhaseOver().expect(GUILD).hand("baliset");
        game.as(GUILD).passes().as(GUILD).sends(TRADE).expect(GUILD).spice(12);
        game.as(RICHESE)
                .sends("semuta-drug")
                .expectAwaited(EMPEROR)
                .expect(GUILD)
                .spice(12);
    }

    @Test
    @Covers({
        "NEXUS-C63",
        "NCHOAM-12",
        "NCHOAM-14",
        "NCHOAM-15",
        "NCHOAM-17",
        "NCHOAM-18",
        "NCHOAM-20",
        "NCHOAM-21",
        "NCHOAM-22"
    })
    void aWinnerSeesOneUnusedCard() {
        IntFunction<Play> won = seed -> atWindow(
                        "inspect-card",
                        GUILD,
                        CHOAM,
                        holder -> fight(duel(basic(GUILD, EMPEROR).seed(seed).arrange(holder))
                                        .hand(EMPEROR, "snooper", "shield", "shield", "karama"))
                                .passWindows()
                                .as(GUILD)
                                .plans(0, "staban-tuek")
                                .as(EMPEROR)
                                .plans(0, "caid", "defense", "shield")
                                .allPass())
                .as(GUILD)
                .sends("inspect-card")
                .expectPhaseOver();
        var games = IntStream.range(0, 8).mapToObj(won).toList();
        assertThat(games.stream()
                        .map(game -> game.chronicle(GUILD)
                                .lines()
                                .reduce((one, next) -> next)
                                .orElseThrow())
                        .distinct())
                .containsExactlyInAnyOrder("Emperor holds Snooper.", "Emperor holds Shield.", "Emperor holds Karama.");
        assertThat(games.stream().map(game -> game.received(EMPEROR)).distinct())
                .hasSize(1);
    }

    @Test
    @Covers({"NEXUS-C64", "NCHOAM-13", "NCHOAM-17", "NCHOAM-19"})
    void onlyAWinnerIsAskedAndAKeptCardIsNoCandidate() {
        var game = fight(duel(basic(GUILD, EMPEROR))
                        .arrange(holds(GUILD, CHOAM))
                        .arrange(holds(EMPEROR, "moritani"))
                        .hand(EMPEROR, "stunner")
                        .traitors(GUILD, "caid")
                        .traitors(EMPEROR, "guild-rep"))
                .passWindows()
                .as(GUILD)
                .plans(0, "guild-rep")
                .as(EMPEROR)
                .plans(0, "caid", "weapon", "stunner");
        game.fork()
                .as(GUILD)
                .sends("call-traitor")
                .as(EMPEROR)
                .sends("call-traitor")
                .expectPhaseOver();
        game.as(GUILD)
                .sends("call-traitor")
                .allPass()
                .as(EMPEROR)
                .sends("keep-played-card")
                .as(GUILD)
                .sends("inspect-card");
        assertThat(game.chronicle(GUILD)).endsWith("has no unused card to see.");
    }

    @Test
    @Covers({"NEXUS-C67", "NCHOAM-23", "NCHOAM-24", "NCHOAM-25", "NCHOAM-28"})
    void cunningTurnsAnyCardIntoAnyPower() {
        var game = basic(CHOAM, GUILD)
                .arrange(holds(CHOAM, CHOAM))
                .forces(CHOAM, 1, "polar-sink")
                .hand(CHOAM, "snooper")
                .at(Phases.SHIPMENT);
        game.as(CHOAM)
                .sends("any-kulon")
                .as(CHOAM)
                .moves(1, "polar-sink", "carthag")
                .expect(CHOAM)
                .spice(10)
                .hand();
        assertThat(game.faces(Cards.DISCARD)).containsExactly("snooper");

        UnaryOperator<Scenario> armed = scenario -> scenario.arrange(holds(CHOAM, CHOAM))
                .hand(CHOAM, "lasgun")
                .forces(CHOAM, 2, "red-chasm")
                .forces(GUILD, 1, "pasty-mesa:7");
        armed.apply(basic(GUILD, CHOAM))
                .at(Phases.SHIPMENT)
                .as(GUILD)
                .moves(1, "pasty-mesa", "red-chasm")
                .as(CHOAM)
                .sends("any-baliset")
                .expect(GUILD)
                .forces(0, "red-chasm");

        armed.apply(basic(GUILD, CHOAM))
                .at(Phases.MENTAT)
                .allow("nexus.exchange-traitors")
                .as(CHOAM)
                .sends("any-trip-to-gamont")
                .expect(GUILD)
                .reserves(20);
        var storm = armed.apply(basic(GUILD, CHOAM).storm(5))
                .at(Phases.STORM)
                .as(GUILD)
                .sends("dial-storm")
                .as(CHOAM)
                .sends("dial-storm")
                .allow(Phases.STORM);
        storm.as(CHOAM).sends("any-jubba-cloak").expect(CHOAM).tanks(0);
    }

    @Test
    @Covers({"NCHOAM-24", "CHOAM-30"})
    void aMoveTakesOnlyOneKulon() {
        var game = basic(CHOAM, GUILD)
                .arrange(holds(CHOAM, CHOAM))
                .forces(CHOAM, 1, "polar-sink")
                .hand(CHOAM, "kulon", "snooper")
                .at(Phases.SHIPMENT);
        game.fork().as(CHOAM).sends("kulon").as(CHOAM).isRefused("any-kulon");
        game.as(CHOAM).sends("any-kulon", "card", "snooper").as(CHOAM).isRefused("kulon");
    }

    @Test
    @Covers({"NEXUS-C68", "NCHOAM-27"})
    void aCancelledCunningKeepsItsCardUnseen() {
        var game = basic(FREMEN, CHOAM)
                .arrange(holds(CHOAM, CHOAM))
                .tanks(FREMEN, 3)
                .hand(CHOAM, "lasgun")
                .hand(FREMEN, "karama")
                .at(Phases.REVIVAL);
        game.as(CHOAM)
                .sends("any-la-la-la")
                .as(FREMEN)
                .cancels("choam.la-la-la")
                .as(FREMEN)
                .sends("revive-forces", "forces", 3)
                .expect(CHOAM)
                .hand("lasgun");
        assertThat(cardOf(game, CHOAM)).isEmpty();
        assertThat(String.join("", game.received(FREMEN))).doesNotContain("Lasgun");
    }

    @Test
    @Covers({"NCHOAM-26", "CHOAM-27", "CHOAM-28", "CHOAM-29"})
    void kullWahadBlocksAKaramaAndRestartsAnUnpaidAuction() {
        Function<String, Play> declared = card -> bidInTurn(
                        basic(GUILD, CHOAM, FREMEN)
                                .arrange(holds(CHOAM, card))
                                .spice(GUILD, 3)
                                .hand(GUILD, "karama")
                                .hand(FREMEN, "karama")
                                .hand(CHOAM, "lasgun")
                                .at(Phases.BIDDING),
                        8,
                        0,
                        0)
                .as(GUILD)
                .sends("pay-with-karama")
                .expectWindow("kull-wahad", CHOAM);
        assertThat(declared.apply(CHOAM).received(GUILD))
                .isEqualTo(declared.apply(IDLE).received(GUILD));
        var game = declared.apply(CHOAM).as(CHOAM).sends("any-kull-wahad");
        game.as(GUILD).isRefused("cancel");
        game.fork().as(FREMEN).sends("cancel").expect(GUILD).spice(3).handSize(1);
        assertThat(game.fork().as(FREMEN).sends("cancel").faces(Cards.DISCARD)).containsExactly("karama", "karama");

        game.allPass().as(GUILD).sends("cannot-pay").expect(GUILD).hand("karama");
        game.as(GUILD).isRefused("bid", "amount", 4);
        game.as(GUILD).isRefused("buy-with-karama");
    }

    @Test
    @Covers("KARAMA-17")
    void harkonnenTakesWhatIsLeftOfAHandThatCancelledKullWahad() {
        Function<List<String>, Play> cancelled = hand -> advanced(HARKONNEN, CHOAM, FREMEN)
                .arrange(holds(CHOAM, CHOAM))
                .hand(HARKONNEN, "karama")
                .hand(FREMEN, hand.toArray(String[]::new))
                .hand(CHOAM, "lasgun")
                .at(Phases.BIDDING)
                .passWindows()
                .as(HARKONNEN)
                .sends("swap-cards", "target", FREMEN, "count", hand.size())
                .as(CHOAM)
                .sends("any-kull-wahad")
                .as(FREMEN)
                .sends("cancel")
                .passWindows();

        cancelled.apply(List.of("karama", "stunner")).expect(HARKONNEN).hand("stunner");
        assertThat(cancelled.apply(List.of("karama")).as(HARKONNEN).actions())
                .contains("bid")
                .doesNotContain("give-back");
    }

    @Test
    @Covers({"NEXUS-C69", "NEXUS-29", "NCHOAM-29", "NCHOAM-30", "NCHOAM-31", "NCHOAM-32", "NCHOAM-33"})
    void betrayalMakesChoamDiscardUnseen() {
        IntFunction<Scenario> start = seed ->
                basic(CHOAM, GUILD).seed(seed).arrange(holds(GUILD, CHOAM)).hand(CHOAM, "baliset", "kulon", "karama");
        var games = IntStream.range(0, 10)
                .mapToObj(seed -> start.apply(seed)
                        .at(Phases.SHIPMENT)
                        .as(GUILD)
                        .sends("random-discard")
                        .expectAwaited(CHOAM))
                .toList();
        assertThat(games.stream().map(game -> game.faces(Cards.DISCARD).get(0)).distinct())
                .containsExactlyInAnyOrder("baliset", "kulon", "karama");
        assertThat(games.stream().map(game -> game.received(GUILD)).distinct()).hasSize(1);
        games.get(0).expect(CHOAM).spice(10);

        basic(CHOAM, GUILD)
                .arrange(holds(GUILD, CHOAM))
                .at(Phases.SHIPMENT)
                .as(GUILD)
                .isRefused("random-discard");
        start.apply(0).at(Phases.BIDDING).as(CHOAM).bids(1).as(GUILD).isRefused("random-discard");
        start.apply(0).at(Phases.COLLECTION).as(GUILD).isRefused("random-discard");
    }

    @Test
    @Covers({"RCARD-35", "NCHOAM-31"})
    void semutaTakesThatDiscardBlind() {
        Function<String, Play> discarded = card -> basic(CHOAM, GUILD, RICHESE)
                .arrange(holds(GUILD, CHOAM))
                .hand(CHOAM, card)
                .hand(RICHESE, "semuta-drug")
                .arrange(it -> it.set(Cache.CIRCULATING, List.of(Card.piece("semuta-drug"))))
                .at(Phases.SHIPMENT)
                .as(GUILD)
                .sends("random-discard");
        assertThat(discarded.apply("lasgun").received(RICHESE))
                .isEqualTo(discarded.apply("kulon").received(RICHESE));
        var game = discarded.apply("lasgun").as(RICHESE).sends("semuta-drug");
        game.expect(RICHESE).hand("lasgun");
        assertThat(game.chronicle(GUILD)).doesNotContain("Lasgun");
    }

    @Test
    @Covers("NCHOAM-15")
    void theInspectionIsTheLastStepOfItsBattle() {
        var game = advanced(HARKONNEN, EMPEROR)
                .arrange(holds(HARKONNEN, CHOAM))
                .arrange(holds(EMPEROR, "moritani"))
                .forces(HARKONNEN, 1, "carthag")
                .forces(EMPEROR, 1, "carthag")
                .forces(HARKONNEN, 1, "arrakeen")
                .forces(EMPEROR, 1, "arrakeen")
                .hand(HARKONNEN, "stunner")
                .hand(EMPEROR, "snooper", "kulon")
                .at(Phases.BATTLE)
                .as(HARKONNEN)
                .sends("choose-battle", "territory", "carthag")
                .passWindows()
                .as(HARKONNEN)
                .plans(0, "feyd-rautha", "weapon", "stunner")
                .as(EMPEROR)
                .plans(0, "caid", "weapon", "kulon", "defense", "snooper")
                .allPass();
        game.as(EMPEROR)
                .sends("keep-played-card", "card", "snooper")
                .as(HARKONNEN)
                .sends("keep-cards")
                .as(HARKONNEN)
                .sends("capture")
                .passWindows()
                .as(HARKONNEN)
                .sends("keep-captive")
                .expectWindow("nexus.inspect-card");
        game.expect(HARKONNEN).spice(13);
        game.expect(EMPEROR).hand("snooper").tanks(1);
        assertThat(game.as(HARKONNEN).sends("inspect-card").as(HARKONNEN).options("choose-battle", "territory"))
                .containsExactly("arrakeen");
    }

    @Test
    @Covers("CHOAM-27")
    void kullWahadBlocksEveryKindOfKaramaForOnePhase() {
        Function<Scenario, Play> start = scenario -> scenario.arrange(holds(CHOAM, CHOAM))
                .hand(CHOAM, "lasgun")
                .at(Phases.REVIVAL)
                .passWindows();
        var special = start.apply(advanced(EMPEROR, CHOAM).tanks(EMPEROR, 3).hand(EMPEROR, "karama", "karama"))
                .as(EMPEROR)
                .sends("imperial-revival", "forces", 3)
                .as(CHOAM)
                .sends("any-kull-wahad")
                .passWindows();
        special.expect(EMPEROR).hand("karama", "karama").tanks(3).spice(10);
        special.as(EMPEROR).isRefused("imperial-revival");
        assertThat(special.table().is(Karama.SPECIAL_USED.about(new Seat(EMPEROR))))
                .isFalse();
        special.finishPhase()
                .nextPhase()
                .as(EMPEROR)
                .sends("half-price-shipment")
                .expect(EMPEROR)
                .hand("karama");

        var sisters = advanced(SISTERS, CHOAM)
                .arrange(holds(CHOAM, CHOAM))
                .hand(CHOAM, "lasgun")
                .hand(SISTERS, "baliset", "kulon")
                .at(Phases.SHIPMENT)
                .as(SISTERS)
                .sends("half-price-shipment", "karama", "baliset")
                .as(CHOAM)
                .sends("any-kull-wahad")
                .passWindows();
        sisters.expect(SISTERS).hand("baliset", "kulon");
        sisters.as(SISTERS).isRefused("half-price-shipment");
        sisters.as(SISTERS).ships(4, "carthag").expect(SISTERS).spice(6);
    }

    @Test
    @Covers("CHOAM-20")
    void aBarredCardMayStillPayForCunning() {
        var game = basic(GUILD, CHOAM)
                .arrange(holds(CHOAM, CHOAM))
                .forces(CHOAM, 1, "arsunt:11")
                .forces(GUILD, 2, "polar-sink")
                .hand(CHOAM, "baliset")
                .hand(GUILD, "karama", "hajr")
                .at(Phases.SHIPMENT)
                .as(GUILD)
                .moves(1, "polar-sink", "arsunt:11")
                .as(CHOAM)
                .sends("baliset")
                .as(GUILD)
                .cancels("choam.baliset")
                .passWindows()
                .as(GUILD)
                .sends("hajr")
                .as(GUILD)
                .moves(1, "polar-sink", "arsunt:11");
        game.as(CHOAM).isRefused("baliset");
        game.as(CHOAM).sends("any-baliset", "card", "baliset").expect(GUILD).forces(1, "arsunt");
    }

    private static Scenario duel(Scenario scenario) {
        return scenario.forces(GUILD, 1, "carthag").forces(EMPEROR, 1, "carthag");
    }
}
