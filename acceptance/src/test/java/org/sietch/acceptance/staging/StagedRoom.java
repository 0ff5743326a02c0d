package org.sietch.acceptance.staging;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import org.sietch.host.testing.Client;
import org.sietch.host.testing.Reply;
import org.sietch.host.testing.TestRoom;
import org.sietch.host.util.Json;

/** A room played through the API, with its seats named by faction. Fields are single-quoted JSON, or empty. */
public record StagedRoom(Client client, TestRoom room, List<String> factions) {
    private static final List<String> PASSES = List.of("pass", "done", Betrayal.PASS);
    private static final int MOST_PASSES = 60;

    public String id() {
        return room.id();
    }

    public String token(String faction) {
        return room.token(factions.indexOf(faction));
    }

    public JsonNode view(String faction) {
        return room.view(factions.indexOf(faction));
    }

    /** What every seat sees, and then a spectator. */
    public List<JsonNode> views() {
        return Stream.concat(factions.stream().map(this::view), Stream.of(room.view(TestRoom.SPECTATOR)))
                .toList();
    }

    public int spice(String faction) {
        return own(faction).get("spice").asInt();
    }

    public List<String> hand(String faction) {
        return own(faction).get("hand").valueStream().map(JsonNode::asText).toList();
    }

    /** The public chronicle as JSON. */
    public String chronicle() {
        return room.view(TestRoom.SPECTATOR).get("chronicle").toString();
    }

    public boolean offers(String faction, String type) {
        return types(view(faction)).contains(type);
    }

    /** The body of an action that is open now. Fields that are left out take their presets. */
    public String action(String faction, String type, String fields) {
        String partial = room.action(factions.indexOf(faction), type, fields);
        JsonNode form = client.send("POST", room.path("/drafts"), token(faction), partial)
                .expect(200);
        ObjectNode action = Json.read(partial, ObjectNode.class);
        form.get("values").properties().forEach(value -> action.putIfAbsent(value.getKey(), value.getValue()));
        return action.toString();
    }

    public CompletableFuture<Reply> post(String faction, String body, String... headers) {
        return client.sendAsync("POST", room.path("/actions"), token(faction), body, headers);
    }

    /** Everyone passes until this action is on offer, and then it is sent. */
    public StagedRoom play(String faction, String type, String fields) {
        passUntil(() -> offers(faction, type));
        post(faction, action(faction, type, fields)).join().expect(200);
        return this;
    }

    public StagedRoom passUntil(BooleanSupplier reached) {
        for (int passes = 0; !reached.getAsBoolean(); passes++) {
            if (passes == MOST_PASSES || !passOnce())
                throw new AssertionError("Passing does not get there. The game waits for "
                        + room.view(TestRoom.SPECTATOR).get("awaiting") + " after " + chronicle());
        }
        return this;
    }

    /** Passes windows until the game waits for something else. */
    public StagedRoom passWindows() {
        return passUntil(() -> !room.view(TestRoom.SPECTATOR).path("awaiting").hasNonNull("window"));
    }

    private boolean passOnce() {
        for (String faction : factions) {
            Optional<String> pass =
                    types(view(faction)).stream().filter(PASSES::contains).findFirst();
            if (pass.isPresent()) {
                room.act(factions.indexOf(faction), pass.get(), "").expect(200);
                return true;
            }
        }
        return false;
    }

    private static List<String> types(JsonNode view) {
        return Stream.concat(
                        view.at("/prompts/0/actions").valueStream(),
                        view.get("anytime").valueStream())
                .map(form -> form.get("type").asText())
                .toList();
    }

    private JsonNode own(String faction) {
        return view(faction)
                .get("seats")
                .valueStream()
                .filter(seat -> seat.get("faction").asText().equals(faction))
                .findFirst()
                .orElseThrow();
    }
}
