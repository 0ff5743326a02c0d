package org.sietch.richese.card;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.richese.Games.advanced;
import static org.sietch.richese.Games.basic;
import static org.sietch.richese.Games.bidInTurn;
import static org.sietch.richese.Games.cacheLot;
import static org.sietch.richese.Games.cacheOf;
import static org.sietch.richese.Games.circulating;
import static org.sietch.richese.Games.fight;
import static org.sietch.richese.Games.five;
import static org.sietch.richese.Games.marker;
import static org.sietch.richese.Games.onceAround;
import static org.sietch.richese.Games.seal;
import static org.sietch.testkit.scenario.Factions.ATREIDES;
import static org.sietch.testkit.scenario.Factions.EMPEROR;
import static org.sietch.testkit.scenario.Factions.FREMEN;
import static org.sietch.testkit.scenario.Factions.GUILD;
import static org.sietch.testkit.scenario.Factions.HARKONNEN;
import static org.sietch.testkit.scenario.Factions.RICHESE;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.sietch.api.cards.Cards;
import org.sietch.api.content.Card;
import org.sietch.api.turn.Phases;
import org.sietch.kernel.Seat;
import org.sietch.kernel.custody.Piece;
import org.sietch.richese.trade.Cache;
import org.sietch.testkit.scenario.Covers;
import org.sietch.testkit.scenario.Play;
import org.sietch.testkit.scenario.Scenario;

class SpecialCardsTest {
    @Test
    @Covers({"RCARD-1", "RCARD-6", "RCARD-7", "RCARD-8"})
    void distransGivesACardUnseenExceptDuringALot() {
        Supplier<Scenario> start = () -> basic(GUILD, EMPEROR, RICHESE, FREMEN)
                .hand(GUILD, "distrans", "lasgun", "kulon")
                .hand(FREMEN, "karama", "shield", "shield", "snooper");
        Function<String, Play> give = card -> start.get()
                .at(Phases.BIDDING)
                .as(GUILD)
                .sends("distrans", "target", EMPEROR, "card", card)
                .expectAwaited(RICHESE);
        give.apply("lasgun").expect(EMPEROR).hand("lasgun");
        give.apply("lasgun").expect(GUILD).hand("kulon");
        assertThat(give.apply("lasgun").received(RICHESE))
                .isEqualTo(give.apply("kulon").received(RICHESE));

        var guild = start.get().at(Phases.CHARITY).as(GUILD);
        guild.isRefused("distrans", "target", FREMEN);
        guild.isRefused("distrans", "target", EMPEROR, "card", "distrans");
        cacheLot(start.get(), "ornithopter", "silent").as(GUILD).isRefused("distrans");
    }

    @Test
    @Covers({"RICH-8", "SECRET-15"})
    void aCardInASealedPlanOrAnAnswerCannotBeGivenAway() {
        var game = fight(basic(ATREIDES, GUILD, RICHESE)
                .forces(ATREIDES, 1, "carthag")
                .forces(GUILD, 1, "carthag")
                .hand(GUILD, "distrans", "stunner", "shield", "kulon"));
        game.as(ATREIDES)
                .sends("prescience", "element", "weapon")
                .allPass()
                .as(GUILD)
                .sends("commit", "commitment", "stunner");
        assertThat(game.as(GUILD).options("distrans", "card", "target", RICHESE))
                .containsExactly("shield", "kulon");
        assertThat(game.as(GUILD)
                        .plans(0, "guild-rep", "defense", "shield")
                        .as(GUILD)
                        .options("distrans", "card", "target", RICHESE))
                .containsExactly("kulon");
    }

    @Test
    @Covers({"RICH-C51", "RCARD-11", "RCARD-13"})
    void saphoBidsAfterRichese() {
        var game = onceAround(sapho(basic(five()), EMPEROR), "distrans")
                .expectWindow("juice-of-sapho", EMPEROR)
                .as(EMPEROR)
                .sends("sapho-order", "position", "last");
        assertThat(bidInTurn(game, 2, 0, 0, 3, 4)).containsExactly(GUILD, ATREIDES, HARKONNEN, RICHESE, EMPEROR);
        game.expect(EMPEROR).spice(6).hand("distrans");
        game.expect(RICHESE).spice(14);
    }

