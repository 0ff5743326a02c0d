package org.sietch.variants.discoveries;

import java.util.List;
import java.util.Optional;
import org.sietch.api.cards.Cards;
import org.sietch.api.display.Display;
import org.sietch.api.shipping.Movement;
import org.sietch.api.shipping.Shipping;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Game;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.custody.Exposure;
import org.sietch.kernel.custody.Place;
import org.sietch.kernel.custody.PlaceKind;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.prompt.Action;

/** Kept by its finder, to give one later move a range of 3 (DISC-10). */
public final class OrnithopterToken implements Feature {
    private static final Find TOKEN = Find.ORNITHOPTER_TOKEN;
    private static final String HELD = "discovery-held";
    private static final int RANGE = 3;
    private static final Fact<Seat> FLYING = Fact.of("ornithopter-token", Seat.class, Movement.LIFETIME);

    @Override
    public void declare(Rules rules) {
        rules.register(PlaceKind.ALL, PlaceKind.common(HELD, Exposure.OPEN));
        // It is found after a turn's moves, so any use is on a later turn.
        rules.openPower("discovery.ornithopter", "DISC-10")
                .offer(
                        Shipping.TURN_ACTIONS,
                        (game, seat, same) -> Action.when(
                                holds(game, seat) && Movement.of(game).mayMove(game, seat),
                                () -> Action.of("spend-ornithopter-token").then(answer -> {
                                    game.move(TOKEN.piece(), Place.of(HELD, seat), Cards.REMOVED);
                                    game.set(FLYING, seat);
                                    game.tell("ornithopter-token.spent", seat, RANGE);
                                })))
                .modify(
                        Movement.RANGE,
                        Movement.Reach.CARD,
                        (table, mover, range) ->
                                table.get(FLYING).equals(Optional.of(mover.seat())) ? Math.max(range, RANGE) : range)
                .extend(
                        Display.BADGES,
                        (table, seat) -> holds(table, seat)
                                ? List.of(new Display.Badge(TOKEN.text(), TOKEN.does()))
                                : List.of());
    }

    static void give(Game game, Seat seat, Place from) {
        game.move(TOKEN.piece(), from, Place.of(HELD, seat));
    }

    private static boolean holds(Table table, Seat seat) {
        return table.size(Place.of(HELD, seat)) > 0;
    }
}
