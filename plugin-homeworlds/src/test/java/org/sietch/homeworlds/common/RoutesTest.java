package org.sietch.homeworlds.common;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.homeworlds.WorldGames.WITH_NEXUS;
import static org.sietch.homeworlds.WorldGames.WORLDS;
import static org.sietch.homeworlds.WorldGames.high;
import static org.sietch.homeworlds.WorldGames.world;
import static org.sietch.testkit.scenario.Factions.ATREIDES;
import static org.sietch.testkit.scenario.Factions.EMPEROR;
import static org.sietch.testkit.scenario.Factions.FREMEN;
import static org.sietch.testkit.scenario.Factions.GUILD;
import static org.sietch.testkit.scenario.Factions.HARKONNEN;
import static org.sietch.testkit.scenario.Factions.SISTERS;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.sietch.api.board.Territory;
import org.sietch.api.turn.Phases;
import org.sietch.classic.phase.BlowPhase;
import org.sietch.testkit.scenario.Covers;

class RoutesTest {
    @Test
    @Covers({"HOME-C5", "HOME-16", "HOME-17", "HOME-24"})
    void anInvasionCostsOneAForceAndBringsNoAdvisor() {
        var game = WORLDS.advanced(HARKONNEN, ATREIDES, SISTERS, GUILD)
                .forces(HARKONNEN, 10, "carthag")
                .spice(HARKONNEN, 8)
                .at(Phases.SHIPMENT)
                .as(GUILD)
                .passes();
        game.as(HARKONNEN).sends("ship-to-world", "to", "caladan", "forces", 7).expectAwaited(HARKONNEN);
        game.expect(HARKONNEN).spice(1).forces(7, "caladan").reserves(3);
        game.expect(GUILD).spice(17);
        assertThat(high(game, "giedi-prime")).isFalse();
        assertThat(world(game, "caladan").population(game.table())).isEqualTo(20);
        game.as(HARKONNEN).isRefused("ship", "to", "carthag", "forces", 1);
    }

    @Test
    @Covers("HOME-24")
    void sistersAreAlwaysFightersOnAWorld() {
        var game = WORLDS.advanced(HARKONNEN, SISTERS).at(Phases.SHIPMENT);
        game.as(HARKONNEN)
                .sends("ship-to-world", "to", "wallach-ix", "forces", 2)
                .expectAwaited(HARKONNEN)
                .as(HARKONNEN)
                .passes();
        game.as(SISTERS)
                .sends("ship-to-world", "to", "giedi-prime", "forces", 2)
                .expect(SISTERS)
                .occupies(true, "giedi-prime")
                .occupies(true, "wallach-ix");
    }

    @Test
    @Covers({"HOME-17", "HOME-19", "HOME-15"})
    void fremenPayOffPlanetAndAreThenFreeOfTheirRange() {
        var game = WORLDS.basic(FREMEN, ATREIDES).forces(FREMEN, 3, "caladan").at(Phases.SHIPMENT);
        game.fork()
                .as(FREMEN)
                .sends("arrive", "to", "the-great-flat", "forces", 3)
                .expect(FREMEN)
                .spice(10);
        game.fork()
                .as(FREMEN)
                .sends("ship-to-world", "to", "caladan", "forces", 3)
                .expect(FREMEN)
                .spice(7);
        game.as(FREMEN)
                .sends("ship-from-world", "to", "red-chasm", "forces", 3)
                .expect(FREMEN)
                .spice(4)
                .forces(3, "red-chasm");
    }

    @Test
    @Covers({"HOME-C6", "HOME-18", "HOME-20", "HOME-21"})
    void onlyTheGuildLiftsOffForAWorld() {
        var game = WORLDS.basic(GUILD, ATREIDES, EMPEROR)
                .allied(GUILD, ATREIDES)
                .forces(GUILD, 5, "tueks-sietch")
                .forces(GUILD, 3, "kaitain")
                .forces(ATREIDES, 5, "arrakeen")
                .at(Phases.SHIPMENT);
        game.fork()
                .as(GUILD)
                .sends("return-to-reserves", "from", "kaitain", "forces", 3)
                .expect(GUILD)
                .spice(8)
                .forces(15, "junction");
        game.fork()
                .as(GUILD)
                .sends("cross-ship-to-world", "to", "kaitain", "forces", 5)
                .expect(GUILD)
                .spice(7)
                .forces(8, "kaitain");
        game.as(GUILD)
                .sends("return-to-reserves", "from", "kaitain", "forces", 3)
                .as(GUILD)
                .passes();
        game.as(ATREIDES).isRefused("cross-ship-to-world");
        game.as(ATREIDES).isRefused("cross-ship", "to", "kaitain", "forces", 5);
        game.as(ATREIDES)
                .sends("ship-to-world", "to", "kaitain", "forces", 5)
                .expect(ATREIDES)
                .spice(7);
    }