    @Test
    @Covers({"RCARD-11", "RCARD-12"})
    void saphoGivesAFullHandItsSkippedTurnButNobodyASecond() {
        var game = onceAround(sapho(basic(five()), EMPEROR).hand(EMPEROR, "kulon", "hajr", "baliset"), "distrans")
                .allPass()
                .as(GUILD)
                .bids(1);
        assertThat(bidInTurn(game.as(EMPEROR).sends("sapho-order", "position", "first"), 2, 0, 0, 0))
                .containsExactly(EMPEROR, ATREIDES, HARKONNEN, RICHESE);
        onceAround(sapho(basic(five()), EMPEROR), "distrans")
                .allPass()
                .as(EMPEROR)
                .passes()
                .as(EMPEROR)
                .isRefused("sapho-order");
    }

    @Test
    @Covers({"RCARD-11", "RCARD-12"})
    void saphoReordersOneNormalLotOrBreaksASilentTie() {
        Supplier<Play> normal = () ->
                sapho(basic(GUILD, FREMEN, RICHESE), FREMEN).arrange(cacheOf(0)).at(Phases.BIDDING);
        var game = normal.get().as(FREMEN).sends("sapho-order", "position", "last");
        assertThat(bidInTurn(game, 1, 2, 3, 0, 0)).containsExactly(GUILD, RICHESE, FREMEN, GUILD, RICHESE);
        game.expectAwaited(FREMEN);
        normal.get().as(FREMEN).sends("sapho-order", "position", "first").expectAwaited(FREMEN);
        normal.get().as(GUILD).bids(1).as(FREMEN).isRefused("sapho-order");

        var silent = cacheLot(sapho(basic(GUILD, FREMEN, RICHESE), FREMEN), "distrans", "silent");
        silent.fork().as(FREMEN).sends("sealed-bid").as(FREMEN).isRefused("sapho-order");
        seal(silent.as(FREMEN).sends("sapho-order", "position", "first"), GUILD, 2, FREMEN, 2)
                .expect(FREMEN)
                .hand("distrans");
    }

    @Test
    @Covers({"RCARD-9", "RCARD-11", "RCARD-13"})
    void saphoOutranksTheGuildInShipment() {
        var game = sapho(advanced(FREMEN, GUILD, EMPEROR, RICHESE), EMPEROR)
                .at(Phases.SHIPMENT)
                .expectWindow("juice-of-sapho", EMPEROR);
        game.fork().as(EMPEROR).sends("sapho-order", "position", "first").expectAwaited(EMPEROR);
        game.fork()
                .allPass()
                .as(GUILD)
                .passes()
                .as(EMPEROR)
                .sends("sapho-order", "position", "first")
                .expectAwaited(EMPEROR)
                .allPass()
                .as(GUILD)
                .passes()
                .expectAwaited(FREMEN);
        game.fork()
                .allPass()
                .as(GUILD)
                .passes()
                .as(FREMEN)
                .sends("arrive", "to", "sietch-tabr")
                .as(EMPEROR)
                .isRefused("sapho-order");

        game.as(EMPEROR)
                .sends("sapho-order", "position", "last")
                .as(GUILD)
                .passes()
                .as(FREMEN)
                .passes()
                .as(GUILD)
                .passes()
                .as(RICHESE)
                .passes();
        game.as(GUILD).sends("done").as(EMPEROR).sends("done").expectPhaseOver();
        assertThat(game.table().seats()).extracting(Seat::id).containsExactly(FREMEN, GUILD, EMPEROR, RICHESE);
    }

    @Test
    @Covers({"RCARD-11", "RCARD-13"})
    void saphoTakesTheFrontOfTheAggressorOrder() {
        var game = sapho(basic(GUILD, EMPEROR, RICHESE), EMPEROR)
                .forces(GUILD, 1, "carthag")
                .forces(EMPEROR, 1, "carthag")
                .at(Phases.BATTLE)
                .expectWindow("juice-of-sapho", EMPEROR);
        game.as(EMPEROR).sends("sapho-order", "position", "first").as(EMPEROR).sends("choose-battle");
        game.as(GUILD)
                .plans(0, "master-bewt")
                .as(EMPEROR)
                .plans(0, "caid")
                .allPass()
                .expect(GUILD)
                .tanks(1);
    }

