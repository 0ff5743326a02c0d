package org.sietch.ixians.advice;

import java.util.List;
import java.util.Optional;
import org.sietch.api.board.Location;
import org.sietch.api.board.Territory;
import org.sietch.api.bots.Advice;
import org.sietch.api.bots.Counsel;
import org.sietch.api.bots.Handbook;
import org.sietch.api.desert.SpiceCard;
import org.sietch.api.desert.Worms;
import org.sietch.api.forces.Forces;
import org.sietch.api.forces.Stack;
import org.sietch.api.shipping.Movement;
import org.sietch.api.spice.Spice;
import org.sietch.api.turn.Alliances;
import org.sietch.api.turn.Phases;
import org.sietch.kernel.Few;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.hook.Feature;
import org.sietch.kernel.hook.Rules;

/** Teaches bots when to play Amal, Harvester and Thumper. */
public final class CardHandbook implements Feature {
    private static final int POOR = 3;

    @Override
    public void declare(Rules rules) {
        rules.register(
                Handbook.ALL,
                new Handbook(
                        "ixians-tleilaxu-specials",
                        List.of(
                                // Just before Charity the poor lose nothing by it.
                                Advice.worth(
                                        "amal",
                                        counsel -> counsel.table().phase().equals(Phases.CHARITY)
                                                        && counsel.table().turn() > 1
                                                        && Spice.of(counsel.table(), counsel.seat()) <= POOR
                                                ? 1
                                                : 0),
                                Advice.worth(
                                        "harvester",
                                        counsel -> lastBlow(counsel.table())
                                                .map(at -> withinReach(counsel, at) ? 1.0 : 0)
                                                .orElse(0.0)),
                                Advice.worth(
                                        "thumper",
                                        counsel -> lastBlow(counsel.table())
                                                .map(at -> devoured(counsel, at.territory()))
                                                .orElse(0.0)))));
    }

    private static Optional<Location> lastBlow(Table table) {
        return Few.from(table.pieces(Worms.of(table).pile(table)))
                .flatMap(piece -> Few.from(Optional.ofNullable(
                        table.lookup(SpiceCard.ALL, piece.id()).at())))
                .first();
    }

    private static boolean withinReach(Counsel counsel, Location spice) {
        return Few.from(counsel.table().query(Forces.STACKS, counsel.seat()))
                .anyMatch(stack -> stack.at().equals(spice)
                        || Movement.of(counsel.table())
                                .reach(counsel.table(), stack, Movement.Terms.ORDINARY)
                                .containsKey(spice));
    }

    private static double devoured(Counsel counsel, Territory territory) {
        Table table = counsel.table();
        List<Seat> side = Alliances.side(table, counsel.seat());
        return table.seats().stream()
                        .filter(seat -> !seat.id().equals("fremen"))
                        .mapToDouble(
                                seat -> Stack.total(Forces.in(table, seat, territory)) * (side.contains(seat) ? -2 : 1))
                        .sum()
                - 1;
    }
}
