package org.sietch.classic.phase;

import org.sietch.api.board.Board;
import org.sietch.api.board.Location;
import org.sietch.api.desert.Storm;
import org.sietch.api.forces.Forces;
import org.sietch.api.forces.Stack;
import org.sietch.api.spice.Spice;
import org.sietch.api.turn.Phases;
import org.sietch.kernel.Game;
import org.sietch.kernel.Seat;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Rules;

/** Phase 8: spice is collected, with no choice to make. */
public final class CollectionPhase implements Feature {
    @Override
    public void declare(Rules rules) {
        rules.phase(Phases.COLLECTION, game -> {
            for (Seat seat : game.seats()) {
                Spice.piles(game).forEach((location, amount) -> collect(game, seat, location, amount));
                if (game.setup().advanced()) payIncome(game, seat);
            }
        });
    }

    private static void collect(Game game, Seat seat, Location location, int lying) {
        if (Storm.covers(game, location) || !Forces.occupies(game, seat, location.territory())) return;
        int rate = Forces.holdsCity(game, seat) ? 3 : 2;
        int amount = Math.min(lying, rate * Stack.total(Forces.where(game, seat, location::equals)));
        if (amount == 0) return;
        game.transfer(Spice.GOOD, amount, location.place(), Spice.purse(seat));
        game.tell("collection.collects", seat, amount, location);
    }

    private static void payIncome(Game game, Seat seat) {
        int income = Forces.territories(game, seat).stream()
                .filter(territory -> Forces.occupies(game, seat, territory))
                .mapToInt(territory -> Board.of(game).land(territory).income())
                .sum();
        if (income == 0) return;
        Spice.grant(game, seat, income);
        game.tell("collection.income", seat, income);
    }
}
