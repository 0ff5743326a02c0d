package org.sietch.host.http;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Map;
import org.sietch.host.util.Json;
import org.sietch.host.util.Resources;

/** The OpenAPI document, put together from its parts. */
final class OpenApi {
    private static final List<String> PARTS =
            List.of("server", "rooms", "seats", "talk", "undo", "review", "admin", "schemas", "admin-schemas");

    private OpenApi() {}

    static String document() {
        ObjectNode document = Json.read("{}", ObjectNode.class);
        for (String part : PARTS)
            merge(Json.read(Resources.text(OpenApi.class, "openapi/" + part + ".json"), ObjectNode.class), document);
        return document.toString();
    }

    private static void merge(ObjectNode part, ObjectNode whole) {
        for (Map.Entry<String, JsonNode> entry : part.properties()) {
            if (whole.get(entry.getKey()) instanceof ObjectNode known && entry.getValue() instanceof ObjectNode more)
                merge(more, known);
            else whole.set(entry.getKey(), entry.getValue());
        }
    }
}
