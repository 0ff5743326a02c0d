package org.sietch.ecaz.ambassador;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.sietch.api.board.Board;
import org.sietch.api.board.Territory;
import org.sietch.api.cards.Cards;
import org.sietch.api.desert.Storm;
import org.sietch.api.display.Display;
import org.sietch.api.forces.Forces;
import org.sietch.ecaz.Ecaz;
import org.sietch.kernel.Audience;
import org.sietch.kernel.Few;
import org.sietch.kernel.Game;
import org.sietch.kernel.Table;
import org.sietch.kernel.custody.Exposure;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.custody.Place;
import org.sietch.kernel.custody.PlaceKind;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.plugin.Contents;

/** Where the Ambassadors lie, and how they come back (ECAZ-4 to ECAZ-6, ECAZ-9, ECAZ-10). */
public final class Ambassadors implements Feature {
    public static final Place SUPPLY = Place.of("ambassador-supply", Ecaz.SEAT);
    public static final Place POOL = Place.of("ambassador-pool", Ecaz.SEAT);
    public static final Place USED = new Place("ambassadors-used", "");

    /** Holds a token while its effect lasts, so that an effect nested in it cannot end the batch. */
    private static final Place AT_WORK = new Place("ambassadors-at-work", "");

    /** The kind of place, keyed by territory, in which one stands on the map. */
    private static final String POST = "ambassador-post";

    private static final int BATCH = 5;

    public static void name(Contents contents) {
        for (Ambassador each : Ambassador.values()) contents.name(each.text(), each.title);
    }

    @Override
    public void declare(Rules rules) {
        for (Place hidden : List.of(SUPPLY, POOL))
            rules.register(
                    PlaceKind.ALL, PlaceKind.owned(hidden.kind(), Exposure.SIZE).inPool(Ambassador.TYPE));
        for (String open : List.of(USED.kind(), AT_WORK.kind(), POST))
            rules.register(PlaceKind.ALL, PlaceKind.common(open, Exposure.OPEN));
        for (Place pile : List.of(SUPPLY, POOL, USED))
            rules.register(Display.PILES, new Display.Pile(pile.kind(), pile));
        rules.prepare(game -> {
            for (Ambassador each : Ambassador.values()) game.create(each.piece(), POOL);
            backToSupply(game, Ambassador.ECAZ, POOL);
            drawBatch(game);
        });
        rules.rule("ambassadors")
                .extend(
                        Display.TOKENS,
                        (table, phase) -> Few.from(posted(table)).map(territory -> token(table, territory)))
                .on(
                        Storm.STRIKING,
                        (game, exposed) -> posted(game).stream()
                                .filter(territory -> Few.from(
                                                Board.of(game).land(territory).locations())
                                        .anyMatch(exposed))
                                .forEach(territory -> recall(game, territory)))
                .on(Forces.RAZED, (game, razing) -> recall(game, razing.territory()));
    }

    public static Place post(Territory territory) {
        return Place.of(POST, territory);
    }

    public static Optional<Ambassador> in(Table table, Territory territory) {
        return Few.from(table.pieces(post(territory))).first().map(Ambassador::of);
    }

    static List<Ambassador> sorted(Table table, Place place) {
        return table.pieces(place).stream().map(Ambassador::of).sorted().toList();
    }

    /** Takes a token off the map for its effect, and then puts it where a used one goes. */
    static void use(Game game, Territory territory, Runnable effect) {
        Ambassador token = in(game, territory).orElseThrow();
        game.move(token.piece(), post(territory), AT_WORK);
        effect.run();
        if (token == Ambassador.ECAZ) backToSupply(game, token, AT_WORK);
        else game.move(token.piece(), AT_WORK, token == Ambassador.BENE_GESSERIT ? Cards.REMOVED : USED);
        if (!batchIsSpent(game)) return;
        game.pieces(USED).forEach(used -> game.move(used, USED, POOL));
        drawBatch(game);
        game.tell("ambassador.new-batch", BATCH);
    }

    private static boolean batchIsSpent(Table table) {
        return Stream.concat(Stream.of(SUPPLY, AT_WORK), table.places(POST).stream())
                .flatMap(place -> table.pieces(place).stream())
                .allMatch(Ambassador.ECAZ.piece()::equals);
    }

    private static void drawBatch(Game game) {
        game.shuffle(POOL);
        List<Piece> batch = game.pieces(POOL).subList(0, BATCH);
        batch.forEach(piece -> game.moveUnder(piece, POOL, SUPPLY));
    }

    private static void recall(Game game, Territory territory) {
        in(game, territory).ifPresent(token -> {
            backToSupply(game, token, post(territory));
            game.tell("ambassador.recalled", token, territory);
        });
    }

    /** Everyone saw it go back. */
    private static void backToSupply(Game game, Ambassador token, Place from) {
        game.move(token.piece(), from, SUPPLY);
        game.show(token.piece(), SUPPLY, Audience.ALL);
    }

    private static List<Territory> posted(Table table) {
        return Few.from(table.places(POST)).map(place -> new Territory(place.key()));
    }

    private static Display.Token token(Table table, Territory territory) {
        Ambassador token = in(table, territory).orElseThrow();
        return new Display.Token(
                Board.of(table).land(territory).locations().get(0), Ecaz.SEAT, token.symbol, token.about());
    }
}
