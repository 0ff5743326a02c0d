package org.sietch.kernel.engine;

import com.fasterxml.jackson.annotation.JsonIgnoreProperties;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonPointer;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadFeature;
import com.fasterxml.jackson.core.io.JsonEOFException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JavaType;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MapperFeature;
import com.fasterxml.jackson.databind.PropertyNamingStrategies;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import com.fasterxml.jackson.databind.exc.ValueInstantiationException;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.reflect.RecordComponent;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.sietch.kernel.Named;
import org.sietch.kernel.Text;
import org.sietch.kernel.plugin.BadData;
import org.sietch.kernel.plugin.Omittable;
import org.sietch.kernel.plugin.Spelling;

/** A JSON file that someone wrote by hand. It may have comments and trailing commas, and every refusal has a line. */
public final class DataFile {
    private static final PropertyNamingStrategies.KebabCaseStrategy KEYS =
            new PropertyNamingStrategies.KebabCaseStrategy();

    private final String path;
    private final JsonMapper mapper;
    private final JsonNode root;
    private final Map<String, Integer> lines = new HashMap<>();
    private final List<Mention> mentions = new ArrayList<>();

    /** A place where the file names something, such as a territory, that another bundle may define. */
    record Mention(Text ref, String file, int line) {}

    /** Throws {@link BadData} unless the file is JSON. */
    public DataFile(TextFile file) {
        this(file, newMapper());
    }

