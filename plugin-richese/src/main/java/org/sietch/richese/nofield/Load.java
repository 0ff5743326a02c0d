package org.sietch.richese.nofield;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.sietch.api.board.Location;
import org.sietch.api.forces.Forces;
import org.sietch.api.homeworld.Homeworld;
import org.sietch.api.shipping.Route;
import org.sietch.api.shipping.Shipment;
import org.sietch.api.shipping.Shipping;
import org.sietch.api.spice.Purpose;
import org.sietch.api.spice.Spice;
import org.sietch.kernel.Few;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.prompt.Amount;
import org.sietch.kernel.prompt.Choice;
import org.sietch.kernel.prompt.Option;
import org.sietch.richese.Richese;

/**
 * What a No-Field shipment of Richese's own may carry, and where to (NOFIELD-14, WORLD-39, NRICH-40 to NRICH-43).
 *
 * @param open the value of the token that is shipped face up, or 0
 */
record Load(Table table, Route route, int open) {
    Shipment shipment(Location to, int paid) {
        return new Shipment(Richese.SEAT, route, null, to, 1 + paid);
    }

    /** How many forces the open token places beside so many paid ones. */
    int placed(int paid) {
        return Math.min(open, Forces.inReserve(table, Richese.SEAT) - paid);
    }

    boolean possible() {
        return Few.from(destinations()).anyMatch(Option::open);
    }

    List<Option<Location>> destinations() {
        return Shipping.of(table).destinations(table, Richese.SEAT, route, null, to -> {
            if (counts(to).findFirst().isPresent()) return Optional.empty();
            return affordable(to, 0)
                    ? commitment(to, 0)
                    : Optional.of(Text.of("closed.price", Shipping.price(table, shipment(to, 0))));
        });
    }

    Amount paidForces(Location to) {
        return Choice.number(counts(to).min().orElseThrow(), counts(to).max().orElseThrow());
    }

    /** The numbers of paid forces that Richese can afford and has not promised against. They have no gaps. */
    private IntStream counts(Location to) {
        return IntStream.rangeClosed(
                        0, Homeworld.isHigh(table, Richese.SEAT) ? Forces.inReserve(table, Richese.SEAT) : 0)
                .takeWhile(paid -> affordable(to, paid))
                .filter(paid -> commitment(to, paid).isEmpty());
    }

    private boolean affordable(Location to, int paid) {
        return Shipping.price(table, shipment(to, paid)) <= Spice.funds(table, Richese.SEAT, Purpose.SHIPMENT);
    }

    private Optional<Text> commitment(Location to, int paid) {
        return table.query(
                Shipping.OBJECTION, new Shipping.Delivery(Richese.SEAT, to.territory(), paid + placed(paid)));
    }
}
