package org.sietch.variants.tech;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.testkit.scenario.Factions.CHOAM;
import static org.sietch.testkit.scenario.Factions.ECAZ;
import static org.sietch.testkit.scenario.Factions.EMPEROR;
import static org.sietch.testkit.scenario.Factions.FREMEN;
import static org.sietch.testkit.scenario.Factions.GUILD;
import static org.sietch.testkit.scenario.Factions.HARKONNEN;
import static org.sietch.testkit.scenario.Factions.IXIANS;
import static org.sietch.testkit.scenario.Factions.RICHESE;
import static org.sietch.testkit.scenario.Factions.SISTERS;
import static org.sietch.testkit.scenario.Factions.TLEILAXU;
import static org.sietch.variants.tech.TechGames.TECH;
import static org.sietch.variants.tech.TechGames.holds;

import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.sietch.api.board.Territory;
import org.sietch.api.homeworld.Homeworld;
import org.sietch.api.nexus.NexusCards;
import org.sietch.api.turn.Phases;
import org.sietch.ecaz.ambassador.Ambassadors;
import org.sietch.kernel.Game;
import org.sietch.testkit.scenario.Covers;
import org.sietch.testkit.scenario.Play;

class TechIncomeTest {
    @Test
    @Covers({"IXT-C26", "TECH-3", "TECH-6", "TECH-11"})
    void heighlinersPaysOnceAtTheEndForEachTokenHeld() {
        var game = TECH.basic(GUILD, FREMEN, EMPEROR, RICHESE, IXIANS)
                .allied(IXIANS, FREMEN)
                .hand(EMPEROR, "karama")
                .arrange(holds(IXIANS, Token.AXLOTL_TANKS))
                .at(Phases.SHIPMENT);
        game.as(GUILD)
                .ships(2, "carthag")
                .passWindows()
                .as(GUILD)
                .passes()
                .as(FREMEN)
                .sends("arrive", "to", "sietch-tabr", "forces", 2)
                .passWindows()
                .as(FREMEN)
                .passes();
        game.fork().finishPhase().expect(IXIANS).spice(10);

        game.as(EMPEROR)
                .ships(1, "arrakeen")
                .passWindows()
                .as(EMPEROR)
                .passes()
                .as(RICHESE)
                .sends("ship-no-field", "token", 0, "to", "red-chasm")
                .passWindows()
                .as(RICHESE)
                .passes()
                .expect(IXIANS)
                .spice(10);
        game.as(IXIANS).passes().expectPhaseOver().expect(IXIANS).spice(12);
    }

    @Test
    @Covers({"TECH-3", "TECH-6"})
    void theHoldersOwnShipmentCountsButNotTransport() {
        TECH.basic(IXIANS, EMPEROR, HARKONNEN)
                .at(Phases.SHIPMENT)
                .as(IXIANS)
                .ships(1, "carthag")
                .finishPhase()
                .expect(IXIANS)
                .spice(10);
        TECH.basic(EMPEROR, GUILD, IXIANS)
                .allied(EMPEROR, GUILD)
                .forces(EMPEROR, 2, "carthag")
                .at(Phases.SHIPMENT)
                .as(EMPEROR)
                .sends("cross-ship", "to", "arrakeen", "forces", 2)
                .finishPhase()
                .expect(IXIANS)
                .spice(10);
    }

    @Test
    @Covers("TECH-7")
    void aNoFieldCountsForTheFactionThatItCarries() {
        TECH.basic(RICHESE, GUILD, IXIANS)
                .at(Phases.SHIPMENT)
                .as(RICHESE)
                .sends("ship-no-field", "token", 0, "to", "carthag")
                .finishPhase()
                .expect(IXIANS)
                .spice(11);
        Function<String, Play> carried = ally -> TECH.basic(ally, RICHESE, IXIANS)
                .allied(ally, RICHESE)
                .at(Phases.SHIPMENT)
                .as(RICHESE)
                .sends("offer-no-field", "token", 3, "to", "carthag", "payer", "richese")
                .as(ally)
                .sends("accept-no-field")
                .finishPhase();

        carried.apply(EMPEROR).expect(IXIANS).spice(11);
        carried.apply(GUILD).expect(IXIANS).spice(10);
    }

    @Test
    @Covers("TECH-8")
    void anAdvisorTriggersItAndForcesThatAreSentDoNot() {
        var game =
                TECH.basic(GUILD, SISTERS, IXIANS).at(Phases.SHIPMENT).as(GUILD).ships(2, "carthag");
        game.fork().finishPhase().expect(IXIANS).spice(10);
        game.as(SISTERS).sends("accompany").finishPhase().expect(IXIANS).spice(11);

        var sent = TECH.basic(EMPEROR, ECAZ, IXIANS)
                .arrange(ambassadorInCarthag(GUILD))
                .forces(EMPEROR, 1, "arsunt:11")
                .at(Phases.SHIPMENT)
                .as(EMPEROR)
                .moves(1, "arsunt", "carthag");
        sent.as(ECAZ)
                .sends("trigger-ambassador")
                .as(ECAZ)
                .sends("ambassador-send", "to", "arrakeen", "forces", 4)
                .finishPhase()
                .expect(IXIANS)
                .spice(10);
        sent.expect(ECAZ).forces(4, "arrakeen");
    }

