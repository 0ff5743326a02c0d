package org.sietch.api.spice;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import org.sietch.api.board.Board;
import org.sietch.api.board.Location;
import org.sietch.kernel.Game;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.custody.Place;
import org.sietch.kernel.hook.Event;
import org.sietch.kernel.hook.Query;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Answer;
import org.sietch.kernel.prompt.Choice;
import org.sietch.kernel.prompt.Field;

/** Where spice lies, and how much of it a seat may spend. */
public final class Spice {
    /** The good that custody counts. */
    public static final String GOOD = "spice";

    /** It never runs out. */
    public static final Place BANK = new Place("bank", "");

    /** A seat that wants to spend. */
    public record Spending(Seat seat, Purpose purpose) {}

    /** A seat's own spice that backs a commitment, and so cannot serve this purpose (SECRET-15). */
    public static final Query<Spending, Integer> RESERVED =
            Query.<Spending, Integer>about("reserved-spice", Spending::seat, 0).kept();

    /** How much of the pledge made to a seat its ally cannot take back. */
    public static final Query<Seat, Integer> PLEDGE_RESERVED = Query.perSeat("reserved-pledge", 0);

    /** A seat has had to pay. Whatever it can no longer back must be released. */
    public static final Event<Seat> SEIZED = Event.named("spice-seized");

    /** Whether bribes may be paid in the phase that is its context. */
    public static final Query<String, Boolean> BRIBES_ALLOWED = Query.named("bribes-allowed", true);

    /** How much of a price the ally's pledge pays. */
    public static final Field<Integer> PLEDGED = Field.named("pledged");

    private Spice() {}

    /** The spice behind a seat's shield. */
    public static Place purse(Seat seat) {
        return Place.of("purse", seat);
    }

    /** The spice that waits in front of a seat's shield until the Mentat Pause. */
    public static Place bribes(Seat seat) {
        return Place.of("bribes", seat);
    }

    /** What a seat's ally has set aside for it. */
    public static Place pledgeTo(Seat seat) {
        return Place.of("pledge", seat);
    }

    /** How much is in a seat's purse, or 0 if this table may not know. */
    public static int of(Table table, Seat seat) {
        return table.count(purse(seat), GOOD);
    }

    /** How much lies in a location. */
    public static int at(Table table, Location location) {
        return table.count(location.place(), GOOD);
    }

    /** The piles on the map. */
    public static Map<Location, Integer> piles(Table table) {
        Board board = Board.of(table);
        Map<Location, Integer> piles = new LinkedHashMap<>();
        table.holdings(GOOD, Location.PLACE).forEach((place, amount) -> piles.put(board.location(place), amount));
        return piles;
    }

    /** How much a seat's ally has set aside for it. */
    public static int pledged(Table table, Seat seat) {
        return table.count(pledgeTo(seat), GOOD);
    }

    /** Returns a whole pledge to its giver. */
    public static void takeBackPledge(Game game, Seat giver, Seat ally) {
        game.transfer(GOOD, pledged(game, ally), pledgeTo(ally), purse(giver));
    }

    /** How much of a seat's purse is not {@link #RESERVED reserved} against a purpose. */
    public static int spendable(Table table, Seat seat, Purpose purpose) {
        return Math.max(0, of(table, seat) - table.query(RESERVED, new Spending(seat, purpose)));
    }

    /** A seat's spendable spice and its ally's pledge together. */
    public static int funds(Table table, Seat seat, Purpose purpose) {
        return spendable(table, seat, purpose) + pledged(table, seat);
    }

    /** Pays a seat from the bank, without a word. */
    public static void grant(Game game, Seat seat, int amount) {
        game.transfer(GOOD, amount, BANK, purse(seat));
    }

    /** Takes a seat's spice for the bank, without a word. Nothing reacts, as it would to {@link Payments}. */
    public static void spend(Game game, Seat seat, int amount) {
        game.transfer(GOOD, amount, purse(seat), BANK);
    }

    /** Takes as much of a compulsory payment as a seat has, even spice that it had set aside by choice, and returns it. */
    public static int seize(Game game, Seat seat, int most, Place to) {
        int amount = Math.min(most, of(game, seat));
        game.transfer(GOOD, amount, purse(seat), to);
        game.fire(SEIZED, seat);
        return amount;
    }

    /** Gives an action its price and, if a pledge can help, the field {@link #PLEDGED}, preset to the least (ALLY-12). */
    public static Action payable(Action action, Table table, Seat seat, Purpose purpose, ToIntFunction<Answer> price) {
        Predicate<Answer> split = soFar -> Math.min(pledged(table, seat), price.applyAsInt(soFar)) > 0
                && price.applyAsInt(soFar) <= funds(table, seat, purpose);
        return action.priced(price).fieldIf(split, PLEDGED, soFar -> {
            int total = price.applyAsInt(soFar);
            return Choice.number(
                    Math.max(0, total - spendable(table, seat, purpose)), Math.min(total, pledged(table, seat)));
        });
    }
}
