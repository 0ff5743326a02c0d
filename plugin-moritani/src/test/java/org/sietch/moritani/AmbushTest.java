package org.sietch.moritani;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.moritani.Games.OFFER;
import static org.sietch.moritani.Games.REVEAL;
import static org.sietch.moritani.Games.WORLDS;
import static org.sietch.moritani.Games.advanced;
import static org.sietch.moritani.Games.basic;
import static org.sietch.moritani.Games.enter;
import static org.sietch.moritani.Games.lair;
import static org.sietch.moritani.Games.planted;
import static org.sietch.moritani.Games.posted;
import static org.sietch.moritani.Games.reveal;
import static org.sietch.testkit.scenario.Factions.ATREIDES;
import static org.sietch.testkit.scenario.Factions.ECAZ;
import static org.sietch.testkit.scenario.Factions.EMPEROR;
import static org.sietch.testkit.scenario.Factions.FREMEN;
import static org.sietch.testkit.scenario.Factions.GUILD;
import static org.sietch.testkit.scenario.Factions.MORITANI;
import static org.sietch.testkit.scenario.Factions.RICHESE;
import static org.sietch.testkit.scenario.Factions.SISTERS;
import static org.sietch.testkit.scenario.Factions.TLEILAXU;

import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.sietch.api.board.Territory;
import org.sietch.api.cards.Cards;
import org.sietch.api.forces.Forces;
import org.sietch.api.nexus.NexusCards;
import org.sietch.api.turn.Phases;
import org.sietch.ecaz.ambassador.Ambassador;
import org.sietch.moritani.terror.Face;
import org.sietch.moritani.terror.Terror;
import org.sietch.testkit.scenario.Covers;
import org.sietch.testkit.scenario.Play;
import org.sietch.testkit.scenario.Scenario;

class AmbushTest {
    @Test
    @Covers({"MOR-7", "MOR-8", "MOR-38"})
    void anyoneButTheMoritaniAndTheirAllyMayBeStruckAndNoKaramaHelps() {
        enter(basic(EMPEROR, MORITANI, ATREIDES).allied(EMPEROR, MORITANI), Face.EXTORTION)
                .expectAwaited(EMPEROR);
        assertThat(enter(basic(MORITANI, EMPEROR), Face.EXTORTION).as(MORITANI).actions())
                .doesNotContain(REVEAL);

        var game = reveal(basic(EMPEROR, MORITANI).hand(EMPEROR, "karama"), Face.ASSASSINATION)
                .expectAwaited(EMPEROR);
        assertThat(game.faces(Cards.REMOVED)).containsExactly("assassination");
        assertThat(game.chronicle(null)).contains("reveal Assassination");
    }

    @Test
    @Covers({"MOR-7", "MOR-8", "ECAZ-12", "ECAZ-13", "ECM-C27", "RICH-C26"})
    void aNoFieldAndItsAdvisorAreTwoEntriesAndTheRevealIsNone() {
        var game = advanced(RICHESE, MORITANI, SISTERS, GUILD)
                .arrange(planted(Face.ROBBERY, "carthag"))
                .at(Phases.SHIPMENT);
        while (!game.awaited().equals(List.of(RICHESE))) game.allPass();
        game.as(RICHESE)
                .sends("ship-no-field", "token", 0, "to", "carthag")
                .expectAwaited(SISTERS)
                .expect(GUILD)
                .spice(11);

        game.as(SISTERS).sends("accompany", "to", "carthag");
        assertThat(game.view(MORITANI)).containsPattern("Richese\"}.{0,5} has entered");
        game.as(MORITANI).passes();
        assertThat(game.view(MORITANI)).containsPattern("Gesserit\"}.{0,5} has entered");

        game.as(MORITANI).passes().as(RICHESE).sends("reveal-no-field").expectAwaited(RICHESE);
        assertThat(lair(game, "carthag")).containsExactly("robbery");
    }

    @Test
    @Covers({"ECAZ-12", "ECM-C27"})
    void aFaceDancersReplacementIsNoEntry() {
        var game = basic(GUILD, EMPEROR, TLEILAXU, MORITANI, ECAZ)
                .arrange(planted(Face.ROBBERY, "carthag"))
                .arrange(posted(Ambassador.FREMEN, "carthag"))
                .traitors(TLEILAXU, "staban-tuek")
                .forces(GUILD, 3, "carthag")
                .forces(EMPEROR, 1, "carthag")
                .fight()
                .as(GUILD)
                .plans(0, "staban-tuek")
                .as(EMPEROR)
                .plans(0, "caid")
                .allPass();
        game.as(TLEILAXU)
                .sends("reveal-face-dancer")
                .as(TLEILAXU)
                .sends("replace-forces", "from-reserves", 3)
                .expectPhaseOver();
    }

    @Test
    @Covers({"ECAZ-13", "ECAZ-14", "MOR-23"})
    void tokensComeInStormOrderAndANestedEntryIsSettledFirst() {
        enter(basic(EMPEROR, ECAZ, MORITANI).arrange(posted(Ambassador.ATREIDES, "carthag")), Face.ROBBERY)
                .as(ECAZ)
                .passes()
                .expectAwaited(MORITANI);

        var game = reveal(
                        basic(EMPEROR, MORITANI, ECAZ)
                                .hand(EMPEROR, "lasgun")
                                .hand(MORITANI, "kulon")
                                .arrange(posted(Ambassador.ATREIDES, "carthag")),
                        Face.SNEAK_ATTACK)
                .as(MORITANI)
                .sends("sneak-attack", "forces", 2)
                .as(ECAZ)
                .sends("trigger-ambassador")
                .expectAwaited(EMPEROR);
        assertThat(game.chronicle(ECAZ)).contains("Kulon").doesNotContain("Lasgun");
    }

