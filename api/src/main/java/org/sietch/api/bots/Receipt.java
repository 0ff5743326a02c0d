package org.sietch.api.bots;

import java.util.List;
import java.util.function.Function;
import org.sietch.kernel.Text;
import org.sietch.kernel.hook.Registry;
import org.sietch.kernel.hook.Rules;

/**
 * How a line of the chronicle changes a purse, for bots that count spice.
 *
 * @param line the key of the line's text
 * @param seat finds the id of the seat among the line's arguments
 * @param amount the index of the argument that is the amount
 * @param sign 1 for an income, and -1 for a payment
 */
public record Receipt(String line, Function<List<Text>, String> seat, int amount, int sign) {
    /** The receipts of this game. */
    public static final Registry<Receipt> ALL = Registry.of("receipt", Receipt::line);

    /** A line that names a seat first, and elsewhere what it gains. */
    public static Receipt income(String line, int amount) {
        return new Receipt(line, args -> args.get(0).id(), amount, 1);
    }

    /** A line that names a seat first, and elsewhere what it pays. */
    public static Receipt payment(String line, int amount) {
        return new Receipt(line, args -> args.get(0).id(), amount, -1);
    }

    /** The same for a line that is always about one faction, and so does not name it. */
    public Receipt of(String faction) {
        return new Receipt(line, args -> faction, amount, sign);
    }

    /** Declares some receipts. */
    public static void declare(Rules rules, Receipt... receipts) {
        for (Receipt receipt : receipts) rules.register(ALL, receipt);
    }
}
