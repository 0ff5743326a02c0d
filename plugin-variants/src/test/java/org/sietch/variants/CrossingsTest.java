package org.sietch.variants;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.testkit.scenario.Factions.ATREIDES;
import static org.sietch.testkit.scenario.Factions.CHOAM;
import static org.sietch.testkit.scenario.Factions.EMPEROR;
import static org.sietch.testkit.scenario.Factions.FREMEN;
import static org.sietch.testkit.scenario.Factions.GUILD;
import static org.sietch.testkit.scenario.Factions.HARKONNEN;
import static org.sietch.testkit.scenario.Factions.IXIANS;
import static org.sietch.testkit.scenario.Factions.RICHESE;
import static org.sietch.testkit.scenario.Factions.SISTERS;
import static org.sietch.testkit.scenario.Factions.TLEILAXU;
import static org.sietch.variants.Tables.CHOAM_CARDS;
import static org.sietch.variants.Tables.IXIAN_CARDS;
import static org.sietch.variants.Tables.PLAIN;
import static org.sietch.variants.Tables.anchored;
import static org.sietch.variants.Tables.finish;
import static org.sietch.variants.Tables.plan;
import static org.sietch.variants.Tables.until;
import static org.sietch.variants.Tables.won;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.sietch.api.board.Territory;
import org.sietch.api.cards.Cards;
import org.sietch.api.homeworld.Homeworld;
import org.sietch.api.nexus.NexusCards;
import org.sietch.api.turn.Phases;
import org.sietch.classic.phase.BlowPhase;
import org.sietch.kernel.Seat;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.custody.Place;
import org.sietch.testkit.scenario.Covers;
import org.sietch.testkit.scenario.Play;
import org.sietch.testkit.scenario.Scenarios;
import org.sietch.variants.tech.TechTokens;

/** Rules of CHOAM, Richese, the Nexus cards and Homeworlds that need a later bundle to be seen. */
class CrossingsTest {
    private static final Scenarios NEXUS = PLAIN.withModule(NexusCards.MODULE);
    private static final Scenarios WORLDS = NEXUS.withModule(Homeworld.MODULE);
    private static final String SIETCH = "habbanya-sietch";
    private static final String MOBILE = "hidden-mobile-stronghold";

    @Test
    @Covers({"CHOAM-C15", "CCARD-2"})
    void bothCardSetsShareTwoWeapons() {
        var one = PLAIN.withModule(CHOAM_CARDS).basic(RICHESE, GUILD).at(Phases.CHARITY);
        assertThat(one.faces(Cards.DECK))
                .hasSize(35)
                .filteredOn("karama"::equals)
                .hasSize(2);
        assertThat(one.faces(new Place("cache", ""))).hasSize(10);
        assertThat(PLAIN.withModule(CHOAM_CARDS)
                        .withModule(IXIAN_CARDS)
                        .basic(RICHESE, GUILD)
                        .at(Phases.CHARITY)
                        .faces(Cards.DECK))
                .hasSize(47)
                .containsOnlyOnce("poison-tooth", "artillery-strike");
    }

    @Test
    @Covers({"CHOAM-C9", "CHOAM-27", "CHOAM-28", "CHOAM-29"})
    void kullWahadNeedsNoNexusCard() {
        var game = PLAIN.withModule(IXIAN_CARDS)
                .basic(ATREIDES, CHOAM)
                .spice(ATREIDES, 3)
                .hand(ATREIDES, "karama")
                .hand(CHOAM, "kull-wahad")
                .at(Phases.BIDDING);
        until(game, ATREIDES, "bid").as(ATREIDES).bids(8).as(CHOAM).passes();
        game.as(ATREIDES).sends("pay-with-karama");
        game.as(CHOAM).sends("kull-wahad");
        assertThat(game.as(ATREIDES).actions()).doesNotContain("cancel");
        until(game, ATREIDES, "cannot-pay").as(ATREIDES).sends("cannot-pay");
        until(game, ATREIDES, "bid").as(ATREIDES).isRefused("bid", "amount", 4);
        game.as(ATREIDES).bids(3).expect(ATREIDES).hand("karama");
    }

