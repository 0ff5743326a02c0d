package org.sietch.moritani;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.moritani.Games.MOBILE;
import static org.sietch.moritani.Games.NEXUS;
import static org.sietch.moritani.Games.OFFER;
import static org.sietch.moritani.Games.PLANT;
import static org.sietch.moritani.Games.REVEAL;
import static org.sietch.moritani.Games.WORLDS;
import static org.sietch.moritani.Games.advanced;
import static org.sietch.moritani.Games.anchored;
import static org.sietch.moritani.Games.basic;
import static org.sietch.moritani.Games.dukeIsWith;
import static org.sietch.moritani.Games.enter;
import static org.sietch.moritani.Games.lair;
import static org.sietch.moritani.Games.planted;
import static org.sietch.moritani.Games.reveal;
import static org.sietch.testkit.scenario.Factions.ATREIDES;
import static org.sietch.testkit.scenario.Factions.EMPEROR;
import static org.sietch.testkit.scenario.Factions.FREMEN;
import static org.sietch.testkit.scenario.Factions.GUILD;
import static org.sietch.testkit.scenario.Factions.IXIANS;
import static org.sietch.testkit.scenario.Factions.MORITANI;
import static org.sietch.testkit.scenario.Factions.SISTERS;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.sietch.api.cards.Cards;
import org.sietch.api.forces.Leaders;
import org.sietch.api.forces.Revival;
import org.sietch.api.turn.Phases;
import org.sietch.kernel.Table;
import org.sietch.moritani.terror.Face;
import org.sietch.moritani.terror.Terror;
import org.sietch.testkit.scenario.Actor;
import org.sietch.testkit.scenario.Covers;
import org.sietch.testkit.scenario.Play;
import org.sietch.testkit.scenario.Scenario;

class PlantingTest {
    @Test
    @Covers({"MOR-1", "MOR-2", "MOR-3", "MOR-4", "ECAZ-46"})
    void theMoritaniPlaceLastInAnEmptyTerritory() {
        var game = advanced(MORITANI, GUILD, SISTERS).fromSetup();
        while (!game.as(MORITANI).actions().contains("place-late-forces")) {
            Actor seat = game.as(game.awaited().get(0));
            if (seat.actions().contains("predict")) seat.sends("predict", "winner", GUILD, "turn", 3);
            else if (seat.actions().contains("place-first-force")) seat.sends("place-first-force", "to", "carthag");
            else
                seat.sends(
                        "keep-traitor",
                        "traitor",
                        seat.options("keep-traitor", "traitor").get(0));
        }
        assertThat(game.as(MORITANI).options("place-late-forces", "territory"))
                .contains("arrakeen")
                .doesNotContain("carthag", "tueks-sietch");

        game.as(MORITANI)
                .sends(
                        "place-late-forces",
                        "territory",
                        "hagga-basin",
                        "forces",
                        Map.of("hagga-basin:12", 2, "hagga-basin:13", 4));

        game.expect(MORITANI).spice(12).reserves(14).forces(4, "hagga-basin:13");
        Table table = game.table();
        assertThat(table.query(Cards.HAND_LIMIT, Moritani.SEAT)).isEqualTo(4);
        assertThat(table.query(Revival.ALLOWANCE, Moritani.SEAT).free()).isEqualTo(2);
        assertThat(Leaders.pool(table, Moritani.SEAT).stream().map(leader -> leader.name() + " " + leader.strength()))
                .containsExactlyInAnyOrder(
                        "Lupino Ord 5", "Grieu Kronos 4", "Hiih Resser 4", "Trin Kronos 2", "Vando Terboli 1");
        assertThat(game.faces(Terror.SUPPLY))
                .containsExactlyInAnyOrder(
                        "assassination", "atomics", "extortion", "robbery", "sabotage", "sneak-attack");
        assertThat(dukeIsWith(game)).isEqualTo("aside");
    }

