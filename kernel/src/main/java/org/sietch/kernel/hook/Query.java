package org.sietch.kernel.hook;

import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;

/**
 * A pure value, folded through the modifiers of every power in play.
 *
 * @param <C> what the question is about
 * @param <V> the answer
 */
public final class Query<C, V> extends Point {
    private final V initial;
    private final @Nullable Function<C, Seat> subject;
    private boolean kept;

    private Query(String id, Class<? extends Enum<?>> stages, @Nullable Function<C, Seat> subject, V initial) {
        super(id, stages);
        this.subject = subject;
        this.initial = initial;
    }

    /** A query about the whole table. */
    public static <C, V> Query<C, V> named(String id, V initial) {
        return named(id, Stage.class, initial);
    }

    public static <C, V> Query<C, V> named(String id, Class<? extends Enum<?>> stages, V initial) {
        return new Query<>(id, stages, null, initial);
    }

    /** A query about one seat, which decides whose powers apply. */
    public static <C, V> Query<C, V> about(String id, Function<C, Seat> subject, V initial) {
        return about(id, Stage.class, subject, initial);
    }

    public static <C, V> Query<C, V> about(
            String id, Class<? extends Enum<?>> stages, Function<C, Seat> subject, V initial) {
        return new Query<>(id, stages, subject, initial);
    }

    public static <V> Query<Seat, V> perSeat(String id, V initial) {
        return about(id, seat -> seat, initial);
    }

    /**
     * Has its answers kept as a {@link Derived} value's are, which pays if it is costly and often asked. Answers about a
     * seat, a string or a number always are, so none of them may hold on to the table that it was worked out from.
     */
    public Query<C, V> kept() {
        kept = true;
        return this;
    }

    public boolean isKept() {
        return kept;
    }

    public V initial() {
        return initial;
    }

    public @Nullable Seat subjectOf(C context) {
        return subject == null ? null : subject.apply(context);
    }

    boolean hasSubject() {
        return subject != null;
    }

    /** One step of a query. It must change nothing. */
    @FunctionalInterface
    public interface Modifier<C, V> {
        V apply(Table table, C context, V value);
    }

    /** What one power made of an answer. */
    public record Change<V>(Power power, V before, V after) {}
}
