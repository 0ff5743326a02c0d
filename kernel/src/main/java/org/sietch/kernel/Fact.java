package org.sietch.kernel;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The key of something a rule remembers. Values must be immutable and survive a trip through JSON: strings, numbers,
 * enums, records and lists of them. Only the name and subject are stored, so a class may be renamed.
 *
 * @param <T> the type of the value
 */
@SuppressWarnings("UnusedTypeParameter") // it types the key's users
public final class Fact<T> {
    private final Key key;
    private final Class<?> type;
    private final boolean list;
    private final Lifetime lifetime;

    /** What a fact is stored under. */
    public record Key(String name, String subject) {
        // Written out because the generated methods are slow until the JVM has warmed up, and these are called
        // constantly.
        @Override
        public boolean equals(@Nullable Object other) {
            return other instanceof Key that && name.equals(that.name) && subject.equals(that.subject);
        }

        @Override
        public int hashCode() {
            return 31 * name.hashCode() + subject.hashCode();
        }
    }

    private Fact(Key key, Class<?> type, boolean list, Lifetime lifetime) {
        this.key = key;
        this.type = type;
        this.list = list;
        this.lifetime = lifetime;
    }

    public static <T> Fact<T> of(String name, Class<T> type, Lifetime lifetime) {
        return new Fact<>(new Key(name, ""), type, false, lifetime);
    }

    public static <T> Fact<List<T>> listOf(String name, Class<T> element, Lifetime lifetime) {
        return new Fact<>(new Key(name, ""), element, true, lifetime);
    }

    public static Fact<Boolean> flag(String name, Lifetime lifetime) {
        return of(name, Boolean.class, lifetime);
    }

    /** The same fact, kept apart for one seat, territory or other subject. */
    public Fact<T> about(Named subject) {
        String id = key.subject().isEmpty() ? subject.id() : key.subject() + "/" + subject.id();
        return new Fact<>(new Key(key.name(), id), type, list, lifetime);
    }

    public Key key() {
        return key;
    }

    /** The class of the value, or of its elements if it is a list. */
    public Class<?> type() {
        return type;
    }

    public boolean isList() {
        return list;
    }

    public Lifetime lifetime() {
        return lifetime;
    }
}
