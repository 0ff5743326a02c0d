package org.sietch.kernel.prompt;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.sietch.kernel.Seat;

/** The values of an action as a rule reads them. While a form is being filled, it holds the fields so far. */
public final class Answer {
    private final Seat seat;
    private final String type;
    private final Map<Field<?>, Object> values;

    Answer(Seat seat, String type, Map<Field<?>, Object> values) {
        this.seat = seat;
        this.type = type;
        this.values = values;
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
        return find(field).orElseThrow(() -> new IllegalArgumentException(type + " has no " + field.name()));
    }

    /** Empty if the field did not apply, or has not been reached. */
    @SuppressWarnings("unchecked") // with() stores only what the field's own choice has read
    public <T> Optional<T> find(Field<T> field) {
        return Optional.ofNullable((T) values.get(field));
    }

    Answer with(Field<?> field, Object value) {
        Map<Field<?>, Object> more = new HashMap<>(values);
        more.put(field, value);
        return new Answer(seat, type, more);
    }
}
