package org.sietch.acceptance.staging;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.sietch.acceptance.ServerProcess;
import org.sietch.host.bundles.Bundles;
import org.sietch.host.bundles.Lease;
import org.sietch.host.store.GameStore;
import org.sietch.host.store.Store;
import org.sietch.host.testing.Client;
import org.sietch.host.testing.TestRoom;
import org.sietch.host.util.Json;
import org.sietch.host.util.Watchdog;
import org.sietch.kernel.Setup;
import org.sietch.kernel.engine.Checkpoint;
import org.sietch.kernel.engine.Match;

/**
 * A real server whose rooms begin in arranged positions. The product has no way in for that, so rooms are started
 * through the API and their saves are replaced while the server is down.
 */
public final class Stage implements AutoCloseable {
    private final Path folder;
    private final String[] options;
    private final Client client = new Client(() -> server().address());
    private final Map<String, UnaryOperator<Checkpoint>> openings = new LinkedHashMap<>();
    private ServerProcess server;

    /** The options are those of {@code sietch serve}. */
    public Stage(Path folder, String... options) {
        this.options = options.clone();
        this.folder = folder;
        start();
    }

    public ServerProcess server() {
        return server;
    }

    /** Starts a room with its preview enabled. It stands at the opening once {@link #arrange} has been called. */
    public StagedRoom room(Opening opening) {
        String modules = opening.everyModule() ? modulesOf(opening.profile()) : "";
        return room(
                opening.profile(),
                modules,
                opening.factions(),
                opening.factions().size(),
                opening::arrange);
    }

    /** A classic game from its setup, whose shuffles and draws are the same in every run. Bots follow the people. */
    public StagedRoom seededGame(int people, String... factions) {
        return room("classic", "", List.of(factions), people, UnaryOperator.identity());
    }

    private StagedRoom room(
            String profile, String modules, List<String> factions, int people, UnaryOperator<Checkpoint> opening) {
        String seats = IntStream.range(0, factions.size())
                .mapToObj(seat -> "{'faction':'%s','position':%d%s}"
                        .formatted(factions.get(seat), seat + 1, seat < people ? "" : ",'bot':'normal'"))
                .collect(Collectors.joining(","));
        TestRoom room = client.create("{'profile':'%s','rules':'advanced','pace':'confirm',%s'seats':[%s]}"
                .formatted(profile, modules, seats));
        if (!profile.equals("classic")) enablePreview(room.id(), profile);
        openings.put(room.start().id(), opening);
        return new StagedRoom(client, room, factions);
    }

    private String modulesOf(String profile) {
        return client.send("GET", "/api/profiles", null, null)
                .expect(200)
                .valueStream()
                .filter(each -> each.get("id").asText().equals(profile))
                .flatMap(each -> each.get("modules").valueStream())
                .filter(module -> !module.get("always").asBoolean())
                .map(module -> module.get("id").toString())
                .collect(Collectors.joining(",", "'modules':[", "],"));
    }

    /** Uses one of the admin's powers on a room, such as {@code pause}. */
    public void asAdmin(String room, String power) {
        client.send("POST", "/api/admin/rooms/" + room + "/" + power, ServerProcess.ADMIN_TOKEN, null)
                .expect(200);
    }

    public void enablePreview(String room, String profile) {
        client.send("PUT", "/api/admin/rooms/" + room + "/previews/" + profile, ServerProcess.ADMIN_TOKEN, null)
                .expect(200);
    }

    /** Restarts the server with every new room at its opening, built by the very jars that the room has pinned. */
    public void arrange() {
        server.kill();
        try (Watchdog watchdog = new Watchdog(Client.PATIENCE);
                Bundles bundles = new Bundles(folder.resolve("staging"), watchdog)) {
            // The leases are held to the end, so that the bundles are loaded only once.
            List<Lease> leases = new ArrayList<>();
            openings.forEach((room, opening) -> {
                GameStore.Saved saved = saved(room);
                Lease lease = read(store -> bundles.lease(saved.jars(), store.jars()::jar));
                leases.add(lease);
                Setup setup = Json.read(
                        Json.read(saved.save(), JsonNode.class).get("setup").toString(), Setup.class);
                Checkpoint prepared = Checkpoint.prepare(lease.library().rules(setup), "staged");
                replace(room, Match.start(opening.apply(prepared)));
            });
            leases.forEach(Lease::close);
        }
        openings.clear();
        start();
    }

    /** Ends the server as {@code kill -9} does, and starts it again. */
    public void crash() {
        crash(() -> {});
    }

    public void crash(Runnable whileDown) {
        server.kill();
        whileDown.run();
        start();
    }

    public GameStore.Saved saved(String room) {
        return read(store -> {
            GameStore.Saved saved = store.games().find(room).orElseThrow();
            // The lines are fetched on demand, and this store is about to close.
            return new GameStore.Saved(
                    saved.version(), saved.save(), saved.memo(), List.copyOf(saved.lines()), saved.jars());
        });
    }

    /** Only while the server is down. */
    public void editSave(String room, Consumer<ObjectNode> edit) {
        ObjectNode save = Json.read(saved(room).save(), ObjectNode.class);
        edit.accept(save);
        update("UPDATE games SET save = ? WHERE room = ?", save.toString(), room);
    }

    private void replace(String room, Match match) {
        update("UPDATE games SET save = ? WHERE room = ?", match.save(), room);
        update("DELETE FROM lines WHERE room = ?", room);
        List<String> lines = match.storedLines(0);
        for (int n = 0; n < lines.size(); n++) update("INSERT INTO lines VALUES (?, ?, ?)", room, n, lines.get(n));
    }

    private void start() {
        server = ServerProcess.start(folder, options);
    }

    private Path database() {
        return folder.resolve("data/sietch.db");
    }

    private <T> T read(Function<Store, T> query) {
        try (Store store = Store.sqlite(database())) {
            return query.apply(store);
        }
    }

    private void update(String sql, Object... values) {
        try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + database());
                PreparedStatement statement = connection.prepareStatement(sql)) {
            for (int i = 0; i < values.length; i++) statement.setObject(i + 1, values[i]);
            statement.executeUpdate();
        } catch (SQLException e) {
            throw new IllegalStateException(sql, e);
        }
    }

    @Override
    public void close() {
        server.close();
    }
}
