package org.sietch.moritani;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.moritani.Games.DUKE;
import static org.sietch.moritani.Games.NEXUS;
import static org.sietch.moritani.Games.OFFER;
import static org.sietch.moritani.Games.PLANT;
import static org.sietch.moritani.Games.REVEAL;
import static org.sietch.moritani.Games.WORLDS;
import static org.sietch.moritani.Games.advanced;
import static org.sietch.moritani.Games.basic;
import static org.sietch.moritani.Games.duke;
import static org.sietch.moritani.Games.planted;
import static org.sietch.moritani.Games.posted;
import static org.sietch.moritani.Games.reveal;
import static org.sietch.testkit.scenario.Factions.ATREIDES;
import static org.sietch.testkit.scenario.Factions.CHOAM;
import static org.sietch.testkit.scenario.Factions.ECAZ;
import static org.sietch.testkit.scenario.Factions.EMPEROR;
import static org.sietch.testkit.scenario.Factions.FREMEN;
import static org.sietch.testkit.scenario.Factions.GUILD;
import static org.sietch.testkit.scenario.Factions.HARKONNEN;
import static org.sietch.testkit.scenario.Factions.MORITANI;
import static org.sietch.testkit.scenario.Factions.RICHESE;
import static org.sietch.testkit.scenario.Factions.SISTERS;
import static org.sietch.testkit.scenario.Factions.TLEILAXU;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.sietch.api.cards.Cards;
import org.sietch.api.content.Card;
import org.sietch.api.content.Leader;
import org.sietch.api.forces.Leaders;
import org.sietch.api.nexus.NexusCards;
import org.sietch.api.turn.Phases;
import org.sietch.ecaz.ambassador.Ambassador;
import org.sietch.ecaz.ambassador.Ambassadors;
import org.sietch.kernel.Seat;
import org.sietch.moritani.terror.Face;
import org.sietch.moritani.terror.Terror;
import org.sietch.richese.trade.Cache;
import org.sietch.testkit.scenario.Covers;
import org.sietch.testkit.scenario.Play;
import org.sietch.testkit.scenario.Scenario;

class EffectsTest {
    private static final String[] FOUR = {"kulon", "baliset", "jubba-cloak", "la-la-la"};

    @Test
    @Covers({"MOR-10", "MOR-11", "ECAZ-49"})
    void assassinationKillsAnyDiscInThePoolForItsStrength() {
        reveal(basic(TLEILAXU, MORITANI).dead("hidar-fen-ajidica", "master-zaaf", "wykk", "blin"), Face.ASSASSINATION)
                .expect(MORITANI)
                .spice(13);

        Supplier<Scenario> leaderless = () -> advanced(ATREIDES, MORITANI)
                .dead("thufir-hawat", "lady-jessica", "gurney-halleck", "duncan-idaho", "dr-wellington-yueh");
        reveal(leaderless.get(), Face.ASSASSINATION).expect(MORITANI).spice(10);
        var game = reveal(leaderless.get().arrange(duke(ATREIDES)), Face.ASSASSINATION);
        game.expect(MORITANI).spice(16);
        assertThat(game.chronicle(null)).contains("Duke Prad Vidal is killed");
        assertThat(game.table()
                        .query(Leaders.REVIVER, game.table().lookup(Leader.ALL, DUKE))
                        .filter(game.table().seats()::contains))
                .isEmpty();

        assertThat(IntStream.range(0, 5)
                        .mapToObj(seed -> reveal(basic(EMPEROR, MORITANI).seed(seed), Face.ASSASSINATION)
                                .faces(Leaders.fallen(new Seat(EMPEROR))))
                        .distinct())
                .hasSizeGreaterThan(1);
    }

