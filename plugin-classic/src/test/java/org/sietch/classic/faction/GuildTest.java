package org.sietch.classic.faction;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.classic.Classic.advanced;
import static org.sietch.classic.Classic.basic;
import static org.sietch.testkit.scenario.Factions.EMPEROR;
import static org.sietch.testkit.scenario.Factions.FREMEN;
import static org.sietch.testkit.scenario.Factions.GUILD;
import static org.sietch.testkit.scenario.Factions.HARKONNEN;
import static org.sietch.testkit.scenario.Factions.SISTERS;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.sietch.api.turn.Phases;
import org.sietch.testkit.scenario.Covers;
import org.sietch.testkit.scenario.Play;

class GuildTest {
    @Test
    @Covers({"GUILD-4", "GUILD-5", "GUILD-6", "SHIP-8"})
    void theGuildShipsAcrossAndBack() {
        var game = basic(GUILD, SISTERS)
                .storm(6)
                .forces(GUILD, 3, "pasty-mesa:5")
                .forces(GUILD, 1, "pasty-mesa:6")
                .forces(GUILD, 2, "pasty-mesa:8")
                .at(Phases.SHIPMENT);
        game.as(GUILD).isRefused("cross-ship", "to", "carthag", "forces", 6);
        game.as(GUILD).isRefused("cross-ship", "to", "the-minor-erg:6");
        game.fork()
                .as(GUILD)
                .sends("cross-ship", "to", "the-great-flat", "forces", 5)
                .expect(GUILD)
                .spice(5);
        game.fork()
                .as(GUILD)
                .sends("return-to-reserves", "forces", 5)
                .expect(GUILD)
                .spice(7)
                .reserves(19);
        game.as(GUILD)
                .sends("cross-ship", "to", "carthag", "forces", 5)
                .expectAwaited(GUILD)
                .expect(GUILD)
                .spice(7)
                .forces(5, "carthag");
        assertThat(game.as(GUILD).actions()).doesNotContain("ship", "cross-ship", "return-to-reserves");
    }

    @Test
    @Covers({"GUILD-4", "SHIP-9", "KARAMA-10", "KARAMA-13"})
    void aCancelledRouteClosesBothForTheTurn() {
        var game = basic(GUILD, EMPEROR)
                .forces(GUILD, 4, "carthag")
                .hand(EMPEROR, "karama")
                .at(Phases.SHIPMENT)
                .as(GUILD)
                .sends("return-to-reserves", "forces", 4);
        game.fork()
                .allow("guild.routes")
                .as(EMPEROR)
                .cancels("guild.half-price")
                .expect(GUILD)
                .spice(6);
        game.as(EMPEROR).cancels("guild.routes").expect(GUILD).spice(10).forces(4, "carthag");
        assertThat(game.as(GUILD).actions()).contains("ship").doesNotContain("cross-ship", "return-to-reserves");
    }

    @Test
    @Covers({"BASE-C27", "GUILD-6", "GUILD-7"})
    void aCancelledDiscountMeansFullPriceOrNoShipment() {
        IntFunction<Play> cancelled = spice -> basic(GUILD, EMPEROR)
                .spice(GUILD, spice)
                .hand(EMPEROR, "karama")
                .at(Phases.SHIPMENT)
                .as(GUILD)
                .ships(5, "hagga-basin:12")
                .as(EMPEROR)
                .cancels("guild.half-price");
        cancelled.apply(10).expect(GUILD).spice(0).forces(5, "hagga-basin");
        var game = cancelled.apply(7);
        game.expect(GUILD).spice(7).reserves(20);
        game.as(GUILD).ships(3, "hagga-basin:12").expect(GUILD).spice(1);
    }

    @Test
    @Covers({"GUILD-2", "GUILD-9", "GUILD-10"})
    void itsAllyCrossShipsAtHalfPrice() {
        var game = basic(FREMEN, GUILD, SISTERS)
                .allied(FREMEN, GUILD)
                .forces(FREMEN, 4, "sietch-tabr")
                .at(Phases.SHIPMENT);
        game.as(FREMEN).isRefused("return-to-reserves");
        game.fork()
                .as(FREMEN)
                .sends("cross-ship", "to", "carthag", "forces", 4)
                .expect(GUILD)
                .spice(12);
        game.as(FREMEN)
                .sends("cross-ship-reserves", "to", "arrakeen", "forces", 6)
                .expectAwaited(FREMEN)
                .expect(FREMEN)
                .spice(7)
                .forces(6, "arrakeen");
        game.as(FREMEN).isRefused("arrive");
    }

    @Test
    @Covers({"BASE-C33", "GUILD-11", "GUILD-12", "GUILD-13"})
    void theAdvancedGuildGoesWhenItLikes() {
        var game = advanced(HARKONNEN, GUILD, EMPEROR, FREMEN)
                .hand(EMPEROR, "karama")
                .at(Phases.SHIPMENT);
        var early = game.fork().as(GUILD).sends("go-now");
        assertThat(turns(early.fork().allow("guild.turn-order"))).containsExactly(GUILD, HARKONNEN, EMPEROR, FREMEN);
        assertThat(turns(early.as(EMPEROR).cancels("guild.turn-order")))
                .containsExactly(HARKONNEN, GUILD, EMPEROR, FREMEN);

        game.as(GUILD).passes().as(HARKONNEN).passes().as(GUILD).passes();
        assertThat(turns(game.fork().as(EMPEROR).cancels("guild.turn-order"))).containsExactly(GUILD, EMPEROR, FREMEN);
        game.allow("guild.turn-order").as(EMPEROR).passes();
        assertThat(turns(game.fork().as(GUILD).sends("go-now"))).containsExactly(GUILD, FREMEN);
        assertThat(turns(game.as(GUILD).passes())).containsExactly(FREMEN, GUILD);
    }

    @Test
    @Covers({"KARAMA-22", "KARAMA-23"})
    void itsSpecialKaramaStopsNoCrossShipment() {
        var game = advanced(EMPEROR, GUILD, FREMEN)
                .allied(EMPEROR, GUILD)
                .forces(EMPEROR, 4, "carthag")
                .hand(GUILD, "karama")
                .at(Phases.SHIPMENT)
                .as(GUILD)
                .passes();
        game.fork().as(EMPEROR).ships(4, "arrakeen").expectWindow("guild.special-karama", GUILD);
        game.as(EMPEROR)
                .sends("cross-ship", "to", "arrakeen", "forces", 4)
                .expectAwaited(EMPEROR)
                .expect(EMPEROR)
                .forces(4, "arrakeen");
    }

    private static List<String> turns(Play game) {
        var turns = new ArrayList<String>();
        while (!game.phaseOver()) {
            turns.add(game.awaited().get(0));
            game.as(game.awaited().get(0)).sends("done");
        }
        return turns;
    }
}
