package org.sietch.ixians.stronghold;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.ixians.IxianGames.HMS;
import static org.sietch.ixians.IxianGames.NEXUS;
import static org.sietch.ixians.IxianGames.PLAIN;
import static org.sietch.ixians.IxianGames.anchor;
import static org.sietch.ixians.IxianGames.anchoredAt;
import static org.sietch.ixians.IxianGames.lastBlow;
import static org.sietch.ixians.IxianGames.troops;
import static org.sietch.testkit.scenario.Factions.EMPEROR;
import static org.sietch.testkit.scenario.Factions.FREMEN;
import static org.sietch.testkit.scenario.Factions.GUILD;
import static org.sietch.testkit.scenario.Factions.IXIANS;
import static org.sietch.testkit.scenario.Factions.RICHESE;
import static org.sietch.testkit.scenario.Factions.SISTERS;

import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.sietch.api.turn.Phases;
import org.sietch.api.turn.Victory;
import org.sietch.kernel.Seat;
import org.sietch.testkit.scenario.Covers;
import org.sietch.testkit.scenario.Play;
import org.sietch.testkit.scenario.Scenario;

class MobileStrongholdTest {
    @Test
    @Covers({"IXT-C11", "IX-21", "IX-23", "IX-25", "IX-30", "IX-32"})
    void aRivalWalksInAndTakesIt() {
        var game = at("polar-sink", PLAIN.basic(EMPEROR, IXIANS))
                .forces(IXIANS, 2, HMS)
                .at(Phases.SHIPMENT);
        assertThat(game.as(EMPEROR).isRefused("ship", "to", HMS, "forces", 5)).contains("IX-30");
        game.as(EMPEROR)
                .ships(5, "polar-sink")
                .as(EMPEROR)
                .moves(5, "polar-sink", HMS)
                .expect(EMPEROR)
                .spice(0)
                .forces(0, "polar-sink");

        game.finishPhase()
                .nextPhase()
                .as(EMPEROR)
                .sends("choose-battle")
                .as(EMPEROR)
                .plans(1, "hasimir-fenring")
                .as(IXIANS)
                .plans(0, "cammar-pilru")
                .allPass();
        assertThat(game.table().query(Victory.STRONGHOLDS, new Seat(EMPEROR))).isEqualTo(1);
        assertThat(game.idleUntil(3, Phases.STORM).as(IXIANS).actions()).contains("dial-storm");
        assertThat(game.as(EMPEROR).actions()).doesNotContain("move-stronghold");
    }

    @Test
    @Covers({"IX-21", "IX-23", "IX-32"})
    void itBordersOneSectorAndHoldsTwoFactions() {
        var game = at("arsunt:12", PLAIN.basic(EMPEROR, IXIANS, GUILD))
                .forces(EMPEROR, 1, "arsunt:11")
                .forces(EMPEROR, 1, "polar-sink")
                .forces(IXIANS, 2, HMS)
                .forces(GUILD, 1, "arsunt:12")
                .at(Phases.SHIPMENT);
        game.as(EMPEROR).isRefused("move", "from", "polar-sink", "to", HMS, "forces", 1);
        game.as(EMPEROR).moves(1, "arsunt", HMS).as(EMPEROR).passes();

        assertThat(game.as(IXIANS).options("move", "to", "from", HMS))
                .containsExactlyInAnyOrder("arsunt:11", "arsunt:12");
        game.as(IXIANS).passes().as(GUILD).isRefused("move", "from", "arsunt", "to", HMS, "forces", 1);
    }

    @Test
    @Covers({"IX-23", "IX-29"})
    void itYieldsNoSpiceInCollection() {
        var game = at("red-chasm:7", PLAIN.advanced(IXIANS, GUILD))
                .elites(IXIANS, 2, HMS)
                .spiceAt("red-chasm", 8)
                .at(Phases.COLLECTION);

        game.expectPhaseOver().expect(IXIANS).spice(10);
    }

    @Test
    @Covers({"IX-30", "IX-31", "IX-3"})
    void theIxiansShipInAtTheStrongholdPriceAndAnAdvisorMayFollow() {
        var game = at("red-chasm:7", PLAIN.advanced(IXIANS, SISTERS)).at(Phases.SHIPMENT);

        game.as(IXIANS)
                .sends("ship", "to", HMS, "forces", troops(2, 1))
                .as(SISTERS)
                .sends("accompany", "to", HMS)
                .expect(IXIANS)
                .spice(7)
                .forces(3, HMS);
        game.expect(SISTERS).forces(1, HMS).occupies(false, HMS);
    }

