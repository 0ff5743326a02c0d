package org.sietch.host.http;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.sietch.host.rooms.Problem;
import org.sietch.host.util.Json;

/** A JSON object from a client, read key by key so that each complaint names the key. */
final class Body {
    private final Map<String, Object> values = new LinkedHashMap<>();

    private Body(@Nullable Object json, String what) {
        if (!(json instanceof Map<?, ?> object)) throw Problem.malformed(what + " must be a JSON object.");
        object.forEach((key, value) -> values.put(String.valueOf(key), value));
    }

    static Body parse(@Nullable String text) {
        if (text == null || text.isBlank()) throw Problem.malformed("The body must be a JSON object, and is empty.");
        try {
            return new Body(Json.read(text, Object.class), "The body");
        } catch (IllegalArgumentException e) {
            throw Problem.malformed("The body is not a valid JSON object: " + e.getMessage());
        }
    }

    Body only(String... keys) {
        for (String key : values.keySet()) {
            if (!List.of(keys).contains(key))
                throw Problem.malformed(
                        "There is no field \"" + key + "\" here. The fields are " + List.of(keys) + ".");
        }
        return this;
    }

    boolean has(String key) {
        return values.containsKey(key);
    }

    Map<String, Object> without(String... keys) {
        Map<String, Object> rest = new LinkedHashMap<>(values);
        rest.keySet().removeAll(Set.of(keys));
        return rest;
    }

    String text(String key) {
        return required(key, optionalText(key));
    }

    @Nullable
    String optionalText(String key) {
        return optional(key, String.class, "a string");
    }

    @Nullable
    Integer optionalNumber(String key) {
        return optional(key, Integer.class, "a whole number");
    }

    /** A constant, by its name in lower case. */
    <E extends Enum<E>> E constant(String key, Class<E> type) {
        String name = text(key);
        List<String> names = Arrays.stream(type.getEnumConstants())
                .map(constant -> constant.name().toLowerCase(Locale.ROOT))
                .toList();
        if (!names.contains(name)) throw wrong(key, "one of " + names);
        return type.getEnumConstants()[names.indexOf(name)];
    }

    /** Empty if the key is absent. */
    List<String> texts(String key) {
        List<?> items = optional(key, List.class, "a list of strings");
        if (items == null) return List.of();
        if (!items.stream().allMatch(String.class::isInstance)) throw wrong(key, "a list of strings");
        return items.stream().map(String.class::cast).toList();
    }

    List<Body> objects(String key) {
        List<?> items = required(key, optional(key, List.class, "a list of objects"));
        return items.stream()
                .map(item -> new Body(item, "Each of \"" + key + "\""))
                .toList();
    }

    private <T> @Nullable T optional(String key, Class<T> type, String expected) {
        Object value = values.get(key);
        if (value != null && !type.isInstance(value)) throw wrong(key, expected);
        return type.cast(value);
    }

    private static <T> T required(String key, @Nullable T value) {
        if (value == null) throw missing(key);
        return value;
    }

    static Problem missing(String key) {
        return Problem.malformed("The field \"" + key + "\" is missing.");
    }

    private static Problem wrong(String key, String expected) {
        return Problem.malformed("The field \"" + key + "\" must be " + expected + ".");
    }
}
