package org.sietch.api.shipping;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.sietch.api.board.Location;
import org.sietch.api.board.Territory;
import org.sietch.api.forces.Entry;
import org.sietch.api.forces.Stack;
import org.sietch.api.spice.Payment;
import org.sietch.api.spice.Purpose;
import org.sietch.api.spice.Spice;
import org.sietch.api.turn.Sequence;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Few;
import org.sietch.kernel.Game;
import org.sietch.kernel.Lifetime;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.hook.Event;
import org.sietch.kernel.hook.Offer;
import org.sietch.kernel.hook.Query;
import org.sietch.kernel.prompt.Answer;
import org.sietch.kernel.prompt.Option;

/** Shipments, and the turns of the Shipment and Movement phase. */
public interface Shipping {
    /** The steps before the first turn, in order (SHIP-1). */
    enum Opening {
        /** A look at hidden cards. */
        LOOK,
        /** Forces change their stance. */
        STANCE
    }

    /** Carries the game turn. */
    Event<Integer> OPENS = Event.named("shipping-opens", Opening.class);

    /** Between turns. A reaction may change who is up in the {@link Sequence}. Carries the seat that would be. */
    Event<Seat> TURN_DUE = Event.named("turn-due");

    /** A seat's turn has come, and it has not been asked yet. Carries that seat. */
    Event<Seat> TURN_STARTS = Event.named("turn-starts");

    /** The seat whose turn it is. */
    Fact<Seat> ACTIVE = Fact.of("active-seat", Seat.class, Lifetime.PHASE);

    /** Set for a seat that has used or forfeited its shipment. */
    Fact<Boolean> SHIPPED = Fact.flag("shipped", Lifetime.PHASE);

    /** What the active seat may do besides ending its turn. */
    Offer<Seat> TURN_ACTIONS = Offer.named("turn-actions");

    /** The ways in which a seat may ship. Each becomes an action of its turn. */
    Query<Seat, List<Route>> ROUTES = Query.perSeat("routes", Few.of());

    /** What a shipment costs. */
    Query<Shipment, Fee> FEE = Query.about("fee", Fee.Part.class, Shipment::shipper, new Fee(0, 0, false, false));

    /**
     * What would become of a seat's shipment.
     *
     * @param to null if it is skipped, or goes to reserves
     * @param fromReserves how many real forces it would bring from reserves
     */
    record Delivery(Seat seat, @Nullable Territory to, int fromReserves) {
        /** A seat skips its shipment. */
        public static Delivery none(Seat seat) {
            return new Delivery(seat, null, 0);
        }
    }

    /** Why a seat's own commitments do not let it use its shipment this way. */
    Query<Delivery, Optional<Text>> OBJECTION = Query.about("shipment-objection", Delivery::seat, Optional.empty());

    /** A shipment has been declared. A guard may stop it, which uses it up. */
    Event<Shipment> DECLARED = Event.named("shipment-declared");

    /** How many forces may come along with another faction's shipment, for a seat that may send any. */
    Query<Entry, Integer> ESCORT = Query.about("escort", Entry::seat, 1);

    /** A declared shipment has been stopped. */
    Event<Shipment> STOPPED = Event.named("shipment-stopped");

    /**
     * What a shipment has put down.
     *
     * @param group reactions may add what goes along
     */
    record Cargo(Shipment shipment, List<Stack> group) {}

    /** Before the payee is paid, and before any reaction to the arrival. */
    Event<Cargo> UNLOADED = Event.named("shipment-unloaded");

    /** How a shipment is paid for. */
    @FunctionalInterface
    interface Funding {
        /** The shares that pay the final price, or empty if the shipment cannot go ahead at it. */
        Optional<List<Payment.Share>> cover(int price);

        /** The shipper's own spice, and as much of its ally's pledge as it declared (GUILD-7). */
        static Funding declared(Table table, Answer answer) {
            return price -> {
                int pledged = Math.min(price, answer.find(Spice.PLEDGED).orElse(0));
                boolean covered = price - pledged <= Spice.spendable(table, answer.seat(), Purpose.SHIPMENT);
                return covered
                        ? Optional.of(Payment.Share.split(table, answer.seat(), price, pledged))
                        : Optional.empty();
            };
        }
    }

    /** The implementation in this game. */
    static Shipping of(Table table) {
        return table.use(Shipping.class);
    }

    /** What a shipment would cost, if nothing were cancelled. */
    static int price(Table table, Shipment shipment) {
        return table.query(FEE, shipment).price();
    }

    /** Whether it is this seat's turn and its shipment is unused. */
    static boolean mayShip(Table table, Seat seat) {
        return table.get(ACTIVE).filter(seat::equals).isPresent() && !table.is(SHIPPED.about(seat));
    }

    /** Every location that a route serves, closed where the map or a further test objects. */
    List<Option<Location>> destinations(
            Table table,
            Seat seat,
            Route route,
            @Nullable Territory from,
            Function<Location, Optional<Text>> objection);

    /** The powers behind a shipment's price, and any warning about it. */
    List<Text> notes(Table table, Shipment shipment);

    /**
     * Resolves a shipment that has been announced, by the steps of SHIP-9.
     *
     * @param cargo puts the forces down once the price is paid, and returns them as they then stand
     */
    void ship(Game game, Shipment shipment, Funding funding, Supplier<List<Stack>> cargo);
}
