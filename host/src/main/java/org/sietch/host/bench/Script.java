package org.sietch.host.bench;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.LongFunction;
import java.util.random.RandomGenerator;
import org.sietch.host.rooms.Submission;
import org.sietch.host.store.GameStore;
import org.sietch.host.store.JarStore;
import org.sietch.host.store.RoomStore;
import org.sietch.host.store.Store;
import org.sietch.host.util.Json;
import org.sietch.host.util.Tokens;
import org.sietch.kernel.engine.Checkpoint;
import org.sietch.kernel.engine.Library;
import org.sietch.kernel.engine.Match;
import org.sietch.kernel.plugin.Bot;
import org.sietch.kernel.prompt.Input;
import org.sietch.testkit.sim.RandomBot;

/**
 * One game of six people, worked out beforehand from its chance key, so that playing it costs the server only its actions.
 *
 * @param tokens by seat
 */
record Script(
        RoomStore.Row row,
        String memo,
        List<JarStore.Named> jars,
        String key,
        Checkpoint start,
        List<String> tokens,
        List<Input> inputs) {
    static final int SEATS = 6;

    /** Starts some games on a real server, and has bots play each to its end on the side. */
    static List<Script> record(Lab lab, int count) throws IOException, InterruptedException {
        String wanted = Json.write(
                Map.of("profile", lab.profile(), "rules", "advanced", "seats", Collections.nCopies(SEATS, Map.of())));
        List<JsonNode> rooms = new ArrayList<>();
        try (Child server = new Child(lab, Crash.QUICK_START)) {
            while (rooms.size() < count) {
                JsonNode room = Json.read(server.send("POST", "/api/rooms", "none", wanted, "none"), JsonNode.class);
                server.send(
                        "POST",
                        "/api/rooms/" + room.get("room").asText() + "/start",
                        room.get("hostToken").asText(),
                        "",
                        "none");
                rooms.add(room);
            }
        }
        try (Store store = lab.store()) {
            return rooms.stream()
                    .map(room -> record(lab.library(), store, room))
                    .toList();
        }
    }

    private static Script record(Library library, Store store, JsonNode room) {
        String id = room.get("room").asText();
        GameStore.Saved saved = store.games().find(id).orElseThrow();
        String key = store.games().chanceKey(id);
        Checkpoint start = Checkpoint.prepare(
                Match.load(library, saved.save(), saved.lines()).pause().rules(), key);
        Bot bot = library.bots().getOrDefault("normal", new RandomBot());
        RandomGenerator random = new SplittableRandom(1);
        List<Input> inputs = new ArrayList<>();
        start.play(pause -> {
            Input input = bot.decide(pause.seatView(pause.pending().get(0)), random)
                    .orElseThrow()
                    .input();
            inputs.add(input);
            return input;
        });
        List<JarStore.Named> jars = store.jars().pinnedBy(id).stream()
                .map(jar -> new JarStore.Named(
                        jar.name(), jar.version(), store.jars().jar(jar.hash())))
                .toList();
        return new Script(
                store.rooms().find(id).orElseThrow(),
                saved.memo(),
                jars,
                key,
                start,
                room.get("seats").findValuesAsText("token"),
                inputs);
    }

    /** The game after some of its inputs. */
    GameStore.Progress after(int played) {
        List<Input> done = inputs.subList(0, played);
        Match match = Match.resume(start, done);
        return new GameStore.Progress(
                match.save(),
                memo,
                0,
                match.storedLines(0),
                0,
                done.stream().map(Json::write).toList());
    }

    /** Stores one more room with this game, and returns its id. */
    String plant(Store store, GameStore.Progress progress) {
        String id = Tokens.roomId();
        LongFunction<RoomStore.Row> copy =
                version -> new RoomStore.Row(id, version, row.state(), null, false, false, id, row.charter());
        store.rooms().create(copy.apply(1));
        store.games().start(copy.apply(2), key, jars, progress);
        return id;
    }

    int seat(int input) {
        return start.setup().seats().indexOf(inputs.get(input).seat());
    }

    String body(int input) {
        return Json.write(Submission.asAction(inputs.get(input)));
    }
}