    @Test
    @Covers("IX-30")
    void neitherTheGuildNorTheFremenComeStraightIn() {
        var game = at("the-great-flat:15", PLAIN.basic(GUILD, FREMEN, IXIANS))
                .forces(GUILD, 2, "carthag")
                .at(Phases.SHIPMENT);
        game.as(GUILD).isRefused("cross-ship", "to", HMS, "forces", 2);
        assertThat(game.as(GUILD).passes().as(FREMEN).options("arrive", "to"))
                .contains("the-great-flat:15")
                .doesNotContain(HMS);

        var ride = at("the-great-flat:15", PLAIN.basic(FREMEN, IXIANS))
                .forces(FREMEN, 2, "red-chasm")
                .arrange(lastBlow("red-chasm"))
                .spiceDeck("shai-hulud", "oh-gap")
                .at(Phases.BLOW);
        assertThat(ride.as(FREMEN).options("ride", "to")).contains("carthag:11").doesNotContain(HMS);
    }

    @Test
    @Covers({"NRICH-9", "NEXUS-C18"})
    void theRicheseCardShipsOnlyIxiansIn() {
        Function<String, Play> holder =
                seat -> at("red-chasm:7", NEXUS.basic(seat, seat.equals(IXIANS) ? EMPEROR : IXIANS))
                        .spice(seat, 3)
                        .nexusCard(seat, RICHESE)
                        .at(Phases.SHIPMENT);

        holder.apply(IXIANS)
                .as(IXIANS)
                .sends("richese-card-ship", "to", HMS, "forces", troops(2, 3))
                .expect(IXIANS)
                .spice(2)
                .forces(5, HMS)
                .elites(2, HMS);
        assertThat(holder.apply(EMPEROR).as(EMPEROR).isRefused("richese-card-ship", "to", HMS, "forces", 5))
                .contains("IX-30");
    }

    @Test
    @Covers("IX-24")
    void stormAndWormsDoNotReachInside() {
        Supplier<Scenario> camp = () -> at("red-chasm:7", PLAIN.basic(IXIANS, GUILD))
                .storm(5)
                .forces(IXIANS, 2, HMS)
                .forces(IXIANS, 1, "red-chasm");

        camp.get()
                .at(Phases.STORM)
                .idleUntil(2, Phases.BLOW)
                .expect(IXIANS)
                .forces(2, HMS)
                .tanks(1);
        camp.get()
                .arrange(lastBlow("red-chasm"))
                .spiceDeck("shai-hulud", "oh-gap")
                .at(Phases.BLOW)
                .expect(IXIANS)
                .forces(2, HMS)
                .tanks(1);
    }

    @Test
    @Covers("IX-24")
    void anExplosionStaysOnItsSideOfTheDoor() {
        BiFunction<String, String, Play> blast =
                (where, spared) -> at("red-chasm:7", PLAIN.basic(EMPEROR, GUILD, IXIANS))
                        .hand(EMPEROR, "lasgun", "shield")
                        .forces(EMPEROR, 1, where)
                        .forces(GUILD, 1, where)
                        .forces(IXIANS, 2, spared)
                        .fight()
                        .as(EMPEROR)
                        .plans(0, "caid", "weapon", "lasgun", "defense", "shield")
                        .as(GUILD)
                        .plans(0, "guild-rep")
                        .allPass();

        blast.apply("red-chasm", HMS).expect(IXIANS).forces(2, HMS);
        blast.apply(HMS, "red-chasm").expect(IXIANS).forces(2, "red-chasm");
    }

    @Test
    @Covers("IX-33")
    void theStormOnItsAnchorShutsIt() {
        Supplier<Scenario> shut = () -> at("pasty-mesa:7", PLAIN.basic(IXIANS, GUILD))
                .storm(7)
                .forces(IXIANS, 2, HMS)
                .forces(IXIANS, 1, "pasty-mesa:6");
        var game = shut.get().at(Phases.SHIPMENT);

        assertThat(game.as(IXIANS).options("ship", "to")).doesNotContain(HMS);
        assertThat(game.as(IXIANS).options("move", "from")).containsExactly("pasty-mesa");
        assertThat(game.as(IXIANS).options("move", "to")).doesNotContain(HMS);
        assertThat(shut.get().forces(GUILD, 1, HMS).at(Phases.BATTLE).phaseOver())
                .isEqualTo(PLAIN.basic(IXIANS, GUILD)
                        .storm(11)
                        .forces(IXIANS, 1, "carthag")
                        .forces(GUILD, 1, "carthag")
                        .at(Phases.BATTLE)
                        .phaseOver());
    }

    @Test
    @Covers("IX-24")
    void atomicsOnTheShieldWallSpareIt() {
        var game = at("shield-wall:8", PLAIN.basic(GUILD, IXIANS))
                .hand(GUILD, "family-atomics")
                .forces(GUILD, 1, "shield-wall:8")
                .forces(IXIANS, 2, HMS)
                .at(Phases.STORM)
                .as(IXIANS)
                .passes();
        game.as(GUILD)
                .sends("dial-storm")
                .as(IXIANS)
                .sends("dial-storm")
                .as(GUILD)
                .sends("family-atomics")
                .finishPhase();

        game.expect(GUILD).tanks(1);
        game.expect(IXIANS).forces(2, HMS);
    }

    private static Scenario at(String anchor, Scenario scenario) {
        return scenario.arrange(anchoredAt(anchor));
    }
}