    DataFile(TextFile file, JsonMapper mapper) {
        this.mapper = mapper;
        path = file.path();
        try {
            numberLines(file.content());
            root = mapper.readTree(file.content());
        } catch (JsonProcessingException e) {
            throw new BadData(
                    path, e.getLocation() == null ? 1 : e.getLocation().getLineNr(), syntax(e));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        if (root.isMissingNode()) throw fault("", "The file is empty.");
    }

    /** Each bundle has its own, since a mapper's caches keep classes alive. */
    static JsonMapper newMapper() {
        return Json.builder()
                .propertyNamingStrategy(KEYS)
                .enable(
                        JsonReadFeature.ALLOW_JAVA_COMMENTS,
                        JsonReadFeature.ALLOW_YAML_COMMENTS,
                        JsonReadFeature.ALLOW_TRAILING_COMMA)
                .enable(StreamReadFeature.STRICT_DUPLICATE_DETECTION)
                .enable(DeserializationFeature.FAIL_ON_NUMBERS_FOR_ENUMS)
                .disable(DeserializationFeature.ACCEPT_FLOAT_AS_INT)
                .disable(MapperFeature.ALLOW_COERCION_OF_SCALARS)
                .build();
    }

    /** The content as records, arrays or plain values. Throws {@link BadData}. */
    public <T> T as(Class<T> type) {
        check(root, mapper.constructType(type), "");
        return type.cast(convert(root, mapper.constructType(type), ""));
    }

    List<Mention> mentions() {
        return mentions;
    }

    BadData fault(String pointer, String problem) {
        return new BadData(path, lineOf(pointer), problem);
    }

    private int lineOf(String pointer) {
        Integer line = lines.get(pointer);
        if (line != null) return line;
        return pointer.contains("/") ? lineOf(pointer.substring(0, pointer.lastIndexOf('/'))) : 1;
    }

    private void numberLines(String content) throws IOException {
        try (JsonParser parser = mapper.createParser(content)) {
            for (JsonToken token = parser.nextToken(); token != null; token = parser.nextToken()) {
                if (!token.isStructEnd())
                    lines.putIfAbsent(
                            parser.getParsingContext().pathAsPointer().toString(),
                            parser.currentTokenLocation().getLineNr());
            }
        }
    }

    private static String syntax(JsonProcessingException e) {
        if (e instanceof JsonEOFException)
            return "The file ends too early: a bracket, a quote or a comment is not closed.";
        if (e instanceof MismatchedInputException) return "There is more after the closing bracket.";
        String problem = e.getOriginalMessage().replaceAll("\\[Source: [^;]*; ([^]]*)]", "$1");
        // The parser's advice on its own settings is of no use to the file's author.
        return "This is not JSON. " + problem.replaceFirst(": enable `.*", "") + ".";
    }

    /** Checks the innermost values first, so that a refusal has the line of the value at fault. */
    private void check(JsonNode node, JavaType type, String at) {
        if (type.isJavaLangObject()) return;
        if (node.isNull()) throw fault(at, subject(at) + " must be " + wanted(type) + ", not null.");
        if (node.isArray() && (type.isArrayType() || type.isCollectionLikeType())) {
            for (int i = 0; i < node.size(); i++) check(node.get(i), type.getContentType(), at + "/" + i);
        } else if (node.isObject() && type.isMapLikeType()) {
            node.properties()
                    .forEach(entry -> check(entry.getValue(), type.getContentType(), below(at, entry.getKey())));
        } else {
            if (node instanceof ObjectNode object && type.isRecordType()) checkKeys(object, type.getRawClass(), at);
            if (convert(node, type, at) instanceof Named named && node.isTextual())
                mentions.add(new Mention(named.text(), path, lineOf(at)));
        }
    }

    private void checkKeys(ObjectNode node, Class<?> type, String at) {
        Map<String, RecordComponent> keys = new LinkedHashMap<>();
        for (RecordComponent component : type.getRecordComponents())
            keys.put(KEYS.translate(component.getName()), component);
        JsonIgnoreProperties ignored = type.getAnnotation(JsonIgnoreProperties.class);
        node.fieldNames().forEachRemaining(key -> {
            if (!keys.containsKey(key)
                    && (ignored == null || !List.of(ignored.value()).contains(key)))
                throw fault(
                        below(at, key), "There is no key \"" + key + "\" here." + Spelling.hint(key, keys.keySet()));
        });
        keys.forEach((key, component) -> {
            JavaType value = mapper.constructType(component.getGenericType());
            if (!node.hasNonNull(key) && component.isAnnotationPresent(Omittable.class)) {
                if (value.isCollectionLikeType()) node.putArray(key);
                else node.remove(key);
            } else if (node.has(key)) {
                check(node.get(key), value, below(at, key));
            } else {
                throw fault(at, "The key \"" + key + "\" is missing. It must be " + wanted(value) + ".");
            }
        });
    }

    private Object convert(JsonNode node, JavaType type, String at) {
        try {
            return mapper.treeToValue(node, type);
        } catch (ValueInstantiationException e) {
            throw fault(
                    at,
                    String.valueOf(Objects.requireNonNullElse(e.getCause(), e).getMessage()));
        } catch (JsonProcessingException e) {
            String hint = type.isEnumType() ? Spelling.hint(node.asText(), constants(type)) : "";
            String found = node.isArray() ? "a list" : node.isObject() ? "an object" : node.toString();
            throw fault(at, subject(at) + " must be " + wanted(type) + ", not " + found + "." + hint);
        }
    }

    private String wanted(JavaType type) {
        Class<?> raw = type.getRawClass();
        if (type.isArrayType() || type.isCollectionLikeType()) return "a list in [ ]";
        if (type.isEnumType()) return "one of " + String.join(", ", constants(type));
        if (raw == int.class || raw == Integer.class || raw == long.class) return "a whole number";
        if (raw == double.class || raw == Double.class) return "a number";
        if (raw == boolean.class || raw == Boolean.class) return "true or false";
        boolean byId = Named.class.isAssignableFrom(raw) && (!raw.isRecord() || raw.getRecordComponents().length == 1);
        return raw == String.class || byId ? "text in quotes" : "an object in { }";
    }

    private List<String> constants(JavaType type) {
        return Arrays.stream(type.getRawClass().getEnumConstants())
                .map(constant -> mapper.<JsonNode>valueToTree(constant).asText())
                .toList();
    }

    private static String below(String pointer, String key) {
        return JsonPointer.compile(pointer).appendProperty(key).toString();
    }

    private static String subject(String pointer) {
        String last = pointer.substring(pointer.lastIndexOf('/') + 1);
        return last.isEmpty() ? "The file" : last.matches("\\d+") ? "This entry" : "\"" + last + "\"";
    }
}
