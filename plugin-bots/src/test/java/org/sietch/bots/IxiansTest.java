package org.sietch.bots;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.bots.Seated.acts;
import static org.sietch.bots.Seated.types;
import static org.sietch.bots.Seated.values;
import static org.sietch.testkit.scenario.Factions.EMPEROR;
import static org.sietch.testkit.scenario.Factions.FREMEN;
import static org.sietch.testkit.scenario.Factions.GUILD;
import static org.sietch.testkit.scenario.Factions.HARKONNEN;
import static org.sietch.testkit.scenario.Factions.IXIANS;

import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.sietch.api.board.Location;
import org.sietch.api.cards.Cards;
import org.sietch.api.desert.SpiceCard;
import org.sietch.api.desert.Worms;
import org.sietch.api.homeworld.Homeworld;
import org.sietch.api.turn.Phases;
import org.sietch.classic.ClassicPlugin;
import org.sietch.homeworlds.HomeworldsPlugin;
import org.sietch.ixians.IxiansPlugin;
import org.sietch.ixians.stronghold.MobileStronghold;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.custody.Place;
import org.sietch.nexus.NexusPlugin;
import org.sietch.testkit.scenario.Play;
import org.sietch.testkit.scenario.Scenario;
import org.sietch.testkit.scenario.Scenarios;
import org.sietch.variants.VariantsPlugin;

class IxiansTest {
    private static final String HMS = "hidden-mobile-stronghold";
    private static final Scenarios GAMES = Scenarios.of(
            new ClassicPlugin(), new NexusPlugin(), new HomeworldsPlugin(), new IxiansPlugin(), new VariantsPlugin());
    private static final Scenarios CARDS = GAMES.withModule("ixians-tleilaxu-cards");

    @Test
    void itBuriesTheWorstCardAndSwapsOnlyJunk() {
        Function<String, Play> holding = card -> GAMES.advanced(IXIANS, GUILD)
                .hand(IXIANS, card)
                .deck("lasgun", "kulon", "shield")
                .at(Phases.BIDDING);
        var game = holding.apply("baliset");

        assertThat(acts(game, IXIANS).fields()).containsEntry("card", "kulon").containsEntry("deck-end", "underneath");
        assertThat(types(game, IXIANS)).containsExactly("swap-next-lot");
        var content = holding.apply("stunner");
        acts(content, IXIANS);
        assertThat(types(content, IXIANS)).containsExactly("pass");
    }

    @Test
    void itsAllyReplacesOnlyJunk() {
        Function<String, List<String>> bought = card -> {
            var game = GAMES.basic(GUILD, IXIANS)
                    .allied(GUILD, IXIANS)
                    .arrange(start -> start.pieces(Cards.DECK).stream()
                            .filter(other -> !other.id().equals(card))
                            .forEach(other -> start.move(other, Cards.DECK, Cards.REMOVED)))
                    .at(Phases.BIDDING);
            return types(game.as(GUILD).bids(1).allPass(), GUILD);
        };
        assertThat(bought.apply("kulon")).containsExactly("replace-purchase");
        assertThat(bought.apply("lasgun")).containsExactly("pass");
    }

    @Test
    void theStrongholdMovesOnlyForSpice() {
        Supplier<Scenario> anchored = () -> GAMES.basic(IXIANS, GUILD)
                .arrange(game -> game.set(MobileStronghold.ANCHOR, Location.of("polar-sink")))
                .forces(IXIANS, 4, HMS);
        assertThat(types(anchored.get().at(Phases.STORM), IXIANS)).containsExactly("pass");

        var game = anchored.get()
                .spiceAt("the-great-flat", 10)
                .spiceAt("funeral-plain:15", 6)
                .spiceAt("hagga-basin:13", 6)
                .at(Phases.STORM);
        acts(game, IXIANS);
        game.expect(IXIANS).spice(24);
    }

