package org.sietch.kernel.prompt;

import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;

/**
 * The key of something that is worked out from one seat's chronicle, a line at a time. {@link SeatView#follow} keeps it up
 * to date, and may drop it and begin again at any time. So it must take nothing from the table but what never changes.
 *
 * @param <T> what reads the lines
 */
public final class Follower<T extends Consumer<Text>> {
    private final BiFunction<Table, Seat, T> begin;

    private final Predicate<String> keys;

    private Follower(Predicate<String> keys, BiFunction<Table, Seat, T> begin) {
        this.keys = keys;
        this.begin = begin;
    }

    /**
     * Keep the result in a constant, since it is the key under which readers are kept.
     *
     * @param keys picks the lines that a reader is given
     */
    public static <T extends Consumer<Text>> Follower<T> of(Predicate<String> keys, BiFunction<Table, Seat, T> begin) {
        return new Follower<>(keys, begin);
    }

    /** Whether a reader is given the lines with this key. */
    public boolean wants(String key) {
        return keys.test(key);
    }

    /** A reader that has read nothing yet. */
    public T begin(Table table, Seat seat) {
        return begin.apply(table, seat);
    }
}
