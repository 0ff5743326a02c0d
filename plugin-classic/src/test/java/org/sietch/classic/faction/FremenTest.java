package org.sietch.classic.faction;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.classic.Classic.advanced;
import static org.sietch.classic.Classic.basic;
import static org.sietch.classic.Classic.dial;
import static org.sietch.classic.Classic.idleUntil;
import static org.sietch.classic.Classic.lastBlow;
import static org.sietch.classic.Classic.nexus;
import static org.sietch.classic.Classic.stormCard;
import static org.sietch.testkit.scenario.Factions.EMPEROR;
import static org.sietch.testkit.scenario.Factions.FREMEN;
import static org.sietch.testkit.scenario.Factions.GUILD;
import static org.sietch.testkit.scenario.Factions.HARKONNEN;
import static org.sietch.testkit.scenario.Factions.SISTERS;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.sietch.api.board.Territory;
import org.sietch.api.desert.Storm;
import org.sietch.api.turn.Phases;
import org.sietch.classic.faction.fremen.StormDeck;
import org.sietch.classic.phase.BlowPhase;
import org.sietch.kernel.Seat;
import org.sietch.kernel.custody.Piece;
import org.sietch.testkit.scenario.Covers;
import org.sietch.testkit.scenario.Play;
import org.sietch.testkit.scenario.Scenario;

class FremenTest {
    @Test
    @Covers({"FRE-3", "FRE-5", "KARAMA-23", "FIELD-C7"})
    void reservesArriveFreeAndUnnoticed() {
        var game = advanced(FREMEN, GUILD, SISTERS)
                .hand(GUILD, "karama")
                .at(Phases.SHIPMENT)
                .as(GUILD)
                .passes();
        game.as(FREMEN).isRefused("ship");
        game.as(FREMEN).isRefused("arrive", "to", "arrakeen:10");
        game.as(FREMEN)
                .sends("arrive", "to", "the-great-flat", "forces", 20)
                .expectAwaited(FREMEN)
                .expect(FREMEN)
                .forces(20, "the-great-flat")
                .spice(10);
        game.expect(GUILD).spice(10);
    }

    @Test
    @Covers({"BASE-C32", "FRE-18", "KARAMA-10"})
    void onlyTheAdvancedFremenArriveInTheStorm() {
        var basic = basic(FREMEN, SISTERS).storm(14).at(Phases.SHIPMENT).as(FREMEN);
        basic.isRefused("arrive", "to", "sietch-tabr");
        basic.isRefused("arrive-in-storm");

        var game = advanced(FREMEN, SISTERS).storm(14).hand(SISTERS, "karama").at(Phases.SHIPMENT);
        game.as(FREMEN).isRefused("arrive", "to", "habbanya-sietch:17");
        game.as(FREMEN).sends("arrive-in-storm", "to", "sietch-tabr", "forces", 7);
        game.fork()
                .allow("fremen.storm-arrival")
                .expectAwaited(FREMEN)
                .expect(FREMEN)
                .forces(3, "sietch-tabr")
                .tanks(4)
                .spice(10);
        game.as(SISTERS).sends("cancel", "karama", "karama").expect(FREMEN).reserves(20);
        assertThat(game.as(FREMEN).actions()).contains("arrive").doesNotContain("arrive-in-storm");
    }

