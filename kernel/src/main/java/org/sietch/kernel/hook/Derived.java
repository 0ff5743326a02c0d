package org.sietch.kernel.hook;

import java.util.function.BiFunction;
import org.sietch.kernel.Key;
import org.sietch.kernel.Table;

/**
 * A value that is worked out from a table and that no power modifies. {@link Table#recall} keeps it until something it
 * read has changed, so it must read nothing but its table and context, and nobody may change the value.
 *
 * @param <C> what it is about; contexts are told apart by {@code equals}
 * @param <V> the value
 */
public final class Derived<C, V> extends Key {
    private final BiFunction<Table, C, V> function;

    private final boolean lasting;

    private Derived(BiFunction<Table, C, V> function, boolean lasting) {
        this.lasting = lasting;
        this.function = function;
    }

    /** Keep the result in a constant, since it is the key under which values are kept. */
    public static <C, V> Derived<C, V> of(BiFunction<Table, C, V> function) {
        return new Derived<>(function, false);
    }

    /** A value that depends only on the setup and on registries, and so is worked out once. */
    public static <C, V> Derived<C, V> lasting(BiFunction<Table, C, V> function) {
        return new Derived<>(function, true);
    }

    public boolean isLasting() {
        return lasting;
    }

    /** Works the value out afresh. */
    public V from(Table table, C context) {
        return function.apply(table, context);
    }
}
