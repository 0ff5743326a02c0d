package org.sietch.host.store;

import java.util.List;
import java.util.function.Consumer;
import org.sietch.host.bundles.BadBundle;
import org.sietch.host.bundles.Jar;
import org.sietch.host.bundles.LoadedBundle;
import org.sietch.host.bundles.Source;

/** The jars that games pin, and those that admins have uploaded or retired. */
public final class JarStore {
    private final Database database;

    /** A jar to keep. */
    public record Named(String name, String version, Jar jar) {
        public static Named of(LoadedBundle bundle) {
            return new Named(bundle.name(), bundle.version(), bundle.jar());
        }
    }

    /** A jar that a room plays with. */
    public record Pinned(String room, String name, String version, String hash) {}

    /** The uploaded jars in order of arrival, and the retired ones, by hash. */
    public record Choices(List<String> uploaded, List<String> retired) {}

    JarStore(Database database) {
        this.database = database;
    }

    public Jar jar(String hash) {
        return database.read(session ->
                        session.find("SELECT bytes FROM jars WHERE hash = ?", row -> new Jar(row.getBytes(1)), hash))
                .orElseThrow(() -> new BadBundle("The jar " + hash + " is not in the database."));
    }

    public List<Pinned> pinsOfUnfinishedGames() {
        return database.read(session -> session.query(
                """
                SELECT pins.room, jars.name, jars.version, jars.hash
                FROM rooms JOIN pins ON pins.room = rooms.id JOIN jars ON jars.hash = pins.hash
                WHERE rooms.state NOT IN ('over', 'closed') AND pins.current = 1
                ORDER BY jars.name, jars.hash, pins.room
                """, row -> new Pinned(row.getString(1), row.getString(2), row.getString(3), row.getString(4))));
    }

    /** By name. */
    public List<Source> pinnedBy(String room) {
        return database.read(session -> session.query(
                "SELECT name, version, jars.hash FROM pins JOIN jars ON jars.hash = pins.hash WHERE room = ? AND current = 1 ORDER BY name",
                row -> new Source(row.getString(1), row.getString(2), row.getString(3)),
                room));
    }

    public Choices choices() {
        return database.snapshot(session -> new Choices(
                session.strings("SELECT hash FROM uploads ORDER BY added, hash"),
                session.strings("SELECT hash FROM retirements")));
    }

    public void upload(Named jar) {
        changeOffer(session -> {
            String hash = keep(session, jar);
            session.update("DELETE FROM retirements WHERE hash = ?", hash);
            session.update(
                    "INSERT INTO uploads VALUES (?, ?) ON CONFLICT (hash) DO UPDATE SET added = excluded.added",
                    hash,
                    System.currentTimeMillis());
        });
    }

    public void retire(String hash, boolean retired) {
        changeOffer(session -> session.update(
                retired
                        ? "INSERT INTO retirements VALUES (?) ON CONFLICT DO NOTHING"
                        : "DELETE FROM retirements WHERE hash = ?",
                hash));
    }

    private void changeOffer(Consumer<Session> steps) {
        database.change(session -> {
            steps.accept(session);
            database.announce(session, Store.SHARED);
        });
    }

    /** Returns its hash. */
    static String keep(Session session, Named jar) {
        String hash = jar.jar().hash();
        if (session.strings("SELECT hash FROM jars WHERE hash = ?", hash).isEmpty()) {
            session.update(
                    "INSERT INTO jars VALUES (?, ?, ?, ?) ON CONFLICT DO NOTHING",
                    hash,
                    jar.name(),
                    jar.version(),
                    jar.jar().bytes());
        }
        return hash;
    }

    static void dropUnused(Session session) {
        session.update("""
                DELETE FROM jars WHERE NOT EXISTS (SELECT 1 FROM pins WHERE pins.hash = jars.hash)
                AND NOT EXISTS (SELECT 1 FROM uploads WHERE uploads.hash = jars.hash)
                """);
    }
}
