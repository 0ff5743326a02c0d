package org.sietch.host.store;

import java.nio.file.Path;

/** Every read and write of stored data. Each write is one transaction, on disk before it returns. */
public final class Store implements AutoCloseable {
    /** The topic of a change to the settings or the jars on offer. Any other topic is a room's id. */
    static final String SHARED = "*";

    final Database database;

    /** Hears what other servers have changed. */
    public interface Follower {
        void roomChanged(String id);

        /** The settings, or the jars that are uploaded or retired. */
        void sharedChanged();

        /** Anything may have changed. */
        void catchUp();
    }

    private Store(Database database) {
        this.database = database;
    }

    /** Both throw {@link SetupException}. */
    public static Store sqlite(Path file) {
        return new Store(new Sqlite(file));
    }

    public static Store postgres(String url) {
        return new Store(new Postgres(url));
    }

    public RoomStore rooms() {
        return new RoomStore(database);
    }

    public GameStore games() {
        return new GameStore(database);
    }

    public TalkStore talk() {
        return new TalkStore(database);
    }

    public JarStore jars() {
        return new JarStore(database);
    }

    public Settings settings() {
        return new Settings(database);
    }

    public AuditLog audit() {
        return new AuditLog(database);
    }

    /** Whether other servers may write to it. */
    public boolean shared() {
        return database.shared();
    }

    public void follow(Follower follower) {
        database.follow(follower);
    }

    /** Throws {@link StoreException} unless it can be used now. */
    public void check() {
        database.check();
    }

    @Override
    public void close() {
        database.close();
    }
}
