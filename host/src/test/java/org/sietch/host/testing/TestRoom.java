package org.sietch.host.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import java.time.Duration;
import java.util.List;
import java.util.function.BooleanSupplier;

/** A room, with the tokens that its creation returned. */
public final class TestRoom {
    public static final int SPECTATOR = -1;

    private final Client client;
    private final JsonNode created;

    TestRoom(Client client, JsonNode created) {
        this.client = client;
        this.created = created;
    }

    /** The same room through another server. */
    public TestRoom via(Client other) {
        return new TestRoom(other, created);
    }

    public String id() {
        return created.get("room").asText();
    }

    public String path(String rest) {
        return "/api/rooms/" + id() + rest;
    }

    public String hostToken() {
        return created.get("hostToken").asText();
    }

    /** Null for a bot or the spectator. */
    public String token(int seat) {
        return seat == SPECTATOR
                ? null
                : created.get("seats").get(seat).get("token").textValue();
    }

    public Reply get(String rest, int seat) {
        return client.get(path(rest), token(seat));
    }

    /** The body is single-quoted JSON, or null. */
    public Reply send(String method, String rest, String token, String body) {
        return client.send(method, path(rest), token, body == null ? null : Client.json(body));
    }

    public Reply asHost(String method, String rest, String body) {
        return send(method, rest, hostToken(), body);
    }

    public JsonNode summary(int seat) {
        return get("", seat).expect(200);
    }

    public List<String> notices() {
        return summary(SPECTATOR).path("notices").findValuesAsText("text");
    }

    public Reply say(int seat, String fields) {
        return send("POST", "/chat", token(seat), "{" + fields + "}");
    }

    public Reply undo(int seat) {
        return send("POST", "/undo", token(seat), "{'answer':" + summary(seat).at("/undo/answer") + "}");
    }

    public Reply vote(int seat, boolean agree) {
        JsonNode request = summary(seat).at("/undoRequest/request");
        return send("POST", "/undo/votes", token(seat), "{'request':" + request + ",'agree':" + agree + "}");
    }

    public String state() {
        return get("", SPECTATOR).expect(200).get("state").asText();
    }

    public Reply tryStart() {
        return client.send("POST", path("/start"), hostToken(), null);
    }

    public TestRoom start() {
        tryStart().expect(200);
        return this;
    }

    public JsonNode view(int seat) {
        return get("/view", seat).expect(200);
    }

    public Reply post(int seat, String body, String... headers) {
        return client.send("POST", path("/actions"), token(seat), body, headers);
    }

    /** An action for the event that is open for this type now. The fields are single-quoted JSON, or empty. */
    public String action(int seat, String type, String fields) {
        JsonNode view = view(seat);
        String event = view.at("/awaiting/event").asText();
        for (JsonNode form : view.get("anytime")) {
            if (form.get("type").asText().equals(type))
                event = form.get("event").asText();
        }
        return Client.json(
                "{'type':'" + type + "','event':'" + event + "'" + (fields.isEmpty() ? "" : "," + fields) + "}");
    }

    public Reply act(int seat, String type, String fields) {
        return post(seat, action(seat, type, fields));
    }

    public Live live(int seat) {
        return new Live(client, path("/live")).say(seat == SPECTATOR ? "{}" : "{\"token\":\"" + token(seat) + "\"}");
    }

    /** Sends the server's suggestion for one seat. False if there is none, or a bot's response made it stale. */
    public boolean follow(int seat) {
        Reply suggestion = get("/suggestion", seat);
        if (suggestion.status() == 204) return false;
        Reply reply = post(seat, suggestion.expect(200).toString());
        // Meanwhile a bot may have closed the window, or changed what is legal.
        if (hasBots() && (reply.status() == 409 || reply.status() == 422)) return false;
        reply.expect(200);
        return true;
    }

    /** Follows suggestions for every person's seat until a condition holds. */
    public void playUntil(BooleanSupplier done) {
        await().atMost(Client.PATIENCE.multipliedBy(3))
                .pollInSameThread()
                .pollInterval(Duration.ofMillis(1))
                .until(() -> {
                    for (int seat = 0; seat < created.get("seats").size(); seat++) {
                        if (token(seat) != null) follow(seat);
                    }
                    return done.getAsBoolean();
                });
    }

    /** Plays to the end, and returns the spectator's last view. */
    public JsonNode finish() {
        playUntil(() -> !state().equals("running"));
        JsonNode last = view(SPECTATOR);
        assertThat(last.get("over").asBoolean()).isTrue();
        assertThat(last.get("winners")).isNotEmpty();
        return last;
    }

    private boolean hasBots() {
        return created.get("seats").findValues("token").stream().anyMatch(JsonNode::isNull);
    }
}
