package org.sietch.bots;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.bots.Seated.acts;
import static org.sietch.bots.Seated.choice;
import static org.sietch.bots.Seated.values;
import static org.sietch.testkit.scenario.Factions.ATREIDES;
import static org.sietch.testkit.scenario.Factions.CHOAM;
import static org.sietch.testkit.scenario.Factions.EMPEROR;
import static org.sietch.testkit.scenario.Factions.GUILD;
import static org.sietch.testkit.scenario.Factions.HARKONNEN;

import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.sietch.api.battle.Battles;
import org.sietch.api.battle.Troop;
import org.sietch.api.board.Board;
import org.sietch.api.board.Location;
import org.sietch.api.board.Territory;
import org.sietch.api.forces.Forces;
import org.sietch.api.homeworld.Homeworld;
import org.sietch.api.nexus.NexusCards;
import org.sietch.api.turn.Victory;
import org.sietch.choam.ChoamPlugin;
import org.sietch.classic.ClassicPlugin;
import org.sietch.homeworlds.HomeworldsPlugin;
import org.sietch.kernel.Seat;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.plugin.Contents;
import org.sietch.kernel.plugin.Plugin;
import org.sietch.nexus.NexusPlugin;
import org.sietch.richese.RichesePlugin;
import org.sietch.testkit.scenario.Covers;
import org.sietch.testkit.scenario.Play;
import org.sietch.testkit.scenario.Scenario;
import org.sietch.testkit.scenario.Scenarios;
import org.sietch.testkit.sim.RandomBot;

class HomeworldsTest {
    private static final Scenarios PLAIN = Scenarios.of(
            new ClassicPlugin(), new RichesePlugin(), new ChoamPlugin(), new NexusPlugin(), new HomeworldsPlugin());
    private static final Scenarios GAMES = PLAIN.withModule(Homeworld.MODULE);

    @Test
    void itShipsNoMoreThanKeepsItsWorldHigh() {
        Function<Scenarios, Integer> left = games -> reservesAfterShipping(
                games.basic(EMPEROR, HARKONNEN, ATREIDES).tanks(EMPEROR, 12).spice(EMPEROR, 30), EMPEROR);
        assertThat(left.apply(PLAIN)).isLessThan(5);
        assertThat(left.apply(GAMES)).isEqualTo(5);
    }

    @Test
    void itLeavesTwoSardaukarOnTheirWorld() {
        var game =
                GAMES.advanced(EMPEROR, HARKONNEN, ATREIDES).spice(EMPEROR, 30).at("shipment");
        acts(game, EMPEROR);
        assertThat(Forces.territories(game.table(), new Seat(EMPEROR))).hasSize(1);
        assertThat(world(game, "salusa-secundus").population(game.table())).isEqualTo(2);
    }

    @Test
    void itDoesNotEmptyItsWorldForALittleMore() {
        Function<Scenarios, Integer> left = games -> reservesAfterShipping(
                games.basic(HARKONNEN, EMPEROR, ATREIDES).tanks(HARKONNEN, 16).spice(HARKONNEN, 30), HARKONNEN);
        assertThat(left.apply(PLAIN)).isZero();
        assertThat(left.apply(GAMES)).isPositive();
    }

    @Test
    void choamDoesNotMindALowWorld() {
        assertThat(reservesAfterShipping(GAMES.basic(CHOAM, HARKONNEN, ATREIDES).tanks(CHOAM, 7), CHOAM))
                .isLessThan(11);
    }

    @Test
    void aThresholdDoesNotKeepItFromWinning() {
        var game = GAMES.basic(EMPEROR, HARKONNEN, ATREIDES)
                .tanks(EMPEROR, 5)
                .forces(EMPEROR, 5, "carthag")
                .forces(EMPEROR, 5, "arrakeen")
                .at("shipment");
        acts(game, EMPEROR);
        assertThat(game.table().query(Victory.STRONGHOLDS, new Seat(EMPEROR))).isEqualTo(3);
        assertThat(world(game, "kaitain").isHigh(game.table())).isFalse();
    }

    @Test
    void itFightsForItsWorldAndCountsItsBonus() {
        // The invader's best total is 2 + 6, and a tie goes to it. With the bonus of 2, 5 + 2 beats that.
        var game = GAMES.basic(HARKONNEN, ATREIDES)
                .tanks(ATREIDES, 12)
                .forces(HARKONNEN, 2, "caladan")
                .at("battle")
                .as(HARKONNEN)
                .sends("choose-battle")
                .as(ATREIDES)
                .passes();
        assertThat(values(game, ATREIDES, "dial")).containsExactly("2");
        acts(game, ATREIDES);
        game.as(HARKONNEN).plans(2, "feyd-rautha").allPass().expect(ATREIDES).reserves(6);
    }

