package org.sietch.kernel;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.Collection;
import java.util.List;

/**
 * Words as data. A text is a template key with arguments, a reference to a named thing, a number or a player's own
 * words. It is put into a language only when a view is built.
 */
public record Text(
        String kind,
        String id,
        @JsonInclude(JsonInclude.Include.NON_EMPTY) List<Text> args) {
    public static final String TEMPLATE = "text";
    public static final String NUMBER = "number";
    public static final String QUOTE = "quote";
    public static final String LIST = "list";

    public Text {
        args = args == null ? Few.of() : args;
    }

    /** The template {@code key} of a bundle's texts. Arguments are texts, named things, integers or collections. */
    public static Text of(String key, Object... args) {
        return new Text(TEMPLATE, key, args.length == 0 ? Few.of() : Few.times(args.length, i -> from(args[i])));
    }

    /** A thing whose name is the text {@code kind.id}. */
    public static Text ref(String kind, String id) {
        return new Text(kind, id, Few.of());
    }

    public static Text number(String digits) {
        return ref(NUMBER, digits);
    }

    /** A player's own words, never read as a template. */
    public static Text quote(String words) {
        return ref(QUOTE, words);
    }

    public static Text from(Object value) {
        if (value instanceof Text text) return text;
        if (value instanceof Integer number) return number(number.toString());
        if (value instanceof Seat seat) return seat.text();
        if (value instanceof Named named) return named.text();
        if (value instanceof Collection<?> items)
            return new Text(LIST, "", Few.from(items).map(Text::from));
        throw new IllegalArgumentException("A text cannot mention " + value);
    }
}
