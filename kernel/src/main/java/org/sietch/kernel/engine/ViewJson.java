package org.sietch.kernel.engine;

import com.fasterxml.jackson.core.io.JsonStringEncoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.zip.CRC32C;

/** A view as the JSON of each field. That comes in pieces, most of which it shares with other viewers' views. */
public final class ViewJson {
    public static final ViewJson EMPTY = new ViewJson(Map.of());

    private final Map<String, List<String>> fields;

    ViewJson(Map<String, List<String>> fields) {
        this.fields = fields;
    }

    public Optional<String> field(String name) {
        return Optional.ofNullable(fields.get(name)).map(pieces -> String.join("", pieces));
    }

    /** The fields that another view has too, with the same value. */
    public List<String> sameAsIn(ViewJson other) {
        List<String> same = new ArrayList<>();
        fields.forEach((name, pieces) -> {
            if (pieces.equals(other.fields.get(name))) same.add(name);
        });
        return same;
    }

    /** Appends all but some fields as members of an object, with a comma after each. */
    public StringBuilder appendTo(StringBuilder json, List<String> without) {
        fields.forEach((name, pieces) -> {
            if (without.contains(name)) return;
            JsonStringEncoder.getInstance().quoteAsString(name, json.append('"'));
            json.append("\":");
            pieces.forEach(json::append);
            json.append(',');
        });
        return json;
    }

    /** The same in every JVM, and all but certainly different for another view. */
    public long hash() {
        long hash = 0;
        for (Map.Entry<String, List<String>> field : fields.entrySet()) {
            hash = Hash.mix(hash, field.getKey());
            for (String piece : field.getValue()) hash = Hash.mix(hash, checksum(piece));
        }
        return hash;
    }

    /** Unlike a string's own hash, a CRC changes with every small difference. */
    private static long checksum(String piece) {
        if (piece.length() == 1) return piece.charAt(0);
        CRC32C crc = new CRC32C();
        crc.update(piece.getBytes(StandardCharsets.UTF_8));
        return crc.getValue();
    }

    @Override
    public String toString() {
        StringBuilder json = appendTo(new StringBuilder("{"), List.of());
        if (!fields.isEmpty()) json.setLength(json.length() - 1);
        return json.append('}').toString();
    }
}
