package org.sietch.nexus.card;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.nexus.Games.advanced;
import static org.sietch.nexus.Games.atWindow;
import static org.sietch.nexus.Games.basic;
import static org.sietch.nexus.Games.bidInTurn;
import static org.sietch.nexus.Games.cardOf;
import static org.sietch.nexus.Games.holds;
import static org.sietch.nexus.Games.worm;
import static org.sietch.testkit.scenario.Factions.ATREIDES;
import static org.sietch.testkit.scenario.Factions.CHOAM;
import static org.sietch.testkit.scenario.Factions.EMPEROR;
import static org.sietch.testkit.scenario.Factions.FREMEN;
import static org.sietch.testkit.scenario.Factions.GUILD;
import static org.sietch.testkit.scenario.Factions.HARKONNEN;
import static org.sietch.testkit.scenario.Factions.RICHESE;
import static org.sietch.testkit.scenario.Factions.SISTERS;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.sietch.api.board.Territory;
import org.sietch.api.turn.Phases;
import org.sietch.classic.faction.benegesserit.Advisors;
import org.sietch.classic.phase.BlowPhase;
import org.sietch.kernel.Game;
import org.sietch.testkit.scenario.Actor;
import org.sietch.testkit.scenario.Covers;
import org.sietch.testkit.scenario.Play;

class OtherEffectsTest {
    @Test
    @Covers("NCARD-11")
    void betrayalGroundsEveryRideOfTheTurn() {
        var game = atWindow(
                "stop-worm-rides",
                GUILD,
                FREMEN,
                holder -> basic(FREMEN, GUILD)
                        .arrange(holder)
                        .forces(FREMEN, 4, "sihaya-ridge")
                        .arrange(it -> it.set(new BlowPhase.Pile("a").lastTerritory(), new Territory("sihaya-ridge")))
                        .spiceDeck("shai-hulud", "shai-hulud", "oh-gap")
                        .at(Phases.BLOW)
                        .as(FREMEN)
                        .sends("ride", "to", "carthag"));
        game.as(GUILD).sends("stop-worm-rides").expectPhaseOver().expect(FREMEN).forces(4, "sihaya-ridge");
    }

    @Test
    @Covers({"NCARD-12", "NEXUS-19"})
    void betrayalShortensFremenMovesForTheTurn() {
        var game = atWindow(
                "stop-long-move",
                GUILD,
                FREMEN,
                holder -> basic(FREMEN, GUILD)
                        .arrange(holder)
                        .forces(FREMEN, 2, "polar-sink")
                        .hand(FREMEN, "hajr")
                        .at(Phases.SHIPMENT)
                        .as(FREMEN)
                        .moves(1, "polar-sink", "carthag"));
        game.as(GUILD)
                .sends("stop-long-move")
                .as(FREMEN)
                .moves(1, "polar-sink", "arsunt:11")
                .as(FREMEN)
                .sends("hajr")
                .as(FREMEN)
                .isRefused("move", "from", "polar-sink", "to", "carthag:11");
    }

    @Test
    @Covers({"NCARD-13", "NCARD-14"})
    void aWormIsRiddenFromAfarOrSurvived() {
        var game = atWindow(
                "distant-ride",
                FREMEN,
                FREMEN,
                holder -> worm(basic(FREMEN, GUILD)
                        .arrange(holder)
                        .forces(FREMEN, 3, "red-chasm")
                        .forces(FREMEN, 1, "sietch-tabr")
                        .hand(GUILD, "karama")));
        assertThat(game.as(FREMEN).options("distant-ride", "from")).containsExactly("red-chasm");
        game.as(FREMEN)
                .sends("distant-ride", "to", "carthag", "forces", 3)
                .fork()
                .as(GUILD)
                .sends("cancel")
                .expect(FREMEN)
                .forces(3, "red-chasm");
        game.allPass().expect(FREMEN).forces(3, "carthag");
        worm(basic(FREMEN, GUILD)
                        .arrange(holds(FREMEN, FREMEN))
                        .forces(FREMEN, 3, "red-chasm")
                        .forces(GUILD, 1, "sihaya-ridge"))
                .expectPhaseOver();

        var spared = atWindow(
                        "survive-worm",
                        GUILD,
                        FREMEN,
                        holder -> worm(basic(GUILD, EMPEROR)
                                .arrange(holder)
                                .forces(GUILD, 2, "sihaya-ridge")
                                .forces(EMPEROR, 2, "sihaya-ridge")))
                .as(GUILD)
                .sends("survive-worm");
        spared.expect(GUILD).tanks(0);
        spared.expect(EMPEROR).tanks(2);
    }