    @Test
    @Covers("CHOAM-20")
    void aBarredCardMayStillPayForTheSpecialKaramaOrCunning() {
        var game = NEXUS.advanced(CHOAM, EMPEROR)
                .nexusCard(CHOAM, CHOAM)
                .forces(CHOAM, 1, "red-chasm")
                .hand(CHOAM, "kulon", "karama")
                .hand(EMPEROR, "karama")
                .at(Phases.SHIPMENT);
        game.as(CHOAM).sends("kulon").as(EMPEROR).cancels("choam.kulon").passWindows();
        assertThat(game.as(CHOAM).actions()).doesNotContain("kulon");
        game.fork().as(CHOAM).sends("liquidate").expect(CHOAM).spice(13).hand();
        game.as(CHOAM).sends("any-kulon", "card", "kulon").expect(CHOAM).hand("karama");
    }

    @Test
    @Covers("CHOAM-30")
    void anUnusedKulonEndsWithTheTurn() {
        var game = PLAIN.basic(CHOAM, EMPEROR)
                .forces(CHOAM, 1, "polar-sink")
                .hand(CHOAM, "kulon")
                .spiceDeck("red-chasm")
                .at(Phases.SHIPMENT);
        assertThat(game.as(CHOAM).sends("kulon").as(CHOAM).options("move", "to"))
                .contains("carthag:11");
        assertThat(until(game.idleUntil(3, Phases.SHIPMENT), CHOAM, "move")
                        .as(CHOAM)
                        .options("move", "to"))
                .doesNotContain("carthag:11");
    }

    @Test
    @Covers({"NEXUS-C25", "NRICH-36"})
    void aPairTriggersHeighlinersOnceIfItArrives() {
        var game = NEXUS.withModule(TechTokens.MODULE)
                .advanced(RICHESE, EMPEROR, GUILD)
                .nexusCard(RICHESE, RICHESE)
                .hand(GUILD, "karama")
                .arrange(it -> it.move(
                        new Piece("tech-token", "heighliners"),
                        new Place("tech-tokens", ""),
                        Place.of("tech-tokens", new Seat(EMPEROR))))
                .at(Phases.SHIPMENT);
        until(game, RICHESE, "two-no-fields").as(RICHESE).sends("two-no-fields", "open", 5, "hidden", 3, "to", SIETCH);
        var cancelled = game.fork().as(GUILD).cancels("richese.no-field");
        finish(cancelled);
        cancelled.expect(EMPEROR).spice(10);
        var stopped = game.fork().allow("richese.no-field").expectWindow("guild.special-karama");
        stopped.as(GUILD).sends(stopped.as(GUILD).actions().get(0));
        assertThat(stopped.as(RICHESE).actions()).doesNotContain("ship", "ship-no-field");
        finish(stopped);
        stopped.expect(RICHESE).spice(10).reserves(20);
        stopped.expect(EMPEROR).spice(10);
        assertThat(stopped.faces(NexusCards.DISCARD)).containsExactly(RICHESE);
        game.passWindows().expect(EMPEROR).spice(10);
        finish(game);
        game.expect(EMPEROR).spice(11);
    }

    @Test
    @Covers({"NEXUS-C18", "NRICH-9"})
    void onlyIxiansTakeTheSecretAllyIntoTheirStronghold() {
        var game = NEXUS.basic(IXIANS, EMPEROR)
                .arrange(anchored("red-chasm:7"))
                .nexusCard(IXIANS, RICHESE)
                .spice(IXIANS, 3)
                .at(Phases.SHIPMENT);
        game.as(IXIANS).sends("richese-card-ship", "to", MOBILE, "forces", Map.of("cyborg", 2, "suboid", 3));
        game.expect(IXIANS).spice(2).forces(5, MOBILE).elites(2, MOBILE);
        NEXUS.basic(EMPEROR, IXIANS)
                .arrange(anchored("red-chasm:7"))
                .nexusCard(EMPEROR, RICHESE)
                .at(Phases.SHIPMENT)
                .as(EMPEROR)
                .isRefused("richese-card-ship", "to", MOBILE, "forces", 5);
    }

