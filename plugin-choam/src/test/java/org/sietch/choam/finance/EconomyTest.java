package org.sietch.choam.finance;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.choam.Games.advanced;
import static org.sietch.choam.Games.basic;
import static org.sietch.choam.Games.five;
import static org.sietch.choam.Games.idleUntil;
import static org.sietch.testkit.scenario.Factions.ATREIDES;
import static org.sietch.testkit.scenario.Factions.CHOAM;
import static org.sietch.testkit.scenario.Factions.EMPEROR;
import static org.sietch.testkit.scenario.Factions.GUILD;
import static org.sietch.testkit.scenario.Factions.HARKONNEN;
import static org.sietch.testkit.scenario.Factions.SISTERS;

import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.sietch.api.cards.Cards;
import org.sietch.api.content.Faction;
import org.sietch.api.forces.Leaders;
import org.sietch.api.turn.Phases;
import org.sietch.choam.Choam;
import org.sietch.kernel.custody.Place;
import org.sietch.testkit.scenario.Covers;
import org.sietch.testkit.scenario.Play;

class EconomyTest {
    @Test
    @Covers({"CHOAM-1", "CHOAM-2", "CHOAM-3", "CHOAM-42"})
    void whatChoamStartsWith() {
        var game = basic(CHOAM, GUILD).fromSetup();
        game.awaited()
                .forEach(seat -> game.as(seat)
                        .sends(
                                "keep-traitor",
                                "traitor",
                                game.as(seat).options("keep-traitor", "traitor").get(0)));
        game.expectPhaseOver().expect(CHOAM).spice(2).reserves(20).handSize(1);
        var faction = Faction.of(game.table(), Choam.SEAT);
        assertThat(List.of(faction.freeRevivals(), game.table().query(Cards.HAND_LIMIT, Choam.SEAT)))
                .containsExactly(0, 5);
        assertThat(Leaders.ofFaction(game.table(), Choam.SEAT))
                .extracting(leader -> leader.name() + " " + leader.strength())
                .containsExactly(
                        "Frankos Aru 4", "Lady Jalma 4", "Rajiv Londine 3", "Duke Verdun 3", "Viscount Tull 2");
        assertThat(advanced(CHOAM, GUILD).at(Phases.COLLECTION).faces(new Place("traitor-deck", "")))
                .hasSize(11)
                .contains("auditor");
    }

    @Test
    @Covers({"CHOAM-C1", "CHOAM-4", "CHOAM-5"})
    void choamTakesItsIncomeAndPaysTheCharity() {
        var game = basic(five())
                .spice(CHOAM, 2)
                .spice(ATREIDES, 0)
                .spice(GUILD, 1)
                .at(Phases.CHARITY)
                .as(ATREIDES)
                .sends("claim-charity")
                .as(GUILD)
                .sends("claim-charity");
        game.expect(CHOAM).spice(9);
        game.expect(GUILD).spice(2);
        advanced(SISTERS, CHOAM).at(Phases.CHARITY).expect(CHOAM).spice(10 + 4 - 2);
    }

    @Test
    @Covers({"CHOAM-5", "ALLY-13"})
    void choamCannotHideItsSpiceInAnOffer() {
        var game = basic(CHOAM, GUILD)
                .spice(GUILD, 0)
                .at(Phases.CHARITY)
                .as(CHOAM)
                .sends("offer-deal", "terms", "All of it", "gives", 14);
        game.as(GUILD).sends("claim-charity").expect(CHOAM).spice(12);
        game.as(GUILD).isRefused("accept-deal");
    }

    @Test
    @Covers("CHOAM-6")
    void theBankQuietlyPaysWhatChoamCannot() {
        IntFunction<Play> left = spice -> basic(CHOAM, GUILD)
                .spice(CHOAM, spice)
                .spice(GUILD, 0)
                .at(Phases.CHARITY)
                .as(CHOAM)
                .sends("bribe", "amount", 4)
                .as(GUILD)
                .sends("claim-charity");
        left.apply(1).expect(CHOAM).spice(0);
        left.apply(1).expect(GUILD).spice(2);
        assertThat(left.apply(1).received(GUILD)).isEqualTo(left.apply(9).received(GUILD));
    }

    @Test
    @Covers({"CHOAM-C2", "CHOAM-7", "CHOAM-51"})
    void withTheIncomeCancelledTheBankPaysEveryone() {
        var game = basic(five())
                .spice(CHOAM, 1)
                .spice(ATREIDES, 0)
                .hand(HARKONNEN, "karama")
                .at(Phases.CHARITY)
                .as(HARKONNEN)
                .cancels("choam.charity");
        game.as(CHOAM)
                .sends("claim-charity")
                .as(ATREIDES)
                .sends("claim-charity")
                .expect(CHOAM)
                .spice(2);
        game.expect(ATREIDES).spice(2);
    }

