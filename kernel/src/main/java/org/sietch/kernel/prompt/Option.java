package org.sietch.kernel.prompt;

import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sietch.kernel.Named;
import org.sietch.kernel.Text;

/**
 * One thing that a field can name.
 *
 * @param closed why it cannot be chosen now, or null if it can
 */
public record Option<T>(
        String id, Text label, T value, @Nullable Text closed) {
    /** The id of the option that leaves something empty. */
    public static final String NONE = "none";

    public static <T> Option<T> of(String id, Text label, T value) {
        return new Option<>(id, label, value, null);
    }

    public static <T extends Named> Option<T> of(T value) {
        return of(value.id(), value.text(), value);
    }

    /** An enum constant. Its id is its name in lower case with hyphens, and its label the text {@code option.ID}. */
    public static <T extends Enum<T>> Option<T> ofConstant(T value) {
        String id = value.name().toLowerCase(Locale.ROOT).replace('_', '-');
        return of(id, Text.of("option." + id), value);
    }

    public static <T extends Named> Option<Optional<T>> orNone(Optional<T> value) {
        return value.map(it -> of(it.id(), it.text(), value)).orElseGet(() -> of(NONE, Text.of("option.none"), value));
    }

    public Option<T> closedIf(Optional<Text> reason) {
        return reason.isEmpty() ? this : new Option<>(id, label, value, reason.get());
    }

    public boolean open() {
        return closed == null;
    }
}
