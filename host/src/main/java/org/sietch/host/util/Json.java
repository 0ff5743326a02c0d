package org.sietch.host.util;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.json.JsonMapper;

/** The host's own JSON. Never hand it a bundle's object: its caches would keep that bundle's classes alive. */
public final class Json {
    private static final JsonMapper MAPPER = JsonMapper.builder()
            .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
            .defaultPropertyInclusion(
                    JsonInclude.Value.construct(JsonInclude.Include.NON_NULL, JsonInclude.Include.ALWAYS))
            .build();

    private Json() {}

    public static String write(Object value) {
        try {
            return MAPPER.writeValueAsString(value);
        } catch (JsonProcessingException e) {
            throw new IllegalStateException("Cannot write a " + value.getClass().getName(), e);
        }
    }

    /** Throws {@link IllegalArgumentException} with the parser's own words. */
    public static <T> T read(String json, Class<T> type) {
        try {
            T value = MAPPER.readValue(json, type);
            if (value == null) throw new IllegalArgumentException("It is null");
            return value;
        } catch (JsonProcessingException e) {
            throw new IllegalArgumentException(tidy(e.getOriginalMessage()), e);
        }
    }

    /** Puts a message that may quote the parser on one line, without the parser's remarks on its own settings. */
    public static String tidy(String message) {
        return message.replaceAll("\\[Source: [^;]*; ([^]]*)]", "$1").replaceAll("\\s*\\R\\s*", " ");
    }
}
