package org.sietch.kernel;

import java.util.AbstractList;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.Objects;
import java.util.Optional;
import java.util.RandomAccess;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * A short list that never changes, with the operations of a stream. Rules filter and map a handful of items at a time, and
 * there a stream's pipeline costs several times what the work does. Each step here is one loop, done at once, over
 * every item in order. It may hold null.
 *
 * @param <T> the items
 */
public final class Few<T> extends AbstractList<T> implements RandomAccess {
    private static final Few<Object> NONE = new Few<>(new Object[0], 0);

    private final @Nullable Object[] items;
    private final int size;

    private Few(@Nullable Object[] items, int size) {
        this.items = items;
        this.size = size;
    }

    @SuppressWarnings("unchecked") // it is empty
    public static <T> Few<T> of() {
        return (Few<T>) NONE;
    }

    public static <T> Few<T> of(T item) {
        return new Few<>(new Object[] {item}, 1);
    }

    public static <T> Few<T> of(T first, T second) {
        return new Few<>(new Object[] {first, second}, 2);
    }

    @SafeVarargs
    @SuppressWarnings("varargs") // the array is only copied
    public static <T> Few<T> of(T... items) {
        return new Few<>(Arrays.copyOf(items, items.length, Object[].class), items.length);
    }

    /** Those of the items that are not null. */
    @SafeVarargs
    @SuppressWarnings("varargs") // the array is only read
    public static <T> Few<T> present(@Nullable T... items) {
        Object[] kept = new Object[items.length];
        int count = 0;
        for (T item : items) {
            if (item != null) kept[count++] = item;
        }
        return new Few<>(kept, count);
    }

    /** A copy, unless it is one of these already. */
    @SuppressWarnings("unchecked") // nothing can be added to it
    public static <T> Few<T> from(Collection<? extends T> items) {
        if (items instanceof Few<?> few) return (Few<T>) few;
        // Naming the usual classes lets the compiler call them directly.
        if (items instanceof ArrayList<?> list) return wrap(list.toArray());
        return items == List.of() ? of() : wrap(items.toArray());
    }

    public static <T> Few<T> from(Optional<? extends T> item) {
        return item.isEmpty() ? of() : of(item.get());
    }

    /** The items for the numbers from 0 up to but not including a count. */
    public static <T> Few<T> times(int count, IntFunction<? extends T> item) {
        Object[] items = new Object[count];
        for (int i = 0; i < count; i++) items[i] = item.apply(i);
        return new Few<>(items, count);
    }

    public Few<T> filter(Predicate<? super T> test) {
        Object[] kept = null;
        int count = 0;
        for (int i = 0; i < size; i++) {
            if (!test.test(at(i))) continue;
            if (kept == null) kept = new Object[size - i];
            kept[count++] = items[i];
        }
        return kept == null ? of() : new Few<>(kept, count);
    }

    public <R> Few<R> map(Function<? super T, ? extends R> function) {
        if (size == 0) return of();
        Object[] mapped = new Object[size];
        for (int i = 0; i < size; i++) mapped[i] = function.apply(at(i));
        return new Few<>(mapped, size);
    }

    public <R> Few<R> flatMap(Function<? super T, ? extends Collection<? extends R>> function) {
        Few<R> all = of();
        for (int i = 0; i < size; i++) all = all.concat(function.apply(at(i)));
        return all;
    }

    /** The first of each set of equal items. It compares every pair. */
    public Few<T> distinct() {
        if (size < 2) return this;
        Object[] kept = new Object[size];
        int count = 0;
        for (int i = 0; i < size; i++) {
            if (indexOf(items[i]) == i) kept[count++] = items[i];
        }
        return new Few<>(kept, count);
    }

    /** Equal items keep their order. */
    @SuppressWarnings("unchecked") // every item is a T
    public Few<T> sorted(Comparator<? super T> order) {
        if (size < 2) return this;
        T[] sorted = (T[]) toArray();
        Arrays.sort(sorted, order);
        return new Few<>(sorted, size);
    }

    public Few<T> with(T item) {
        return with(size, item);
    }

    public Few<T> with(int index, T item) {
        Object[] more = new Object[size + 1];
        System.arraycopy(items, 0, more, 0, index);
        System.arraycopy(items, index, more, index + 1, size - index);
        more[index] = item;
        return new Few<>(more, more.length);
    }

