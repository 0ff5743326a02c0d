package org.sietch.classic;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.sietch.api.board.Territory;
import org.sietch.api.turn.Phases;
import org.sietch.classic.faction.benegesserit.Advisors;
import org.sietch.classic.faction.benegesserit.Prediction;
import org.sietch.classic.faction.fremen.StormDeck;
import org.sietch.classic.phase.BlowPhase;
import org.sietch.kernel.Game;
import org.sietch.kernel.Seat;
import org.sietch.kernel.custody.Piece;
import org.sietch.testkit.scenario.Play;
import org.sietch.testkit.scenario.Scenario;
import org.sietch.testkit.scenario.Scenarios;

/** Names and openings that the scenarios share. */
public final class Classic {

    private static final Scenarios SCENARIOS = Scenarios.of(new ClassicPlugin());

    private Classic() {}

    public static Scenario basic(String... factions) {
        return SCENARIOS.basic(factions);
    }

    public static Scenario advanced(String... factions) {
        return SCENARIOS.advanced(factions);
    }

    /** Starts the Battle phase and its only battle. */
    public static Play fight(Scenario scenario) {
        var game = scenario.at(Phases.BATTLE);
        return game.as(game.awaited().get(0)).sends("choose-battle");
    }

    public static Play dial(Play game, int one, int other) {
        var dialers = game.awaited();
        game.as(dialers.get(0)).sends("dial-storm", "sectors", one);
        return game.as(dialers.get(1)).sends("dial-storm", "sectors", other);
    }

    public static Consumer<Game> lastBlow(String pile, String territory) {
        return game -> game.set(new BlowPhase.Pile(pile).lastTerritory(), new Territory(territory));
    }

    public static Consumer<Game> stormCard(int sectors) {
        return game -> game.move(new Piece("storm-card", String.valueOf(sectors)), StormDeck.DECK, StormDeck.DECK);
    }

    public static Consumer<Game> advisorsIn(String... territories) {
        return game -> game.set(
                Advisors.ADVISED, Stream.of(territories).map(Territory::new).toList());
    }

    public static Consumer<Game> predicting(String winner, int turn) {
        return game -> Stream.of(Prediction.factionCard(winner), Prediction.turnCard(turn))
                .forEach(card -> game.moveUnder(card, Prediction.UNUSED, Prediction.CHOSEN));
    }

    /** A Nexus caused by a harmless worm. */
    public static Play nexus(Scenario scenario) {
        return scenario.arrange(lastBlow("a", "sihaya-ridge"))
                .spiceDeck("shai-hulud", "oh-gap")
                .at(Phases.BLOW);
    }

    /** Dials the least, and otherwise passes, until a phase of a turn has begun. */
    public static Play idleUntil(Play game, int turn, String phase) {
        while (game.phaseOver()
                || game.table().turn() != turn
                || !game.table().phase().equals(phase)) {
            if (game.phaseOver()) game.nextPhase();
            else if (game.as(game.awaited().get(0)).actions().contains("dial-storm")) dial(game, 1, 1);
            else game.allPass();
        }
        return game;
    }

    public static List<String> order(Play game) {
        return game.table().seats().stream().map(Seat::id).toList();
    }
}
