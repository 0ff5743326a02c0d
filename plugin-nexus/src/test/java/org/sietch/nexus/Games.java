package org.sietch.nexus;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.sietch.api.board.Territory;
import org.sietch.api.nexus.NexusCards;
import org.sietch.api.turn.Phases;
import org.sietch.choam.ChoamPlugin;
import org.sietch.classic.ClassicPlugin;
import org.sietch.classic.phase.BlowPhase;
import org.sietch.kernel.Game;
import org.sietch.kernel.Seat;
import org.sietch.kernel.custody.Piece;
import org.sietch.nexus.deck.NexusDeck;
import org.sietch.richese.RichesePlugin;
import org.sietch.testkit.scenario.Actor;
import org.sietch.testkit.scenario.Play;
import org.sietch.testkit.scenario.Scenario;
import org.sietch.testkit.scenario.Scenarios;

/** Names and openings that the scenarios share. */
public final class Games {

    /** A card that does nothing in most scenarios. */
    public static final String IDLE = "tleilaxu";

    private static final Scenarios PLAIN =
            Scenarios.of(new ClassicPlugin(), new RichesePlugin(), new ChoamPlugin(), new NexusPlugin());
    private static final Scenarios SCENARIOS = PLAIN.withModule(NexusCards.MODULE);

    private Games() {}

    public static Scenario basic(String... factions) {
        return SCENARIOS.basic(factions);
    }

    public static Scenario advanced(String... factions) {
        return SCENARIOS.advanced(factions);
    }

    public static Scenarios withoutTheModule() {
        return PLAIN;
    }

    public static Consumer<Game> holds(String faction, String card) {
        return game -> game.move(new Piece(NexusCards.TYPE, card), NexusDeck.DECK, NexusCards.held(new Seat(faction)));
    }

    /** Puts Nexus cards on top of their deck, the first one topmost. */
    public static Consumer<Game> onTop(String... cards) {
        return game -> {
            for (int i = cards.length - 1; i >= 0; i--)
                game.move(new Piece(NexusCards.TYPE, cards[i]), NexusDeck.DECK, NexusDeck.DECK);
        };
    }

    public static List<String> cardOf(Play game, String faction) {
        return game.faces(NexusCards.held(new Seat(faction)));
    }

    /** Starts the Battle phase and its only battle. */
    public static Play fight(Scenario scenario) {
        var game = scenario.at(Phases.BATTLE);
        return game.as(game.awaited().get(0)).sends("choose-battle");
    }

    /** A first blow whose worm appears in Sihaya Ridge. */
    public static Play worm(Scenario scenario) {
        return scenario.arrange(
                        game -> game.set(new BlowPhase.Pile("a").lastTerritory(), new Territory("sihaya-ridge")))
                .spiceDeck("shai-hulud", "oh-gap", "red-chasm")
                .at(Phases.BLOW);
    }

    /** Plays these bids in turn, 0 for a pass. */
    public static Play bidInTurn(Play game, int... amounts) {
        for (int amount : amounts) {
            Actor bidder = game.as(game.awaited().get(0));
            if (amount == 0) bidder.passes();
            else bidder.bids(amount);
        }
        return game;
    }

    /**
     * Opens an effect's window twice, with the right card and with an idle one, and has the holder pass. Fails unless
     * every other viewer is sent the same bytes. Returns the game with the right card, at the open window.
     */
    public static Play atWindow(String effect, String holder, String card, Function<Consumer<Game>, Play> opening) {
        return atPause(holder, card, opening.andThen(game -> game.expectWindow("nexus." + effect)));
    }

    /** The same for any pause at which the card adds an action. */
    public static Play atPause(String holder, String card, Function<Consumer<Game>, Play> opening) {
        Play game = opening.apply(holds(holder, card));
        Play twin = opening.apply(holds(holder, IDLE));
        assertThat(twin.match().pause().prompt(new Seat(holder)).orElseThrow().actions())
                .hasSize(1);
        assertThat(game.as(holder).actions())
                .hasSizeGreaterThan(twin.as(holder).actions().size());
        Play passed = game.fork().as(holder).passes();
        twin.as(holder).passes();
        assertThat(passed.received(null)).isEqualTo(twin.received(null));
        for (Seat seat : game.table().seats()) {
            if (!seat.id().equals(holder))
                assertThat(passed.received(seat.id())).isEqualTo(twin.received(seat.id()));
        }
        assertThat(cardOf(passed, holder)).containsExactly(card);
        return game;
    }
}
