package org.sietch.kernel.hook;

import java.util.function.Function;
import org.sietch.kernel.Key;

/**
 * Content that any bundle may declare and any other may look up, such as cards.
 *
 * @param <T> what it holds
 */
public final class Registry<T> extends Key {
    private final String name;
    private final Function<T, String> id;

    private Registry(String name, Function<T, String> id) {
        this.name = name;
        this.id = id;
    }

    public static <T> Registry<T> of(String name, Function<T, String> id) {
        return new Registry<>(name, id);
    }

    public String idOf(T item) {
        return id.apply(item);
    }

    @Override
    public String toString() {
        return name;
    }
}
