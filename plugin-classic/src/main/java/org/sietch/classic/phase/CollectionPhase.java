package org.sietch.classic.phase;

import java.util.LinkedHashMap;
import java.util.Map;
import org.sietch.api.board.Board;
import org.sietch.api.board.Location;
import org.sietch.api.desert.Storm;
import org.sietch.api.forces.Forces;
import org.sietch.api.spice.Harvest;
import org.sietch.api.spice.Spice;
import org.sietch.api.turn.Phases;
import org.sietch.kernel.Few;
import org.sietch.kernel.Game;
import org.sietch.kernel.Seat;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Rules;
import org.sietch.kernel.hook.Stage;

/** Phase 8: spice is collected. */
public final class CollectionPhase implements Feature {
    private static final int RATE = 2;
    private static final int CITY_RATE = 3;

    @Override
    public void declare(Rules rules) {
        rules.phase(Phases.COLLECTION, game -> {
            Spice.piles(game).forEach((location, amount) -> collect(game, location, amount));
            if (game.setup().advanced()) game.seats().forEach(seat -> payIncome(game, seat));
            game.fire(Harvest.COLLECTED, game.turn());
        });
        rules.rule("collection")
                .modify(
                        Harvest.RATE,
                        Stage.BASE,
                        (table, stack, none) -> Forces.holdsCity(table, stack.owner()) ? CITY_RATE : RATE)
                .modify(
                        Harvest.INCOME,
                        Stage.BASE,
                        (table, seat, none) -> Few.from(Forces.territories(table, seat))
                                .filter(territory -> Forces.occupies(table, seat, territory))
                                .sum(territory ->
                                        Board.of(table).land(territory).income()));
    }

    private static void collect(Game game, Location location, int lying) {
        if (Storm.covers(game, location)) return;
        Map<Seat, Integer> shares = new LinkedHashMap<>();
        for (Seat seat : Forces.occupants(game, location.territory())) {
            int capacity = Few.from(Forces.where(game, seat, location::equals))
                    .sum(stack -> stack.count() * game.contest(Harvest.RATE, stack));
            if (capacity > 0) shares.put(seat, Math.min(capacity, lying - Forces.total(shares)));
        }
        if (shares.isEmpty()) return;
        game.fire(Harvest.HAULED, new Harvest.Haul(location, shares));
        shares.forEach((seat, amount) -> {
            if (amount == 0) return;
            Harvest.collect(game, seat, amount, location.place());
            game.set(Harvest.FORAGED.about(seat), true);
            game.tell("collection.collects", seat, amount, location);
        });
    }

    private static void payIncome(Game game, Seat seat) {
        int income = game.contest(Harvest.INCOME, seat);
        if (income == 0) return;
        Harvest.collect(game, seat, income, Spice.BANK);
        game.tell("collection.income", seat, income);
    }
}
