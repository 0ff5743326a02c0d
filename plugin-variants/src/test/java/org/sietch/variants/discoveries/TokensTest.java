package org.sietch.variants.discoveries;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.testkit.scenario.Factions.ATREIDES;
import static org.sietch.testkit.scenario.Factions.EMPEROR;
import static org.sietch.testkit.scenario.Factions.FREMEN;
import static org.sietch.testkit.scenario.Factions.GUILD;
import static org.sietch.testkit.scenario.Factions.HARKONNEN;
import static org.sietch.variants.Tables.until;
import static org.sietch.variants.discoveries.Finds.GAMES;
import static org.sietch.variants.discoveries.Finds.discovered;
import static org.sietch.variants.discoveries.Finds.hidden;
import static org.sietch.variants.discoveries.Finds.onTop;
import static org.sietch.variants.discoveries.Finds.tokens;

import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.sietch.api.board.Location;
import org.sietch.api.cards.Cards;
import org.sietch.api.desert.SpiceCard;
import org.sietch.api.turn.Phases;
import org.sietch.kernel.Game;
import org.sietch.testkit.scenario.Covers;
import org.sietch.testkit.scenario.Play;

class TokensTest {
    private static final String REVEAL = "reveal-discovery";
    private static final String HAGGA = "hagga-basin-discovery";

    @Test
    @Covers({"DISC-1", "DISC-2"})
    void eachCardBlowsSixAndHidesAToken() {
        var start = GAMES.basic(GUILD, EMPEROR).at(Phases.CHARITY);
        assertThat(start.faces(SpiceCard.DECK)).hasSize(21 + 7).contains("great-maker");
        assertThat(start.faces(Find.Pile.HIEREG.stock()))
                .containsExactlyInAnyOrder("jacurutu-sietch", "cistern", "ecological-testing-station", "shrine");
        assertThat(start.faces(Find.Pile.SMUGGLER.stock()))
                .containsExactlyInAnyOrder(
                        "orgiz-processing-station", "treachery-card-stash", "spice-stash", "ornithopter-token");
        blows("hagga-basin", 13, Find.Pile.HIEREG, "gara-kulon:8");
        blows("rock-outcroppings", 14, Find.Pile.HIEREG, "meridian:1");
        blows("sihaya-ridge", 9, Find.Pile.HIEREG, "cielago-east:3");
        blows("funeral-plain", 15, Find.Pile.SMUGGLER, "pasty-mesa:7");
        blows("oh-gap", 10, Find.Pile.SMUGGLER, "false-wall-west:17");
        blows("wind-pass-north", 17, Find.Pile.SMUGGLER, "plastic-basin:13");
    }

    @Test
    @Covers({"ECM-C38", "DISC-3", "DISC-4", "DISC-6"})
    void theBlowClearsItsTerritoryAndOnlyTheFremenKnowTheToken() {
        Function<Find, Play> blown = find -> GAMES.basic(FREMEN, GUILD, EMPEROR)
                .allied(FREMEN, EMPEROR)
                .arrange(onTop(find))
                .spiceAt("hagga-basin:13", 4)
                .forces(FREMEN, 3, "hagga-basin:12")
                .spiceDeck(HAGGA)
                .at(Phases.BLOW)
                .expectPhaseOver();
        var game = blown.apply(Find.SHRINE);
        game.expect(FREMEN).tanks(3);
        assertThat(game.spiceAt("hagga-basin")).isEqualTo(6);
        assertThat(tokens(game, FREMEN)).singleElement().asString().contains("Shrine");
        assertThat(tokens(game, null)).singleElement().asString().contains("Hiereg");
        var twin = blown.apply(Find.CISTERN);
        for (String viewer : Arrays.asList(GUILD, EMPEROR, null))
            assertThat(game.received(viewer)).isEqualTo(twin.received(viewer));
    }

    @Test
    @Covers("DISC-6")
    void theGuildKnowsSmugglerTokensButCannotRevealThemFromAfar() {
        var game = GAMES.basic(FREMEN, GUILD)
                .arrange(hidden(Find.SPICE_STASH, "pasty-mesa:7"))
                .at(Phases.COLLECTION)
                .expectPhaseOver();
        assertThat(tokens(game, GUILD)).singleElement().asString().contains("Spice Stash");
        assertThat(game.view(FREMEN)).doesNotContain("Spice Stash", "spice-stash");
    }

    @Test
    @Covers({"DISC-3", "DISC-4"})
    void theStormStopsTheSpiceButNeverAToken() {
        var game = GAMES.basic(GUILD, EMPEROR)
                .storm(13)
                .forces(GUILD, 2, "hagga-basin:12")
                .spiceDeck(HAGGA)
                .at(Phases.BLOW);
        game.expect(GUILD).tanks(2);
        assertThat(game.spiceAt("hagga-basin")).isZero();
        assertThat(tokens(game, null)).hasSize(1);
        assertThat(tokens(GAMES.basic(GUILD, EMPEROR).storm(8).spiceDeck(HAGGA).at(Phases.BLOW), null))
                .hasSize(1);
        var swept = GAMES.basic(GUILD, EMPEROR)
                .storm(7)
                .arrange(hidden(Find.SHRINE, "gara-kulon:8"))
                .at(Phases.STORM);
        assertThat(tokens(swept.idleUntil(2, Phases.BLOW), null)).isNotEmpty();
    }

