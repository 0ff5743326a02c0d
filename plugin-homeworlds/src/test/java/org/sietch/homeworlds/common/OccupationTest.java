package org.sietch.homeworlds.common;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.homeworlds.WorldGames.WORLDS;
import static org.sietch.homeworlds.WorldGames.buys;
import static org.sietch.homeworlds.WorldGames.occupier;
import static org.sietch.testkit.scenario.Factions.ATREIDES;
import static org.sietch.testkit.scenario.Factions.EMPEROR;
import static org.sietch.testkit.scenario.Factions.FREMEN;
import static org.sietch.testkit.scenario.Factions.GUILD;
import static org.sietch.testkit.scenario.Factions.HARKONNEN;
import static org.sietch.testkit.scenario.Factions.SISTERS;

import java.util.function.Function;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.sietch.api.turn.Phases;
import org.sietch.testkit.scenario.Covers;
import org.sietch.testkit.scenario.Play;
import org.sietch.testkit.scenario.Scenario;

class OccupationTest {
    @Test
    @Covers({"HOME-C14", "HOME-38", "HOME-41", "HOME-42", "HOME-27", "WORLD-6"})
    void shippingToAnEmptyWorldOccupiesIt() {
        var game = WORLDS.basic(HARKONNEN, EMPEROR, ATREIDES)
                .tanks(ATREIDES, 20)
                .tanks(HARKONNEN, 14)
                .allied(HARKONNEN, EMPEROR)
                .at(Phases.SHIPMENT);
        game.as(HARKONNEN).sends("ship-to-world", "to", "caladan", "forces", 1);
        assertThat(occupier(game, "caladan")).isEqualTo(HARKONNEN);
        game.idleUntil(2, Phases.COLLECTION).expect(HARKONNEN).spice(11);
        game.fork().as(HARKONNEN).passes().expect(EMPEROR).spice(10);
        game.as(HARKONNEN).isRefused("share-world-spice", "amount", 3);
        game.as(HARKONNEN)
                .sends("share-world-spice", "amount", 2)
                .expect(EMPEROR)
                .spice(12)
                .bribes(0);
        game.expect(HARKONNEN).spice(9);
        game.expect(ATREIDES).spice(10);
    }

    @Test
    @Covers({"HOME-C16", "HOME-39", "HOME-41"})
    void anOccupierThatLeavesKeepsTheWorldForTheTurn() {
        var game = WORLDS.basic(GUILD, SISTERS)
                .tanks(SISTERS, 20)
                .forces(GUILD, 2, "wallach-ix")
                .at(Phases.SHIPMENT);
        game.as(GUILD)
                .sends("ship-from-world", "to", "carthag", "forces", 2)
                .idleUntil(2, Phases.MENTAT)
                .expect(GUILD)
                .spice(10);
        assertThat(occupier(game.idleUntil(3, Phases.STORM), "wallach-ix")).isEmpty();
    }

    @Test
    @Covers({"HOME-C17", "WORLD-14", "WORLD-15", "HOME-43", "HOME-51"})
    void kaitainSharesThePriceOfACard() {
        Function<Integer, Scenario> worlds = occupiers -> WORLDS.basic(GUILD, EMPEROR, FREMEN)
                .tanks(EMPEROR, 20)
                .forces(GUILD, occupiers, "kaitain")
                .spice(GUILD, 6)
                .hand(FREMEN, "karama");
        var game = buys(worlds.apply(1).at(Phases.BIDDING), GUILD, 5);
        var cancelled = game.fork().as(FREMEN).cancels("emperor.card-income");
        cancelled.expect(GUILD).spice(1);
        cancelled.expect(EMPEROR).spice(10);
        game.allow("emperor.card-income").expect(GUILD).spice(3);
        game.expect(EMPEROR).spice(13);

        var low = buys(worlds.apply(0).at(Phases.BIDDING), GUILD, 5).passWindows();
        low.expect(GUILD).spice(1);
        low.expect(EMPEROR).spice(13);
        buys(
                        WORLDS.basic(EMPEROR, GUILD)
                                .tanks(EMPEROR, 20)
                                .forces(GUILD, 1, "kaitain")
                                .at(Phases.BIDDING),
                        EMPEROR,
                        4)
                .expect(GUILD)
                .spice(10);
    }

