package org.sietch.homeworlds.common;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.homeworlds.WorldGames.PLAIN;
import static org.sietch.homeworlds.WorldGames.WORLDS;
import static org.sietch.homeworlds.WorldGames.high;
import static org.sietch.homeworlds.WorldGames.occupier;
import static org.sietch.testkit.scenario.Factions.ATREIDES;
import static org.sietch.testkit.scenario.Factions.CHOAM;
import static org.sietch.testkit.scenario.Factions.EMPEROR;
import static org.sietch.testkit.scenario.Factions.FREMEN;
import static org.sietch.testkit.scenario.Factions.GUILD;
import static org.sietch.testkit.scenario.Factions.HARKONNEN;
import static org.sietch.testkit.scenario.Factions.RICHESE;
import static org.sietch.testkit.scenario.Factions.SISTERS;

import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.sietch.api.desert.SpiceCard;
import org.sietch.api.homeworld.Homeworld;
import org.sietch.api.turn.Phases;
import org.sietch.api.turn.Victory;
import org.sietch.kernel.Seat;
import org.sietch.testkit.scenario.Covers;
import org.sietch.testkit.scenario.Play;
import org.sietch.testkit.scenario.Scenario;

class PopulationTest {
    @Test
    @Covers({"HOME-1", "HOME-2", "HOME-8", "HOME-45", "HOME-46"})
    void seatedFactionsStartHighOnTheirOwnWorlds() {
        assertThat(PLAIN.basic(EMPEROR, GUILD).at(Phases.CHARITY).table().all(Homeworld.ALL))
                .isEmpty();
        var basic = WORLDS.basic(EMPEROR, GUILD).at(Phases.CHARITY);
        assertThat(basic.table().all(Homeworld.ALL)).extracting(Homeworld::name).containsExactly("Kaitain", "Junction");
        basic.expect(EMPEROR).forces(20, "kaitain").reserves(20);

        var advanced = WORLDS.advanced(EMPEROR, ATREIDES, HARKONNEN).fromSetup();
        while (!advanced.phaseOver()) {
            var seat = advanced.as(advanced.awaited().get(0));
            seat.sends(
                    "keep-traitor",
                    "traitor",
                    seat.options("keep-traitor", "traitor").get(0));
        }
        advanced.expect(EMPEROR)
                .forces(15, "kaitain")
                .elites(5, "salusa-secundus")
                .reserves(20);
        advanced.expect(ATREIDES).forces(10, "caladan");
        assertThat(advanced.table().all(Homeworld.ALL)).hasSize(4).allMatch(world -> world.isHigh(advanced.table()));
    }

    @Test
    @Covers("WORLD-1")
    void theCardsHaveTheirPrintedNumbers() {
        var game = WORLDS.advanced(ATREIDES, HARKONNEN, FREMEN, EMPEROR, GUILD, SISTERS)
                .at(Phases.CHARITY);
        var others = WORLDS.basic(CHOAM, RICHESE).at(Phases.CHARITY);
        assertThat(Stream.of(game, others)
                        .flatMap(each -> each.table().all(Homeworld.ALL).stream())
                        .map(world -> world.name() + " " + world.threshold() + " "
                                + world.high().bonus() + world.low().bonus() + world.spice()))
                .containsExactly(
                        "Caladan 6 222",
                        "Giedi Prime 7 222",
                        "Southern Hemisphere 3 222",
                        "Kaitain 5 232",
                        "Salusa Secundus 2 320",
                        "Junction 5 222",
                        "Wallach IX 11 321",
                        "Tupile 11 222",
                        "Richese 10 221");
    }

    @Test
    @Covers({"HOME-C1", "HOME-3", "HOME-7", "HOME-8", "HOME-9", "HOME-15", "WORLD-3", "FIELD-C20"})
    void aWorldTurnsLowTheMomentItsPopulationFalls() {
        var game = WORLDS.basic(ATREIDES, HARKONNEN)
                .forces(ATREIDES, 10, "arrakeen")
                .at(Phases.SHIPMENT);
        assertThat(game.chronicle(ATREIDES)).contains("spice card");
        assertThat(high(game.fork().as(ATREIDES).ships(4, "arrakeen"), "caladan"))
                .isTrue();
        game.as(ATREIDES)
                .ships(5, "arrakeen")
                .expect(ATREIDES)
                .forces(5, "caladan")
                .spice(5);
        assertThat(high(game, "caladan")).isFalse();
        assertThat(game.view(null))
                .contains(
                        "{\"location\":\"caladan\",\"faction\":\"atreides\",\"kind\":\"atreides-forces\",\"count\":5",
                        "\"Low: \"");

        Function<Integer, Play> looks = away -> WORLDS.basic(ATREIDES, HARKONNEN)
                .forces(ATREIDES, away, "arrakeen")
                .spiceDeck("red-chasm")
                .at(Phases.SHIPMENT);
        assertThat(looks.apply(14).chronicle(ATREIDES)).contains("Red Chasm");
        var low = looks.apply(15);
        assertThat(low.chronicle(ATREIDES)).doesNotContain("Red Chasm");
        assertThat(low.table().seenBy(new Seat(ATREIDES)).pieces(SpiceCard.DECK))
                .isEmpty();
    }

