package org.sietch.ixians.card;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.ixians.IxianGames.CARDS;
import static org.sietch.ixians.IxianGames.lastBlow;
import static org.sietch.testkit.scenario.Factions.EMPEROR;
import static org.sietch.testkit.scenario.Factions.FREMEN;
import static org.sietch.testkit.scenario.Factions.GUILD;
import static org.sietch.testkit.scenario.Factions.HARKONNEN;

import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.sietch.api.cards.Cards;
import org.sietch.api.desert.SpiceCard;
import org.sietch.api.spice.Spice;
import org.sietch.api.turn.Phases;
import org.sietch.classic.phase.BlowPhase;
import org.sietch.kernel.Game;
import org.sietch.kernel.Seat;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.custody.Place;
import org.sietch.testkit.scenario.Covers;
import org.sietch.testkit.scenario.Play;
import org.sietch.testkit.scenario.Scenario;
import org.sietch.testkit.scenario.Scenarios;

class SpecialCardsTest {
    private static final Scenarios TROUT = CARDS.withModule("sandtrout");
    private static final Place WAITING = new Place("sandtrout", "");

    @Test
    @Covers({"IXT-C24", "IXCARD-20", "IXCARD-1"})
    void amalHalvesEveryPurseInPrivate() {
        IntFunction<Play> played = spice -> CARDS.basic(EMPEROR, GUILD, FREMEN, HARKONNEN)
                .spice(EMPEROR, 9)
                .spice(GUILD, spice)
                .spice(FREMEN, 1)
                .spice(HARKONNEN, 0)
                .hand(EMPEROR, "amal")
                .hand(GUILD, "karama")
                .arrange(game -> game.transfer(Spice.GOOD, 3, Spice.BANK, Spice.bribes(new Seat(GUILD))))
                .at(Phases.COLLECTION)
                .as(GUILD)
                .passes()
                .as(EMPEROR)
                .sends("amal")
                .expectPhaseOver();
        var game = played.apply(4);

        game.expect(EMPEROR).spice(4).hand();
        game.expect(GUILD).spice(2).bribes(3);
        game.expect(FREMEN).spice(0);
        game.expect(HARKONNEN).spice(0);
        assertThat(game.received(EMPEROR)).isEqualTo(played.apply(13).received(EMPEROR));
    }

    @Test
    @Covers("IXCARD-20")
    void aPledgeHidesNothingFromAmal() {
        var game = CARDS.basic(EMPEROR, GUILD, FREMEN)
                .allied(GUILD, FREMEN)
                .hand(EMPEROR, "amal")
                .arrange(start ->
                        start.transfer(Spice.GOOD, 10, Spice.purse(new Seat(GUILD)), Spice.pledgeTo(new Seat(FREMEN))))
                .at(Phases.SHIPMENT);

        game.as(EMPEROR).sends("amal").finishPhase().expect(GUILD).spice(5);
    }

    @Test
    @Covers("IXCARD-21")
    void thePausesAskEveryHolderInOrderAndShowNoHand() {
        Function<String, Play> blow = card -> CARDS.advanced(FREMEN, GUILD, EMPEROR)
                .hand(FREMEN, "karama")
                .hand(GUILD, card)
                .spiceDeck("red-chasm", "oh-gap")
                .at(Phases.BLOW)
                .expectWindow("amal", FREMEN, GUILD)
                .allPass()
                .expectWindow("thumper", FREMEN, GUILD)
                .allPass()
                .expectWindow("harvester", FREMEN, GUILD)
                .allPass()
                .expectWindow("fremen.special-karama");

        for (String card : List.of("amal", "thumper", "harvester"))
            assertThat(blow.apply(card).received(FREMEN))
                    .isEqualTo(blow.apply("kulon").received(FREMEN));
    }

    @Test
    @Covers({"IXCARD-17", "IXCARD-21"})
    void harvesterDoublesOnlyTheNewBlow() {
        IntFunction<Play> blown = storm -> CARDS.basic(EMPEROR, GUILD)
                .storm(storm)
                .hand(EMPEROR, "harvester")
                .spiceAt("red-chasm", 3)
                .spiceDeck("red-chasm")
                .at(Phases.BLOW)
                .allow("amal")
                .allow("thumper");

        var game = blown.apply(1).as(EMPEROR).sends("harvester");
        assertThat(game.spiceAt("red-chasm")).isEqualTo(19);
        assertThat(game.faces(Cards.DISCARD)).containsExactly("harvester");
        blown.apply(7).expectPhaseOver();
    }

