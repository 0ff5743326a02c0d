package org.sietch.kernel.hook;

import org.sietch.kernel.Game;

/**
 * Something that happens, or a moment at which bundles insert steps. Guards come before it and may stop it; reactions
 * follow it.
 *
 * @param <E> what it carries
 */
@SuppressWarnings("UnusedTypeParameter") // it types the key's users
public final class Event<E> extends Point {
    private Event(String id, Class<? extends Enum<?>> stages) {
        super(id, stages);
    }

    public static <E> Event<E> named(String id) {
        return named(id, Stage.class);
    }

    public static <E> Event<E> named(String id, Class<? extends Enum<?>> stages) {
        return new Event<>(id, stages);
    }

    /** Runs before the event. Returning false stops it, perhaps after doing something in its place. */
    @FunctionalInterface
    public interface Guard<E> {
        boolean allows(Game game, E payload);
    }

    /** Runs after the event. */
    @FunctionalInterface
    public interface Reaction<E> {
        void run(Game game, E payload);
    }
}
