package org.sietch.moritani;

import static org.sietch.testkit.scenario.Factions.MORITANI;

import java.util.List;
import java.util.function.Consumer;
import org.sietch.api.board.Location;
import org.sietch.api.board.Territory;
import org.sietch.api.content.Leader;
import org.sietch.api.forces.Hirelings;
import org.sietch.api.forces.Leaders;
import org.sietch.api.homeworld.Homeworld;
import org.sietch.api.nexus.NexusCards;
import org.sietch.api.turn.Phases;
import org.sietch.choam.ChoamPlugin;
import org.sietch.classic.ClassicPlugin;
import org.sietch.ecaz.EcazPlugin;
import org.sietch.ecaz.ambassador.Ambassador;
import org.sietch.ecaz.ambassador.Ambassadors;
import org.sietch.homeworlds.HomeworldsPlugin;
import org.sietch.ixians.IxiansPlugin;
import org.sietch.ixians.stronghold.MobileStronghold;
import org.sietch.kernel.Game;
import org.sietch.kernel.Seat;
import org.sietch.moritani.terror.Face;
import org.sietch.moritani.terror.Terror;
import org.sietch.nexus.NexusPlugin;
import org.sietch.richese.RichesePlugin;
import org.sietch.testkit.scenario.Play;
import org.sietch.testkit.scenario.Scenario;
import org.sietch.testkit.scenario.Scenarios;
import org.sietch.tleilaxu.TleilaxuPlugin;

/** The positions that the tests of this bundle start from. */
final class Games {
    static final Scenarios GAMES = Scenarios.of(
            new ClassicPlugin(),
            new RichesePlugin(),
            new ChoamPlugin(),
            new NexusPlugin(),
            new HomeworldsPlugin(),
            new IxiansPlugin(),
            new TleilaxuPlugin(),
            new EcazPlugin(),
            new MoritaniPlugin());
    static final Scenarios WORLDS = GAMES.withModule(Homeworld.MODULE);
    static final Scenarios NEXUS = GAMES.withModule(NexusCards.MODULE);
    static final String REVEAL = "reveal-terror";
    static final String PLANT = "plant-terror";
    static final String OFFER = "enemy-of-my-enemy";
    static final String DUKE = "duke-vidal";
    static final String MOBILE = "hidden-mobile-stronghold";

    private Games() {}

    static Scenario basic(String... factions) {
        return GAMES.basic(factions);
    }

    static Scenario advanced(String... factions) {
        return GAMES.advanced(factions);
    }

    static Consumer<Game> planted(Face face, String territory) {
        return game -> game.move(face.piece(), Terror.SUPPLY, Terror.lair(new Territory(territory)));
    }

    static Consumer<Game> posted(Ambassador token, String territory) {
        return game -> game.move(
                token.piece(),
                game.pieces(Ambassadors.POOL).contains(token.piece()) ? Ambassadors.POOL : Ambassadors.SUPPLY,
                Ambassadors.post(new Territory(territory)));
    }

    static Consumer<Game> duke(String faction) {
        return game ->
                Hirelings.of(game).hand(game, game.lookup(Leader.ALL, DUKE), new Seat(faction), Hirelings.Term.KEPT);
    }

    static Consumer<Game> anchored() {
        return game -> game.set(MobileStronghold.ANCHOR, Location.of("red-chasm:7"));
    }

    /** The first seat ships 3 forces into Carthag, where this token lies. */
    static Play enter(Scenario scenario, Face face) {
        Play game =
                scenario.arrange(planted(face, "carthag")).at(Phases.SHIPMENT).passWindows();
        return game.as(game.awaited().get(0)).ships(3, "carthag").passWindows();
    }

    /** The same, and the Moritani reveal it. */
    static Play reveal(Scenario scenario, Face face) {
        return enter(scenario, face).as(MORITANI).sends(REVEAL);
    }

    static List<String> lair(Play game, String territory) {
        return game.faces(Terror.lair(new Territory(territory)));
    }

    /** The faction that holds Duke Vidal, or else where he lies. */
    static String dukeIsWith(Play game) {
        Leader duke = game.table().lookup(Leader.ALL, DUKE);
        return Hirelings.holder(game.table(), duke)
                .map(Seat::id)
                .orElse(Leaders.isAside(game.table(), duke) ? "aside" : "tanks");
    }
}
