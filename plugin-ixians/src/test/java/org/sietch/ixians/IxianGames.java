package org.sietch.ixians;

import static org.sietch.testkit.scenario.Factions.IXIANS;

import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import org.sietch.api.bidding.Auctions;
import org.sietch.api.board.Location;
import org.sietch.api.board.Territory;
import org.sietch.api.homeworld.Homeworld;
import org.sietch.api.nexus.NexusCards;
import org.sietch.api.turn.Phases;
import org.sietch.choam.ChoamPlugin;
import org.sietch.classic.ClassicPlugin;
import org.sietch.classic.phase.BlowPhase;
import org.sietch.homeworlds.HomeworldsPlugin;
import org.sietch.ixians.stronghold.MobileStronghold;
import org.sietch.kernel.Game;
import org.sietch.kernel.custody.Place;
import org.sietch.nexus.NexusPlugin;
import org.sietch.richese.RichesePlugin;
import org.sietch.testkit.scenario.Play;
import org.sietch.testkit.scenario.Scenario;
import org.sietch.testkit.scenario.Scenarios;

/** Games with the Ixians or their cards, and what their tests share. */
public final class IxianGames {
    public static final String HMS = "hidden-mobile-stronghold";
    public static final Scenarios PLAIN = Scenarios.of(
            new ClassicPlugin(),
            new RichesePlugin(),
            new ChoamPlugin(),
            new NexusPlugin(),
            new HomeworldsPlugin(),
            new IxiansPlugin());
    public static final Scenarios CARDS = PLAIN.withModule("ixians-tleilaxu-cards");
    public static final Scenarios NEXUS = PLAIN.withModule(NexusCards.MODULE);
    public static final Scenarios WORLDS = PLAIN.withModule(Homeworld.MODULE);

    private IxianGames() {}

    public static Consumer<Game> anchoredAt(String location) {
        return game -> game.set(MobileStronghold.ANCHOR, Location.of(location));
    }

    public static String anchor(Play game) {
        return game.table().get(MobileStronghold.ANCHOR).orElseThrow().id();
    }

    /** The territory on top of the first spice discard pile. */
    public static Consumer<Game> lastBlow(String territory) {
        return game -> game.set(new BlowPhase.Pile("a").lastTerritory(), new Territory(territory));
    }

    public static Map<String, Integer> troops(int cyborgs, int suboids) {
        return Map.of("cyborg", cyborgs, "suboid", suboids);
    }

    /** The cards that the Ixians are choosing among. */
    public static List<String> shown(Play game) {
        return game.faces(Place.of("looked-through", Ixians.SEAT));
    }

    public static Play putsBack(Play game, String seat) {
        return game.as(seat)
                .sends(
                        "return-to-deck",
                        "card",
                        game.as(seat).options("return-to-deck", "card").get(0),
                        "deck-end",
                        "underneath");
    }

    /** Everyone before and after the buyer passes, until the lot is the buyer's. */
    public static Play buys(Play game, String buyer, int price) {
        while (!game.passWindows().awaited().contains(buyer)) game.allPass();
        game.as(buyer).bids(price);
        while (!game.awaited().contains(buyer)
                && game.table().get(Auctions.STANDING).isPresent()) game.allPass();
        return game.as(buyer).actions().contains("pay-spice") ? game.as(buyer).sends("pay-spice") : game;
    }

    /** Starts the only battle, after the pause for Amal. */
    public static Play fight(Scenario scenario) {
        var game = scenario.at(Phases.BATTLE).passWindows();
        return game.as(game.awaited().get(0)).sends("choose-battle");
    }

    /** Plays a setup up to the choice of a starting card. */
    public static Play dealing(Scenario scenario) {
        var game = scenario.fromSetup();
        while (!game.as(IXIANS).actions().contains("keep-starting-card")) {
            var seat = game.as(game.awaited().get(0));
            seat.sends(
                    "keep-traitor",
                    "traitor",
                    seat.options("keep-traitor", "traitor").get(0));
        }
        return game;
    }

    public static Play keepsFirst(Play game) {
        return game.as(IXIANS).sends("keep-starting-card", "card", shown(game).get(0));
    }
}