    @Test
    @Covers({"MOR-12", "MOR-13", "MOR-14", "ECAZ-14", "ECAZ-9", "ECM-C28"})
    void atomicsKillEveryoneAndLowerTwoHandLimits() {
        var game = basic(EMPEROR, MORITANI, HARKONNEN, ECAZ)
                .allied(MORITANI, HARKONNEN)
                .forces(MORITANI, 2, "arrakeen")
                .forces(MORITANI, 1, "imperial-basin:10")
                .hand(MORITANI, FOUR)
                .hand(HARKONNEN, "shield", "shield", "snooper", "snooper", "lasgun", "stunner", "chaumas")
                .arrange(posted(Ambassador.CHOAM, "arrakeen"))
                .arrange(planted(Face.ATOMICS, "arrakeen"))
                .at(Phases.SHIPMENT);

        game.as(EMPEROR).ships(6, "arrakeen").as(MORITANI).sends(REVEAL).expectAwaited(EMPEROR);

        game.expect(EMPEROR).tanks(6).spice(4);
        game.expect(MORITANI).tanks(2).handSize(3);
        game.expect(HARKONNEN).handSize(7);
        assertThat(game.table().query(Cards.HAND_LIMIT, new Seat(HARKONNEN))).isEqualTo(7);
        assertThat(game.faces(Ambassadors.SUPPLY)).contains(CHOAM);
        assertThat(game.view(null)).contains("Atomics Aftermath");
        game.as(EMPEROR).passes().as(MORITANI).isRefused("ship", "to", "arrakeen", "forces", 1);
        game.as(MORITANI)
                .moves(1, "imperial-basin", "arrakeen")
                .expect(MORITANI)
                .forces(1, "arrakeen");
    }

    @Test
    @Covers({"MOR-13", "MOR-22", "ECAZ-29"})
    void theAftermathStopsEveryShipmentButNoSneakAttack() {
        var game = basic(EMPEROR, FREMEN, GUILD, MORITANI, ECAZ)
                .forces(GUILD, 1, "polar-sink")
                .forces(EMPEROR, 1, "imperial-basin:10")
                .arrange(posted(Ambassador.GUILD, "arrakeen"))
                .arrange(planted(Face.ATOMICS, "sietch-tabr"))
                .arrange(planted(Face.SNEAK_ATTACK, "sietch-tabr"))
                .at(Phases.SHIPMENT)
                .as(EMPEROR)
                .ships(1, "sietch-tabr")
                .as(MORITANI)
                .sends(REVEAL, "terror", "atomics")
                .as(MORITANI)
                .sends(REVEAL)
                .as(MORITANI)
                .sends("sneak-attack", "forces", 5);
        game.expect(MORITANI).forces(5, "sietch-tabr");

        game.as(EMPEROR).moves(1, "imperial-basin", "arrakeen").as(ECAZ).sends("trigger-ambassador");
        assertThat(game.as(ECAZ).isRefused("ambassador-send", "to", "sietch-tabr", "forces", 1))
                .contains("Aftermath");
        game.as(ECAZ).passes().as(EMPEROR).passes();
        assertThat(game.as(FREMEN).isRefused(game.as(FREMEN).actions().get(0), "to", "sietch-tabr", "forces", 1))
                .contains("Aftermath");
        assertThat(game.as(FREMEN).passes().as(GUILD).isRefused("cross-ship", "to", "sietch-tabr", "forces", 1))
                .contains("Aftermath");
    }

    @Test
    @Covers("NEXUS-11")
    void aNewAllyLosesItsNexusCardBeforeItsDiscardCanPause() {
        var game = reveal(
                NEXUS.basic(EMPEROR, MORITANI, RICHESE)
                        .nexusCard(EMPEROR, TLEILAXU)
                        .hand(EMPEROR, FOUR)
                        .hand(RICHESE, "semuta-drug")
                        .arrange(it -> it.set(Cache.CIRCULATING, List.of(Card.piece("semuta-drug"))))
                        .forces(EMPEROR, 1, "imperial-basin:10")
                        .arrange(planted(Face.ROBBERY, "arrakeen")),
                Face.ATOMICS);
        game.as(EMPEROR)
                .moves(1, "imperial-basin", "arrakeen")
                .as(MORITANI)
                .sends(OFFER)
                .passWindows();

        game.as(EMPEROR).sends("accept-moritani").expectWindow("semuta-drug");

        assertThat(game.faces(NexusCards.DISCARD)).containsExactly(TLEILAXU);
    }

