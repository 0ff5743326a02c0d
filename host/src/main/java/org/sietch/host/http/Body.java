package org.sietch.host.http;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;
import io.vertx.ext.web.RoutingContext;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.sietch.host.rooms.Problem;
import org.sietch.host.util.Json;

/** A JSON object from a client, read key by key so that each complaint names the key. */
final class Body {
    private static final JsonMapper PARSER = JsonMapper.builder(JsonFactory.builder()
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxNestingDepth(Limits.MAX_DEPTH)
                            .maxStringLength(Limits.MAX_TEXT)
                            .maxNameLength(Limits.MAX_TEXT)
                            .build())
                    .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                    .build())
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .build();

    private final Map<String, Object> values = new LinkedHashMap<>();

    private Body(@Nullable Object json, String what) {
        if (!(json instanceof Map<?, ?> object)) throw Problem.malformed(what + " must be a JSON object.");
        object.forEach((key, value) -> values.put(String.valueOf(key), value));
    }

    static Body parse(@Nullable String text) {
        if (text == null || text.isBlank()) throw Problem.malformed("The body must be a JSON object, and is empty.");
        try {
            return new Body(PARSER.readValue(text, Object.class), "The body");
        } catch (StreamConstraintsException e) {
            throw Problem.tooLarge("JSON may have a depth of " + Limits.MAX_DEPTH + ", and texts of " + Limits.MAX_TEXT
                    + " characters.");
        } catch (JsonProcessingException e) {
            throw Problem.malformed("The body is not a valid JSON object: " + Json.tidy(e.getOriginalMessage()));
        }
    }

    static Body of(RoutingContext request) {
        return parse(request.body().asString("UTF-8"));
    }

    /** Who is to play a seat: a bot's level, or null for a person. */
    @Nullable
    String player() {
        return only("bot").nullableText("bot");
    }

    /** A string or null, under a key that must be there. */
    @Nullable
    String nullableText(String key) {
        if (!has(key)) throw missing(key);
        return optionalText(key);
    }

    /** Null if the key is absent, and empty if its value is null. */
    @Nullable
    String patch(String key) {
        return has(key) ? Objects.requireNonNullElse(optionalText(key), "") : null;
    }

    @Nullable
    Boolean optionalFlag(String key) {
        return optional(key, Boolean.class, "true or false");
    }

    /** False if the key is absent. */
    boolean isSet(String key) {
        return Objects.requireNonNullElse(optionalFlag(key), false);
    }

    long id(String key) {
        return values.get(key) instanceof Long large ? large : count(key);
    }

    int count(String key) {
        int number = required(key, optionalNumber(key));
        if (number < 0) throw wrong(key, "a whole number from 0");
        return number;
    }

    <E extends Enum<E>> @Nullable E optionalConstant(String key, Class<E> type) {
        return optionalText(key) == null ? null : constant(key, type);
    }

    boolean flag(String key) {
        return required(key, optionalFlag(key));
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

    private static Problem missing(String key) {
        return Problem.malformed("The field \"" + key + "\" is missing.");
    }

    private static Problem wrong(String key, String expected) {
        return Problem.malformed("The field \"" + key + "\" must be " + expected + ".");
    }
}
