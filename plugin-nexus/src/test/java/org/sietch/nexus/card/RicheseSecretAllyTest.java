package org.sietch.nexus.card;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.nexus.Games.IDLE;
import static org.sietch.nexus.Games.advanced;
import static org.sietch.nexus.Games.basic;
import static org.sietch.nexus.Games.cardOf;
import static org.sietch.nexus.Games.holds;
import static org.sietch.testkit.scenario.Factions.EMPEROR;
import static org.sietch.testkit.scenario.Factions.FREMEN;
import static org.sietch.testkit.scenario.Factions.GUILD;
import static org.sietch.testkit.scenario.Factions.HARKONNEN;
import static org.sietch.testkit.scenario.Factions.RICHESE;
import static org.sietch.testkit.scenario.Factions.SISTERS;

import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.sietch.api.turn.Phases;
import org.sietch.testkit.scenario.Covers;
import org.sietch.testkit.scenario.Play;
import org.sietch.testkit.scenario.Scenario;

class RicheseSecretAllyTest {
    private static final String SHIP = "richese-card-ship";

    @Test
    @Covers({"NEXUS-C6", "NEXUS-16", "NEXUS-26", "NEXUS-28", "NRICH-1", "NRICH-3", "NRICH-4", "NRICH-5", "NRICH-6"})
    void fiveForcesCostAsMuchAsOne() {
        var game = start(basic(HARKONNEN, GUILD), HARKONNEN);
        game.fork()
                .as(HARKONNEN)
                .ships(5, "tueks-sietch")
                .passWindows()
                .expect(HARKONNEN)
                .spice(5);
        ship(game, HARKONNEN, 5, "tueks-sietch")
                .expect(HARKONNEN)
                .spice(9)
                .forces(5, "tueks-sietch")
                .reserves(15);
        game.expect(GUILD).spice(11);
        assertThat(game.as(HARKONNEN).actions()).contains("move").doesNotContain("ship");
        assertThat(game.chronicle(null)).contains("Harkonnen spends the Richese Nexus card, Secret Ally");
        assertThat(start(basic(HARKONNEN, GUILD), HARKONNEN).received(GUILD))
                .isEqualTo(basic(HARKONNEN, GUILD)
                        .arrange(holds(HARKONNEN, IDLE))
                        .at(Phases.SHIPMENT)
                        .received(GUILD));
    }

    @Test
    @Covers({"NEXUS-C7", "NRICH-5"})
    void outsideAStrongholdItCostsTwo() {
        for (String to : List.of("red-chasm", "pasty-mesa:6", "polar-sink"))
            ship(start(basic(HARKONNEN, EMPEROR).spice(HARKONNEN, 2), HARKONNEN), HARKONNEN, 5, to)
                    .expect(HARKONNEN)
                    .spice(0);
    }

    @Test
    @Covers({"NEXUS-C8", "NEXUS-17", "NRICH-2", "NRICH-3", "NRICH-7"})
    void anIllegalGroupKeepsTheCard() {
        var game = start(
                advanced(EMPEROR, HARKONNEN, FREMEN)
                        .storm(7)
                        .forces(HARKONNEN, 1, "carthag")
                        .forces(FREMEN, 1, "carthag"),
                EMPEROR);
        for (Object[] terms : List.of(
                new Object[] {"arrakeen", 0},
                new Object[] {"arrakeen", 6},
                new Object[] {"red-chasm", 1},
                new Object[] {"carthag", 1})) {
            game.as(EMPEROR).isRefused(SHIP, "to", terms[0], "forces", terms[1]);
        }
        game.fork().as(EMPEROR).ships(1, "arrakeen").as(EMPEROR).isRefused(SHIP);
        game.as(EMPEROR)
                .sends(SHIP, "to", "arrakeen", "forces", Map.of("sardaukar", 2, "emperor-forces", 3))
                .expect(EMPEROR)
                .elites(2, "arrakeen");
        assertThat(start(basic(GUILD, EMPEROR).forces(GUILD, 3, "carthag"), GUILD)
                        .as(GUILD)
                        .actions())
                .filteredOn(type -> type.startsWith("richese-card"))
                .containsExactly(SHIP);
    }

    @Test
    @Covers({"NEXUS-C10", "NEXUS-C12", "NEXUS-C13", "NEXUS-17", "NRICH-11", "NRICH-14", "NRICH-16"})
    void theGuildsOwnRateCanStillBeCancelled() {
        IntFunction<Play> declared = spice -> ship(
                start(basic(GUILD, EMPEROR).spice(GUILD, spice).hand(EMPEROR, "karama"), GUILD), GUILD, 5, "red-chasm");
        declared.apply(4).allow("guild.half-price").expect(GUILD).spice(3);
        declared.apply(2)
                .as(EMPEROR)
                .cancels("guild.half-price")
                .expect(GUILD)
                .spice(0)
                .forces(5, "red-chasm");

        var withdrawn = declared.apply(1).as(EMPEROR).cancels("guild.half-price");
        withdrawn.expect(GUILD).spice(1).reserves(20);
        assertThat(cardOf(withdrawn, GUILD)).isEmpty();
        withdrawn.as(GUILD).isRefused("ship", "to", "carthag", "forces", 2);
    }

