package org.sietch.homeworlds;

import org.sietch.api.bidding.Auctions;
import org.sietch.api.homeworld.Homeworld;
import org.sietch.api.nexus.NexusCards;
import org.sietch.choam.ChoamPlugin;
import org.sietch.classic.ClassicPlugin;
import org.sietch.kernel.Seat;
import org.sietch.nexus.NexusPlugin;
import org.sietch.richese.RichesePlugin;
import org.sietch.testkit.scenario.Play;
import org.sietch.testkit.scenario.Scenarios;

/** Games with Homeworlds, and what their tests share. */
public final class WorldGames {
    public static final Scenarios PLAIN = Scenarios.of(
            new ClassicPlugin(), new RichesePlugin(), new ChoamPlugin(), new NexusPlugin(), new HomeworldsPlugin());
    public static final Scenarios WORLDS = PLAIN.withModule(Homeworld.MODULE);
    public static final Scenarios WITH_NEXUS = WORLDS.withModule(NexusCards.MODULE);

    private WorldGames() {}

    public static Homeworld world(Play game, String id) {
        return game.table().lookup(Homeworld.ALL, id);
    }

    public static boolean high(Play game, String id) {
        return world(game, id).isHigh(game.table());
    }

    /** The occupier's id, or an empty string. */
    public static String occupier(Play game, String id) {
        return world(game, id).occupier(game.table()).map(Seat::id).orElse("");
    }

    /** The buyer, which must be first in storm order, bids and everyone else passes. */
    public static Play buys(Play game, String buyer, int price) {
        game.passWindows().as(buyer).bids(price);
        while (!game.awaited().contains(buyer)
                && game.table().get(Auctions.STANDING).isPresent()) game.allPass();
        return game.as(buyer).actions().contains("pay-spice") ? game.as(buyer).sends("pay-spice") : game;
    }
}
