package org.sietch.classic.phase;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.classic.Classic.advanced;
import static org.sietch.classic.Classic.advisorsIn;
import static org.sietch.classic.Classic.basic;
import static org.sietch.classic.Classic.idleUntil;
import static org.sietch.testkit.scenario.Factions.ATREIDES;
import static org.sietch.testkit.scenario.Factions.EMPEROR;
import static org.sietch.testkit.scenario.Factions.FREMEN;
import static org.sietch.testkit.scenario.Factions.GUILD;
import static org.sietch.testkit.scenario.Factions.HARKONNEN;
import static org.sietch.testkit.scenario.Factions.SISTERS;

import java.util.List;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.sietch.api.turn.Phases;
import org.sietch.testkit.scenario.Covers;
import org.sietch.testkit.scenario.Play;
import org.sietch.testkit.scenario.Scenario;

class ShipmentTest {
    @Test
    @Covers({"BASE-C25", "SHIP-3", "SHIP-4", "SHIP-5", "GUILD-2", "GUILD-3", "GUILD-6"})
    void shipmentsArePricedByDestination() {
        var game = basic(EMPEROR, ATREIDES, GUILD).at(Phases.SHIPMENT);
        game.as(EMPEROR)
                .ships(5, "habbanya-sietch")
                .allPass()
                .as(ATREIDES)
                .ships(3, "red-chasm")
                .allPass()
                .as(GUILD)
                .ships(5, "tueks-sietch");
        game.expect(EMPEROR).spice(5).forces(5, "habbanya-sietch").reserves(15);
        game.expect(ATREIDES).spice(4);
        game.expect(GUILD).spice(10 + 5 + 6 - 3);
    }

    @Test
    @Covers({"SHIP-2", "SHIP-4", "SHIP-8", "SETUP-6", "MOVE-1"})
    void oneShipmentAndThenOneMove() {
        var game = basic(EMPEROR, HARKONNEN).forces(EMPEROR, 1, "red-chasm").at(Phases.SHIPMENT);
        assertThat(game.as(EMPEROR).actions()).startsWith("ship", "move", "done");
        game.as(EMPEROR).isRefused("ship", "to", "polar-sink", "forces", 6);
        game.fork()
                .as(EMPEROR)
                .moves(1, "red-chasm", "pasty-mesa:7")
                .as(EMPEROR)
                .isRefused("ship");

        game.as(EMPEROR).ships(2, "polar-sink").as(EMPEROR).isRefused("ship");
        game.as(EMPEROR).moves(2, "polar-sink", "arsunt:11").as(EMPEROR).isRefused("move");
        game.expectAwaited(EMPEROR).expect(EMPEROR).spice(6).forces(2, "arsunt");
        game.expect(HARKONNEN).spice(10);
    }

    @Test
    @Covers({"SHIP-6", "STORM-12", "BOARD-7"})
    void theStormClosesItsOwnSectorOnly() {
        var game = basic(EMPEROR, HARKONNEN)
                .storm(6)
                .forces(EMPEROR, 1, "pasty-mesa:6")
                .at(Phases.SHIPMENT);
        assertThat(game.as(EMPEROR).isRefused("ship", "to", "pasty-mesa:6")).contains("storm");
        game.as(EMPEROR).isRefused("move");
        game.as(EMPEROR).ships(1, "pasty-mesa:7").expect(EMPEROR).forces(2, "pasty-mesa");
    }

    @Test
    @Covers({"BASE-C29", "SHIP-7", "MOVE-5", "BG-16"})
    void aStrongholdHoldsTwoFactions() {
        Supplier<Scenario> near = () -> advanced(EMPEROR, HARKONNEN, FREMEN, SISTERS)
                .storm(9)
                .forces(EMPEROR, 1, "imperial-basin:10")
                .forces(EMPEROR, 1, "carthag")
                .forces(HARKONNEN, 1, "arrakeen");
        for (Scenario full : List.of(near.get(), near.get().allied(EMPEROR, HARKONNEN))) {
            var game = full.forces(FREMEN, 1, "arrakeen").at(Phases.SHIPMENT);
            assertThat(game.as(EMPEROR).isRefused("ship", "to", "arrakeen")).contains("SHIP-7");
            assertThat(game.as(EMPEROR).options("move", "to", "from", "imperial-basin"))
                    .doesNotContain("arrakeen:10");
        }
        var game = near.get()
                .forces(SISTERS, 1, "arrakeen")
                .arrange(advisorsIn("arrakeen"))
                .at(Phases.SHIPMENT)
                .allPass();
        game.fork()
                .as(EMPEROR)
                .moves(1, "imperial-basin", "arrakeen")
                .expect(EMPEROR)
                .forces(1, "arrakeen");
        game.as(EMPEROR).ships(1, "arrakeen").expect(EMPEROR).forces(1, "arrakeen");
    }

    @Test
    @Covers({"BASE-C26", "ALLY-12", "GUILD-3", "GUILD-9"})
    void theGuildsPledgeGoesToTheBank() {
        var game = basic(ATREIDES, GUILD, EMPEROR)
                .allied(ATREIDES, GUILD)
                .spice(ATREIDES, 1)
                .at(Phases.SHIPMENT);
        game.as(GUILD)
                .sends("pledge", "amount", 4)
                .as(ATREIDES)
                .ships(7, "sietch-tabr")
                .finishPhase()
                .expect(GUILD)
                .spice(8);
        game.expect(ATREIDES).spice(0).forces(7, "sietch-tabr");
    }

