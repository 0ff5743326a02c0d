package org.sietch.richese;

import static org.sietch.testkit.scenario.Factions.ATREIDES;
import static org.sietch.testkit.scenario.Factions.EMPEROR;
import static org.sietch.testkit.scenario.Factions.GUILD;
import static org.sietch.testkit.scenario.Factions.HARKONNEN;
import static org.sietch.testkit.scenario.Factions.RICHESE;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.sietch.api.board.Location;
import org.sietch.api.cards.Cards;
import org.sietch.api.content.Card;
import org.sietch.api.turn.Phases;
import org.sietch.classic.ClassicPlugin;
import org.sietch.kernel.Game;
import org.sietch.kernel.custody.Place;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.plugin.Contents;
import org.sietch.kernel.plugin.Plugin;
import org.sietch.richese.nofield.Tokens;
import org.sietch.richese.trade.Cache;
import org.sietch.testkit.scenario.Play;
import org.sietch.testkit.scenario.Scenario;
import org.sietch.testkit.scenario.Scenarios;

/** Names and openings that the scenarios share. */
public final class Games {

    private static final Scenarios SCENARIOS = Scenarios.of(new ClassicPlugin(), new RichesePlugin());

    private Games() {}

    /** The table of the worked cases, in storm order. */
    public static String[] five() {
        return new String[] {ATREIDES, HARKONNEN, RICHESE, EMPEROR, GUILD};
    }

    public static Scenario basic(String... factions) {
        return SCENARIOS.basic(factions);
    }

    public static Scenario advanced(String... factions) {
        return SCENARIOS.advanced(factions);
    }

    /** Scenarios with one more rule, standing in for a bundle that is not installed. */
    public static Scenarios withRule(Feature rule) {
        Plugin extra = new Plugin() {
            @Override
            public String name() {
                return "test-rule";
            }

            @Override
            public void describe(Contents contents) {
                contents.module("test-rule", rule);
            }
        };
        return Scenarios.of(new ClassicPlugin(), new RichesePlugin(), extra).withModule("test-rule");
    }

    /** Starts the Battle phase and its only battle. */
    public static Play fight(Scenario scenario) {
        var game = scenario.at(Phases.BATTLE).passWindows();
        return game.as(game.awaited().get(0)).sends("choose-battle");
    }

    /** Dials the storm so far. */
    public static Play storm(Scenario scenario, int sectors) {
        var game = scenario.at(Phases.STORM);
        game.as(game.awaited().get(0)).sends("dial-storm", "sectors", sectors / 2);
        return game.as(game.awaited().get(0)).sends("dial-storm", "sectors", sectors - sectors / 2);
    }

    public static Consumer<Game> marker(int value, String location) {
        return game -> game.move(Tokens.of(value), Tokens.SUPPLY, Tokens.place(Location.of(location)));
    }

    public static Consumer<Game> lastUsed(int value) {
        return game -> game.move(Tokens.of(value), Tokens.SUPPLY, Tokens.FACE_UP);
    }

    public static Consumer<Game> circulating(String... cards) {
        return game ->
                game.set(Cache.CIRCULATING, Stream.of(cards).map(Card::piece).toList());
    }

    /** Removes all but so many cards of the cache from the game. */
    public static Consumer<Game> cacheOf(int cards) {
        return game -> game.pieces(Cache.PLACE).stream()
                .skip(cards)
                .forEach(card -> game.move(card, Cache.PLACE, Cards.REMOVED));
    }

    /** The marker's true value and place, such as {@code 3@carthag:11}, or {@code none}. */
    public static String markerOf(Play game) {
        return Tokens.marker(game.table())
                .map(marker -> Tokens.token(game.table()).orElseThrow().id() + "@" + marker.at())
                .orElse("none");
    }

    /** Plays out the auction of the lot that is up by Once Around or normally: these bids in turn, 0 for a pass. */
    public static List<String> bidInTurn(Play game, int... amounts) {
        var bidders = new ArrayList<String>();
        for (int amount : amounts) {
            String seat = game.awaited().get(0);
            bidders.add(seat);
            if (amount == 0) game.as(seat).passes();
            else game.as(seat).bids(amount);
        }
        return bidders;
    }

    /** Announces a first cache lot and puts a card up. */
    public static Play cacheLot(Scenario scenario, String card, Object... method) {
        var game = scenario.at(Phases.BIDDING)
                .as(RICHESE)
                .sends("announce-cache-lot", "timing", "first")
                .passWindows();
        return game.as(RICHESE)
                .sends(
                        "offer-cache-card",
                        Stream.concat(Stream.of("card", card, "method"), Stream.of(method))
                                .toArray());
    }

    public static Play onceAround(Scenario scenario, String card) {
        return cacheLot(scenario, card, "once-around", "direction", "counterclockwise");
    }

    /** Seals these bids, given as seat, amount, seat, amount, and 0 for everyone else. */
    public static Play seal(Play game, Object... bids) {
        var amounts = new HashMap<Object, Object>();
        for (int i = 0; i < bids.length; i += 2) amounts.put(bids[i], bids[i + 1]);
        game.awaited().forEach(seat -> game.as(seat).sends("sealed-bid", "amount", amounts.getOrDefault(seat, 0)));
        return game;
    }

    /** The normal lots that are still to be sold. */
    public static int pool(Play game) {
        return game.table().size(new Place("row", ""));
    }
}