    @Test
    void itPaysForARevivalThatMakesItsWorldHigh() {
        IntFunction<Object> revived = dead -> choice(
                        GAMES.basic(EMPEROR, HARKONNEN)
                                .tanks(EMPEROR, dead)
                                .spice(EMPEROR, 5)
                                .at("revival"),
                        EMPEROR,
                        1)
                .fields()
                .get("forces");
        assertThat(revived.apply(20)).isEqualTo(Map.of("emperor-forces", 2));
        assertThat(revived.apply(18)).isEqualTo(Map.of("emperor-forces", 3));
    }

    @Test
    void withTheStrongholdsOutOfReachItTakesAnEmptyWorldAndLeavesAFullOne() {
        IntFunction<Play> natives = count -> GAMES.basic(HARKONNEN, ATREIDES, EMPEROR, GUILD)
                .spice(HARKONNEN, 3)
                .forces(ATREIDES, 20 - count, "arrakeen")
                .forces(EMPEROR, 1, "arrakeen")
                .forces(EMPEROR, 1, "carthag")
                .forces(GUILD, 1, "carthag")
                .forces(EMPEROR, 1, "sietch-tabr")
                .forces(GUILD, 1, "sietch-tabr")
                .forces(EMPEROR, 1, "tueks-sietch")
                .forces(GUILD, 1, "tueks-sietch")
                .forces(EMPEROR, 1, "habbanya-sietch")
                .forces(GUILD, 1, "habbanya-sietch")
                .at("shipment");
        assertThat(values(natives.apply(12), HARKONNEN, "to")).containsExactly("done");
        var game = natives.apply(0);
        acts(game, HARKONNEN);
        assertThat(world(game, "caladan").occupier(game.table())).contains(new Seat(HARKONNEN));
    }

    @Test
    @Covers({"NEXUS-C79", "NRICH-52"})
    void everyLevelAddsOnePaidForceToAPairIfItCan() {
        for (int spice : new int[] {1, 2, 9}) {
            var game = GAMES.withModule(NexusCards.MODULE)
                    .basic("richese", GUILD)
                    .spice("richese", spice)
                    .nexusCard("richese", "richese")
                    .at("shipment");
            var view = game.match().pause().seatView(new Seat("richese"));
            var random = new SplittableRandom(1);
            var unplanned = Stream.generate(() ->
                            new RandomBot().decide(view, random).orElseThrow().input())
                    .limit(400)
                    .filter(input -> input.type().equals("two-no-fields")
                            && Board.of(game.table())
                                    .land(Location.of((String) input.fields().get("to"))
                                            .territory())
                                    .stronghold())
                    .toList();
            assertThat(unplanned).isNotEmpty();
            assertThat(Stream.concat(unplanned.stream(), Stream.of(choice(game, "richese", 1))))
                    .allSatisfy(pair -> assertThat(pair.fields().getOrDefault("noFieldReserves", 0))
                            .isEqualTo(spice == 1 ? 0 : 1));
        }
    }

    @Test
    void anOccupierOfRichesePutsUpACardThatWillSell() {
        var game = GAMES.basic("richese", GUILD)
                .tanks("richese", 20)
                .forces(GUILD, 1, "richese")
                .occupier(GUILD, "richese")
                .at("bidding")
                .as("richese")
                .sends("announce-cache-lot", "timing", "first");
        assertThat(values(game, GUILD, "card")).isSubsetOf("mirror-weapon", "stone-burner", "portable-snooper");
    }

    @Test
    void itReadsItsForcesByTheirWorthInBattle() {
        Feature feeble = rules -> rules.rule("feeble")
                .modify(
                        Battles.TROOPS,
                        Battles.Worth.SUPPORT,
                        (table, side, troops) -> troops.stream()
                                .map(troop -> new Troop(troop.kind(), troop.count(), 1, 1))
                                .toList());
        Plugin bundle = new Plugin() {
            @Override
            public String name() {
                return "feeble";
            }

            @Override
            public void describe(Contents contents) {
                contents.module("feeble", feeble);
            }
        };
        Play play = Scenarios.of(new ClassicPlugin(), bundle)
                .withModule("feeble")
                .basic(GUILD, EMPEROR)
                .forces(GUILD, 8, "carthag")
                .at("shipment");
        assertThat(Seated.mind("normal", play, GUILD).survey().strength(new Seat(GUILD), new Territory("carthag")))
                .isEqualTo(4);
    }

    private static int reservesAfterShipping(Scenario scenario, String faction) {
        var game = scenario.at("shipment");
        assertThat(acts(Seated.HARD_AT_BEST, game, faction).type()).isEqualTo("ship");
        return Forces.inReserve(game.table(), new Seat(faction));
    }

    private static Homeworld world(Play game, String id) {
        return game.table().lookup(Homeworld.ALL, id);
    }
}
