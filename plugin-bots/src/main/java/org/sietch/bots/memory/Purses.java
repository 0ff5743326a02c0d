package org.sietch.bots.memory;

import java.util.Arrays;
import java.util.List;
import org.sietch.api.bots.Receipt;
import org.sietch.api.content.Faction;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;

/** Follows every payment that the chronicle puts a number to. */
final class Purses {
    private static final int CHARITY = 2;

    private final Table table;
    private final List<Seat> seats;
    private final int[] spice;
    private final int[] support;

    /** By seat. Without one, it is the position after the last. */
    private final int[] allies;
    /** Whether any bundle has lines of its own about spice. */
    private final boolean foreign;
    /** The latest price, since the line that names its payee does not repeat it. */
    private int price;

    Purses(Table table) {
        this.table = table;
        seats = table.setup().seats();
        allies = new int[seats.size() + 1];
        Arrays.fill(allies, seats.size());
        foreign = !table.all(Receipt.ALL).isEmpty();
        spice = new int[seats.size() + 1];
        support = new int[seats.size() + 1];
        for (int i = 0; i < seats.size(); i++)
            spice[i] = Faction.of(table, seats.get(i)).startSpice();
    }

    int of(Seat seat) {
        return spice[Lines.index(seats, seat.id())];
    }

    void read(Text line) {
        List<Text> args = line.args();
        switch (line.id()) {
            case "collection.collects", "collection.income", "battle.bounty", "mentat.bribes" ->
                spice[seat(args, 0)] += Lines.number(args.get(1));
            case "bidding.sold", "shipment.done", "spice.pays" -> pay(seat(args, 0), Lines.number(args.get(1)));
            case "deal.bribe" -> pay(seat(args, 0), Lines.number(args.get(2)));
            case "spice.paid-to" -> spice[seat(args, 0)] += price;
            case "charity.claimed" -> spice[seat(args, 0)] = Math.max(CHARITY, Lines.number(args.get(1)));
            case "battle.reveals" -> {
                support[seat(args, 0)] = Math.min(spice[seat(args, 0)], Lines.support(args.get(1)));
                spice[seat(args, 0)] -= support[seat(args, 0)];
            }
            case "battle.won-by-traitor" -> spice[seat(args, 0)] += support[seat(args, 0)];
            case "sisterhood.charity" -> spice[Lines.index(seats, "bene-gesserit")] += Lines.number(args.get(0));
            case "capture.executed" -> spice[Lines.index(seats, "harkonnen")] += Lines.number(args.get(1));
            case "emperor.revives" -> pay(Lines.index(seats, "emperor"), Lines.number(args.get(2)));
            case "nexus.formed" -> ally(seat(args, 0), seat(args, 1), true);
            case "nexus.broken" -> ally(seat(args, 0), seat(args, 1), false);
            case "bidding.bids", "bidding.up", "karama.cancels" -> {}
            default -> {
                if (!args.isEmpty() && foreign)
                    table.find(Receipt.ALL, line.id()).ifPresent(receipt -> book(receipt, args));
            }
        }
    }

    private void book(Receipt receipt, List<Text> args) {
        int seat = Lines.index(seats, receipt.seat().apply(args));
        int amount = Lines.number(args.get(receipt.amount()));
        if (receipt.sign() > 0) spice[seat] += amount;
        else pay(seat, amount);
    }

    /** What a seat pays beyond its count came from its ally, if it has one. */
    private void pay(int seat, int amount) {
        price = amount;
        int lacking = amount - spice[seat];
        spice[seat] = Math.max(0, -lacking);
        if (lacking > 0) spice[allies[seat]] = Math.max(0, spice[allies[seat]] - lacking);
    }

    private void ally(int one, int other, boolean formed) {
        allies[one] = formed ? other : seats.size();
        allies[other] = formed ? one : seats.size();
    }

    private int seat(List<Text> args, int index) {
        return Lines.index(seats, args.get(index).id());
    }
}