    @Test
    @Covers({"HOME-18", "HOME-21"})
    void aKaramaOrTheGuildsCardHalvesTheFare() {
        var karama = WORLDS.basic(HARKONNEN, ATREIDES)
                .hand(HARKONNEN, "karama")
                .at(Phases.SHIPMENT)
                .passWindows();
        karama.as(HARKONNEN)
                .sends("half-price-shipment")
                .as(HARKONNEN)
                .sends("ship-to-world", "to", "caladan", "forces", 5)
                .expect(HARKONNEN)
                .spice(7);

        var card = WITH_NEXUS
                .basic(HARKONNEN, ATREIDES)
                .nexusCard(HARKONNEN, GUILD)
                .forces(HARKONNEN, 4, "carthag")
                .at(Phases.SHIPMENT);
        card.as(HARKONNEN).isRefused("guild-card-cross-ship", "to", "caladan", "forces", 4);
        card.fork()
                .as(HARKONNEN)
                .sends("guild-card-return", "forces", 4)
                .expect(HARKONNEN)
                .forces(20, "giedi-prime");
        card.as(HARKONNEN)
                .sends("guild-card-ship-to-world", "to", "caladan", "forces", 5)
                .expect(HARKONNEN)
                .spice(7);
    }

    @Test
    @Covers({"HOME-C7", "HOME-16", "HOME-19", "HOME-21", "HOME-22"})
    void invadersLeaveOnlyByShippingElsewhere() {
        var game = WORLDS.basic(HARKONNEN, ATREIDES, EMPEROR)
                .forces(HARKONNEN, 4, "caladan")
                .at(Phases.SHIPMENT);
        game.as(HARKONNEN).isRefused("ship-from-world", "to", "giedi-prime", "forces", 4);
        game.as(HARKONNEN).isRefused("ship-to-world", "to", "giedi-prime", "forces", 4);
        game.as(HARKONNEN).isRefused("move");
        Map.of("kaitain", 6, "carthag", 6, "red-chasm", 2)
                .forEach((to, left) -> game.fork()
                        .as(HARKONNEN)
                        .sends("ship-from-world", "to", to, "forces", 4)
                        .expect(HARKONNEN)
                        .spice(left)
                        .forces(4, to));
    }

    @Test
    @Covers("HOME-23")
    void theGuildCanStopAShipmentBetweenWorlds() {
        var game = WORLDS.advanced(HARKONNEN, ATREIDES, GUILD)
                .forces(HARKONNEN, 4, "caladan")
                .hand(GUILD, "karama")
                .at(Phases.SHIPMENT)
                .passWindows()
                .as(GUILD)
                .passes();
        game.as(HARKONNEN)
                .sends("ship-from-world", "to", "junction", "forces", 4)
                .expectWindow("guild.special-karama");
        game.as(GUILD)
                .sends("stop-shipment")
                .expect(HARKONNEN)
                .forces(4, "caladan")
                .spice(10);
    }

    @Test
    @Covers({"HOME-C8", "HOME-25", "HOME-26"})
    void alliesKeepOffEachOthersWorlds() {
        var game = WORLDS.basic(HARKONNEN, ATREIDES, EMPEROR, GUILD)
                .forces(HARKONNEN, 1, "caladan")
                .forces(GUILD, 1, "caladan")
                .arrange(it -> it.set(new BlowPhase.Pile("a").lastTerritory(), new Territory("sihaya-ridge")))
                .spiceDeck("shai-hulud", "oh-gap")
                .at(Phases.BLOW);
        assertThat(game.as(HARKONNEN).options("offer-alliance", "target")).containsExactly(EMPEROR);
        assertThat(game.as(ATREIDES).options("offer-alliance", "target")).containsExactly(EMPEROR);
        game.as(HARKONNEN)
                .sends("offer-alliance")
                .as(EMPEROR)
                .sends("accept-alliance")
                .idleUntil(2, Phases.SHIPMENT);
        assertThat(game.as(HARKONNEN).options("ship-to-world", "to")).containsExactly("caladan", "junction");
        game.allPass().allPass();
        assertThat(game.as(EMPEROR).options("ship-to-world", "to")).containsExactly("junction");
    }

