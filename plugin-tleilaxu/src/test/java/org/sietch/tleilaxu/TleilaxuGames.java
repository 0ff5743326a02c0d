package org.sietch.tleilaxu;

import static org.sietch.testkit.scenario.Factions.ATREIDES;
import static org.sietch.testkit.scenario.Factions.HARKONNEN;
import static org.sietch.testkit.scenario.Factions.TLEILAXU;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.sietch.api.content.Leader;
import org.sietch.api.forces.Leaders;
import org.sietch.api.homeworld.Homeworld;
import org.sietch.api.nexus.NexusCards;
import org.sietch.api.turn.Phases;
import org.sietch.choam.ChoamPlugin;
import org.sietch.classic.ClassicPlugin;
import org.sietch.classic.faction.atreides.KwisatzHaderach;
import org.sietch.homeworlds.HomeworldsPlugin;
import org.sietch.ixians.IxiansPlugin;
import org.sietch.kernel.Game;
import org.sietch.kernel.Seat;
import org.sietch.kernel.custody.Piece;
import org.sietch.nexus.NexusPlugin;
import org.sietch.richese.RichesePlugin;
import org.sietch.testkit.scenario.Play;
import org.sietch.testkit.scenario.Scenario;
import org.sietch.testkit.scenario.Scenarios;

/** Games with the Tleilaxu, and what their tests share. */
public final class TleilaxuGames {
    public static final Scenarios PLAIN = Scenarios.of(
            new ClassicPlugin(),
            new RichesePlugin(),
            new ChoamPlugin(),
            new NexusPlugin(),
            new HomeworldsPlugin(),
            new IxiansPlugin(),
            new TleilaxuPlugin());
    public static final Scenarios NEXUS = PLAIN.withModule(NexusCards.MODULE);
    public static final Scenarios WORLDS = PLAIN.withModule(Homeworld.MODULE);

    private TleilaxuGames() {}

    /** Starts Revival, with the Tleilaxu granting nothing. */
    public static Play revival(Scenario scenario) {
        var game = scenario.at(Phases.REVIVAL);
        return game.as(TLEILAXU).actions().contains("set-revival-terms")
                ? game.as(TLEILAXU).passes()
                : game;
    }

    public static Play revives(Play game, String seat, int forces) {
        return game.as(seat).sends("revive-forces", "forces", forces);
    }

    public static Play request(Play game, String seat, String leader) {
        return game.as(seat).sends("request-leader", "leader", leader);
    }

    public static Play quote(Play game, String seat, int price) {
        return game.as(TLEILAXU).sends("name-leader-price", "target", seat, "amount", price);
    }

    public static List<String> hidden(Play game) {
        return game.faces(Leaders.traitors(Tleilaxu.SEAT));
    }

    public static List<String> revealed(Play game) {
        return game.faces(Leaders.spent(Tleilaxu.SEAT));
    }

    public static Consumer<Game> alreadyRevealed(String... leaders) {
        return game -> Stream.of(leaders)
                .forEach(id -> game.move(
                        new Piece(Leader.TRAITOR_TYPE, id), Leaders.TRAITOR_DECK, Leaders.spent(Tleilaxu.SEAT)));
    }

    /** Kills a leader, and gives it to the Tleilaxu as a living ghola. */
    public static Consumer<Game> ghola(String id) {
        return game -> {
            Leader leader = game.lookup(Leader.ALL, id);
            Leaders.of(game).kill(game, leader);
            Leaders.of(game).revive(game, leader, Tleilaxu.SEAT);
        };
    }

    /** Puts a leader in the Harkonnen pool. */
    public static Consumer<Game> captive(String id) {
        return game -> {
            Leader leader = game.lookup(Leader.ALL, id);
            game.move(leader.piece(), Leaders.held(Leaders.home(game, leader)), Leaders.held(new Seat(HARKONNEN)));
        };
    }

    /** Starts a battle in Carthag, up to the plans, with the Kwisatz Haderach awake. */
    public static Play withKwisatzHaderach(Scenario scenario) {
        return scenario.forces(ATREIDES, 8, "carthag")
                .arrange(game -> game.set(KwisatzHaderach.LOSSES, 7))
                .fight()
                .passWindows()
                .as(ATREIDES)
                .passes()
                .passWindows();
    }
}