    @Test
    @Covers({"RICH-C52", "RCARD-19", "RCARD-20", "RCARD-21", "RCARD-22", "RCARD-33"})
    void theBoxSearchesThePileInPrivate() {
        Supplier<Scenario> start = () -> basic(HARKONNEN, EMPEROR, RICHESE)
                .arrange(circulating("semuta-drug"))
                .hand(EMPEROR, "semuta-drug")
                .hand(
                        HARKONNEN,
                        "nullentropy-box",
                        "shield",
                        "shield",
                        "shield",
                        "shield",
                        "snooper",
                        "snooper",
                        "snooper");
        start.get().at(Phases.CHARITY).as(HARKONNEN).isRefused("nullentropy-box");
        var game = start.get()
                .discarded("lasgun", "kulon", "hajr", "baliset", "stunner")
                .at(Phases.CHARITY);
        assertThat(game.view(HARKONNEN)).doesNotContain("lasgun");
        assertThat(game.as(HARKONNEN).sends("nullentropy-box").as(HARKONNEN).actions())
                .containsExactly("take-card");
        assertThat(game.fork().as(HARKONNEN).sends("take-card", "card", "kulon").received(EMPEROR))
                .isEqualTo(
                        game.as(HARKONNEN).sends("take-card", "card", "lasgun").received(EMPEROR));

        game.expect(HARKONNEN).handSize(8).spice(8);
        assertThat(game.view(HARKONNEN)).doesNotContain("kulon");
        assertThat(game.faces(Cards.DISCARD)).hasSize(5).startsWith("nullentropy-box");
        game.as(EMPEROR)
                .sends("semuta-drug")
                .expect(EMPEROR)
                .hand("nullentropy-box")
                .spice(10);
    }

    @Test
    @Covers({"RICH-C53", "RCARD-4", "RCARD-33", "RCARD-34", "RCARD-35"})
    void semutaTakesOneCardOfABatch() {
        Function<Scenario, Play> lost = scenario -> fight(scenario.forces(EMPEROR, 1, "carthag")
                        .forces(HARKONNEN, 1, "carthag")
                        .discarded("hajr")
                        .hand(HARKONNEN, "chaumas", "shield", "kulon")
                        .hand(GUILD, "semuta-drug", "snooper", "snooper", "snooper")
                        .hand(RICHESE, "baliset"))
                .as(EMPEROR)
                .plans(1, "caid")
                .as(HARKONNEN)
                .plans(0, "umman-kudu", "weapon", "chaumas", "defense", "shield")
                .as(EMPEROR)
                .sends("call-traitor")
                .allPass();
        lost.apply(basic(five()).traitors(EMPEROR, "umman-kudu")).expectPhaseOver();

        var game = lost.apply(basic(five()).traitors(EMPEROR, "umman-kudu").arrange(circulating("semuta-drug")))
                .expectWindow("semuta-drug", GUILD, RICHESE);
        assertThat(game.as(RICHESE).actions()).containsExactly("pass");
        assertThat(game.as(GUILD).options("semuta-drug", "card")).containsExactly("chaumas", "shield");
        game.as(GUILD)
                .sends("semuta-drug", "card", "chaumas")
                .expectWindow("semuta-drug", HARKONNEN, RICHESE)
                .expect(GUILD)
                .hand("chaumas", "snooper", "snooper", "snooper");
        assertThat(game.chronicle(null)).contains("Guild takes Chaumas");
    }

    @Test
    @Covers({"RCARD-3", "RICH-32"})
    void aCardCirculatesOnceItsLotEndsOrTheCacheIsOpenedInSecret() {
        Function<Play, List<Piece>> circulating = game -> game.table().list(Cache.CIRCULATING);
        var lot = cacheLot(basic(five()), "semuta-drug", "silent");
        assertThat(circulating.apply(lot)).isEmpty();
        assertThat(circulating.apply(seal(lot.fork(), GUILD, 1))).containsExactly(Card.piece("semuta-drug"));
        assertThat(circulating.apply(seal(lot.fork()).as(RICHESE).sends("take-card")))
                .hasSize(1);
        assertThat(circulating.apply(seal(lot).as(RICHESE).sends("remove-card")))
                .isEmpty();
        assertThat(circulating.apply(advanced(five())
                        .hand(RICHESE, "karama")
                        .at(Phases.CHARITY)
                        .as(RICHESE)
                        .sends("buy-from-cache", "card", "distrans")))
                .hasSize(10);
    }