    @Test
    @Covers({"HOME-C9", "WORLD-19", "WORLD-20", "WORLD-21", "HOME-21"})
    void aHighJunctionLendsItsRoutes() {
        var game = WORLDS.basic(ATREIDES, GUILD, HARKONNEN)
                .forces(ATREIDES, 5, "red-chasm")
                .at(Phases.SHIPMENT);
        game.as(ATREIDES).isRefused("junction-across");
        game.as(GUILD).sends("offer-routes", "target", ATREIDES, "rate", "full-price");
        assertThat(game.chronicle(HARKONNEN)).contains("offers Atreides its routes at full price");
        game.fork()
                .as(ATREIDES)
                .sends("junction-across", "to", "caladan", "forces", 5)
                .expect(GUILD)
                .spice(15);
        game.fork()
                .as(ATREIDES)
                .sends("junction-across", "to", "funeral-plain", "forces", 5)
                .expect(GUILD)
                .spice(20);
        game.fork().as(GUILD).sends("withdraw-routes").as(ATREIDES).isRefused("junction-across");

        game.as(GUILD).sends("offer-routes", "target", ATREIDES, "rate", "half-price");
        game.fork().as(ATREIDES).ships(4, "arrakeen").expect(GUILD).spice(14);
        game.as(ATREIDES)
                .sends("junction-across", "to", "caladan", "forces", 5)
                .expect(GUILD)
                .spice(13);
        game.expect(ATREIDES).reserves(20);

        game.as(GUILD)
                .sends("offer-routes", "target", HARKONNEN, "rate", "half-price")
                .as(ATREIDES)
                .passes();
        game.as(GUILD).ships(16, "tueks-sietch").as(GUILD).isRefused("offer-routes");
        game.as(GUILD).passes().as(HARKONNEN).isRefused("junction-to-world");
    }

    @Test
    @Covers({"HOME-C22", "HOME-46", "HOME-48", "HOME-49"})
    void oneShipmentDrawsOnBothImperialWorlds() {
        var game = WORLDS.advanced(EMPEROR, ATREIDES).at(Phases.SHIPMENT);
        game.as(EMPEROR).sends("ship", "to", "carthag", "forces", Map.of("emperor-forces", 4, "sardaukar", 3));
        game.expect(EMPEROR).spice(3).forces(11, "kaitain").forces(2, "salusa-secundus");
        assertThat(List.of(high(game, "kaitain"), high(game, "salusa-secundus")))
                .containsOnly(true);

        var spread = WORLDS.advanced(EMPEROR, ATREIDES)
                .forces(EMPEROR, 5, "salusa-secundus")
                .at(Phases.SHIPMENT);
        spread.as(EMPEROR).sends("ship", "to", "carthag", "forces", Map.of("emperor-forces", 4));
        spread.as(EMPEROR)
                .sends(
                        "take-reserves",
                        "forces",
                        Map.of("emperor-forces@kaitain", 1, "emperor-forces@salusa-secundus", 3));
        spread.expect(EMPEROR).forces(9, "kaitain").forces(7, "salusa-secundus").forces(4, "carthag");
    }

    @Test
    @Covers({"HOME-C23", "HOME-47", "HOME-49", "WORLD-17"})
    void theEmperorTransfersAsItsMove() {
        var game = WORLDS.advanced(EMPEROR, ATREIDES)
                .tanks(EMPEROR, 7)
                .elitesInTanks(EMPEROR, 4)
                .hand(EMPEROR, "hajr")
                .spice(EMPEROR, 0)
                .at(Phases.SHIPMENT)
                .passWindows();
        game.as(EMPEROR)
                .sends("transfer", "from", "kaitain", "forces", 3)
                .expect(EMPEROR)
                .forces(5, "kaitain")
                .forces(4, "salusa-secundus");
        assertThat(List.of(high(game, "kaitain"), high(game, "salusa-secundus")))
                .containsExactly(true, false);
        game.as(EMPEROR).isRefused("transfer");
        game.fork()
                .as(EMPEROR)
                .sends("hajr")
                .as(EMPEROR)
                .sends("transfer", "from", "kaitain", "forces", 1)
                .expect(EMPEROR)
                .forces(4, "kaitain");

        game.idleUntil(3, Phases.REVIVAL);
        game.as(EMPEROR).isRefused("revive-forces", "forces", Map.of("sardaukar", 1));
        game.as(EMPEROR).isRefused("revive-forces", "forces", Map.of("emperor-forces", 2));
        game.as(EMPEROR)
                .sends("revive-forces", "forces", Map.of("emperor-forces", 1))
                .expect(EMPEROR)
                .forces(6, "kaitain");
    }
}