    @Test
    @Covers({"NEXUS-C11", "NEXUS-C14", "NEXUS-20", "NRICH-5", "NRICH-12", "NRICH-15"})
    void noWindowOpensWhereNothingCouldChange() {
        var game = start(basic(HARKONNEN, GUILD).hand(HARKONNEN, "karama").hand(GUILD, "karama"), HARKONNEN)
                .as(HARKONNEN)
                .sends("half-price-shipment");
        ship(game, HARKONNEN, 5, "red-chasm")
                .expectAwaited(HARKONNEN)
                .expect(HARKONNEN)
                .spice(9);
        game.expect(GUILD).spice(10);
        ship(start(basic(GUILD, EMPEROR).hand(EMPEROR, "karama"), GUILD), GUILD, 5, "habbanya-sietch")
                .expectAwaited(GUILD)
                .expect(GUILD)
                .spice(9);
    }

    @Test
    @Covers({"NEXUS-C15", "NRICH-17"})
    void afterACancelledRateTheCardIsPricedInFull() {
        var game = start(basic(GUILD, EMPEROR).spice(GUILD, 1).hand(EMPEROR, "karama"), GUILD)
                .as(GUILD)
                .ships(2, "carthag")
                .as(EMPEROR)
                .cancels("guild.half-price");
        game.as(GUILD).isRefused(SHIP, "to", "red-chasm");
        ship(game, GUILD, 5, "habbanya-sietch").expect(GUILD).spice(0).reserves(15);
    }

    @Test
    @Covers({"NEXUS-C16", "NEXUS-23", "NRICH-13", "NRICH-50"})
    void theGuildCanStopIt() {
        var game = start(advanced(HARKONNEN, GUILD).hand(GUILD, "karama").hand(HARKONNEN, "karama"), HARKONNEN)
                .as(GUILD)
                .passes()
                .as(HARKONNEN)
                .sends("half-price-shipment");
        ship(game, HARKONNEN, 5, "tueks-sietch")
                .as(GUILD)
                .sends("stop-shipment")
                .expect(HARKONNEN)
                .spice(10)
                .reserves(20)
                .hand("karama");
        assertThat(cardOf(game, HARKONNEN)).isEmpty();
        game.as(HARKONNEN).isRefused("ship");
    }

    @Test
    @Covers({"NEXUS-C17", "NRICH-8", "NRICH-10"})
    void theFremenKeepTheirOwnRulesAndOthersDrawOneAdvisor() {
        var game = start(advanced(FREMEN, GUILD, SISTERS).hand(GUILD, "karama"), FREMEN)
                .as(GUILD)
                .passes();
        game.as(FREMEN).isRefused("richese-card-arrive", "to", "arrakeen:10");
        game.as(FREMEN).isRefused("richese-card-arrive", "to", "sietch-tabr", "forces", 6);
        game.as(FREMEN)
                .sends("richese-card-arrive", "to", "sietch-tabr", "forces", 5)
                .expectAwaited(FREMEN)
                .expect(FREMEN)
                .spice(10)
                .forces(5, "sietch-tabr");
        ship(start(basic(EMPEROR, SISTERS), EMPEROR), EMPEROR, 5, "carthag")
                .as(SISTERS)
                .sends("accompany")
                .expectAwaited(EMPEROR);
    }

    @Test
    @Covers({"NEXUS-C78", "NEXUS-18", "NRICH-4"})
    void aPromiseCountsTheRealForces() {
        IntFunction<Play> promised = least -> start(basic(HARKONNEN, EMPEROR).hand(EMPEROR, "truthtrance"), HARKONNEN)
                .as(EMPEROR)
                .sends("truthtrance-shipment", "target", HARKONNEN, "territory", "habbanya-sietch", "number", least)
                .as(HARKONNEN)
                .sends("yes");
        promised.apply(6).as(HARKONNEN).isRefused(SHIP);
        ship(promised.apply(5), HARKONNEN, 5, "habbanya-sietch")
                .expect(HARKONNEN)
                .spice(9);
    }

    private static Play start(Scenario scenario, String holder) {
        return scenario.arrange(holds(holder, RICHESE)).at(Phases.SHIPMENT);
    }

    private static Play ship(Play game, String holder, int forces, String to) {
        return game.as(holder).sends(SHIP, "to", to, "forces", forces);
    }
}