    @Test
    @Covers({"HOME-C18", "WORLD-22", "WORLD-23", "HOME-43"})
    void junctionSharesEachFare() {
        Supplier<Scenario> occupied = () ->
                WORLDS.basic(FREMEN, HARKONNEN, GUILD, EMPEROR).tanks(GUILD, 20).forces(EMPEROR, 1, "junction");
        var game = occupied.get().at(Phases.SHIPMENT);
        game.as(FREMEN)
                .sends("ship-to-world", "to", "kaitain", "forces", 7)
                .as(FREMEN)
                .passes()
                .as(HARKONNEN)
                .ships(1, "carthag");
        game.expect(GUILD).spice(15);
        game.expect(EMPEROR).spice(13);

        var karama = occupied.get()
                .hand(HARKONNEN, "karama")
                .at(Phases.SHIPMENT)
                .as(FREMEN)
                .passes();
        karama.as(HARKONNEN)
                .sends("half-price-shipment")
                .as(HARKONNEN)
                .ships(8, "carthag")
                .expect(EMPEROR)
                .spice(10);
        karama.expect(GUILD).spice(10);
    }

    @Test
    @Covers("WORLD-23")
    void whatTheGuildPledgedIsNotSharedOrShown() {
        Function<Integer, Play> pledging = pledged -> WORLDS.basic(HARKONNEN, GUILD, EMPEROR, FREMEN)
                .allied(HARKONNEN, GUILD)
                .tanks(GUILD, 20)
                .forces(EMPEROR, 1, "junction")
                .at(Phases.SHIPMENT)
                .as(GUILD)
                .sends("pledge", "amount", 4)
                .as(HARKONNEN)
                .sends("ship", "to", "carthag", "forces", 12, "pledged", pledged);
        pledging.apply(4).expect(EMPEROR).spice(11);
        pledging.apply(0).expect(EMPEROR).spice(13);
        assertThat(pledging.apply(4).received(FREMEN))
                .isEqualTo(pledging.apply(0).received(FREMEN));
    }

    @Test
    @Covers({"HOME-C19", "WORLD-10", "WORLD-11", "WORLD-12", "FIELD-C22"})
    void theFremenPayHalfOfTheirWholeCollection() {
        Supplier<Scenario> piles = () -> WORLDS.basic(FREMEN, ATREIDES)
                .forces(FREMEN, 2, "funeral-plain")
                .forces(FREMEN, 4, "red-chasm")
                .tanks(FREMEN, 11)
                .spiceAt("funeral-plain", 3)
                .spiceAt("red-chasm", 5);
        var game = piles.get()
                .elitesInTanks(FREMEN, 3)
                .forces(ATREIDES, 1, "southern-hemisphere")
                .at(Phases.COLLECTION);
        game.expect(FREMEN).spice(14);
        game.expect(ATREIDES).spice(16);
        piles.get()
                .elitesInTanks(FREMEN, 1)
                .at(Phases.COLLECTION)
                .expect(FREMEN)
                .spice(18);
    }

    @Test
    @Covers({"HOME-C24", "WORLD-5"})
    void giediPrimeAddsTwoOnce() {
        WORLDS.basic(HARKONNEN, ATREIDES)
                .tanks(ATREIDES, 20)
                .forces(HARKONNEN, 1, "caladan")
                .forces(HARKONNEN, 2, "red-chasm")
                .forces(HARKONNEN, 1, "funeral-plain")
                .spiceAt("red-chasm", 4)
                .spiceAt("funeral-plain", 2)
                .at(Phases.COLLECTION)
                .expect(HARKONNEN)
                .spice(20);
        WORLDS.advanced(HARKONNEN, ATREIDES)
                .forces(HARKONNEN, 1, "carthag")
                .at(Phases.COLLECTION)
                .expect(HARKONNEN)
                .spice(12);
        WORLDS.basic(HARKONNEN, ATREIDES)
                .forces(HARKONNEN, 14, "red-chasm")
                .spiceAt("red-chasm", 4)
                .at(Phases.COLLECTION)
                .expect(HARKONNEN)
                .spice(14);
    }