    @Test
    @Covers({"NEXUS-C66", "NCHOAM-16"})
    void theInspectionFollowsTheFaceDancerAndCaladan() {
        var game = WORLDS.basic(ATREIDES, EMPEROR, TLEILAXU)
                .nexusCard(ATREIDES, CHOAM)
                .traitors(TLEILAXU, "thufir-hawat")
                .hand(EMPEROR, "lasgun")
                .forces(ATREIDES, 2, "carthag")
                .forces(EMPEROR, 1, "carthag")
                .forces(ATREIDES, 1, "arrakeen")
                .forces(EMPEROR, 1, "arrakeen")
                .at(Phases.BATTLE);
        game.as(ATREIDES).sends("choose-battle", "territory", "carthag");
        until(plan(plan(game, ATREIDES, 0, "thufir-hawat"), EMPEROR, 0, "bashar"), TLEILAXU, "reveal-face-dancer");
        var danced = game.fork().as(TLEILAXU).sends("reveal-face-dancer");
        if (danced.passWindows().as(TLEILAXU).actions().contains("replace-forces"))
            danced.as(TLEILAXU).sends("replace-forces");
        until(danced, ATREIDES, "inspect-card").expect(ATREIDES).dead("thufir-hawat");
        until(game, ATREIDES, "caladan-reinforce")
                .as(ATREIDES)
                .sends("caladan-reinforce")
                .expectWindow("nexus.inspect-card");
        game.as(ATREIDES).sends("inspect-card");
        assertThat(game.as(ATREIDES).actions()).contains("choose-battle");
        assertThat(game.chronicle(ATREIDES)).contains("Lasgun");
    }

    @Test
    @Covers({"NCHOAM-16", "HOME-30"})
    void aHomeworldBattleGivesTheInspectionAndItsBonusSurvivesArtillery() {
        var game = WORLDS.withModule(CHOAM_CARDS)
                .basic(EMPEROR, GUILD)
                .nexusCard(GUILD, CHOAM)
                .forces(EMPEROR, 1, "junction")
                .hand(EMPEROR, "artillery-strike")
                .fight();
        plan(plan(game, EMPEROR, 1, "bashar", "weapon", "artillery-strike"), GUILD, 0, "guild-rep");
        won(until(game, GUILD, "inspect-card"), GUILD, 2, 1);
    }

    @Test
    @Covers("NCARD-25")
    void theGuildCardTakesNoForcesOffAForeignWorld() {
        var game = WORLDS.basic(EMPEROR, HARKONNEN)
                .nexusCard(EMPEROR, GUILD)
                .forces(EMPEROR, 2, "giedi-prime")
                .forces(EMPEROR, 1, "carthag")
                .at(Phases.SHIPMENT);
        assertThat(game.as(EMPEROR).options("guild-card-return", "from")).containsExactly("carthag");
        assertThat(game.as(EMPEROR).options("guild-card-cross-ship", "from")).containsExactly("carthag");
    }

    @Test
    @Covers("FIELD-C16")
    void nexusCardsAreDrawnOnlyAfterAWorm() {
        var game = NEXUS.basic(ATREIDES, HARKONNEN, FREMEN, EMPEROR, GUILD, SISTERS)
                .turn(4)
                .allied(ATREIDES, HARKONNEN)
                .spiceDeck("red-chasm", "shai-hulud", "oh-gap")
                .at(Phases.BLOW)
                .expectPhaseOver();
        game.idleUntil(5, Phases.BLOW);
        List<String> drawers = new ArrayList<>();
        while (!game.phaseOver()) {
            game.awaited().stream()
                    .filter(seat -> game.as(seat).actions().contains("draw-nexus-card"))
                    .forEach(drawers::add);
            game.allPass();
        }
        assertThat(drawers).containsExactlyInAnyOrder(FREMEN, EMPEROR, GUILD, SISTERS);
    }

    @Test
    @Covers("FIELD-C17")
    void keepingAnOwnNexusCardLooksLikeAnyDraw() {
        Function<String, Play> drawing = card -> {
            var game = NEXUS.basic(ATREIDES, FREMEN, GUILD)
                    .allied(FREMEN, GUILD)
                    .spiceDeck("shai-hulud", "oh-gap")
                    .arrange(it -> {
                        it.set(new BlowPhase.Pile("a").lastTerritory(), new Territory("red-chasm"));
                        it.move(new Piece(NexusCards.TYPE, card), NexusCards.DECK, NexusCards.DECK);
                    })
                    .at(Phases.BLOW);
            return until(game, ATREIDES, "draw-nexus-card").as(ATREIDES).sends("draw-nexus-card", "own", "keep-it");
        };
        var own = drawing.apply(ATREIDES);
        var other = drawing.apply(FREMEN);
        assertThat(own.faces(NexusCards.held(new Seat(ATREIDES)))).containsExactly(ATREIDES);
        for (String viewer : Arrays.asList(FREMEN, GUILD, null))
            assertThat(own.received(viewer)).isEqualTo(other.received(viewer));
    }
}
