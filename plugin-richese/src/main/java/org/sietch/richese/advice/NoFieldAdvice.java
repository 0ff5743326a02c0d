package org.sietch.richese.advice;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.sietch.api.board.Board;
import org.sietch.api.board.Land;
import org.sietch.api.board.Location;
import org.sietch.api.bots.Advice;
import org.sietch.api.bots.Counsel;
import org.sietch.api.bots.Filling;
import org.sietch.api.bots.Suggestion;
import org.sietch.api.forces.Entry;
import org.sietch.api.forces.Forces;
import org.sietch.api.shipping.Route;
import org.sietch.api.shipping.Shipment;
import org.sietch.api.shipping.Shipping;
import org.sietch.api.spice.Purpose;
import org.sietch.api.spice.Spice;
import org.sietch.kernel.Few;
import org.sietch.kernel.Table;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.prompt.Amount;
import org.sietch.kernel.prompt.Draft;
import org.sietch.richese.Richese;
import org.sietch.richese.nofield.Tokens;

/** Shipping and revealing Richese's own tokens (NOFIELD-67). Bots move a marker, and fight with it, as with any force. */
final class NoFieldAdvice {
    /** More than any other shipment is worth. */
    private static final double DECIDED = 1000;

    /** What is lost by giving up a stronghold that only a bluff was holding. */
    private static final double BLUFF = 5;

    /** The field for paid forces beside a token, while Richese's world is High (NRICH-40). */
    static final String PAID = "noFieldReserves";

    private NoFieldAdvice() {}

    private record Drop(Piece token, Location to, double worth) {}

    static List<Advice> own() {
        return List.of(
                Advice.on("ship-no-field", NoFieldAdvice::ship),
                Advice.on("two-no-fields", NoFieldAdvice::pair),
                Advice.worth("reveal-no-field", NoFieldAdvice::reveal));
    }

    private static Optional<Suggestion> ship(Counsel counsel, Draft form) {
        // A 0 is given up only to make way for the next token.
        double bonus = counsel.table().pieces(Tokens.FACE_UP).contains(Tokens.of(0)) ? DECIDED : 0;
        return bestDrop(counsel)
                .flatMap(drop -> Filling.attempt(form, drop.token.id())
                        .flatMap(draft -> Filling.attempt(draft, drop.to.id()))
                        .flatMap(draft -> withPaidForces(counsel, draft, drop))
                        .map(best -> best.plus(drop.worth > 0 ? bonus : 0)));
    }

    private static Optional<Suggestion> withPaidForces(Counsel counsel, Draft form, Drop drop) {
        if (mostPaid(form) == 0) return Suggestion.of(form, drop.worth);
        int hidden = forces(counsel.table(), drop.token);
        int most = Math.min(mostPaid(form), Forces.inReserve(counsel.table(), Richese.SEAT) - hidden);
        return Suggestion.best(IntStream.rangeClosed(0, most).mapToObj(paid -> {
            Draft draft = Filling.finish(form.with(paid), counsel.random());
            return new Suggestion(
                    draft,
                    paid == 0
                            ? drop.worth
                            : counsel.shipmentWorth(
                                    drop.to, hidden + paid, draft.price().orElseThrow()));
        }));
    }

    /** How many paid forces a form that has its destination can take. */
    static int mostPaid(Draft form) {
        return !form.complete() && form.field().name().equals(PAID) ? ((Amount) form.choice()).max() : 0;
    }

    /** The best single drop, face up, with the larger of the other tokens and one paid force beside it (NRICH-52). */
    private static Optional<Suggestion> pair(Counsel counsel, Draft form) {
        return bestDrop(counsel)
                .flatMap(drop -> Filling.attempt(form, drop.token.id())
                        .flatMap(draft -> Suggestion.bestOption(draft, option -> Integer.parseInt(option.id())))
                        .flatMap(hidden -> Filling.attempt(hidden.draft(), drop.to.id())
                                .map(draft -> mostPaid(draft) > 0 ? draft.with(1) : draft)
                                .map(draft ->
                                        new Suggestion(draft, drop.worth > 0 ? drop.worth + hidden.worth() - 1 : 0))));
    }

    private static double reveal(Counsel counsel) {
        Table table = counsel.table();
        Location at = Tokens.marker(table).orElseThrow().at();
        int forces = forces(table, Tokens.token(table).orElseThrow());
        boolean ownTurn =
                table.get(Shipping.ACTIVE).filter(Richese.SEAT::equals).isPresent();
        if (!ownTurn || counsel.view().prompt().isEmpty()) return 0;
        // Face down it collects as one force only.
        if (!Shipping.mayShip(table, Richese.SEAT)) return forces > 1 && Spice.at(table, at) > 2 ? 0.1 : 0;
        boolean alone = Forces.in(table, Richese.SEAT, at.territory()).size() == 1;
        double loss =
                forces == 0 && alone && Board.of(table).land(at.territory()).stronghold() ? BLUFF : 0;
        return bestDrop(counsel).map(drop -> drop.worth - loss).orElse(0.0);
    }

    /** The best token and destination, once any marker has been revealed. */
    private static Optional<Drop> bestDrop(Counsel counsel) {
        Table table = counsel.table();
        int funds = Spice.funds(table, Richese.SEAT, Purpose.SHIPMENT);
        int reserves = Forces.inReserve(table, Richese.SEAT)
                - Tokens.token(table).map(token -> forces(table, token)).orElse(0);
        List<Drop> drops = new ArrayList<>();
        Few<Location> goals = Few.from(Board.of(table).strongholds())
                .flatMap(Land::locations)
                .concat(Spice.piles(table).keySet());
        for (Location to : goals) {
            int price = Shipping.price(table, new Shipment(Richese.SEAT, Route.OFF_PLANET, null, to, 1));
            if (price > funds || !open(table, to)) continue;
            for (Piece token : table.pieces(Tokens.SUPPLY)) {
                int forces = Math.min(Tokens.value(token), reserves);
                double worth = counsel.shipmentWorth(to, Math.max(1, forces), price);
                drops.add(new Drop(token, to, forces == 0 && worth > 0 ? worth / 2 : worth));
            }
        }
        return Few.from(drops).best(Drop::worth);
    }

    private static boolean open(Table table, Location to) {
        return table.query(Forces.OBSTACLE, new Entry(Richese.SEAT, to, Entry.Manner.SHIP, null))
                        .isEmpty()
                && table.query(Shipping.OBJECTION, new Shipping.Delivery(Richese.SEAT, to.territory(), 0))
                        .isEmpty();
    }

    private static int forces(Table table, Piece token) {
        return Math.min(Tokens.value(token), Forces.inReserve(table, Richese.SEAT));
    }
}
