package org.sietch.richese.trade;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.sietch.api.cards.Cards;
import org.sietch.api.content.Card;
import org.sietch.api.display.Display;
import org.sietch.api.nexus.NexusCards;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Few;
import org.sietch.kernel.Game;
import org.sietch.kernel.Lifetime;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.custody.Place;
import org.sietch.kernel.custody.PlaceKind;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Window;
import org.sietch.kernel.prompt.WindowKind;
import org.sietch.richese.Richese;

/** The ten cards that Richese has to sell, and which of them are out in the world (RICH-3 to RICH-6, RCARD-3). */
public final class Cache implements Feature {
    public static final Place PLACE = new Place("cache", "");

    /** The cards that anyone might be holding. */
    public static final Fact<List<Piece>> CIRCULATING = Fact.listOf("circulating", Piece.class, Lifetime.GAME);

    private static final WindowKind WINDOW = new WindowKind("richese-card", true);

    @Override
    public void declare(Rules rules) {
        rules.register(PlaceKind.ALL, Richese.placeKind(PLACE.kind()).inPool(PLACE.kind()));
        rules.register(Display.PILES, new Display.Pile(PLACE.kind(), PLACE));
        rules.register(WindowKind.ALL, WINDOW);
        // With Nexus cards, their module fills these two fields in (NRICH-91).
        if (rules.meets(NexusCards::inPlay)) return;
        rules.view("richeseBetrayalPreview", table -> false);
        rules.windowView("richeseBetrayalReaction", "", (table, window) -> false);
    }

    /** Pauses for Richese cards, but only if one of them is in circulation (RCARD-4). True if someone played one. */
    public static boolean window(
            Game game, List<Piece> cards, Text title, List<Seat> seats, Function<Seat, List<Action>> actions) {
        Window window = new Window(
                WINDOW,
                cards.get(0).id(),
                title,
                table ->
                        Collections.disjoint(table.list(CIRCULATING), cards) ? List.of() : Cards.holders(table, seats));
        return game.window(window, actions).isPresent();
    }

    static boolean isRicheseCard(Table table, Piece card) {
        return Card.of(table, card).startsIn().equals(PLACE.kind());
    }

    static void circulate(Game game, List<Piece> cards) {
        game.set(
                CIRCULATING,
                Stream.concat(game.list(CIRCULATING).stream(), cards.stream())
                        .distinct()
                        .sorted(Comparator.comparing(Piece::id))
                        .toList());
    }

    static void withdraw(Game game, Piece card) {
        game.set(CIRCULATING, Few.from(game.list(CIRCULATING)).filter(other -> !other.equals(card)));
    }
}
