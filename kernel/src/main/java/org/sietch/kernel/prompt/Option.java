package org.sietch.kernel.prompt;

import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.sietch.kernel.Named;
import org.sietch.kernel.Text;

/**
 * One thing that a field can name. Its label, and whether it is closed, are worked out only when they are asked for, since
 * a form has many options and an answer names one.
 *
 * @param <T> what the rule receives if it is chosen
 */
public final class Option<T> {
    /** The id of the option that leaves something empty. */
    public static final String NONE = "none";

    private static final Text NONE_LABEL = Text.of("option.none");

    private final String id;
    private final Function<T, Text> label;
    private final T value;
    private @Nullable Function<T, Optional<Text>> objection;
    private @Nullable Text closed;

    private Option(String id, Function<T, Text> label, T value, @Nullable Function<T, Optional<Text>> objection) {
        this.id = id;
        this.label = label;
        this.value = value;
        this.objection = objection;
    }

    public static <T> Option<T> of(String id, Text label, T value) {
        return new Option<>(id, any -> label, value, null);
    }

    /** With a label that takes work to write. */
    public static <T> Option<T> labelled(String id, Function<T, Text> label, T value) {
        return new Option<>(id, label, value, null);
    }

    public static <T extends Named> Option<T> of(T value) {
        return new Option<>(value.id(), Named::text, value, null);
    }

    /** The same as {@link #closedWhen}, for many options that share one test. */
    public static <T extends Named> Option<T> of(T value, Function<T, Optional<Text>> objection) {
        return new Option<>(value.id(), Named::text, value, objection);
    }

    /** An enum constant. Its id is its name in lower case with hyphens, and its label the text {@code option.ID}. */
    public static <T extends Enum<T>> Option<T> ofConstant(T value) {
        String id = value.name().toLowerCase(Locale.ROOT).replace('_', '-');
        return new Option<>(id, any -> Text.of("option." + id), value, null);
    }

    public static <T extends Named> Option<Optional<T>> orNone(Optional<T> value) {
        return new Option<>(
                value.isEmpty() ? NONE : value.get().id(),
                any -> any.map(Named::text).orElse(NONE_LABEL),
                value,
                null);
    }

    /** It looks no further than the first open one. */
    public static <T> boolean anyOpen(List<Option<T>> options) {
        for (Option<T> option : options) {
            if (option.open()) return true;
        }
        return false;
    }

    public Option<T> closedIf(Optional<Text> reason) {
        return reason.isEmpty() ? this : closedWhen(() -> reason);
    }

    /** Like {@link #closedIf}, for a reason that takes work to find. */
    public Option<T> closedWhen(Supplier<Optional<Text>> reason) {
        return new Option<>(
                id,
                label,
                value,
                objection == null && closed == null
                        ? any -> reason.get()
                        : any -> reason.get().or(() -> Optional.ofNullable(closed())));
    }

    public String id() {
        return id;
    }

    public Text label() {
        return label.apply(value);
    }

    public T value() {
        return value;
    }

    /** Why it cannot be chosen now, or null if it can. */
    public @Nullable Text closed() {
        if (objection != null) {
            closed = objection.apply(value).orElse(null);
            objection = null;
        }
        return closed;
    }

    public boolean open() {
        return closed() == null;
    }

    @Override
    public String toString() {
        return id;
    }
}