    @Test
    @Covers({"HOME-C20", "WORLD-7", "HOME-50"})
    void theExtraCardGoesToTheOccupiersOfGiediPrime() {
        String[] full = {"shield", "shield", "snooper", "snooper"};
        Supplier<Scenario> occupied = () -> WORLDS.basic(HARKONNEN, GUILD, FREMEN)
                .allied(GUILD, FREMEN)
                .tanks(HARKONNEN, 20)
                .forces(GUILD, 1, "giedi-prime");
        var game = buys(
                occupied.get().hand(GUILD, full).deck("hajr", "kulon", "lasgun").at(Phases.BIDDING), HARKONNEN, 1);
        game.expect(HARKONNEN).hand("hajr");
        game.expect(FREMEN).hand("lasgun");
        assertThat(game.chronicle(HARKONNEN)).doesNotContain("Lasgun");
        buys(occupied.get().hand(GUILD, full).hand(FREMEN, full).at(Phases.BIDDING), HARKONNEN, 1)
                .expect(HARKONNEN)
                .handSize(1);

        var choice = buys(occupied.get().at(Phases.BIDDING), HARKONNEN, 1).expectAwaited(GUILD);
        choice.as(GUILD)
                .sends("assign-extra-card", "target", FREMEN)
                .expect(FREMEN)
                .handSize(1);
    }

    @Test
    @Covers("WORLD-4")
    void theOccupierOfCaladanSeesEachLot() {
        var game = WORLDS.basic(GUILD, ATREIDES, FREMEN)
                .tanks(ATREIDES, 20)
                .forces(GUILD, 1, "caladan")
                .hand(FREMEN, "karama")
                .deck("lasgun")
                .at(Phases.BIDDING);
        assertThat(game.fork().passWindows().chronicle(ATREIDES)).contains("Lasgun");
        game.as(FREMEN).cancels("atreides.see-lot");
        assertThat(game.chronicle(GUILD)).contains("Lasgun");
        assertThat(game.chronicle(ATREIDES) + game.chronicle(FREMEN)).doesNotContain("Lasgun");
    }

    @Test
    @Covers({"WORLD-13", "HOME-52"})
    void aHighEmperorMayPayToDiscard() {
        Function<Integer, Play> end = spice -> WORLDS.basic(EMPEROR, GUILD)
                .hand(EMPEROR, "kulon", "hajr")
                .spice(EMPEROR, spice)
                .at(Phases.BIDDING)
                .allPass()
                .allPass();
        var game = end.apply(5)
                .as(EMPEROR)
                .sends("pay-to-discard", "card", "kulon")
                .as(EMPEROR)
                .sends("pay-to-discard");
        game.expectPhaseOver().expect(EMPEROR).spice(1).handSize(0);
        assertThat(end.apply(1).expectAwaited(EMPEROR).as(EMPEROR).actions()).doesNotContain("pay-to-discard");
        WORLDS.basic(EMPEROR, GUILD)
                .hand(EMPEROR, "kulon")
                .tanks(EMPEROR, 16)
                .at(Phases.BIDDING)
                .allPass()
                .allPass()
                .expectPhaseOver();
    }

    @Test
    @Covers({"WORLD-24", "WORLD-25"})
    void wallachSendsTwoAdvisorsOrNone() {
        Function<Integer, Play> shipped = dead -> WORLDS.advanced(HARKONNEN, SISTERS)
                .tanks(SISTERS, dead)
                .at(Phases.SHIPMENT)
                .as(HARKONNEN)
                .ships(1, "carthag");
        shipped.apply(9)
                .as(SISTERS)
                .sends("accompany", "to", "polar-sink", "count", 2)
                .expect(SISTERS)
                .forces(2, "polar-sink");
        assertThat(shipped.apply(9).as(SISTERS).draft("accompany", "to", "carthag"))
                .doesNotContain("\"count\"");
        shipped.apply(10)
                .expectAwaited(HARKONNEN)
                .as(HARKONNEN)
                .passes()
                .as(SISTERS)
                .ships(1, "arrakeen")
                .expect(SISTERS)
                .forces(1, "arrakeen");
    }
}
