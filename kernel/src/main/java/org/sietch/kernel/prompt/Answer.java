package org.sietch.kernel.prompt;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sietch.kernel.Seat;

/** The values of an action as a rule reads them. While a form is being filled, it holds the fields so far. */
public final class Answer {
    private final Seat seat;
    private final String type;
    private final @Nullable Filled last;

    /** One field, as it was sent and as it was read. Forms that share their first fields share these. */
    private record Filled(
            Field<?> field,
            Object json,
            Object value,
            @Nullable Filled before) {}

    Answer(Seat seat, String type) {
        this(seat, type, null);
    }

    private Answer(Seat seat, String type, @Nullable Filled last) {
        this.seat = seat;
        this.type = type;
        this.last = last;
    }

    public Seat seat() {
        return seat;
    }

    public String type() {
        return type;
    }

    public boolean passed() {
        return type.equals(Action.PASS);
    }

    public <T> T get(Field<T> field) {
        T value = value(field);
        if (value == null) throw new IllegalArgumentException(type + " has no " + field.name());
        return value;
    }

    /** Empty if the field did not apply, or has not been reached. */
    public <T> Optional<T> find(Field<T> field) {
        return Optional.ofNullable(value(field));
    }

    @SuppressWarnings("unchecked") // with() stores only what the field's own choice has read
    private <T> @Nullable T value(Field<T> field) {
        for (Filled filled = last; filled != null; filled = filled.before()) {
            if (filled.field().equals(field)) return (T) filled.value();
        }
        return null;
    }

    Answer with(Field<?> field, Object json, Object value) {
        return new Answer(seat, type, new Filled(field, json, value, last));
    }

    int count() {
        int count = 0;
        for (Filled filled = last; filled != null; filled = filled.before()) count++;
        return count;
    }

    boolean has(String name) {
        for (Filled filled = last; filled != null; filled = filled.before()) {
            if (filled.field().name().equals(name)) return true;
        }
        return false;
    }

    /** The JSON values, in the order of their fields. */
    Map<String, Object> sent() {
        if (last == null) return Map.of();
        Map<String, Object> sent = new LinkedHashMap<>();
        collect(last, sent);
        return sent;
    }

    private static void collect(@Nullable Filled filled, Map<String, Object> sent) {
        if (filled == null) return;
        collect(filled.before(), sent);
        sent.put(filled.field().name(), filled.json());
    }
}
