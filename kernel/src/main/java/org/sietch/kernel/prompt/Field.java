package org.sietch.kernel.prompt;

import org.sietch.kernel.Text;

/**
 * The key of one field of an action. Its label is the text {@code field.NAME}.
 *
 * @param <T> the type of the value that the rule receives
 */
@SuppressWarnings("UnusedTypeParameter") // it types the key's users
public final class Field<T> {
    private final String name;

    private Field(String name) {
        if (name.equals("type") || name.equals("event")) throw new IllegalArgumentException(name + " is reserved");
        this.name = name;
    }

    public static <T> Field<T> named(String name) {
        return new Field<>(name);
    }

    public String name() {
        return name;
    }

    public Text label() {
        return Text.of("field." + name);
    }
}