    @Test
    @Covers({"NRICH-36", "NEXUS-C25", "TECH-6"})
    void aPairOfNoFieldsCountsOnceAndAStoppedOneNever() {
        var game = TECH.withModule(NexusCards.MODULE)
                .advanced(RICHESE, GUILD, IXIANS)
                .nexusCard(RICHESE, RICHESE)
                .hand(GUILD, "karama")
                .at(Phases.SHIPMENT)
                .passWindows()
                .as(GUILD)
                .passes();
        game.as(RICHESE).sends("two-no-fields", "open", 5, "hidden", 3, "to", "carthag");
        while (!game.as(GUILD).actions().contains("stop-shipment")) game.allPass();
        game.fork().finishPhase().expect(IXIANS).spice(11);

        game.as(GUILD).sends("stop-shipment").expect(RICHESE).spice(10).reserves(20);
        assertThat(game.as(RICHESE).actions()).doesNotContain("ship", "ship-no-field");
        assertThat(game.faces(NexusCards.DISCARD)).containsExactly(RICHESE);
        game.finishPhase().expect(IXIANS).spice(10);
    }

    @Test
    @Covers("TECH-4")
    void spiceProductionPaysForCharityExceptTheSistersAndChoamsIncome() {
        Function<String, Play> claimed = seat -> TECH.basic(FREMEN, SISTERS, GUILD, CHOAM)
                .spice(seat, 0)
                .at(Phases.CHARITY)
                .as(seat)
                .sends("claim-charity")
                .finishPhase();

        claimed.apply(GUILD).expect(FREMEN).spice(11);
        claimed.apply(SISTERS).expect(FREMEN).spice(10);
    }

    @Test
    @Covers("TECH-5")
    void axlotlTanksPaysForAnothersFreeRevival() {
        Supplier<Play> start = () -> TECH.basic(EMPEROR, GUILD, TLEILAXU, CHOAM)
                .arrange(holds(EMPEROR, Token.AXLOTL_TANKS))
                .tanks(GUILD, 2)
                .tanks(TLEILAXU, 2)
                .tanks(CHOAM, 1)
                .hand(GUILD, "tleilaxu-ghola")
                .at(Phases.REVIVAL);
        Function<String, Play> revived =
                seat -> start.get().as(seat).sends("revive-forces", "forces", 1).finishPhase();

        revived.apply(GUILD).expect(EMPEROR).spice(11);
        revived.apply(TLEILAXU).expect(EMPEROR).spice(10);
        revived.apply(CHOAM).expect(EMPEROR).spice(10);
        start.get()
                .as(GUILD)
                .sends("ghola", "forces", 2)
                .finishPhase()
                .expect(EMPEROR)
                .spice(10);
    }

    @Test
    @Covers({"WORLD-31", "TECH-8"})
    void forcesSentFromTleilaxTriggerAnAmbassadorAndNoToken() {
        var game = TECH.withModule(Homeworld.MODULE)
                .basic(TLEILAXU, ECAZ, IXIANS)
                .arrange(ambassadorInCarthag(EMPEROR))
                .tanks(TLEILAXU, 2)
                .at(Phases.REVIVAL);
        game.as(TLEILAXU)
                .sends("revive-forces", "forces", 2)
                .as(TLEILAXU)
                .sends("send-revived", "to", "carthag", "forces", 2);

        assertThat(game.as(ECAZ).actions()).contains("trigger-ambassador");
        assertThat(game.idleUntil(2, Phases.SHIPMENT).as(TLEILAXU).actions()).contains("ship");
        game.finishPhase().expect(IXIANS).spice(10);
    }

    @Test
    @Covers({"HOME-12", "HOME-C3"})
    void recruitsDoublesTheExtraRevivalUpToSeven() {
        var game = TECH.withModule(Homeworld.MODULE)
                .withModule("ecaz-moritani-cards")
                .basic(FREMEN, GUILD, EMPEROR)
                .hand(GUILD, "recruits")
                .tanks(FREMEN, 12)
                .forces(FREMEN, 5, "polar-sink")
                .elites(FREMEN, 1, "polar-sink")
                .tanks(GUILD, 16)
                .at(Phases.REVIVAL);
        game.fork()
                .allPass()
                .as(FREMEN)
                .sends("revive-forces", "forces", 4)
                .expect(FREMEN)
                .spice(10);

        game.as(GUILD).sends("recruits").as(FREMEN).isRefused("revive-forces", "forces", 8);
        game.as(FREMEN).sends("revive-forces", "forces", 7).expect(FREMEN).spice(10);
        game.as(GUILD).sends("revive-forces", "forces", 5).expect(GUILD).spice(8);
    }

    private static Consumer<Game> ambassadorInCarthag(String id) {
        return game -> Stream.of(Ambassadors.SUPPLY, Ambassadors.POOL)
                .forEach(place -> game.pieces(place).stream()
                        .filter(token -> token.id().equals(id))
                        .forEach(token -> game.move(token, place, Ambassadors.post(new Territory("carthag")))));
    }
}