    @Test
    @Covers({"MOR-24", "MOR-25", "MOR-26", "MOR-38", "ECM-C32"})
    void theEntrantAcceptsAnAllianceOrFacesTheToken() {
        var game = enter(
                        basic(ATREIDES, MORITANI, GUILD, FREMEN)
                                .allied(MORITANI, GUILD)
                                .allied(ATREIDES, FREMEN)
                                .hand(FREMEN, "karama"),
                        Face.ATOMICS)
                .as(MORITANI)
                .sends(OFFER);

        var cancelled = game.fork().as(FREMEN).cancels("moritani.enemy-of-my-enemy");
        assertThat(cancelled.as(MORITANI).actions()).contains(REVEAL, "pass").doesNotContain(OFFER);

        game.allow("moritani.enemy-of-my-enemy")
                .fork()
                .as(ATREIDES)
                .passes()
                .expect(ATREIDES)
                .tanks(3)
                .ally(FREMEN);

        game.as(ATREIDES)
                .sends("accept-moritani")
                .expectAwaited(ATREIDES)
                .expect(MORITANI)
                .ally(ATREIDES);
        game.expect(GUILD).ally(null);
        game.expect(FREMEN).ally(null);
        assertThat(game.faces(Terror.SUPPLY)).hasSize(6);
    }

    @Test
    @Covers("MOR-24")
    void thereIsNoOfferToEcazOrInAGameOfTwo() {
        for (Scenario start : List.of(basic(ECAZ, MORITANI, EMPEROR), basic(EMPEROR, MORITANI)))
            assertThat(enter(start, Face.ROBBERY).as(MORITANI).actions())
                    .contains(REVEAL)
                    .doesNotContain(OFFER);
    }

    @Test
    @Covers("MOR-27")
    void newAlliesShareInPeaceUntilTheNextTurn() {
        var game = enter(
                        basic(EMPEROR, MORITANI, ATREIDES)
                                .forces(MORITANI, 2, "carthag")
                                .spiceDeck("oh-gap"),
                        Face.ROBBERY)
                .as(MORITANI)
                .sends(OFFER)
                .as(EMPEROR)
                .sends("accept-moritani");
        game.idleUntil(2, Phases.BATTLE).expectPhaseOver().expect(MORITANI).tanks(0);
        game.idleUntil(3, Phases.BATTLE);
        assertThat(Forces.occupants(game.table(), new Territory("carthag"))).hasSize(1);
    }

    @Test
    @Covers("WORLD-48")
    void severalTokensAreRevealedOneAtATime() {
        var game = enter(
                        WORLDS.basic(EMPEROR, MORITANI).arrange(planted(Face.EXTORTION, "carthag")), Face.ASSASSINATION)
                .as(MORITANI)
                .sends(REVEAL, "terror", "extortion");
        assertThat(lair(game.fork().as(MORITANI).passes().expectAwaited(EMPEROR), "carthag"))
                .containsExactly("assassination");
        assertThat(lair(game.as(MORITANI).sends(REVEAL), "carthag")).isEmpty();
    }

    @Test
    @Covers("WORLD-49")
    void aLowGrummanStrikesOnlyThreeOrMore() {
        Function<Integer, Play> home = left -> WORLDS.basic(RICHESE, MORITANI)
                .tanks(MORITANI, 20 - left)
                .forces(RICHESE, 2, "carthag")
                .arrange(planted(Face.ROBBERY, "carthag"))
                .at(Phases.SHIPMENT);
        home.apply(8).as(RICHESE).ships(2, "carthag").expectAwaited(MORITANI);
        home.apply(7).as(RICHESE).ships(2, "carthag").expectAwaited(RICHESE);
        home.apply(7).as(RICHESE).ships(3, "carthag").expectAwaited(MORITANI);
        home.apply(7)
                .as(RICHESE)
                .sends("ship-no-field", "token", 5, "to", "carthag")
                .expectAwaited(RICHESE);
    }

    @Test
    @Covers("NEXUS-C19")
    void fiveForThePriceOfOneEnterAsWhatTheyAre() {
        Function<Integer, Play> ship = forces -> WORLDS.withModule(NexusCards.MODULE)
                .basic(ATREIDES, MORITANI, SISTERS)
                .tanks(MORITANI, 13)
                .nexusCard(ATREIDES, RICHESE)
                .arrange(planted(Face.ROBBERY, "tueks-sietch"))
                .at(Phases.SHIPMENT)
                .passWindows()
                .as(ATREIDES)
                .sends("richese-card-ship", "to", "tueks-sietch", "forces", forces)
                .passWindows()
                .as(SISTERS)
                .passes();
        ship.apply(3).as(MORITANI).passes().expectAwaited(ATREIDES);
        ship.apply(2).expectAwaited(ATREIDES);
    }

    @Test
    @Covers("WORLD-50")
    void theOccupierOfGrummanAndItsAllyAreSafe() {
        Supplier<Scenario> start =
                () -> WORLDS.basic(EMPEROR, MORITANI, ATREIDES).tanks(MORITANI, 20);
        enter(start.get().occupier(EMPEROR, "grumman"), Face.ROBBERY).expectAwaited(EMPEROR);
        enter(start.get().occupier(ATREIDES, "grumman").allied(EMPEROR, ATREIDES), Face.ROBBERY)
                .expectAwaited(EMPEROR);
        enter(start.get().occupier(ATREIDES, "grumman"), Face.ROBBERY).expectAwaited(MORITANI);
    }
}