    public Few<T> concat(Collection<? extends T> others) {
        Few<T> tail = from(others);
        if (size == 0 || tail.size == 0) return size == 0 ? tail : this;
        Object[] both = Arrays.copyOf(items, size + tail.size);
        System.arraycopy(tail.items, 0, both, size, tail.size);
        return new Few<>(both, both.length);
    }

    /** Without the first copy of an item, if it has one. */
    public Few<T> without(T item) {
        int index = indexOf(item);
        return index < 0 ? this : withoutIndex(index);
    }

    public Few<T> withoutIndex(int index) {
        Object[] fewer = Arrays.copyOf(items, size - 1);
        System.arraycopy(items, index + 1, fewer, index, size - index - 1);
        return new Few<>(fewer, fewer.length);
    }

    public boolean anyMatch(Predicate<? super T> test) {
        for (int i = 0; i < size; i++) {
            if (test.test(at(i))) return true;
        }
        return false;
    }

    public boolean noneMatch(Predicate<? super T> test) {
        return !anyMatch(test);
    }

    public boolean allMatch(Predicate<? super T> test) {
        return !anyMatch(item -> !test.test(item));
    }

    public Optional<T> first() {
        return size == 0 ? Optional.empty() : Optional.of(at(0));
    }

    /** It looks no further than the first that passes. */
    public Optional<T> first(Predicate<? super T> test) {
        for (int i = 0; i < size; i++) {
            if (test.test(at(i))) return Optional.of(at(i));
        }
        return Optional.empty();
    }

    /** The first of those with the highest score. Each is scored once. */
    public Optional<T> best(ToDoubleFunction<? super T> score) {
        int best = 0;
        double highest = Double.NEGATIVE_INFINITY;
        for (int i = 0; i < size; i++) {
            double each = score.applyAsDouble(at(i));
            if (each > highest) best = i;
            highest = Math.max(highest, each);
        }
        return size == 0 ? Optional.empty() : Optional.of(at(best));
    }

    public int sum(ToIntFunction<? super T> number) {
        int sum = 0;
        for (int i = 0; i < size; i++) sum += number.applyAsInt(at(i));
        return sum;
    }

    @Override
    public T get(int index) {
        return at(Objects.checkIndex(index, size));
    }

    @Override
    public int size() {
        return size;
    }

    // The inherited forms of the rest go through an iterator that every list in the JVM shares.

    @Override
    public boolean isEmpty() {
        return size == 0;
    }

    @Override
    public boolean contains(@Nullable Object item) {
        return indexOf(item) >= 0;
    }

    @Override
    public int indexOf(@Nullable Object item) {
        for (int i = 0; i < size; i++) {
            if (item == null ? items[i] == null : item.equals(items[i])) return i;
        }
        return -1;
    }

    @Override
    public void forEach(Consumer<? super T> action) {
        for (int i = 0; i < size; i++) action.accept(at(i));
    }

    @Override
    public Few<T> subList(int from, int to) {
        Objects.checkFromToIndex(from, to, size);
        return new Few<>(from == 0 ? items : Arrays.copyOfRange(items, from, to), to - from);
    }

    @Override
    public Object[] toArray() {
        return Arrays.copyOf(items, size);
    }

    @Override
    public Iterator<T> iterator() {
        return new Iterator<>() {
            private int next;

            @Override
            public boolean hasNext() {
                return next < size;
            }

            @Override
            public T next() {
                if (next >= size) throw new NoSuchElementException();
                return at(next++);
            }
        };
    }

    @Override
    public boolean equals(@Nullable Object other) {
        if (!(other instanceof Few<?> few)) return super.equals(other);
        return this == few || Arrays.equals(items, 0, size, few.items, 0, few.size);
    }

    @Override
    public int hashCode() {
        int hash = 1;
        for (int i = 0; i < size; i++) hash = 31 * hash + Objects.hashCode(items[i]);
        return hash;
    }

    @SuppressWarnings({"unchecked", "NullAway"}) // every item is a T, and null only if a T may be
    private T at(int index) {
        return (T) items[index];
    }

    private static <T> Few<T> wrap(Object[] items) {
        return items.length == 0 ? of() : new Few<>(items, items.length);
    }
}