    @Test
    @Covers({"BASE-C56", "SECRET-7", "SECRET-11"})
    void howAlliesSplitAPriceIsTheirSecret() {
        IntFunction<Play> paying = pledged -> basic(HARKONNEN, GUILD, EMPEROR)
                .allied(HARKONNEN, GUILD)
                .spice(HARKONNEN, 5)
                .hand(EMPEROR, "kulon")
                .at(Phases.SHIPMENT)
                .as(GUILD)
                .sends("pledge", "amount", 2)
                .as(HARKONNEN)
                .sends("ship", "to", "arrakeen", "forces", 4, "pledged", pledged)
                .allow("guild.half-price")
                .allow("guild.income");
        paying.apply(0).expect(GUILD).spice(10);
        paying.apply(2).expect(GUILD).spice(8);
        assertThat(paying.apply(0).received(EMPEROR)).isEqualTo(paying.apply(2).received(EMPEROR));
        assertThat(paying.apply(0).chronicle(EMPEROR)).contains("pays 2 spice");
    }

    @Test
    @Covers({"SHIP-1", "SHIP-9", "ATR-3", "GUILD-2", "BG-5"})
    void theStepsOfThePhaseAndOfAShipment() {
        var game = advanced(EMPEROR, ATREIDES, SISTERS, GUILD)
                .allied(EMPEROR, GUILD)
                .hand(GUILD, "kulon")
                .hand(ATREIDES, "karama")
                .spiceDeck("oh-gap", "red-chasm")
                .forces(SISTERS, 1, "carthag")
                .forces(SISTERS, 1, "arrakeen")
                .forces(ATREIDES, 1, "arrakeen")
                .arrange(advisorsIn("arrakeen"))
                .at(Phases.SHIPMENT);
        game.allow("atreides.see-spice").as(SISTERS).passes().as(GUILD).passes();
        assertThat(game.view(ATREIDES)).contains("oh-gap").doesNotContain("red-chasm");
        assertThat(game.view(GUILD)).doesNotContain("oh-gap");

        game.as(EMPEROR)
                .ships(4, "carthag")
                .allow("guild.special-karama")
                .expectWindow("guild.half-price")
                .expect(EMPEROR)
                .spice(10)
                .reserves(20);
        game.allPass().expectWindow("guild.income").expect(EMPEROR).spice(8).forces(4, "carthag");
        game.as(ATREIDES).cancels("guild.income").expect(GUILD).spice(10);
        assertThat(game.as(SISTERS).actions()).contains("become-advisors");
        game.as(SISTERS)
                .passes()
                .as(SISTERS)
                .sends("accompany")
                .allow("bene-gesserit.accompany")
                .expect(SISTERS)
                .forces(1, "polar-sink")
                .spice(10);
    }

    @Test
    @Covers("ATR-3")
    void karamaCancelsTheLookAtTheSpiceDeck() {
        var game = basic(GUILD, ATREIDES)
                .hand(GUILD, "karama")
                .spiceDeck("oh-gap")
                .at(Phases.SHIPMENT)
                .as(GUILD)
                .cancels("atreides.see-spice");
        assertThat(game.view(ATREIDES) + game.chronicle(ATREIDES)).doesNotContain("OH Gap");
    }

    @Test
    @Covers({"BASE-C28", "KARAMA-6", "KARAMA-15", "KARAMA-22", "KARAMA-23", "GUILD-3"})
    void aKaramaDiscountComesBackIfTheGuildStopsTheShipment() {
        var game = advanced(HARKONNEN, EMPEROR, GUILD, SISTERS)
                .hand(EMPEROR, "karama")
                .hand(GUILD, "karama")
                .forces(HARKONNEN, 1, "carthag")
                .at(Phases.SHIPMENT)
                .as(GUILD)
                .passes();
        game.as(EMPEROR)
                .sends("half-price-shipment")
                .as(HARKONNEN)
                .ships(7, "arrakeen")
                .expectWindow("guild.special-karama", GUILD);
        var allowed = game.fork().allPass();
        allowed.expect(HARKONNEN).spice(6).forces(7, "arrakeen");
        allowed.expect(GUILD).spice(10);

        game.as(GUILD)
                .sends("stop-shipment")
                .expectAwaited(HARKONNEN)
                .expect(HARKONNEN)
                .spice(10)
                .reserves(19);
        game.expect(EMPEROR).hand("karama");
        assertThat(game.as(HARKONNEN).actions()).contains("move").doesNotContain("ship");
    }

    @Test
    @Covers({"KARAMA-7", "KARAMA-11", "KARAMA-12", "SHIP-5", "CARD-4"})
    void aKaramaDiscountNeitherStacksNorLastsNorOpensARoute() {
        var game = basic(GUILD, FREMEN, EMPEROR)
                .hand(GUILD, "karama")
                .hand(FREMEN, "karama")
                .at(Phases.SHIPMENT);
        game.as(GUILD)
                .sends("half-price-shipment")
                .expectAwaited(GUILD)
                .as(GUILD)
                .ships(8, "carthag")
                .expectAwaited(GUILD)
                .expect(GUILD)
                .spice(6);
        game.allPass().as(FREMEN).sends("half-price-shipment").as(FREMEN).isRefused("ship");

        var unused = basic(EMPEROR, HARKONNEN)
                .hand(EMPEROR, "karama")
                .spiceDeck("oh-gap")
                .at(Phases.SHIPMENT)
                .as(EMPEROR)
                .sends("half-price-shipment");
        idleUntil(unused, 3, Phases.SHIPMENT)
                .allPass()
                .as(EMPEROR)
                .ships(4, "carthag")
                .expect(EMPEROR)
                .spice(6);
    }
}
