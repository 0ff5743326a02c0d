package org.sietch.host.testing;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.net.http.HttpHeaders;
import org.sietch.host.util.Json;

/** An HTTP reply. */
public record Reply(int status, HttpHeaders headers, String body) {
    public JsonNode json() {
        return Json.read(body, JsonNode.class);
    }

    public JsonNode expect(int expected) {
        assertThat(status).as(body).isEqualTo(expected);
        return json();
    }

    /** Asserts that this is RFC 9457 problem details with this status, whose reason holds these words. */
    public void refused(int expected, String words) {
        JsonNode problem = expect(expected);
        assertThat(headers.firstValue("Content-Type")).contains("application/problem+json");
        assertThat(problem.path("status").asInt()).isEqualTo(expected);
        assertThat(problem.path("title").asText()).isNotEmpty();
        assertThat(problem.path("detail").asText()).contains(words);
    }
}