    @Test
    @Covers({"HOME-3", "HOME-4", "HOME-40", "HOME-39", "HOME-C15"})
    void revivedForcesComeHomeToAnOccupiedWorldAndMustRetakeIt() {
        var game = WORLDS.basic(FREMEN, HARKONNEN)
                .tanks(FREMEN, 17)
                .elitesInTanks(FREMEN, 3)
                .forces(HARKONNEN, 2, "southern-hemisphere")
                .at(Phases.REVIVAL);
        game.as(FREMEN).sends("revive-forces", "forces", 4).expect(FREMEN).forces(4, "southern-hemisphere");
        game.expect(HARKONNEN).reserves(18);
        assertThat(occupier(game, "southern-hemisphere")).isEqualTo(HARKONNEN);
        assertThat(high(game, "southern-hemisphere")).isFalse();

        game.idleUntil(2, Phases.BATTLE).as(FREMEN).sends("choose-battle");
        game.as(FREMEN).plans(1, "stilgar").as(HARKONNEN).plans(0, "umman-kudu").finishPhase();
        game.expect(FREMEN).forces(3, "southern-hemisphere");
        assertThat(occupier(game, "southern-hemisphere")).isEmpty();
        assertThat(high(game, "southern-hemisphere")).isTrue();
    }

    @Test
    @Covers({"HOME-C4", "HOME-13", "HOME-14"})
    void lowAddsOneFromTheBankToCharity() {
        Function<Integer, Scenario> poor = spice -> WORLDS.basic(ATREIDES, CHOAM)
                .tanks(ATREIDES, 15)
                .tanks(CHOAM, 10)
                .spice(ATREIDES, spice);
        var game = poor.apply(0).at(Phases.CHARITY).as(ATREIDES).sends("claim-charity");
        game.expect(ATREIDES).spice(3);
        game.expect(CHOAM).spice(10 + 4 - 2);
        poor.apply(2).at(Phases.CHARITY).as(ATREIDES).isRefused("claim-charity");

        var inflated = poor.apply(0).at(Phases.MENTAT).as(CHOAM).sends("place-inflation", "side", "double");
        inflated.idleUntil(3, Phases.CHARITY)
                .as(ATREIDES)
                .sends("claim-charity")
                .expect(ATREIDES)
                .spice(5);
        var cancelled = poor.apply(0).at(Phases.MENTAT).as(CHOAM).sends("place-inflation", "side", "cancel");
        cancelled.idleUntil(3, Phases.BIDDING).expect(ATREIDES).spice(0);
    }

    @Test
    @Covers({"HOME-5", "HOME-6", "HOME-22", "HOME-44", "NOFIELD-17"})
    void aWorldIsNoTerritory() {
        Supplier<Scenario> crowded = () -> WORLDS.basic(RICHESE, HARKONNEN, ATREIDES, GUILD, CHOAM)
                .forces(HARKONNEN, 2, "caladan")
                .forces(GUILD, 2, "caladan")
                .forces(RICHESE, 2, "tupile");
        var game = crowded.get().at(Phases.SHIPMENT);
        assertThat(game.as(RICHESE).actions()).doesNotContain("move");
        assertThat(game.as(RICHESE).options("ship-no-field", "to", "token", 0))
                .doesNotContain("caladan", "tupile", "richese");
        assertThat(game.as(RICHESE).options("ship", "to")).doesNotContain("caladan");
        game.as(RICHESE)
                .sends("ship-to-world", "to", "caladan", "forces", 1)
                .expect(RICHESE)
                .forces(1, "caladan");
        assertThat(game.table().query(Victory.STRONGHOLDS, new Seat(RICHESE))).isZero();

        var gamont = crowded.get()
                .forces(GUILD, 1, "carthag")
                .hand(CHOAM, "trip-to-gamont")
                .at(Phases.MENTAT);
        assertThat(gamont.as(CHOAM).options("trip-to-gamont", "force")).containsExactly("guild-forces@carthag:11");

        var storm = crowded.get().hand(GUILD, "weather-control").at(Phases.STORM);
        storm.awaited().forEach(seat -> storm.as(seat).sends("dial-storm"));
        storm.as(GUILD)
                .sends("weather-control", "sectors", 10)
                .finishPhase()
                .expect(HARKONNEN)
                .forces(2, "caladan");
    }
}
