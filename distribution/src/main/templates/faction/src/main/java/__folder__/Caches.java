package __package__;

import java.util.List;
import java.util.stream.Stream;
import org.sietch.api.bots.Advice;
import org.sietch.api.bots.Handbook;
import org.sietch.api.display.Display;
import org.sietch.api.homeworld.Homeworld;
import org.sietch.api.spice.Harvest;
import org.sietch.api.spice.Spice;
import org.sietch.api.turn.Phases;
import org.sietch.api.turn.Victory;
import org.sietch.kernel.*;
import org.sietch.kernel.custody.*;
import org.sietch.kernel.hook.*;
import org.sietch.kernel.prompt.Action;

/** A power that asks a question, about a token that only its owner sees. */
final class Caches implements Feature {
    static final Seat OWNER = new Seat(__Class__Plugin.ID);
    static final Place STOCK = new Place("__id__-stock", "");
    static final Place HELD = Place.of("__id__-held", OWNER);
    static final Place SPENT = new Place("__id__-spent", "");

    @Override
    public void declare(Rules rules) {
        // The audit looks for leaks by dealing the secrets of a pool anew.
        rules.register(PlaceKind.ALL, PlaceKind.common(STOCK.kind(), Exposure.SIZE).inPool("__id__"));
        rules.register(PlaceKind.ALL, PlaceKind.owned(HELD.kind(), Exposure.SIZE).inPool("__id__"));
        rules.register(PlaceKind.ALL, PlaceKind.common(SPENT.kind(), Exposure.OPEN));
        rules.prepare(game -> {
            Stream.of("1", "2", "3").forEach(face -> game.create(new Piece("__id__-cache", face), STOCK));
            game.shuffle(STOCK);
            draw(game);
        });
        Power power = rules.power("__id__.caches", "__RULE__-4");
        power.atStartOf(Phases.COLLECTION, game -> {
            // Everyone sees that the game waits, so only public facts may decide whether it does.
            if (game.size(HELD) == 0) return;
            Action open = Action.of("__id__-open").creditedTo(power).then(answer -> open(game));
            game.ask(OWNER, Text.of("__id__.ask"), () -> Action.orPass(List.of(open)));
        });
        // This table is one viewer's, and so shows the token to its owner alone.
        Display.notes(rules, "__id__.note", OWNER, table ->
                table.pieces(HELD).stream().map(cache -> Text.of("__id__.holds", cache)).toList());
        // Advice says what an action is worth, in spice. A bot passes unless that is above 0.
        Advice advice = Advice.worth("__id__-open", counsel -> shares(counsel.table()) - 1);
        rules.register(Handbook.ALL, new Handbook("__id__.caches", List.of(advice)));
    }

    private static void open(Game game) {
        Piece cache = game.pieces(HELD).get(0);
        int spice = Integer.parseInt(cache.id()) * shares(game);
        game.move(cache, HELD, SPENT);
        Harvest.collect(game, OWNER, spice, Spice.BANK);
        game.tell("__id__.opens", OWNER, cache, spice);
        draw(game);
    }

    private static int shares(Table table) {
        return table.query(Victory.STRONGHOLDS, OWNER) + (Homeworld.isHigh(table, OWNER) ? 1 : 0);
    }

    private static void draw(Game game) {
        if (game.size(STOCK) > 0) game.move(game.pieces(STOCK).get(0), STOCK, HELD);
    }
}
