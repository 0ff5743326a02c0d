package org.sietch.kernel.engine;

import com.fasterxml.jackson.databind.util.RawValue;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.StringJoiner;

/** Writes the fields of views. Viewers who see a thing alike are given the same object, which is written once. */
final class Fragments {
    private final Texts texts;
    private final IdentityHashMap<Object, String> written = new IdentityHashMap<>(128);

    Fragments(Texts texts) {
        this.texts = texts;
    }

    String json(Object value) {
        if (value instanceof RawValue raw) return raw.rawValue().toString();
        String json = written.get(value);
        if (json == null) {
            json = value instanceof List<?> items ? list(items) : texts.json(value);
            written.put(value, json);
        }
        return json;
    }

    private String list(List<?> items) {
        StringJoiner json = new StringJoiner(",", "[", "]");
        for (Object item : items) json.add(item == null ? "null" : json(item));
        return json.toString();
    }
}
