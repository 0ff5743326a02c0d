package org.sietch.kernel.engine;

import com.fasterxml.jackson.core.JsonGenerator;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.io.JsonStringEncoder;
import com.fasterxml.jackson.databind.JsonSerializer;
import com.fasterxml.jackson.databind.SerializerProvider;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.module.SimpleModule;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.sietch.kernel.Text;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.prompt.Refusal;

/** Puts texts into words, with the templates of the kernel and of the bundles in a game. */
public final class Texts {
    /** Marks a key that no bundle has a text for. The game goes on, and the audit reports it. */
    public static final String MISSING = "missing-text";

    private static final String WHY = "why.";
    private static final Pattern SLOT = Pattern.compile("\\{(\\d)}|\\[([A-Z][A-Z0-9]*-\\d+)]");

    private final Map<String, String> words = new HashMap<>(builtIn());
    private final Map<String, List<Object>> templates = new ConcurrentHashMap<>();
    private final Map<String, Map<String, Mention>> names = new ConcurrentHashMap<>();
    private final Map<List<String>, String> constants = new ConcurrentHashMap<>();
    private final JsonMapper mapper = Json.builder()
            .addModule(new SimpleModule().addSerializer(Text.class, new Writer()))
            .build();

    /** Some words of a sentence, with the JSON that a client gets for them. */
    private interface Part {
        String name();

        String json();
    }

    private record Plain(String name, String json) implements Part {
        Plain(String words) {
            this(words, quoted(words));
        }
    }

    private record Mention(String kind, String id, String name, String json) implements Part {
        Mention(String kind, String id, String name) {
            this(
                    kind,
                    id,
                    name,
                    "{\"kind\":" + quoted(kind) + ",\"id\":" + quoted(id) + ",\"name\":" + quoted(name) + "}");
        }
    }

    private static String quoted(String words) {
        StringBuilder json = new StringBuilder(words.length() + 2).append('"');
        JsonStringEncoder.getInstance().quoteAsString(words, json);
        return json.append('"').toString();
    }

    Texts(List<Manifest> manifests) {
        manifests.forEach(manifest -> words.putAll(manifest.texts));
    }

    /** The kernel's own texts, by key. */
    public static Map<String, String> builtIn() {
        return TextFile.beside(Texts.class, "texts.properties").asProperties().values().stream()
                .collect(Collectors.toMap(TextFile.Entry::key, TextFile.Entry::words));
    }

    public String plain(Text text) {
        StringBuilder plain = new StringBuilder();
        for (Part part : parts(text)) plain.append(part.name());
        return plain.toString();
    }

    /** The ids of the rules behind a text, by its key. A bundle gives them as the text {@code why.KEY}. */
    public Map<String, List<String>> grounds() {
        Map<String, List<String>> grounds = new TreeMap<>();
        for (String key : words.keySet()) {
            if (key.startsWith(WHY)) grounds.put(key.substring(WHY.length()), cited(Text.of(key)));
        }
        return grounds;
    }

    /** The ids of the rules that a text names. */
    public List<String> cited(Text text) {
        List<String> rules = new ArrayList<>();
        for (Part part : parts(text)) {
            if (part instanceof Mention mention && mention.kind().equals("rule")) rules.add(mention.id());
        }
        return rules;
    }

    /** A refusal's reason. If that names no rule, the rules behind the reason and the action follow it. */
    public String explained(Refusal refusal) {
        String reason = plain(refusal.reason());
        if (refusal.kind() == Refusal.Kind.MALFORMED || !cited(refusal.reason()).isEmpty()) return reason;
        Set<String> rules =
                new LinkedHashSet<>(cited(Text.of(WHY + refusal.reason().id())));
        refusal.action().ifPresent(action -> {
            rules.addAll(cited(Text.of(WHY + "action." + action.type())));
            action.power().flatMap(Power::rule).ifPresent(rules::add);
        });
        return rules.isEmpty() ? reason : reason + " See " + String.join(", ", rules) + ".";
    }

    /** The keys that a text needs and no bundle supplies. */
    public List<String> missing(Text text) {
        List<String> keys = new ArrayList<>(0);
        for (Part part : parts(text)) {
            if (part instanceof Mention mention && mention.kind().equals(MISSING)) keys.add(mention.id());
        }
        return keys;
    }

    /** Writes any value for a client, with each text in it as a list of parts. */
    public String json(Object value) {
        try {
            return mapper.writeValueAsString(value);
        } catch (JsonProcessingException e) {
            throw GameFailure.of("A view cannot be written", e);
        }
    }

    /** JSON that all games with this key share. Keys are too few to need a limit. */
    String writtenOnce(List<String> key, Supplier<String> json) {
        return constants.computeIfAbsent(key, absent -> json.get());
    }

    private List<Part> parts(Text text) {
        List<Part> parts = new ArrayList<>();
        render(text, parts);
        return parts;
    }

    private void render(Text text, List<Part> parts) {
        switch (text.kind()) {
            case Text.TEMPLATE -> renderTemplate(text, parts);
            case Text.LIST -> renderList(text.args(), parts);
            case Text.NUMBER, Text.QUOTE, "rule" -> parts.add(new Mention(text.kind(), text.id(), text.id()));
            default -> parts.add(mention(text));
        }
    }

    /** A missing name is not kept, since nothing bounds how many there can be. */
    private Mention mention(Text text) {
        Mention known = names.getOrDefault(text.kind(), Map.of()).get(text.id());
        if (known != null) return known;
        String key = text.kind() + "." + text.id();
        String name = words.get(key);
        if (name == null) return new Mention(MISSING, key, key);
        return names.computeIfAbsent(text.kind(), kind -> new ConcurrentHashMap<>())
                .computeIfAbsent(text.id(), id -> new Mention(text.kind(), id, name));
    }

    private void renderTemplate(Text text, List<Part> parts) {
        for (Object part : templates.computeIfAbsent(text.id(), this::compile)) {
            if (!(part instanceof Integer index)) parts.add((Part) part);
            else if (index < text.args().size()) render(text.args().get(index), parts);
            else parts.add(new Mention(MISSING, text.id() + " {" + index + "}", "?"));
        }
    }

    private void renderList(List<Text> items, List<Part> parts) {
        if (items.isEmpty()) render(Text.of("list.empty"), parts);
        for (int i = 0; i < items.size(); i++) {
            if (i > 0) render(Text.of(i == items.size() - 1 ? "list.last" : "list.next"), parts);
            render(items.get(i), parts);
        }
    }

    private List<Object> compile(String key) {
        String template = words.get(key);
        if (template == null) return List.of(new Mention(MISSING, key, key));
        List<Object> parts = new ArrayList<>();
        Matcher slot = SLOT.matcher(template);
        int end = 0;
        while (slot.find()) {
            if (slot.start() > end) parts.add(new Plain(template.substring(end, slot.start())));
            parts.add(
                    slot.group(1) != null
                            ? Integer.valueOf(slot.group(1))
                            : new Mention("rule", slot.group(2), slot.group(2)));
            end = slot.end();
        }
        if (end < template.length()) parts.add(new Plain(template.substring(end)));
        return parts;
    }

    private final class Writer extends JsonSerializer<Text> {
        @Override
        public void serialize(Text text, JsonGenerator out, SerializerProvider provider) throws IOException {
            StringJoiner json = new StringJoiner(",", "[", "]");
            for (Part part : parts(text)) json.add(part.json());
            out.writeRawValue(json.toString());
        }
    }
}