    @Test
    @Covers({"FRE-6", "MOVE-2", "KARAMA-9", "KARAMA-10", "KARAMA-11"})
    void theSecondTerritoryOfAMoveCanBeCancelled() {
        Supplier<Scenario> start = () -> basic(FREMEN, GUILD)
                .forces(FREMEN, 2, "polar-sink")
                .hand(FREMEN, "hajr")
                .hand(GUILD, "karama");
        var game = start.get().at(Phases.SHIPMENT);
        game.as(FREMEN).isRefused("move", "to", "sietch-tabr:14");
        game.fork().as(FREMEN).moves(2, "polar-sink", "arsunt:11").expectAwaited(FREMEN);
        game.as(FREMEN)
                .moves(1, "polar-sink", "carthag")
                .fork()
                .allow("fremen.range")
                .expect(FREMEN)
                .forces(1, "carthag");

        game.as(GUILD).cancels("fremen.range").as(FREMEN).isRefused("move", "to", "carthag:11");
        game.as(FREMEN)
                .moves(1, "polar-sink", "arsunt:11")
                .as(FREMEN)
                .sends("hajr")
                .as(FREMEN)
                .moves(1, "polar-sink", "carthag")
                .expect(FREMEN)
                .forces(1, "carthag");

        var flying = start.get().forces(FREMEN, 1, "arrakeen").at(Phases.SHIPMENT);
        flying.as(FREMEN).isRefused("move", "from", "polar-sink", "to", "habbanya-sietch:17");
        flying.as(FREMEN).moves(2, "polar-sink", "carthag").expectAwaited(FREMEN);
    }

    @Test
    @Covers({"FRE-7", "FRE-12"})
    void karamaFeedsTheFremenOrTheirAllyToTheWorm() {
        var game = nexus(basic(FREMEN, GUILD, EMPEROR)
                .allied(FREMEN, GUILD)
                .forces(FREMEN, 2, "sihaya-ridge")
                .forces(GUILD, 3, "sihaya-ridge")
                .hand(EMPEROR, "karama"));
        game.fork().as(EMPEROR).cancels("fremen.survive-worm").expect(FREMEN).tanks(2);
        game.allow("fremen.survive-worm")
                .fork()
                .as(FREMEN)
                .passes()
                .expect(GUILD)
                .tanks(3);
        game.as(FREMEN)
                .sends("protect-ally")
                .fork()
                .as(EMPEROR)
                .cancels("fremen.protect-ally")
                .expect(GUILD)
                .tanks(3);
        game.allow("fremen.protect-ally").allPass().expect(GUILD).forces(3, "sihaya-ridge");
        assertThat(game.as(FREMEN).options("ride", "forces", "to", "carthag"))
                .containsExactly("fremen-forces@sihaya-ridge:9");
    }

    @Test
    @Covers({"FRE-9", "ALLY-7", "BLOW-4"})
    void aRideObeysStormCapacityAndAllies() {
        var game = basic(FREMEN, GUILD, EMPEROR, HARKONNEN)
                .storm(12)
                .allied(FREMEN, GUILD)
                .arrange(lastBlow("a", "hagga-basin"))
                .spiceDeck("shai-hulud", "oh-gap")
                .forces(FREMEN, 1, "hagga-basin:12")
                .forces(FREMEN, 2, "hagga-basin:13")
                .forces(EMPEROR, 4, "hagga-basin:12")
                .forces(GUILD, 1, "arrakeen")
                .forces(EMPEROR, 1, "carthag")
                .forces(HARKONNEN, 1, "carthag")
                .forces(HARKONNEN, 1, "red-chasm")
                .at(Phases.BLOW)
                .allPass();
        game.expect(EMPEROR).tanks(4);
        assertThat(game.as(FREMEN).options("ride", "to"))
                .doesNotContain("arrakeen:10", "carthag:11", "arsunt:12", "hagga-basin:13");
        game.as(FREMEN).isRefused("ride", "to", "red-chasm", "forces", 3);
        game.as(FREMEN)
                .sends("ride", "to", "red-chasm", "forces", 2)
                .expect(HARKONNEN)
                .tanks(0);
    }

