package org.sietch.variants.tech;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.sietch.kernel.Game;
import org.sietch.kernel.Seat;
import org.sietch.testkit.scenario.Play;
import org.sietch.testkit.scenario.Scenarios;
import org.sietch.variants.Tables;

/** Games with Tech Tokens. */
final class TechGames {
    static final Scenarios TECH = Tables.PLAIN.withModule(TechTokens.MODULE);

    private TechGames() {}

    /** Takes tokens from wherever they start the game. */
    static Consumer<Game> holds(String seat, Token... tokens) {
        return game -> Stream.of(tokens)
                .forEach(token -> game.move(
                        token.piece(),
                        game.seats().contains(token.inventor()) ? Token.heldBy(token.inventor()) : TechTokens.UNDEALT,
                        Token.heldBy(new Seat(seat))));
    }

    static List<Token> held(Play game, String seat) {
        return Token.of(game.table().seenBy(null), new Seat(seat));
    }
}