    @Test
    @Covers("DISC-5")
    void itIsATerritoryCardThatPlacesNoSecondToken() {
        var first = GAMES.basic(GUILD, EMPEROR)
                .turn(1)
                .spiceDeck(HAGGA, "shai-hulud", "red-chasm")
                .at(Phases.BLOW);
        assertThat(first.spiceAt("hagga-basin")).isEqualTo(6);
        for (Consumer<Game> earlier :
                List.of(hidden(Find.SHRINE, "gara-kulon:8"), discovered(Find.SHRINE, "gara-kulon:8"))) {
            var game = GAMES.basic(GUILD, EMPEROR)
                    .arrange(earlier)
                    .spiceDeck(HAGGA, "shai-hulud", "red-chasm")
                    .at(Phases.BLOW);
            assertThat(game.faces(Find.Pile.HIEREG.stock())).hasSize(3);
            assertThat(game.spiceAt("hagga-basin")).isEqualTo(6);
            assertThat(game.idleUntil(3, Phases.CHARITY).spiceAt("hagga-basin")).isZero();
        }
        var empty = GAMES.basic(GUILD, EMPEROR)
                .spiceDeck(HAGGA)
                .arrange(game -> game.pieces(Find.Pile.HIEREG.stock())
                        .forEach(token -> game.move(token, Find.Pile.HIEREG.stock(), Cards.REMOVED)))
                .at(Phases.BLOW);
        assertThat(tokens(empty, null)).isEmpty();
    }

    @Test
    @Covers({"DISC-7", "DISC-8"})
    void thoseInTheTerritorySeeItAndRevealInStormOrder() {
        Function<Find, Play> found = find -> GAMES.basic(EMPEROR, HARKONNEN, ATREIDES)
                .arrange(hidden(find, "pasty-mesa:7"))
                .storm(6)
                .forces(EMPEROR, 1, "pasty-mesa:5")
                .forces(HARKONNEN, 1, "pasty-mesa:8")
                .at(Phases.COLLECTION);
        var game = found.apply(Find.SPICE_STASH).expectAwaited(EMPEROR);
        assertThat(game.chronicle(HARKONNEN)).contains("Spice Stash");
        game.as(EMPEROR).passes().expectAwaited(HARKONNEN);
        var revealed = game.fork().as(HARKONNEN).sends(REVEAL).expectPhaseOver();
        revealed.expect(HARKONNEN).spice(17);
        assertThat(tokens(revealed, null)).isEmpty();

        game.as(HARKONNEN).passes();
        assertThat(game.received(ATREIDES))
                .isEqualTo(found.apply(Find.ORNITHOPTER_TOKEN).finishPhase().received(ATREIDES));
    }

    @Test
    @Covers("DISC-7")
    void aTokenLeftFaceDownIsOfferedAgain() {
        var game = GAMES.basic(EMPEROR, HARKONNEN)
                .arrange(hidden(Find.SPICE_STASH, "pasty-mesa:7"))
                .forces(EMPEROR, 1, "pasty-mesa:7")
                .spiceDeck("red-chasm")
                .at(Phases.COLLECTION);
        assertThat(game.idleUntil(3, Phases.COLLECTION).as(EMPEROR).actions()).contains(REVEAL);
    }

    @Test
    @Covers({"FIELD-C34", "DISC-9"})
    void theCardStashMayOverfillAHand() {
        var game = GAMES.basic(ATREIDES, HARKONNEN)
                .arrange(hidden(Find.TREACHERY_CARD_STASH, "pasty-mesa:7"))
                .forces(ATREIDES, 1, "pasty-mesa:7")
                .hand(ATREIDES, "truthtrance", "shield", "kulon", "hajr")
                .deck("lasgun")
                .at(Phases.COLLECTION);
        game.as(ATREIDES).sends(REVEAL).expect(ATREIDES).handSize(5);
        assertThat(game.as(ATREIDES).actions()).noneMatch(type -> type.startsWith("truthtrance"));
        String discard = game.as(ATREIDES).actions().get(0);
        game.fork()
                .as(ATREIDES)
                .sends(discard, "card", "lasgun")
                .expect(ATREIDES)
                .handSize(4);
        game.as(ATREIDES)
                .sends(discard, "card", "kulon")
                .expectPhaseOver()
                .expect(ATREIDES)
                .hand("truthtrance", "shield", "hajr", "lasgun")
                .spice(10);
        assertThat(game.chronicle(HARKONNEN)).doesNotContain("Lasgun");
    }

    @Test
    @Covers("DISC-10")
    void theOrnithopterGivesOneLaterMoveARangeOfThree() {
        var game = GAMES.basic(EMPEROR, HARKONNEN)
                .arrange(hidden(Find.ORNITHOPTER_TOKEN, "pasty-mesa:7"))
                .forces(EMPEROR, 2, "pasty-mesa:7")
                .spiceDeck("red-chasm", "oh-gap")
                .at(Phases.COLLECTION);
        assertThat(game.as(EMPEROR).sends(REVEAL).view(HARKONNEN)).contains("Ornithopter token");
        until(game.idleUntil(3, Phases.SHIPMENT), EMPEROR, "move");
        assertThat(game.as(EMPEROR).options("move", "to")).doesNotContain("polar-sink");
        game.as(EMPEROR).sends("spend-ornithopter-token");
        var unused = until(game.fork().idleUntil(4, Phases.SHIPMENT), EMPEROR, "move");
        assertThat(unused.as(EMPEROR).options("move", "to")).doesNotContain("polar-sink");
        game.as(EMPEROR).moves(1, "pasty-mesa", "polar-sink").expect(EMPEROR).forces(1, "polar-sink");
        assertThat(game.as(EMPEROR).actions()).doesNotContain("move", "spend-ornithopter-token");
    }

    private static void blows(String territory, int sector, Find.Pile pile, String token) {
        var game =
                GAMES.basic(GUILD, EMPEROR).spiceDeck(territory + "-discovery").at(Phases.BLOW);
        assertThat(game.spiceAt(territory + ":" + sector)).isEqualTo(6);
        assertThat(game.faces(pile.at(Location.of(token)))).hasSize(1);
    }
}