    @Test
    @Covers({"IXCARD-18", "IXCARD-19"})
    void thumperIsAWormWithoutACard() {
        Supplier<Scenario> start = () -> CARDS.advanced(EMPEROR, GUILD, FREMEN)
                .hand(EMPEROR, "thumper")
                .forces(GUILD, 3, "red-chasm")
                .forces(FREMEN, 2, "red-chasm")
                .spiceAt("red-chasm", 8)
                .arrange(lastBlow("red-chasm"))
                .spiceDeck("oh-gap", "south-mesa");
        start.get().turn(1).at(Phases.BLOW).allow("amal").expectWindow("harvester");

        var game = start.get()
                .at(Phases.BLOW)
                .allow("amal")
                .as(EMPEROR)
                .sends("thumper")
                .passWindows();
        game.expect(GUILD).tanks(3);
        assertThat(List.of(game.spiceAt("red-chasm"), game.spiceAt("oh-gap"))).containsExactly(0, 6);
        assertThat(game.as(GUILD).actions()).contains("offer-alliance");
        assertThat(game.allPass().as(FREMEN).actions()).contains("ride");
        assertThat(game.faces(new BlowPhase.Pile("a").place())).containsExactly("oh-gap");
    }

    @Test
    @Covers({"IXT-C25", "IXCARD-22", "IXCARD-23", "IXCARD-24", "IXCARD-25"})
    void theSandtroutEndsAlliancesAndTurnsTheNextWormIntoSpice() {
        var game = TROUT.basic(EMPEROR, GUILD, HARKONNEN)
                .turn(3)
                .allied(EMPEROR, GUILD)
                .hand(EMPEROR, "harvester", "kulon", "hajr", "baliset")
                .forces(GUILD, 1, "red-chasm")
                .spiceDeck("sandtrout", "red-chasm", "shai-hulud", "funeral-plain")
                .at(Phases.BLOW)
                .passWindows()
                .expectPhaseOver();
        game.expect(GUILD).ally(null);
        assertThat(game.spiceAt("red-chasm")).isEqualTo(8);
        assertThat(game.table().seenBy(null).pieces(WAITING)).hasSize(1);

        game.idleUntil(4, Phases.BLOW).allow("amal").allow("thumper");
        assertThat(game.spiceAt("funeral-plain")).isEqualTo(12);
        game.as(EMPEROR).sends("harvester").expectPhaseOver().expect(GUILD).forces(1, "red-chasm");
        assertThat(game.spiceAt("funeral-plain")).isEqualTo(24);
        assertThat(game.faces(new BlowPhase.Pile("a").place())).contains("sandtrout", "shai-hulud");
    }

    @Test
    @Covers("IXCARD-24")
    void aSecondWormActsAndNothingIsDoubled() {
        var game = TROUT.basic(EMPEROR, GUILD, HARKONNEN)
                .forces(GUILD, 1, "red-chasm")
                .arrange(lastBlow("red-chasm"))
                .spiceDeck("sandtrout", "shai-hulud", "shai-hulud", "funeral-plain")
                .at(Phases.BLOW);

        game.expect(GUILD).tanks(1);
        assertThat(game.spiceAt("funeral-plain")).isEqualTo(6);
        assertThat(game.as(GUILD).actions()).contains("offer-alliance");
    }

    @Test
    @Covers("IXCARD-25")
    void aWaitingSandtroutCancelsAThumperButNotTheFremenKarama() {
        Supplier<Scenario> waiting = () -> TROUT.advanced(FREMEN, GUILD)
                .forces(GUILD, 1, "red-chasm")
                .arrange(lastBlow("red-chasm"))
                .arrange(SpecialCardsTest::troutWaits)
                .spiceDeck("funeral-plain", "oh-gap");

        var thumped = waiting.get()
                .hand(GUILD, "thumper")
                .at(Phases.BLOW)
                .allow("amal")
                .as(GUILD)
                .sends("thumper")
                .expectPhaseOver();
        thumped.expect(GUILD).tanks(0);
        assertThat(List.of(thumped.spiceAt("funeral-plain"), thumped.spiceAt("oh-gap")))
                .containsExactly(12, 6);
        var summoned = waiting.get()
                .hand(FREMEN, "karama")
                .at(Phases.BLOW)
                .allow("amal")
                .allow("thumper")
                .allow("harvester")
                .as(FREMEN)
                .sends("summon-worm", "territory", "red-chasm");
        summoned.expect(GUILD).tanks(1);
        assertThat(summoned.faces(WAITING)).hasSize(1);
    }

    @Test
    @Covers("IXCARD-26")
    void itIsIgnoredOnTurnOneAndWaitsThroughAReshuffle() {
        var first = TROUT.basic(EMPEROR, GUILD)
                .turn(1)
                .spiceDeck("sandtrout", "red-chasm")
                .at(Phases.BLOW)
                .expectPhaseOver();
        assertThat(first.faces(SpiceCard.DECK)).contains("sandtrout");

        var later = TROUT.basic(EMPEROR, GUILD)
                .arrange(SpecialCardsTest::troutWaits)
                .arrange(game -> game.pieces(SpiceCard.DECK)
                        .forEach(card -> game.move(
                                card,
                                SpiceCard.DECK,
                                card.id().equals("shai-hulud") ? Cards.REMOVED : new BlowPhase.Pile("a").place())))
                .at(Phases.BLOW);
        assertThat(later.faces(SpiceCard.DECK)).hasSize(14);
        assertThat(later.faces(WAITING)).containsExactly("sandtrout");
    }

    private static void troutWaits(Game game) {
        game.move(new Piece(SpiceCard.TYPE, "sandtrout"), SpiceCard.DECK, WAITING);
    }
}
