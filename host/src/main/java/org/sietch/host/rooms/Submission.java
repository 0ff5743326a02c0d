package org.sietch.host.rooms;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.sietch.host.util.Json;
import org.sietch.host.util.Sha256;
import org.sietch.kernel.Seat;
import org.sietch.kernel.prompt.Input;

/** An action or a draft as a seat sent it. */
public record Submission(String type, String event, Map<String, Object> fields) {
    Input from(Seat seat) {
        return new Input(seat, event, type, fields);
    }

    /** The same whatever order the fields were sent in. */
    String hash() {
        return Sha256.of(Json.write(List.of(type, event, new TreeMap<>(fields))));
    }

    /** An input as a client posts it. */
    public static Map<String, Object> asAction(Input input) {
        Map<String, Object> action = new LinkedHashMap<>();
        action.put("type", input.type());
        action.put("event", input.event());
        action.putAll(input.fields());
        return action;
    }
}
