package org.sietch.variants.discoveries;

import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.sietch.api.board.Location;
import org.sietch.api.display.Display;
import org.sietch.kernel.Game;
import org.sietch.kernel.Seat;
import org.sietch.testkit.scenario.Play;
import org.sietch.testkit.scenario.Scenarios;
import org.sietch.variants.Tables;

/** Positions with Discovery tokens. */
final class Finds {
    static final Scenarios GAMES = Tables.PLAIN.withModule(Discoveries.MODULE);

    private Finds() {}

    static Consumer<Game> hidden(Find find, String at) {
        return game -> game.move(find.piece(), find.pile.stock(), find.pile.at(Location.of(at)));
    }

    /** A place that was revealed long ago. */
    static Consumer<Game> discovered(Find find, String at) {
        return game -> Sites.open(game, find, find.pile.stock(), Location.of(at));
    }

    static Consumer<Game> onTop(Find find) {
        return game -> game.move(find.piece(), find.pile.stock(), find.pile.stock());
    }

    /** The labels of the tokens that a viewer sees on the map. */
    static List<String> tokens(Play game, @Nullable String viewer) {
        return game
                .table()
                .seenBy(viewer == null ? null : new Seat(viewer))
                .query(Display.TOKENS, game.table().phase())
                .stream()
                .map(token -> game.words(token.label()))
                .toList();
    }
}
