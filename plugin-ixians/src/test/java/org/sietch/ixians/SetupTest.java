package org.sietch.ixians;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.ixians.IxianGames.CARDS;
import static org.sietch.ixians.IxianGames.HMS;
import static org.sietch.ixians.IxianGames.PLAIN;
import static org.sietch.ixians.IxianGames.anchor;
import static org.sietch.ixians.IxianGames.dealing;
import static org.sietch.ixians.IxianGames.keepsFirst;
import static org.sietch.ixians.IxianGames.shown;
import static org.sietch.testkit.scenario.Factions.ATREIDES;
import static org.sietch.testkit.scenario.Factions.EMPEROR;
import static org.sietch.testkit.scenario.Factions.HARKONNEN;
import static org.sietch.testkit.scenario.Factions.IXIANS;
import static org.sietch.testkit.scenario.Factions.RICHESE;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.sietch.api.cards.Cards;
import org.sietch.api.forces.Forces;
import org.sietch.api.forces.Leaders;
import org.sietch.api.forces.Revival;
import org.sietch.api.turn.Phases;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.custody.Place;
import org.sietch.testkit.scenario.Covers;
import org.sietch.testkit.scenario.Scenarios;

class SetupTest {
    @Test
    @Covers({"IX-1", "IX-2", "IX-3"})
    void theIxiansStartWithSixForcesInTheirStronghold() {
        var game = keepsFirst(dealing(PLAIN.basic(IXIANS, EMPEROR)));

        game.expect(IXIANS).spice(10).forces(6, HMS).elites(3, HMS).reserves(14);
        Table known = game.table().seenBy(null);
        assertThat(Forces.inReserve(known, Ixians.kind(known, Ixians.CYBORG))).isEqualTo(4);
        assertThat(known.query(Cards.HAND_LIMIT, Ixians.SEAT)).isEqualTo(4);
        assertThat(known.query(Revival.ALLOWANCE, Ixians.SEAT).free()).isEqualTo(1);
        assertThat(Leaders.ofFaction(known, Ixians.SEAT).stream()
                        .map(leader -> leader.name() + " " + leader.strength()))
                .containsExactlyInAnyOrder(
                        "C'tair Pilru 5",
                        "Tessia Vernius 5",
                        "Dominic Vernius 4",
                        "Kailea Vernius 2",
                        "Cammar Pilru 1");
    }

    @Test
    @Covers({"IXT-C1", "IX-4", "IX-5"})
    void theyPickAmongAllStartingCards() {
        var game = dealing(CARDS.basic(IXIANS, HARKONNEN, ATREIDES, EMPEROR));
        List<String> seen = shown(game);
        String top = game.faces(Cards.DECK).get(0);
        assertThat(seen).hasSize(4);

        keepsFirst(game).expectPhaseOver().expect(IXIANS).hand(seen.get(0));
        List<String> harkonnen = game.faces(Cards.hand(new Seat(HARKONNEN)));
        assertThat(harkonnen).hasSize(2).endsWith(top);
        assertThat(Stream.of(IXIANS, HARKONNEN, ATREIDES, EMPEROR)
                        .map(seat -> game.faces(Cards.hand(new Seat(seat))).get(0)))
                .containsExactlyInAnyOrderElementsOf(seen);
        assertThat(game.faces(Cards.DECK)).hasSize(42);
        assertThat(game.table().seenBy(Ixians.SEAT).pieces(Cards.hand(new Seat(HARKONNEN))))
                .isEmpty();
    }

    @Test
    @Covers("IX-4")
    void aSpectatorCannotTellWhichCardTheyKept() {
        var game = dealing(PLAIN.basic(IXIANS, ATREIDES, EMPEROR));
        var other = game.fork()
                .as(IXIANS)
                .sends(
                        "keep-starting-card",
                        "card",
                        game.as(IXIANS).options("keep-starting-card", "card").get(1));

        assertThat(keepsFirst(game).received(null)).isEqualTo(other.received(null));
    }

    @Test
    @Covers({"IX-22", "IX-25"})
    void theStrongholdIsAnchoredAfterTheFirstStorm() {
        var game = PLAIN.basic(IXIANS, EMPEROR)
                .turn(1)
                .forces(IXIANS, 3, HMS)
                .spiceAt("the-great-flat", 6)
                .at(Phases.STORM);
        game.as(IXIANS).sends("dial-storm", "sectors", 3).as(EMPEROR).sends("dial-storm", "sectors", 3);

        assertThat(game.as(IXIANS).options("anchor-stronghold", "to"))
                .contains("polar-sink", "pasty-mesa:6")
                .doesNotContain("carthag:11", "red-chasm:7", "pasty-mesa:7", HMS);
        game.as(IXIANS).isRefused("pass");
        game.as(IXIANS)
                .sends("anchor-stronghold", "to", "the-great-flat")
                .expectPhaseOver()
                .expect(IXIANS)
                .spice(10);
        assertThat(anchor(game)).isEqualTo("the-great-flat:15");
        assertThat(game.view(null)).contains("\"anchor\":\"the-great-flat:15\"");
    }

    @Test
    @Covers({"IXCARD-1", "CCARD-2", "CHOAM-C15"})
    void theDeckHasFortySevenCardsWithOrWithoutTheOtherSet() {
        Function<Scenarios, List<String>> deck =
                games -> games.basic(RICHESE, EMPEROR).at(Phases.MENTAT).faces(Cards.DECK);
        List<String> added = new ArrayList<>(deck.apply(CARDS));
        deck.apply(PLAIN).forEach(added::remove);

        assertThat(added)
                .containsExactlyInAnyOrder(
                        "hunter-seeker",
                        "basilia-weapon",
                        "shield",
                        "snooper",
                        "kull-wahad",
                        "poison-blade",
                        "weirding-way",
                        "poison-tooth",
                        "artillery-strike",
                        "shield-snooper",
                        "chemistry",
                        "harvester",
                        "thumper",
                        "amal");
        assertThat(deck.apply(PLAIN.withModule("choam-richese-cards")))
                .hasSize(35)
                .filteredOn("karama"::equals)
                .hasSize(2);
        assertThat(deck.apply(CARDS.withModule("choam-richese-cards")))
                .hasSize(47)
                .containsOnlyOnce("poison-tooth", "artillery-strike");
        assertThat(CARDS.basic(RICHESE, EMPEROR).at(Phases.MENTAT).faces(new Place("cache", "")))
                .hasSize(10);
    }
}
