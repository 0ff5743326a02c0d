package org.sietch.choam;

import static org.sietch.testkit.scenario.Factions.ATREIDES;
import static org.sietch.testkit.scenario.Factions.CHOAM;
import static org.sietch.testkit.scenario.Factions.EMPEROR;
import static org.sietch.testkit.scenario.Factions.GUILD;
import static org.sietch.testkit.scenario.Factions.HARKONNEN;

import org.sietch.api.turn.Phases;
import org.sietch.classic.ClassicPlugin;
import org.sietch.richese.RichesePlugin;
import org.sietch.testkit.scenario.Play;
import org.sietch.testkit.scenario.Scenario;
import org.sietch.testkit.scenario.Scenarios;

/** Names and openings that the scenarios share. */
public final class Games {

    private static final Scenarios SCENARIOS =
            Scenarios.of(new ClassicPlugin(), new ChoamPlugin(), new RichesePlugin());

    private Games() {}

    /** The table of the worked cases, in storm order. */
    public static String[] five() {
        return new String[] {ATREIDES, HARKONNEN, CHOAM, EMPEROR, GUILD};
    }

    public static Scenario basic(String... factions) {
        return SCENARIOS.basic(factions);
    }

    public static Scenario advanced(String... factions) {
        return SCENARIOS.advanced(factions);
    }

    /** Games with the 35-card deck. */
    public static Scenarios withCards() {
        return SCENARIOS.withModule("choam-richese-cards");
    }

    /** Starts the Battle phase and its only battle. */
    public static Play fight(Scenario scenario) {
        var game = scenario.at(Phases.BATTLE);
        return game.as(game.awaited().get(0)).sends("choose-battle");
    }

    /** The end of a phase in which nothing happens. */
    public static Play market(Scenario scenario) {
        return scenario.at(Phases.COLLECTION);
    }

    /** Dials the least, and otherwise passes, until a phase of a turn has begun. */
    public static Play idleUntil(Play game, int turn, String phase) {
        while (game.phaseOver()
                || game.table().turn() != turn
                || !game.table().phase().equals(phase)) {
            if (game.phaseOver()) game.nextPhase();
            else if (game.as(game.awaited().get(0)).actions().contains("dial-storm"))
                game.as(game.awaited().get(0)).sends("dial-storm");
            else game.allPass();
        }
        return game;
    }
}
