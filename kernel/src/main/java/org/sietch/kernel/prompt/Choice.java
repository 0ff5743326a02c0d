package org.sietch.kernel.prompt;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.random.RandomGenerator;
import org.sietch.kernel.Few;
import org.sietch.kernel.Named;

/**
 * The values that one field may take now.
 *
 * @param <T> what the rule receives once an answer has been read
 */
public sealed interface Choice<T> permits OneOf, SomeOf, Amount, Allocation, Words {
    /** Reads a value as it arrived in JSON, or throws a {@link Refusal}. */
    T read(String field, Object json);

    /** The JSON value that a form starts with, if one is obvious. */
    Optional<Object> preset();

    /** Some legal JSON value. */
    Object sample(RandomGenerator random);

    /** This choice as a client sees it. */
    Map<String, Object> describe();

    /** Options with the same id are offered once. */
    static <T> OneOf<T> among(List<Option<T>> options) {
        return new OneOf<>(Wire.distinct(Few.from(options)));
    }

    static <T extends Named> OneOf<T> oneOf(Collection<T> values) {
        return among(Few.<T>from(values).map(Option::of));
    }

    static <T extends Enum<T>> OneOf<T> oneOfConstants(Collection<T> values) {
        return among(Few.from(values).map(Option::<T>ofConstant));
    }

    /** Further copies of a value get the ids {@code ID#2}, {@code ID#3} and so on. */
    static <T extends Named> SomeOf<T> someOf(List<T> values, int min, int max) {
        List<Option<T>> options = new ArrayList<>();
        for (int i = 0; i < values.size(); i++) {
            T value = values.get(i);
            int copy = Collections.frequency(values.subList(0, i + 1), value);
            options.add(Option.of(copy == 1 ? value.id() : value.id() + "#" + copy, value.text(), value));
        }
        return new SomeOf<>(options, min, Math.min(max, values.size()));
    }

    static Amount number(int min, int max) {
        return new Amount(min, max);
    }

    /** Spreads a total between {@code min} and {@code max} over slots, each of which has its own limit. */
    static <T extends Named> Allocation<T> allocation(Collection<T> values, ToIntFunction<T> limit, int min, int max) {
        List<Allocation.Slot<T>> slots = new ArrayList<>(values.size());
        int total = 0;
        for (T value : values) {
            int most = Math.min(max, limit.applyAsInt(value));
            if (most <= 0) continue;
            slots.add(new Allocation.Slot<>(Option.of(value), most));
            total += most;
        }
        return new Allocation<>(Few.from(slots), min, Math.min(max, total));
    }

    static Words words(int min, int max) {
        return new Words(min, max);
    }
}