    @Test
    @Covers("KARAMA-23")
    void aKaramaThatSemutaTookDoesNotComeBackWithAStoppedShipment() {
        var game = advanced(EMPEROR, GUILD, RICHESE)
                .arrange(circulating("semuta-drug"))
                .hand(EMPEROR, "karama")
                .hand(GUILD, "karama")
                .hand(RICHESE, "semuta-drug")
                .at(Phases.SHIPMENT)
                .as(GUILD)
                .passes();
        game.as(EMPEROR)
                .sends("half-price-shipment")
                .as(RICHESE)
                .sends("semuta-drug")
                .passWindows()
                .as(EMPEROR)
                .ships(2, "carthag")
                .as(GUILD)
                .sends("stop-shipment")
                .passWindows()
                .expect(EMPEROR)
                .hand();
    }

    @Test
    @Covers({"RICH-C55", "RCARD-23", "RCARD-24", "NOFIELD-26"})
    void theOrnithopterMovesTwoDifferentGroups() {
        var game = basic(RICHESE, GUILD)
                .forces(RICHESE, 4, "the-great-flat")
                .arrange(marker(3, "the-great-flat:15"))
                .hand(RICHESE, "ornithopter")
                .at(Phases.SHIPMENT);
        game.as(RICHESE)
                .sends("ornithopter", "mode", "two-groups")
                .as(RICHESE)
                .isRefused("move", "to", "sietch-tabr:14");
        game.as(RICHESE)
                .sends(
                        "move",
                        "to",
                        "funeral-plain",
                        "forces",
                        Map.of("richese-forces@the-great-flat:15", 2, "no-field@the-great-flat:15", 1));
        assertThat(game.as(RICHESE).options("move", "from")).containsExactly("the-great-flat");
        assertThat(game.fork().as(RICHESE).sends("reveal-no-field").as(RICHESE).options("move", "from"))
                .containsExactly("the-great-flat");
        game.as(RICHESE)
                .moves(2, "the-great-flat", "the-greater-flat")
                .expect(RICHESE)
                .forces(2, "the-greater-flat")
                .hand();
        assertThat(game.as(RICHESE).actions()).doesNotContain("move", "ship");
    }

    @Test
    @Covers({"RCARD-23", "RCARD-25"})
    void theOrnithopterLengthensOneMoveAndNotHajrs() {
        var game = basic(GUILD, RICHESE)
                .forces(GUILD, 2, "the-great-flat")
                .hand(GUILD, "ornithopter", "hajr")
                .at(Phases.SHIPMENT);
        game.as(GUILD)
                .sends("ornithopter", "mode", "one-group")
                .as(GUILD)
                .moves(2, "the-great-flat", "carthag")
                .expect(GUILD)
                .forces(2, "carthag");
        game.as(GUILD).sends("hajr").as(GUILD).moves(2, "carthag", "arrakeen");

        var plain = basic(GUILD, RICHESE)
                .forces(GUILD, 2, "the-great-flat")
                .hand(GUILD, "ornithopter", "hajr")
                .at(Phases.SHIPMENT);
        plain.as(GUILD)
                .sends("ornithopter", "mode", "one-group")
                .as(GUILD)
                .moves(2, "the-great-flat", "polar-sink")
                .as(GUILD)
                .sends("hajr")
                .as(GUILD)
                .isRefused("move", "to", "carthag:11");
    }

    @Test
    @Covers("RCARD-24")
    void aGholaBetweenTheMovesDoesNotLetAMarkersForcesMoveAgain() {
        var game = basic(RICHESE, GUILD)
                .forces(RICHESE, 1, "the-great-flat")
                .tanks(RICHESE, 5)
                .arrange(marker(3, "the-great-flat:15"))
                .hand(RICHESE, "ornithopter", "tleilaxu-ghola")
                .at(Phases.SHIPMENT)
                .as(RICHESE)
                .sends("ornithopter", "mode", "two-groups")
                .as(RICHESE)
                .sends("move", "to", "funeral-plain", "forces", Map.of("no-field@the-great-flat:15", 1))
                .as(RICHESE)
                .sends("ghola", "forces", 5)
                .as(RICHESE)
                .sends("reveal-no-field");
        assertThat(game.as(RICHESE).options("move", "from")).containsExactly("the-great-flat");
    }

    private static Scenario sapho(Scenario scenario, String holder) {
        return scenario.hand(holder, "juice-of-sapho").arrange(circulating("juice-of-sapho"));
    }
}