    @Test
    @Covers({"NEXUS-C74", "NCARD-15", "NCARD-21", "NCARD-35"})
    void threeCardsHelpWithRevival() {
        Function<String, Play> revival = card -> basic(GUILD, ATREIDES)
                .arrange(holds(GUILD, card))
                .tanks(GUILD, 10)
                .dead("staban-tuek")
                .at(Phases.REVIVAL);
        var free =
                revival.apply(FREMEN).as(GUILD).sends("free-revivals").as(GUILD).sends("revive-forces", "forces", 3);
        free.expect(GUILD).spice(10).tanks(7);
        free.as(GUILD).isRefused("revive-forces");
        revival.apply(EMPEROR)
                .as(GUILD)
                .sends("extra-revivals", "forces", 3)
                .as(GUILD)
                .sends("revive-forces", "forces", 3)
                .expect(GUILD)
                .spice(6)
                .tanks(4);
        revival.apply("tleilaxu")
                .as(GUILD)
                .sends("cheap-revival", "leader", "staban-tuek", "forces", 5)
                .as(GUILD)
                .sends("revive-forces")
                .expect(GUILD)
                .spice(5)
                .tanks(4)
                .dead();
        basic(GUILD, CHOAM)
                .arrange(holds(GUILD, EMPEROR))
                .tanks(GUILD, 3)
                .hand(CHOAM, "la-la-la")
                .at(Phases.REVIVAL)
                .as(CHOAM)
                .sends("la-la-la")
                .as(GUILD)
                .isRefused("extra-revivals");
    }

    @Test
    @Covers("NCARD-16")
    void betrayalMakesTheEmperorPayWhatItCan() {
        IntFunction<Play> paid = spice -> atWindow(
                        "pay-for-ally",
                        GUILD,
                        EMPEROR,
                        holder -> bidInTurn(
                                basic(FREMEN, EMPEROR, GUILD)
                                        .allied(FREMEN, EMPEROR)
                                        .spice(EMPEROR, spice)
                                        .arrange(holder)
                                        .at(Phases.BIDDING),
                                6,
                                0,
                                0))
                .as(GUILD)
                .sends("pay-for-ally")
                .passWindows();
        paid.apply(9).expect(FREMEN).spice(10);
        paid.apply(9).expect(EMPEROR).spice(9);
        paid.apply(2).expect(FREMEN).spice(6);
        assertThat(paid.apply(2).received(GUILD)).isEqualTo(paid.apply(9).received(GUILD));
    }

    @Test
    @Covers({"NEXUS-C73", "NCARD-2", "NCARD-19", "NCARD-20", "NCARD-32"})
    void aBuyerKeepsThePriceOrReplacesTheCard() {
        Function<Consumer<Game>, Play> won = holder -> bidInTurn(
                basic(HARKONNEN, GUILD)
                        .arrange(holder)
                        .deck("kulon", "hajr", "lasgun", "stunner")
                        .at(Phases.BIDDING),
                7,
                0);
        atWindow("keep-price", HARKONNEN, EMPEROR, won)
                .as(HARKONNEN)
                .sends("keep-price")
                .expect(HARKONNEN)
                .spice(10)
                .hand("kulon", "lasgun");
        var game = atWindow(
                "replace-bought-card", HARKONNEN, "ixians", won.andThen(play -> play.allow("nexus.keep-price")));
        game.expect(HARKONNEN).spice(3).hand("kulon");
        game.as(HARKONNEN)
                .sends("replace-bought-card")
                .expect(HARKONNEN)
                .spice(3)
                .hand("lasgun", "stunner");
        assertThat(game.chronicle(GUILD)).doesNotContain("Kulon");

        var cache = basic(GUILD, RICHESE)
                .arrange(holds(GUILD, EMPEROR))
                .at(Phases.BIDDING)
                .as(RICHESE)
                .sends("announce-cache-lot", "timing", "first")
                .as(RICHESE)
                .sends("offer-cache-card", "card", "distrans", "method", "once-around", "direction", "clockwise");
        bidInTurn(cache, 3, 0)
                .allow("nexus.betray-richese")
                .expectAwaited(GUILD)
                .expect(RICHESE)
                .spice(13);
    }

