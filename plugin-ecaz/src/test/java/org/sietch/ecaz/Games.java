package org.sietch.ecaz;

import static org.sietch.testkit.scenario.Factions.ECAZ;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.sietch.api.board.Location;
import org.sietch.api.board.Territory;
import org.sietch.api.forces.Hirelings;
import org.sietch.api.forces.Leaders;
import org.sietch.api.homeworld.Homeworld;
import org.sietch.api.nexus.NexusCards;
import org.sietch.api.turn.Phases;
import org.sietch.choam.ChoamPlugin;
import org.sietch.classic.ClassicPlugin;
import org.sietch.ecaz.ambassador.Ambassador;
import org.sietch.ecaz.ambassador.Ambassadors;
import org.sietch.ecaz.leader.Duke;
import org.sietch.homeworlds.HomeworldsPlugin;
import org.sietch.ixians.IxiansPlugin;
import org.sietch.ixians.stronghold.MobileStronghold;
import org.sietch.kernel.Game;
import org.sietch.kernel.Seat;
import org.sietch.kernel.custody.Piece;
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
            new EcazPlugin());
    static final Scenarios CARDS = GAMES.withModule("ecaz-moritani-cards");
    static final Scenarios WORLDS = CARDS.withModule(Homeworld.MODULE);
    static final Scenarios NEXUS = GAMES.withModule(NexusCards.MODULE);
    static final String TRIGGER = "trigger-ambassador";
    static final String DUKE = "duke-vidal";
    static final String MOBILE = "hidden-mobile-stronghold";

    private Games() {}

    static Scenario basic(String... factions) {
        return GAMES.basic(factions);
    }

    static Scenario advanced(String... factions) {
        return GAMES.advanced(factions);
    }

    /** Makes these five the batch. */
    static Consumer<Game> batch(Ambassador... tokens) {
        return game -> {
            for (Piece piece : game.pieces(Ambassadors.SUPPLY)) {
                if (Ambassador.of(piece) != Ambassador.ECAZ) game.move(piece, Ambassadors.SUPPLY, Ambassadors.POOL);
            }
            for (Ambassador token : tokens) game.move(token.piece(), Ambassadors.POOL, Ambassadors.SUPPLY);
        };
    }

    static Consumer<Game> posted(Ambassador token, String territory) {
        return game -> game.move(
                token.piece(),
                game.pieces(Ambassadors.POOL).contains(token.piece()) ? Ambassadors.POOL : Ambassadors.SUPPLY,
                Ambassadors.post(new Territory(territory)));
    }

    static Consumer<Game> duke(String faction, Hirelings.Term term) {
        return game -> Duke.hand(game, new Seat(faction), term);
    }

    static Consumer<Game> anchored(String location) {
        return game -> game.set(MobileStronghold.ANCHOR, Location.of(location));
    }

    /** The first seat ships 2 forces into Carthag, where this token stands. */
    static Play enter(Scenario scenario, Ambassador token) {
        Play game =
                scenario.arrange(posted(token, "carthag")).at(Phases.SHIPMENT).passWindows();
        return game.as(game.awaited().get(0)).ships(2, "carthag").passWindows();
    }

    /** The same, and Ecaz triggers it. */
    static Play trigger(Scenario scenario, Ambassador token, Object... fields) {
        return enter(scenario, token).as(ECAZ).sends(TRIGGER, fields);
    }

    static List<String> post(Play game, String territory) {
        return game.faces(Ambassadors.post(new Territory(territory)));
    }

    /** The faction that holds Duke Vidal, or else where he lies. */
    static String dukeIsWith(Play game) {
        return Hirelings.holder(game.table(), Duke.leader(game.table()))
                .map(Seat::id)
                .orElse(Leaders.isAside(game.table(), Duke.leader(game.table())) ? "aside" : "tanks");
    }

    static List<String> strings(Object... values) {
        return Stream.of(values).map(Object::toString).toList();
    }
}
