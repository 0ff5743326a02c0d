package org.sietch.classic.phase;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.classic.Classic.advanced;
import static org.sietch.classic.Classic.basic;
import static org.sietch.classic.Classic.lastBlow;
import static org.sietch.testkit.scenario.Factions.ATREIDES;
import static org.sietch.testkit.scenario.Factions.EMPEROR;
import static org.sietch.testkit.scenario.Factions.FREMEN;
import static org.sietch.testkit.scenario.Factions.GUILD;
import static org.sietch.testkit.scenario.Factions.HARKONNEN;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.sietch.api.board.Territory;
import org.sietch.api.desert.SpiceCard;
import org.sietch.api.spice.Spice;
import org.sietch.api.turn.Phases;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.custody.Place;
import org.sietch.testkit.scenario.Covers;

class BlowTest {
    private static final Place PILE_A = new BlowPhase.Pile("a").place();

    @Test
    @Covers({"BLOW-1", "BLOW-2", "SECRET-6"})
    void aTerritoryCardAddsItsSpice() {
        var game = basic(GUILD, EMPEROR)
                .spiceAt("red-chasm", 3)
                .spiceDeck("red-chasm", "oh-gap")
                .at(Phases.BLOW)
                .expectPhaseOver();
        assertThat(List.of(game.spiceAt("red-chasm"), game.spiceAt("oh-gap"))).containsExactly(11, 0);
        assertThat(game.table().seenBy(null).pieces(PILE_A))
                .extracting(Piece::id)
                .containsExactly("red-chasm");
    }

    @Test
    @Covers({"BASE-C7", "BLOW-2", "BLOW-3"})
    void wormsAreSetAsideOnTheFirstTurn() {
        var game = basic(GUILD, EMPEROR, ATREIDES)
                .turn(1)
                .storm(7)
                .spiceDeck("shai-hulud", "red-chasm")
                .at(Phases.BLOW)
                .expectPhaseOver();
        assertThat(game.spiceAt("red-chasm")).isZero();
        assertThat(game.faces(SpiceCard.DECK))
                .hasSize(20)
                .filteredOn("shai-hulud"::equals)
                .hasSize(6);
        assertThat(game.table().get(new BlowPhase.Pile("a").lastTerritory())).contains(new Territory("red-chasm"));
    }

    @Test
    @Covers({"BASE-C8", "BLOW-4", "BLOW-5", "BLOW-6", "FRE-7", "FRE-8", "FRE-10", "FIELD-C1"})
    void twoWormsGiveOneNexusAndTwoRides() {
        var game = basic(FREMEN, HARKONNEN, GUILD)
                .storm(3)
                .arrange(lastBlow("a", "the-great-flat"))
                .spiceAt("the-great-flat", 10)
                .forces(FREMEN, 6, "the-great-flat")
                .forces(HARKONNEN, 3, "the-great-flat")
                .spiceDeck("shai-hulud", "shai-hulud", "hagga-basin")
                .at(Phases.BLOW);
        game.expectAwaited(FREMEN, HARKONNEN, GUILD).expect(HARKONNEN).tanks(3);
        assertThat(List.of(game.spiceAt("the-great-flat"), game.spiceAt("hagga-basin")))
                .containsExactly(0, 6);

        game.as(HARKONNEN)
                .sends("offer-alliance", "target", FREMEN)
                .as(FREMEN)
                .sends("accept-alliance")
                .allPass();
        game.as(FREMEN)
                .sends("ride", "to", "hagga-basin:13", "forces", 4)
                .as(FREMEN)
                .sends("ride", "to", "habbanya-sietch", "forces", 2)
                .expectPhaseOver();
        game.expect(FREMEN)
                .forces(4, "hagga-basin")
                .forces(2, "habbanya-sietch")
                .spice(10);
        game.expect(HARKONNEN).tanks(3);
    }

    @Test
    @Covers({"BASE-C9", "BLOW-7"})
    void theAdvancedGameHasTwoBlowsEachWithItsOwnWorm() {
        var game = advanced(FREMEN, GUILD, EMPEROR)
                .turn(3)
                .arrange(lastBlow("a", "red-chasm"))
                .arrange(lastBlow("b", "south-mesa"))
                .forces(GUILD, 2, "red-chasm")
                .forces(GUILD, 3, "south-mesa:4")
                .spiceDeck("shai-hulud", "broken-land", "shai-hulud", "funeral-plain")
                .at(Phases.BLOW);
        game.expectAwaited(FREMEN, GUILD, EMPEROR).expect(GUILD).tanks(2);
        assertThat(List.of(game.spiceAt("broken-land"), game.spiceAt("funeral-plain")))
                .containsExactly(8, 0);
        game.allPass().expectAwaited(FREMEN, GUILD, EMPEROR).expect(GUILD).tanks(5);
        assertThat(game.allPass().expectPhaseOver().spiceAt("funeral-plain")).isEqualTo(6);
    }

    @Test
    @Covers("BLOW-8")
    void anEmptyDeckIsReshuffledAndThePileRemembersItsTerritory() {
        var game = basic(GUILD, EMPEROR)
                .arrange(lastBlow("a", "red-chasm"))
                .forces(GUILD, 2, "red-chasm")
                .spiceDeck("shai-hulud")
                .arrange(it ->
                        it.pieces(SpiceCard.DECK).subList(1, 21).forEach(card -> it.move(card, SpiceCard.DECK, PILE_A)))
                .at(Phases.BLOW);
        game.expect(GUILD).tanks(2);
        assertThat(game.faces(SpiceCard.DECK).size() + game.faces(PILE_A).size())
                .isEqualTo(21);
        assertThat(game.faces(SpiceCard.DECK)).hasSizeGreaterThan(13);
        assertThat(Spice.piles(game.table())).hasSize(1);
    }
}
