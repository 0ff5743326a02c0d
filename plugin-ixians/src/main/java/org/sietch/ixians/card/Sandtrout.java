package org.sietch.ixians.card;

import org.sietch.api.desert.SpiceCard;
import org.sietch.api.desert.Worms;
import org.sietch.api.display.Display;
import org.sietch.api.turn.Alliances;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Game;
import org.sietch.kernel.Lifetime;
import org.sietch.kernel.Text;
import org.sietch.kernel.custody.Exposure;
import org.sietch.kernel.custody.Place;
import org.sietch.kernel.custody.PlaceKind;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.plugin.Contents;

/** The module {@code sandtrout}: a spice card that ends alliances, and turns the next worm into a double blow (IXCARD-22 to IXCARD-26). */
public final class Sandtrout implements Feature {
    private static final SpiceCard CARD = new SpiceCard("sandtrout", "Sandtrout", 1, null, 0);
    private static final Place WAITING = new Place(CARD.id(), "");

    /** Set from a cancelled worm until the next card. */
    private static final Fact<Boolean> DOUBLING = Fact.flag("sandtrout-doubles", Lifetime.PHASE);

    private Sandtrout() {}

    public static Sandtrout load(Contents contents) {
        contents.name(CARD.piece().text(), CARD.name());
        return new Sandtrout();
    }

    @Override
    public void declare(Rules rules) {
        rules.register(SpiceCard.ALL, CARD);
        rules.register(PlaceKind.ALL, PlaceKind.common(WAITING.kind(), Exposure.OPEN));
        rules.register(Display.PILES, new Display.Pile(WAITING.kind(), WAITING));
        Power power = rules.openPower("card.sandtrout", "IXCARD-22");
        power.guard(Worms.DRAWN, (game, card) -> card.at() != null || allows(game, power, card))
                .modify(Worms.AMOUNT, (table, card, amount) -> table.is(DOUBLING) ? 2 * amount : amount)
                .on(Worms.BLOWN, (game, blow) -> game.clear(DOUBLING));
    }

    private static boolean allows(Game game, Power power, SpiceCard card) {
        Place pile = Worms.of(game).pile(game);
        game.clear(DOUBLING);
        if (card.equals(CARD)) {
            game.invoke(power, game.seats().get(0), Text.of("sandtrout.drawn"));
            game.move(CARD.piece(), pile, WAITING);
            game.seats().forEach(seat -> Alliances.dissolve(game, seat));
            return false;
        }
        if (game.size(WAITING) == 0) return true;
        game.move(CARD.piece(), WAITING, pile);
        game.set(DOUBLING, true);
        game.tell("sandtrout.cancels", card.piece());
        return false;
    }
}