    @Test
    @Covers({"CHOAM-C3", "CHOAM-8", "CHOAM-9", "CHOAM-10", "CHOAM-11", "CHOAM-12"})
    void inflationDoublesThenCancelsThenLeaves() {
        var game = basic(five())
                .turn(3)
                .spice(CHOAM, 5)
                .spice(ATREIDES, 0)
                .spice(GUILD, 1)
                .spiceDeck("oh-gap", "red-chasm", "funeral-plain")
                .at(Phases.MENTAT)
                .as(CHOAM)
                .sends("place-inflation", "side", "double");
        idleUntil(game, 4, Phases.CHARITY)
                .as(ATREIDES)
                .sends("claim-charity")
                .expect(ATREIDES)
                .spice(4);
        game.expect(CHOAM).spice(21);
        game.fork().as(GUILD).sends("claim-charity").expect(GUILD).spice(1 + 2);
        idleUntil(game, 4, Phases.BIDDING).as(EMPEROR).isRefused("bribe");

        idleUntil(game, 5, Phases.BIDDING)
                .as(EMPEROR)
                .sends("bribe", "target", GUILD)
                .expect(CHOAM)
                .spice(21);
        game.expect(GUILD).spice(1);
        idleUntil(game, 6, Phases.CHARITY).expect(CHOAM).spice(31);
        assertThat(game.chronicle(null)).contains("leaves the game");
        assertThat(game.received(CHOAM))
                .filteredOn(view -> view.contains("place-inflation"))
                .hasSize(1);
    }

    @Test
    @Covers({"CHOAM-8", "CHOAM-9", "CHOAM-10", "CHOAM-13", "CHOAM-51"})
    void aCancelledTokenCanBePlacedLater() {
        var game = advanced(CHOAM, SISTERS)
                .hand(SISTERS, "karama")
                .spiceDeck("oh-gap", "red-chasm", "funeral-plain", "broken-land", "south-mesa", "hagga-basin")
                .at(Phases.MENTAT);
        game.as(CHOAM).sends("place-inflation", "side", "double").as(SISTERS).cancels("choam.inflation");
        idleUntil(game, 3, Phases.MENTAT)
                .as(CHOAM)
                .sends("place-inflation", "side", "cancel")
                .expect(SISTERS)
                .spice(12);
        idleUntil(game, 4, Phases.BIDDING).expect(SISTERS).spice(12);
        idleUntil(game, 5, Phases.CHARITY).expect(SISTERS).spice(16);
    }

    @Test
    @Covers({"CHOAM-C4", "CHOAM-14", "CHOAM-15", "CHOAM-51"})
    void choamRevivesAnyNumberAtOneEach() {
        var game = basic(five())
                .tanks(CHOAM, 9)
                .hand(GUILD, "karama")
                .at(Phases.REVIVAL)
                .as(CHOAM)
                .sends("revive-forces", "forces", 7);
        game.fork().allow("choam.revival").expect(CHOAM).spice(3).tanks(2);
        game.as(GUILD).cancels("choam.revival").as(CHOAM).isRefused("revive-forces", "forces", 4);
        game.as(CHOAM)
                .sends("revive-forces", "forces", 3)
                .expect(CHOAM)
                .spice(4)
                .tanks(6);
    }

    @Test
    @Covers("CHOAM-12")
    void doubleBansNewBribesAtOnceButNoOtherPayment() {
        Function<String, Play> placed = side -> basic(CHOAM, GUILD, EMPEROR)
                .allied(GUILD, EMPEROR)
                .hand(CHOAM, "lasgun")
                .spiceDeck("oh-gap", "red-chasm", "funeral-plain")
                .at(Phases.MENTAT)
                .passWindows()
                .as(CHOAM)
                .sends("place-inflation", "side", side);
        placed.apply("double").as(GUILD).isRefused("bribe");

        var game = idleUntil(placed.apply("cancel"), 3, Phases.SHIPMENT)
                .as(CHOAM)
                .sends("bribe", "target", GUILD, "amount", 3);
        idleUntil(game, 3, Phases.MENTAT).passWindows().expect(GUILD).spice(13).bribes(0);
        game.as(CHOAM).isRefused("bribe");
        idleUntil(game, 4, Phases.SHIPMENT);
        while (!game.awaited().contains(EMPEROR)) game.allPass();
        game.as(GUILD)
                .sends("pledge", "amount", 4)
                .as(EMPEROR)
                .sends("ship", "to", "polar-sink", "forces", 2, "pledged", 2)
                .expect(EMPEROR)
                .spice(10);
    }

    @Test
    @Covers({"CHOAM-3", "CHOAM-51"})
    void noKaramaIsAskedAboutTheFifthCard() {
        var game = basic(CHOAM, GUILD)
                .hand(CHOAM, "lasgun", "shield", "stunner", "hajr")
                .hand(GUILD, "karama")
                .at(Phases.BIDDING);
        game.as(CHOAM)
                .bids(1)
                .as(GUILD)
                .passes()
                .expectAwaited(CHOAM)
                .as(CHOAM)
                .sends("pay-spice")
                .expectAwaited(GUILD)
                .expect(CHOAM)
                .handSize(5);
    }
}