    @Test
    @Covers({"MOR-5", "MOR-38"})
    void oneTokenIsPlacedOrMovedEachTurn() {
        var game = WORLDS.basic(MORITANI, IXIANS)
                .storm(10)
                .arrange(anchored())
                .arrange(planted(Face.ROBBERY, "carthag"))
                .hand(IXIANS, "karama")
                .at(Phases.MENTAT);
        assertThat(game.as(MORITANI).options(PLANT, "territory", "terror", "atomics"))
                .containsExactlyInAnyOrder("arrakeen", "sietch-tabr", "tueks-sietch", "habbanya-sietch");

        var moved = game.fork()
                .as(MORITANI)
                .sends("move-terror", "territory", "arrakeen")
                .allow("moritani.plant-terror")
                .expectPhaseOver();
        assertThat(List.of(lair(moved, "carthag"), lair(moved, "arrakeen")))
                .containsExactly(List.of(), List.of("robbery"));

        game.as(MORITANI).sends(PLANT, "terror", "atomics", "territory", "arrakeen");
        assertThat(lair(game.fork().as(IXIANS).cancels("moritani.plant-terror").expectPhaseOver(), "arrakeen"))
                .isEmpty();
        game.allow("moritani.plant-terror").expectPhaseOver().expect(MORITANI).spice(10);
        assertThat(lair(game, "arrakeen")).containsExactly("atomics");
    }

    @Test
    @Covers({"MOR-4", "MOR-8", "MOR-24", "MOR-25"})
    void nobodyElseCanTellOneFaceFromAnother() {
        List<Play> games = Stream.of(Face.values())
                .map(face -> basic(MORITANI, EMPEROR, ATREIDES)
                        .allied(MORITANI, ATREIDES)
                        .at(Phases.MENTAT)
                        .as(MORITANI)
                        .sends(PLANT, "terror", face.id(), "territory", "carthag"))
                .toList();
        assertThat(games.get(0).view(MORITANI)).contains("a random leader of the entrant dies");
        assertThat(games.get(0).view(ATREIDES)).contains("A face-down Terror token");
        List<Play> entered = Stream.of(Face.values())
                .map(face -> enter(basic(EMPEROR, MORITANI, ATREIDES).forces(EMPEROR, 1, "arsunt:11"), face)
                        .as(MORITANI)
                        .passes()
                        .as(EMPEROR)
                        .moves(1, "arsunt", "carthag")
                        .as(MORITANI)
                        .sends(OFFER)
                        .as(EMPEROR)
                        .sends("accept-moritani"))
                .toList();

        for (String viewer : Arrays.asList(EMPEROR, ATREIDES, null)) {
            assertThat(games.stream().map(game -> game.received(viewer)).distinct())
                    .hasSize(1);
            assertThat(entered.stream().map(game -> game.received(viewer)).distinct())
                    .hasSize(1);
        }
    }

    @Test
    @Covers("MOR-9")
    void stormAndExplosionLeaveAToken() {
        var game = basic(EMPEROR, GUILD, MORITANI)
                .arrange(planted(Face.ROBBERY, "carthag"))
                .forces(GUILD, 1, "carthag")
                .forces(EMPEROR, 1, "carthag")
                .hand(GUILD, "lasgun", "shield")
                .fight();
        game.as(GUILD)
                .plans(0, "guild-rep", "weapon", "lasgun", "defense", "shield")
                .as(EMPEROR)
                .plans(0, "caid")
                .finishPhase();
        assertThat(lair(game, "carthag")).containsExactly("robbery");

        game = basic(EMPEROR, MORITANI)
                .storm(9)
                .arrange(planted(Face.ROBBERY, "carthag"))
                .forces(EMPEROR, 1, "shield-wall:8")
                .forces(MORITANI, 1, "carthag")
                .hand(EMPEROR, "family-atomics")
                .at(Phases.STORM)
                .as(EMPEROR)
                .sends("dial-storm")
                .as(MORITANI)
                .sends("dial-storm")
                .as(EMPEROR)
                .sends("family-atomics")
                .finishPhase();
        game.expect(MORITANI).tanks(1);
        assertThat(lair(game, "carthag")).containsExactly("robbery");
    }

