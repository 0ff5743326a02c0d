package org.sietch.testkit.scenario;

import java.util.Arrays;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sietch.api.cards.Cards;
import org.sietch.api.forces.Forces;
import org.sietch.api.forces.Leaders;
import org.sietch.api.spice.Spice;
import org.sietch.api.turn.Alliances;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.custody.Place;

/** Checks on one seat's true state. Each fails at once, with the chronicle so far. */
public final class Expectation {
    private final Play play;
    private final Seat seat;
    private final Table table;

    Expectation(Play play, Seat seat) {
        this.play = play;
        this.seat = seat;
        table = play.table();
    }

    public Expectation spice(int amount) {
        return same("spice", amount, Spice.of(table, seat));
    }

    public Expectation bribes(int amount) {
        return same("bribes", amount, table.count(Spice.bribes(seat), Spice.GOOD));
    }

    /** Real forces of all kinds in a location or a whole territory. */
    public Expectation forces(int count, String where) {
        return same(
                "forces in " + where,
                count,
                Ids.locations(table, where).stream()
                        .mapToInt(at -> Forces.count(table, seat, at.place()))
                        .sum());
    }

    public Expectation elites(int count, String where) {
        return same(
                "elites in " + where,
                count,
                Ids.locations(table, where).stream()
                        .mapToInt(at -> table.count(
                                at.place(), Ids.elite(table, seat.id()).id()))
                        .sum());
    }

    public Expectation occupies(boolean expected, String territory) {
        return same(
                "occupation of " + territory,
                expected,
                Forces.occupies(
                        table, seat, Ids.locations(table, territory).get(0).territory()));
    }

    public Expectation reserves(int count) {
        return same("reserves", count, Forces.inReserve(table, seat));
    }

    public Expectation tanks(int count) {
        return same("forces in the Tanks", count, Forces.count(table, seat, Forces.tanks(seat)));
    }

    /** Exactly these cards, in any order. */
    public Expectation hand(String... cards) {
        return exactly("hand", cards, Cards.hand(seat));
    }

    public Expectation handSize(int count) {
        return same("hand size", count, table.size(Cards.hand(seat)));
    }

    /** Exactly these of its own leaders are dead. */
    public Expectation dead(String... leaders) {
        return exactly("dead leaders", leaders, Leaders.fallen(seat));
    }

    public Expectation ally(@Nullable String faction) {
        return same(
                "ally",
                Optional.ofNullable(faction),
                Alliances.allyOf(table, seat).map(Seat::id));
    }

    private Expectation exactly(String what, String[] ids, Place place) {
        return same(
                what,
                Arrays.stream(ids).sorted().toList(),
                play.faces(place).stream().sorted().toList());
    }

    private Expectation same(String what, Object expected, Object actual) {
        play.check(expected.equals(actual), seat.id() + " " + what + " to be " + expected + ", not " + actual);
        return this;
    }
}
