package org.sietch.kernel.engine;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.Supplier;

/** Writes the fields of views. Viewers who see a thing alike are given the same object, which is written once. */
final class Fragments {
    private final Texts texts;
    private final IdentityHashMap<Object, List<String>> written = new IdentityHashMap<>(64);

    /** JSON that is already written, in pieces. */
    record Ready(List<String> pieces) {}

    Fragments(Texts texts) {
        this.texts = texts;
    }

    /** Pieces that make the value's JSON when they are joined. */
    List<String> json(Object value) {
        if (value instanceof Ready ready) return ready.pieces();
        List<String> json = written.get(value);
        if (json == null) {
            json = value instanceof List<?> items ? list(items) : List.of(texts.json(value));
            written.put(value, json);
        }
        return json;
    }

    /** A value that is the same for every viewer, and is built for the first who names this key. */
    Ready once(Object key, Supplier<Object> value) {
        return new Ready(written.computeIfAbsent(key, absent -> List.of(texts.json(value.get()))));
    }

    private List<String> list(List<?> items) {
        if (items.isEmpty()) return List.of("[]");
        List<String> json = new ArrayList<>();
        for (Object item : items) {
            json.add(json.isEmpty() ? "[" : ",");
            json.addAll(item == null ? List.of("null") : json(item));
        }
        json.add("]");
        return List.copyOf(json);
    }
}