    @Test
    void suboidsFollowTheCyborgs() {
        var game = GAMES.basic(IXIANS, GUILD)
                .spice(IXIANS, 0)
                .elites(IXIANS, 2, "polar-sink")
                .forces(IXIANS, 3, "polar-sink")
                .at(Phases.SHIPMENT);

        assertThat(acts(game, IXIANS).type()).isEqualTo("move");
        game.expect(IXIANS).forces(0, "polar-sink");
    }

    @Test
    void itTradesEverySuboidThatItCan() {
        var game = GAMES.basic(IXIANS, GUILD)
                .elites(IXIANS, 2, "carthag")
                .forces(IXIANS, 3, "carthag")
                .forces(GUILD, 1, "carthag")
                .fight()
                .as(IXIANS)
                .plans(4, "ctair-pilru")
                .as(GUILD)
                .plans(0, "guild-rep")
                .allPass();

        acts(game, IXIANS);
        game.expect(IXIANS).elites(2, "carthag");
    }

    @Test
    void amalIsForThePoorAndHarvesterForSpiceWithinReach() {
        IntFunction<List<String>> amal = spice -> types(
                CARDS.basic(GUILD, EMPEROR)
                        .spice(GUILD, spice)
                        .hand(GUILD, "amal")
                        .at(Phases.CHARITY),
                GUILD);
        assertThat(amal.apply(1)).containsExactly("amal");
        assertThat(amal.apply(12)).containsExactly("pass");

        Function<String, List<String>> harvester = where -> types(
                CARDS.basic(GUILD, EMPEROR)
                        .hand(GUILD, "harvester")
                        .forces(GUILD, 3, where)
                        .spiceDeck("red-chasm")
                        .at(Phases.BLOW)
                        .allow("amal")
                        .allow("thumper"),
                GUILD);
        assertThat(harvester.apply("pasty-mesa:7")).containsExactly("harvester");
        assertThat(harvester.apply("sietch-tabr")).containsExactly("pass");
    }

    @Test
    void theThumperIsAimedAtRivals() {
        Function<String, List<String>> camping = seat -> types(
                CARDS.basic(GUILD, EMPEROR)
                        .hand(GUILD, "thumper")
                        .forces(seat, 5, "red-chasm")
                        .arrange(game -> game.move(
                                new Piece(SpiceCard.TYPE, "red-chasm"),
                                SpiceCard.DECK,
                                Worms.of(game).pile(game)))
                        .at(Phases.BLOW)
                        .allow("amal"),
                GUILD);

        assertThat(camping.apply(EMPEROR)).containsExactly("thumper");
        assertThat(camping.apply(GUILD)).containsExactly("pass");
    }

    @Test
    void aRevivedFedaykinGoesBackToTheMap() {
        var game = GAMES.withModule(Homeworld.MODULE)
                .advanced(FREMEN, GUILD)
                .elitesInTanks(FREMEN, 1)
                .forces(FREMEN, 1, "polar-sink")
                .forces(FREMEN, 1, "sietch-tabr")
                .at(Phases.REVIVAL);
        acts(game, FREMEN);
        acts(game, FREMEN);

        game.expect(FREMEN).elites(1, "sietch-tabr");
    }

    @Test
    void aWinnerPrefersHeighliners() {
        var game = GAMES.withModule("tech-tokens")
                .basic(EMPEROR, GUILD, HARKONNEN)
                .arrange(start -> start.pieces(new Place("tech-tokens", ""))
                        .forEach(token ->
                                start.move(token, new Place("tech-tokens", ""), new Place("tech-tokens", GUILD))))
                .forces(EMPEROR, 1, "carthag")
                .forces(GUILD, 1, "carthag")
                .fight();
        game.as(EMPEROR).plans(0, "caid").as(GUILD).plans(0, "guild-rep").allPass();

        assertThat(values(game, EMPEROR, "tech-token")).containsExactly("heighliners");
    }
}