    @Test
    @Covers({"WORLD-47", "WORLD-48", "HOME-C30", "FIELD-C23"})
    void aHighGrummanAddsOrLiftsATokenForFourSpice() {
        BiFunction<Integer, Face, Play> start = (home, face) -> WORLDS.basic(MORITANI, EMPEROR)
                .spice(MORITANI, 3)
                .tanks(MORITANI, 20 - home)
                .arrange(planted(face, "carthag"))
                .at(Phases.COLLECTION);
        start.apply(7, Face.ROBBERY).expectPhaseOver();

        var added = start.apply(8, Face.ROBBERY);
        assertThat(added.as(MORITANI).options("add-terror", "territory", "terror", "atomics"))
                .containsExactly("carthag");
        added.as(MORITANI)
                .sends("add-terror", "terror", "atomics")
                .expectPhaseOver()
                .expect(MORITANI)
                .spice(7);
        assertThat(added.received(EMPEROR))
                .isEqualTo(start.apply(8, Face.SABOTAGE)
                        .as(MORITANI)
                        .sends("add-terror", "terror", "extortion")
                        .received(EMPEROR));

        var lifted = start.apply(10, Face.ROBBERY).as(MORITANI).sends("lift-terror");
        assertThat(lifted.received(EMPEROR))
                .isEqualTo(start.apply(10, Face.ATOMICS)
                        .as(MORITANI)
                        .sends("lift-terror")
                        .received(EMPEROR));
        lifted.nextPhase()
                .as(MORITANI)
                .sends(PLANT, "terror", "robbery", "territory", "carthag")
                .expect(MORITANI)
                .spice(7);
    }

    @Test
    @Covers({"NCARD-41", "FIELD-C24"})
    void theBetrayalTakesATokenBackUnseenUntilSomeoneEnters() {
        Function<Face, Scenario> start = face -> NEXUS.basic(EMPEROR, MORITANI, FREMEN)
                .nexusCard(FREMEN, MORITANI)
                .arrange(planted(face, "arrakeen"));
        var game = start.apply(Face.ROBBERY).at(Phases.SHIPMENT);
        game.fork().as(EMPEROR).ships(1, "arrakeen").as(FREMEN).isRefused("remove-terror");

        game.as(FREMEN).sends("remove-terror");

        assertThat(game.faces(Terror.SUPPLY)).hasSize(6);
        assertThat(game.received(FREMEN))
                .isEqualTo(start.apply(Face.ATOMICS)
                        .at(Phases.SHIPMENT)
                        .as(FREMEN)
                        .sends("remove-terror")
                        .received(FREMEN));
        assertThat(IntStream.range(0, 8)
                        .mapToObj(seed -> lair(
                                start.apply(Face.ROBBERY)
                                        .seed(seed)
                                        .arrange(planted(Face.ATOMICS, "arrakeen"))
                                        .at(Phases.SHIPMENT)
                                        .as(FREMEN)
                                        .sends("remove-terror"),
                                "arrakeen"))
                        .distinct())
                .containsExactlyInAnyOrder(List.of("robbery"), List.of("atomics"));
    }

    @Test
    @Covers("NCARD-42")
    void theCunningPlacesATokenInAnyTerritory() {
        var game = NEXUS.basic(MORITANI, IXIANS, EMPEROR)
                .arrange(anchored())
                .nexusCard(MORITANI, MORITANI)
                .arrange(planted(Face.ROBBERY, "carthag"))
                .hand(EMPEROR, "karama")
                .at(Phases.MENTAT)
                .passWindows();
        assertThat(game.as(MORITANI).options("terror-anywhere", "territory", "terror", "atomics"))
                .contains("carthag", "red-chasm")
                .doesNotContain(MOBILE);
        game.as(MORITANI).sends("terror-anywhere", "terror", "atomics", "territory", "red-chasm");
        assertThat(lair(game.fork().as(EMPEROR).cancels("moritani.plant-terror"), "red-chasm"))
                .isEmpty();
        assertThat(lair(game.allow("moritani.plant-terror"), "red-chasm")).containsExactly("atomics");

        NEXUS.basic(EMPEROR, MORITANI, GUILD)
                .arrange(planted(Face.ATOMICS, "red-chasm"))
                .at(Phases.SHIPMENT)
                .as(EMPEROR)
                .ships(2, "red-chasm")
                .as(MORITANI)
                .sends(REVEAL)
                .expect(EMPEROR)
                .tanks(2);
    }

    @Test
    @Covers("MOR-4")
    void aTokenThatCameBackInPublicIsHiddenAgain() {
        var game = reveal(basic(EMPEROR, MORITANI), Face.EXTORTION)
                .idleUntil(2, Phases.MENTAT)
                .as(EMPEROR)
                .passes();
        Function<String, List<String>> seen = face -> game.fork()
                .as(MORITANI)
                .sends(PLANT, "terror", face, "territory", "arrakeen")
                .received(EMPEROR);
        assertThat(seen.apply("extortion")).isEqualTo(seen.apply("atomics"));
    }
}
