package org.sietch.kernel.prompt;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.sietch.kernel.Few;
import org.sietch.kernel.Text;

/** What the kinds of choice share in reading and writing JSON. */
final class Wire {
    private static final int LONGEST_ECHO = 60;

    private Wire() {}

    static <T> Option<T> option(String field, List<Option<T>> options, @Nullable Object json) {
        if (!(json instanceof String id)) throw wrongType(field, "an option id");
        for (Option<T> option : options) {
            if (!option.id().equals(id)) continue;
            if (option.closed() != null) throw Refusal.illegal(option.closed());
            return option;
        }
        throw Refusal.illegal(Text.of("refusal.no-such-option", echo(id), Text.quote(field)));
    }

    /** The first option with each id. */
    static <T> Few<Option<T>> distinct(Few<Option<T>> options) {
        if (options.size() < 2) return options;
        String[] seen = new String[Integer.highestOneBit(options.size()) * 4];
        return options.filter(option -> {
            int slot = option.id().hashCode() & (seen.length - 1);
            for (; seen[slot] != null; slot = (slot + 1) & (seen.length - 1)) {
                if (seen[slot].equals(option.id())) return false;
            }
            seen[slot] = option.id();
            return true;
        });
    }

    static int whole(String field, @Nullable Object json) {
        if (json instanceof Integer number) return number;
        throw wrongType(field, "a whole number");
    }

    static int within(String field, int value, int min, int max) {
        if (value >= min && value <= max) return value;
        throw Refusal.illegal(Text.of("refusal.range", Text.quote(field), min, max, value));
    }

    static void requireRange(int min, int max) {
        if (min > max) throw new IllegalArgumentException("A choice from " + min + " to " + max + " has no answer");
    }

    static Refusal wrongType(String field, String expected) {
        return new Refusal(
                Refusal.Kind.MALFORMED, Text.of("refusal.wrong-type", Text.quote(field), Text.quote(expected)));
    }

    /** Repeats a sender's own words in a refusal. */
    static Text echo(String words) {
        return Text.quote(words.length() > LONGEST_ECHO ? words.substring(0, LONGEST_ECHO) + "…" : words);
    }

    static Map<String, Object> kind(String kind) {
        Map<String, Object> json = new LinkedHashMap<>();
        json.put("kind", kind);
        return json;
    }

    static Map<String, Object> range(String kind, int min, int max) {
        Map<String, Object> json = kind(kind);
        json.put("min", min);
        json.put("max", max);
        return json;
    }

    static Map<String, Object> describe(Option<?> option) {
        Map<String, Object> json = new LinkedHashMap<>();
        Text label = option.label();
        json.put("id", option.id());
        json.put("label", label);
        if (!label.kind().equals(Text.TEMPLATE) && !label.kind().equals(Text.LIST)) {
            Map<String, Object> ref = kind(label.kind());
            ref.put("id", label.id());
            json.put("ref", ref);
        }
        if (option.closed() != null) json.put("closed", option.closed());
        return json;
    }
}
