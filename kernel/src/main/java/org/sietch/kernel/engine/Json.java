package org.sietch.kernel.engine;

import com.fasterxml.jackson.annotation.JsonFormat;
import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.DeserializationContext;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.deser.std.StringDeserializer;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.module.SimpleModule;
import com.fasterxml.jackson.databind.type.TypeFactory;
import java.io.IOException;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.sietch.kernel.Audience;
import org.sietch.kernel.Fact;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.custody.Place;

/** The stored form of values. Each {@link Library} has its own, since a mapper's caches keep bundles' classes alive. */
final class Json {
    private final JsonMapper mapper = builder()
            .addModule(new SimpleModule().addDeserializer(String.class, new Interning()))
            .build();

    Json() {
        // A checkpoint has hundreds of these, and without their keys it is read twice as fast.
        for (Class<?> type : List.of(Place.class, Piece.class, Pile.Slot.class, Custody.Stock.class, Audience.class))
            mapper.configOverride(type).setFormat(JsonFormat.Value.forShape(JsonFormat.Shape.ARRAY));
    }

    /** A loaded game names the same few ids over and over, and every other game names them too. */
    private static final class Interning extends StringDeserializer {
        private static final long serialVersionUID = 1;

        @Override
        public @Nullable String deserialize(JsonParser parser, DeserializationContext context) throws IOException {
            String text = super.deserialize(parser, context);
            return text == null ? null : text.intern();
        }
    }

    static JsonMapper.Builder builder() {
        return JsonMapper.builder()
                .typeFactory(TypeFactory.createDefaultInstance())
                .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                .defaultPropertyInclusion(
                        JsonInclude.Value.construct(JsonInclude.Include.NON_NULL, JsonInclude.Include.NON_NULL));
    }

    String write(Object value) {
        try {
            return mapper.writeValueAsString(value);
        } catch (JsonProcessingException e) {
            throw GameFailure.quoting("A value cannot be stored", e.getOriginalMessage());
        }
    }

    <T> T read(String json, Class<T> type) {
        try {
            T value = mapper.readValue(json, type);
            if (value == null) throw new GameFailure("The saved game is damaged: it is empty");
            return value;
        } catch (JsonProcessingException e) {
            throw GameFailure.quoting("The saved game is damaged", e.getOriginalMessage());
        }
    }

    /** Gives a loaded fact the type that its key declares. */
    Object convert(Object tree, Fact<?> fact) {
        TypeFactory types = mapper.getTypeFactory();
        JavaType type = fact.isList()
                ? types.constructCollectionType(List.class, fact.type())
                : types.constructType(fact.type());
        return mapper.convertValue(tree, type);
    }
}
