package org.sietch.variants.tech;

import java.util.List;
import org.sietch.api.battle.Battles;
import org.sietch.api.battle.Side;
import org.sietch.api.bots.Advice;
import org.sietch.api.bots.Handbook;
import org.sietch.api.bots.Suggestion;
import org.sietch.api.display.Display;
import org.sietch.api.turn.Alliances;
import org.sietch.api.turn.Phases;
import org.sietch.api.turn.Victory;
import org.sietch.kernel.Few;
import org.sietch.kernel.Game;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Text;
import org.sietch.kernel.custody.Exposure;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.custody.Place;
import org.sietch.kernel.custody.PlaceKind;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.plugin.Contents;
import org.sietch.kernel.plugin.Needs;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Choice;
import org.sietch.kernel.prompt.Field;

/** The module {@code tech-tokens}: who holds the three tokens, and how they change hands (TECH-1, TECH-2, TECH-9, TECH-10). */
public final class TechTokens implements Feature {
    public static final String MODULE = "tech-tokens";
    static final Place UNDEALT = new Place("tech-tokens", "");
    private static final int MIN_SEATS = 3;
    private static final String TAKE = "take-tech-token";
    private static final Field<Token> TOKEN = Field.named("tech-token");

    private TechTokens() {}

    public static void describe(Contents contents) {
        contents.texts("texts/tech-tokens.properties");
        contents.reference(MODULE, "rules/tech-tokens.md");
        contents.module(MODULE, new Needs(MIN_SEATS, false), Feature.of(new TechTokens(), new TechIncome()));
    }

    @Override
    public void declare(Rules rules) {
        rules.register(PlaceKind.ALL, PlaceKind.common(UNDEALT.kind(), Exposure.OPEN));
        rules.prepare(game -> {
            for (Token token : Token.values())
                game.create(
                        token.piece(),
                        game.seats().contains(token.inventor()) ? Token.heldBy(token.inventor()) : UNDEALT);
        });
        rules.rule(MODULE)
                .atEndOf(Phases.STORM, game -> {
                    if (game.turn() == 1) deal(game);
                })
                .extend(
                        Display.BADGES,
                        (table, seat) -> Few.from(Token.of(table, seat))
                                .map(token -> new Display.Badge(token.text(), Text.of("about." + token.id()))));
        Power capture = rules.openPower("tech.capture", "TECH-9");
        capture.on(
                Battles.CONCLUDED,
                Battles.Aftermath.TROPHY,
                (game, result) -> result.loser().ifPresent(loser -> capture(game, capture, loser)));
        rules.openPower("tech.full-set", "TECH-10")
                .modify(
                        Victory.STRONGHOLDS,
                        (table, seat, count) -> Few.from(Alliances.side(table, seat))
                                        .anyMatch(one -> table.size(Token.heldBy(one)) == Token.values().length)
                                ? count + 1
                                : count);
        // Heighliners pays on nearly every turn.
        rules.register(
                Handbook.ALL,
                new Handbook(
                        MODULE,
                        List.of(Advice.on(
                                TAKE,
                                (counsel, form) -> Suggestion.bestOption(
                                        form, option -> option.id().equals(Token.HEIGHLINERS.id()) ? 2 : 1)))));
    }

    private static void deal(Game game) {
        for (Seat seat : game.seats()) {
            if (game.size(UNDEALT) == 0 || game.size(Token.heldBy(seat)) > 0) continue;
            Piece token = game.pick(game.pieces(UNDEALT));
            game.moveUnder(token, UNDEALT, Token.heldBy(seat));
            game.tell("tech.dealt", seat, token);
        }
    }

    private static void capture(Game game, Power power, Side loser) {
        Seat winner = loser.opponent().seat();
        List<Token> tokens = Token.of(game, loser.seat());
        if (tokens.isEmpty()) return;
        Token token = tokens.size() == 1
                ? tokens.get(0)
                : game.ask(
                                winner,
                                Text.of("tech.ask", loser),
                                () -> List.of(Action.of(TAKE).field(TOKEN, soFar -> Choice.oneOf(tokens))))
                        .get(TOKEN);
        game.invoke(power, winner, Text.of("tech.taken", winner, token, loser));
        game.moveUnder(token.piece(), Token.heldBy(loser.seat()), Token.heldBy(winner));
    }
}