    @Test
    @Covers({"NEXUS-C70", "NCARD-22", "NCARD-23"})
    void betrayalTakesAShipmentsPrice() {
        Function<Consumer<Game>, Play> shipped = holder -> basic(HARKONNEN, GUILD, FREMEN)
                .spice(HARKONNEN, 6)
                .arrange(holder)
                .at(Phases.SHIPMENT)
                .as(HARKONNEN)
                .ships(3, "red-chasm");
        var own = atWindow("take-shipment-payment", HARKONNEN, GUILD, shipped)
                .as(HARKONNEN)
                .sends("take-shipment-payment");
        own.expect(HARKONNEN).spice(6).forces(3, "red-chasm");
        own.expect(GUILD).spice(10);
        shipped.apply(holds(FREMEN, GUILD))
                .as(FREMEN)
                .sends("take-shipment-payment")
                .expect(FREMEN)
                .spice(16);
        basic(HARKONNEN, GUILD)
                .spice(HARKONNEN, 5)
                .arrange(holds(HARKONNEN, GUILD))
                .at(Phases.SHIPMENT)
                .as(HARKONNEN)
                .isRefused("ship", "to", "red-chasm", "forces", 3);
    }

    @Test
    @Covers({"NCARD-24", "NCARD-25"})
    void theGuildShipsTwiceOrLendsItsRoutes() {
        var game = basic(GUILD, FREMEN)
                .arrange(holds(GUILD, GUILD))
                .hand(GUILD, "hajr")
                .at(Phases.SHIPMENT)
                .as(GUILD)
                .ships(2, "carthag")
                .as(GUILD)
                .sends("second-shipment")
                .as(GUILD)
                .ships(4, "arrakeen");
        game.expect(GUILD).spice(7);
        game.as(GUILD).isRefused("move");
        game.as(GUILD).sends("hajr").as(GUILD).moves(4, "arrakeen", "polar-sink");

        Supplier<Actor> holder = () -> basic(EMPEROR, FREMEN)
                .arrange(holds(EMPEROR, GUILD))
                .forces(EMPEROR, 5, "red-chasm")
                .at(Phases.SHIPMENT)
                .as(EMPEROR);
        holder.get()
                .sends("guild-card-ship", "to", "carthag", "forces", 7)
                .expect(EMPEROR)
                .spice(6);
        holder.get()
                .sends("guild-card-cross-ship", "to", "funeral-plain", "forces", 5)
                .expect(EMPEROR)
                .spice(5);
        assertThat(cardOf(holder.get().sends("guild-card-return", "forces", 5), EMPEROR))
                .isEmpty();
    }

    @Test
    @Covers({"NCARD-27", "NEXUS-22"})
    void cunningTurnsAdvisorsEvenInTheStorm() {
        var game = advanced(SISTERS, EMPEROR, HARKONNEN)
                .storm(10)
                .arrange(holds(SISTERS, SISTERS))
                .hand(EMPEROR, "karama")
                .forces(SISTERS, 1, "arrakeen")
                .forces(EMPEROR, 1, "arrakeen")
                .forces(SISTERS, 1, "carthag")
                .forces(EMPEROR, 1, "carthag")
                .forces(HARKONNEN, 1, "carthag")
                .arrange(it -> it.set(Advisors.ADVISED, List.of(new Territory("arrakeen"), new Territory("carthag"))))
                .at(Phases.SHIPMENT);
        assertThat(game.as(SISTERS).options("advisors-to-fighters", "territories"))
                .containsExactly("arrakeen");
        game.as(SISTERS)
                .sends("advisors-to-fighters")
                .fork()
                .as(EMPEROR)
                .cancels("bene-gesserit.flip")
                .expect(SISTERS)
                .occupies(false, "arrakeen");
        game.allPass().expect(SISTERS).occupies(true, "arrakeen");
    }

    @Test
    @Covers("NCARD-40")
    void onlyTwoSeatsLearnWhetherThereIsATraitor() {
        Function<String, Play> asked = traitor -> basic(GUILD, EMPEROR, FREMEN)
                .arrange(holds(GUILD, "ecaz"))
                .traitors(EMPEROR, traitor)
                .at(Phases.SHIPMENT)
                .as(GUILD)
                .sends("ask-about-traitors", "target", EMPEROR);
        assertThat(asked.apply("guild-rep").chronicle(GUILD)).contains("holds a traitor");
        assertThat(asked.apply("jamis").chronicle(GUILD)).contains("holds no traitor");
        assertThat(asked.apply("guild-rep").received(GUILD))
                .isEqualTo(asked.apply("staban-tuek").received(GUILD));
        assertThat(asked.apply("guild-rep").received(FREMEN))
                .isEqualTo(asked.apply("jamis").received(FREMEN));
    }
}