    @Test
    @Covers({"MOR-15", "AMB-4"})
    void theLowerLimitFollowsTheAlliance() {
        var game = reveal(
                basic(EMPEROR, MORITANI, ATREIDES)
                        .allied(MORITANI, ATREIDES)
                        .hand(EMPEROR, FOUR)
                        .forces(EMPEROR, 1, "imperial-basin:10")
                        .arrange(planted(Face.ROBBERY, "arrakeen")),
                Face.ATOMICS);
        game.as(EMPEROR)
                .moves(1, "imperial-basin", "arrakeen")
                .as(MORITANI)
                .sends(OFFER)
                .passWindows()
                .as(EMPEROR)
                .sends("accept-moritani")
                .expect(EMPEROR)
                .handSize(3);
        assertThat(game.table().query(Cards.HAND_LIMIT, new Seat(ATREIDES))).isEqualTo(4);

        Function<Face, Play> buy = face -> reveal(
                        basic(EMPEROR, MORITANI, ECAZ)
                                .allied(MORITANI, ECAZ)
                                .hand(MORITANI, "kulon", "baliset", "shield")
                                .forces(EMPEROR, 1, "imperial-basin:10")
                                .arrange(posted(Ambassador.RICHESE, "arrakeen")),
                        face)
                .as(EMPEROR)
                .moves(1, "imperial-basin", "arrakeen")
                .as(ECAZ)
                .sends("trigger-ambassador", "beneficiary", MORITANI)
                .passWindows();
        buy.apply(Face.ATOMICS).expect(MORITANI).handSize(3).spice(10);
        buy.apply(Face.EXTORTION).expect(MORITANI).handSize(4).spice(7);
    }

    @Test
    @Covers({"MOR-16", "MOR-17", "MOR-6", "ECM-C29", "FIELD-C29"})
    void extortionPaysInTheMentatPauseAndReturnsUnlessBoughtOff() {
        var game = reveal(
                basic(EMPEROR, MORITANI, GUILD, ATREIDES).spice(MORITANI, 2).spice(EMPEROR, 3), Face.EXTORTION);
        game.expect(MORITANI).spice(2);
        assertThat(game.view(null)).contains("spice of Extortion wait");

        game.idleUntil(2, Phases.MENTAT).expectAwaited(EMPEROR).as(EMPEROR).isRefused("pay-extortion");
        game.as(EMPEROR).passes();

        var paid = game.fork().as(GUILD).sends("pay-extortion").expectAwaited(MORITANI);
        paid.expect(MORITANI).spice(10);
        paid.expect(GUILD).spice(10);
        assertThat(paid.faces(Terror.SUPPLY)).doesNotContain("extortion");

        game.as(GUILD)
                .passes()
                .as(ATREIDES)
                .passes()
                .as(MORITANI)
                .sends(PLANT, "terror", "extortion", "territory", "arrakeen")
                .expect(MORITANI)
                .spice(7);
    }

    @Test
    @Covers({"MOR-18", "MOR-19", "ECM-C30"})
    void robberyTakesHalfOrACard() {
        var game =
                reveal(basic(ATREIDES, MORITANI, EMPEROR).hand(MORITANI, FOUR).deck("lasgun"), Face.ROBBERY);
        var robbed = game.fork().as(MORITANI).sends("rob-spice");
        robbed.expect(MORITANI).spice(14);
        robbed.expect(ATREIDES).spice(3);

        game.as(MORITANI)
                .sends("rob-card")
                .as(MORITANI)
                .sends("discard-down", "card", "kulon")
                .expect(MORITANI)
                .hand("baliset", "jubba-cloak", "la-la-la", "lasgun")
                .spice(10);
        assertThat(game.chronicle(ATREIDES)).doesNotContain("Lasgun");
    }