    @Test
    @Covers({"FRE-15", "BLOW-5"})
    void anExtraWormMayBePlacedInAnySand() {
        var game = advanced(FREMEN, GUILD)
                .arrange(lastBlow("a", "sihaya-ridge"))
                .spiceDeck("shai-hulud", "shai-hulud", "oh-gap", "funeral-plain")
                .forces(GUILD, 3, "red-chasm")
                .forces(FREMEN, 1, "red-chasm")
                .hand(GUILD, "karama")
                .at(Phases.BLOW);
        game.as(FREMEN).isRefused("place-worm", "territory", "pasty-mesa");
        game.as(FREMEN)
                .sends("place-worm", "territory", "red-chasm")
                .fork()
                .as(GUILD)
                .cancels("fremen.place-worm")
                .expectPhaseOver()
                .expect(GUILD)
                .tanks(0);
        game.allow("fremen.place-worm")
                .allow("fremen.survive-worm")
                .as(FREMEN)
                .sends("ride", "to", "carthag")
                .expect(GUILD)
                .tanks(3);
    }

    @Test
    @Covers({"KARAMA-19", "KARAMA-20"})
    void aSummonedWormCausesANexusAndCanBeRidden() {
        Supplier<Scenario> start = () -> advanced(FREMEN, GUILD, EMPEROR)
                .spiceDeck("oh-gap", "funeral-plain")
                .forces(GUILD, 3, "red-chasm")
                .forces(FREMEN, 1, "red-chasm")
                .hand(FREMEN, "karama");
        start.get().turn(1).at(Phases.BLOW).expectPhaseOver();

        var game = start.get()
                .hand(GUILD, "kulon")
                .at(Phases.BLOW)
                .as(FREMEN)
                .sends("summon-worm", "territory", "red-chasm")
                .allow("fremen.survive-worm");
        game.expectAwaited(FREMEN, GUILD, EMPEROR).expect(GUILD).tanks(3);
        game.allPass().as(FREMEN).sends("ride", "to", "carthag").expectPhaseOver();
        assertThat(game.table().get(new BlowPhase.Pile("a").lastTerritory())).contains(new Territory("oh-gap"));
    }

    @Test
    @Covers({"STORM-5", "FRE-14"})
    void theStormDeckReplacesTheDials() {
        var game = dial(
                advanced(FREMEN, GUILD, EMPEROR)
                        .allied(FREMEN, GUILD)
                        .turn(1)
                        .hand(EMPEROR, "karama")
                        .at(Phases.STORM),
                0,
                0);
        Function<Play, List<Piece>> seen =
                play -> play.table().seenBy(new Seat(FREMEN)).pieces(StormDeck.DECK);
        assertThat(seen.apply(game.fork().as(EMPEROR).cancels("fremen.see-storm")))
                .isEmpty();

        int next = Integer.parseInt(
                seen.apply(game.allow("fremen.see-storm")).get(0).id());
        assertThat(game.table().seenBy(new Seat(GUILD)).pieces(StormDeck.DECK)).isEmpty();
        assertThat(Storm.sector(
                        idleUntil(game, 2, Phases.STORM).allow(Phases.STORM).table()))
                .isEqualTo(1 + next);
    }

    @Test
    @Covers({"BASE-C6", "FRE-16", "FRE-17"})
    void theStormTakesHalfOfEachStack() {
        var game = advanced(FREMEN, GUILD)
                .storm(13)
                .arrange(stormCard(2))
                .forces(FREMEN, 3, "the-great-flat")
                .elites(FREMEN, 2, "the-great-flat")
                .forces(FREMEN, 1, "funeral-plain")
                .hand(GUILD, "karama")
                .spiceDeck("oh-gap", "red-chasm")
                .at(Phases.STORM)
                .allow(Phases.STORM);
        game.fork().as(GUILD).cancels("fremen.storm-losses").expect(FREMEN).tanks(6);
        game.allow("fremen.storm-losses")
                .as(FREMEN)
                .sends(
                        "lose-forces",
                        "forces",
                        Map.of("fremen-forces@the-great-flat:15", 2, "fedaykin@the-great-flat:15", 1));
        game.expect(FREMEN).tanks(4).forces(2, "the-great-flat").elites(1, "the-great-flat");

        idleUntil(game, 2, Phases.SHIPMENT).as(GUILD).passes().as(FREMEN).isRefused("move");
        idleUntil(game, 3, Phases.CHARITY).expect(FREMEN).tanks(4);
    }
}
