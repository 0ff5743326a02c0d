package org.sietch.kernel;

import java.util.List;

/**
 * The key of something a rule remembers. Values must be immutable and survive a trip through JSON: strings, numbers,
 * enums, records and lists of them. Only the name and subject are stored, so a class may be renamed.
 *
 * @param <T> the type of the value
 */
@SuppressWarnings("UnusedTypeParameter") // it types the key's users
public final class Fact<T> {
    private final String name;
    private final String subject;
    private final Class<?> type;
    private final boolean list;
    private final Lifetime lifetime;

    private Fact(String name, String subject, Class<?> type, boolean list, Lifetime lifetime) {
        this.name = name;
        this.subject = subject;
        this.type = type;
        this.list = list;
        this.lifetime = lifetime;
    }

    public static <T> Fact<T> of(String name, Class<T> type, Lifetime lifetime) {
        return new Fact<>(name, "", type, false, lifetime);
    }

    public static <T> Fact<List<T>> listOf(String name, Class<T> element, Lifetime lifetime) {
        return new Fact<>(name, "", element, true, lifetime);
    }

    public static Fact<Boolean> flag(String name, Lifetime lifetime) {
        return of(name, Boolean.class, lifetime);
    }

    /** The same fact, kept apart for one seat, territory or other subject. */
    public Fact<T> about(Named thing) {
        return new Fact<>(name, subject.isEmpty() ? thing.id() : subject + "/" + thing.id(), type, list, lifetime);
    }

    public String name() {
        return name;
    }

    /** The ids of what it is about, or an empty string. */
    public String subject() {
        return subject;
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