    @Test
    @Covers("MOR-19")
    void theRobberChoosesBlindAndAPledgeIsNoShelter() {
        Function<Integer, Play> purse =
                spice -> reveal(basic(ATREIDES, MORITANI, EMPEROR).spice(ATREIDES, spice), Face.ROBBERY);
        assertThat(purse.apply(3).received(MORITANI)).isEqualTo(purse.apply(30).received(MORITANI));
        assertThat(purse.apply(3).as(MORITANI).sends("rob-spice").received(EMPEROR))
                .isEqualTo(purse.apply(30).as(MORITANI).sends("rob-spice").received(EMPEROR));

        basic(ATREIDES, MORITANI, EMPEROR)
                .allied(ATREIDES, EMPEROR)
                .arrange(planted(Face.ROBBERY, "carthag"))
                .at(Phases.SHIPMENT)
                .as(ATREIDES)
                .sends("pledge", "amount", 6)
                .as(ATREIDES)
                .ships(2, "carthag")
                .as(MORITANI)
                .sends(REVEAL)
                .as(MORITANI)
                .sends("rob-spice")
                .expect(MORITANI)
                .spice(14);
    }

    @Test
    @Covers({"MOR-20", "MOR-21"})
    void sabotageDiscardsACardAndMayPlantAnother() {
        BiFunction<String, String, Play> sabotage = (lost, gift) ->
                reveal(basic(EMPEROR, MORITANI, ATREIDES).hand(EMPEROR, lost).hand(MORITANI, gift), Face.SABOTAGE);
        var game = sabotage.apply("lasgun", "kulon");
        assertThat(game.chronicle(MORITANI)).contains("Lasgun");
        game.fork().as(MORITANI).passes().expect(EMPEROR).hand();

        game.as(MORITANI).sends("plant-card").expect(EMPEROR).hand("kulon");

        assertThat(game.chronicle(ATREIDES)).contains("give Emperor a card");
        assertThat(game.received(ATREIDES))
                .isEqualTo(sabotage.apply("shield", "baliset")
                        .as(MORITANI)
                        .sends("plant-card")
                        .received(ATREIDES));
    }

    @Test
    @Covers({"MOR-22", "MOR-23", "ECM-C31"})
    void aSneakAttackIsFreeAndNeedsRoom() {
        Function<Scenario, Play> struck = start -> start.forces(FREMEN, 2, "habbanya-ridge-flat:17")
                .arrange(planted(Face.SNEAK_ATTACK, "habbanya-sietch"))
                .at(Phases.SHIPMENT)
                .as(FREMEN)
                .moves(2, "habbanya-ridge-flat", "habbanya-sietch")
                .as(MORITANI)
                .sends(REVEAL);
        struck.apply(basic(FREMEN, MORITANI, GUILD).forces(GUILD, 1, "habbanya-sietch"))
                .expectAwaited(FREMEN);
        struck.apply(basic(FREMEN, MORITANI)).as(MORITANI).isRefused("sneak-attack", "forces", 6);

        var game = struck.apply(basic(FREMEN, MORITANI, GUILD, SISTERS).tanks(MORITANI, 16));
        game.as(MORITANI).isRefused("sneak-attack", "forces", 5);
        game.as(MORITANI)
                .sends("sneak-attack", "forces", 3)
                .expectAwaited(FREMEN)
                .expect(MORITANI)
                .forces(3, "habbanya-sietch")
                .spice(10);
        game.expect(GUILD).spice(10);
        game.as(FREMEN).passes().as(MORITANI).ships(1, "arrakeen");
    }

    @Test
    @Covers("FIELD-C19")
    void recruitsDoublesTheRevivalsOfALowGrumman() {
        var game = WORLDS.withModule("ecaz-moritani-cards")
                .basic(MORITANI, EMPEROR)
                .spice(MORITANI, 0)
                .tanks(MORITANI, 8)
                .forces(MORITANI, 7, "polar-sink")
                .hand(EMPEROR, "recruits")
                .at(Phases.REVIVAL)
                .as(EMPEROR)
                .sends("recruits");
        game.as(MORITANI).isRefused("revive-forces", "forces", 7);
        game.as(MORITANI).sends("revive-forces", "forces", 6).expect(MORITANI).tanks(2);
    }
}
