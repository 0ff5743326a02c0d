package org.sietch.host.store;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.BasicFileAttributes;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.sietch.host.util.SetupException;

/**
 * One SQLite file in WAL mode with full sync, so that a commit survives a crash or a power cut. Writes that arrive
 * during a commit share the next one.
 */
final class Sqlite implements Database {
    private final Path file;
    private final Session writer;
    private final Session reader;
    private final Queue<Write<?>> waiting = new ConcurrentLinkedQueue<>();
    private final List<Object> identity;

    private static final class Write<T> {
        final Function<Session, T> steps;

        @Nullable
        T result;

        @Nullable
        RuntimeException failure;

        boolean committed;

        Write(Function<Session, T> steps) {
            this.steps = steps;
        }

        void run(Session session) {
            session.update("SAVEPOINT write");
            try {
                result = steps.apply(session);
            } catch (RuntimeException e) {
                failure = e;
                session.update("ROLLBACK TO write");
            }
            session.update("RELEASE write");
        }
    }

    Sqlite(Path file) {
        this.file = file;
        writer = connect(file);
        try {
            int found = format(writer, file);
            writer.script("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON");
            if (found < FORMAT) {
                writer.script("BEGIN IMMEDIATE");
                Database.migrate(writer, "sqlite", found);
                writer.script("PRAGMA user_version = " + FORMAT + "; COMMIT");
            }
            writer.number("SELECT count(*) FROM settings"); // opens the write-ahead log
            identity = identity();
            reader = connect(file);
        } catch (StoreException | SetupException e) {
            writer.close();
            throw e instanceof SetupException ? e : unusable(file, e);
        }
    }

    static Session connect(Path file) {
        try {
            return new Session(DriverManager.getConnection("jdbc:sqlite:" + file.toUri() + "?busy_timeout=5000"));
        } catch (SQLException e) {
            throw unusable(file, e);
        }
    }

    /** Refuses a newer format before anything is written. */
    static int format(Session session, Path file) {
        int found = (int) session.number("PRAGMA user_version");
        if (found > FORMAT) throw new SetupException(Database.newer(file.toString(), found));
        return found;
    }

    private static SetupException unusable(Path file, Exception cause) {
        return new SetupException("The database " + file + " cannot be used: " + cause.getMessage(), cause);
    }

    @Override
    public <T> T write(Function<Session, T> steps) {
        Write<T> mine = new Write<>(steps);
        waiting.add(mine);
        synchronized (writer) {
            if (!mine.committed && mine.failure == null) commitWaiting();
            if (mine.failure != null) throw mine.failure;
            return Objects.requireNonNull(mine.result);
        }
    }

    private void commitWaiting() {
        List<Write<?>> batch = new ArrayList<>();
        for (Write<?> next = waiting.poll(); next != null; next = waiting.poll()) batch.add(next);
        StoreException failure = new StoreException("The write was abandoned");
        try {
            check();
            writer.update("BEGIN IMMEDIATE");
            batch.forEach(write -> write.run(writer));
            writer.update("COMMIT");
            batch.forEach(write -> write.committed = true);
        } catch (StoreException e) {
            failure = e;
        } finally {
            if (!batch.get(0).committed) abandon(batch, failure);
        }
    }

    private void abandon(List<Write<?>> batch, StoreException failure) {
        for (Write<?> write : batch) write.failure = Objects.requireNonNullElse(write.failure, failure);
        try {
            writer.script("ROLLBACK");
        } catch (StoreException rolledBackAlready) {
            failure.addSuppressed(rolledBackAlready);
        }
    }

    @Override
    public <T> T snapshot(Function<Session, T> steps) {
        synchronized (reader) {
            reader.update("BEGIN");
            try {
                return steps.apply(reader);
            } finally {
                reader.update("ROLLBACK");
            }
        }
    }

    @Override
    public <T> T read(Function<Session, T> step) {
        synchronized (reader) {
            return step.apply(reader);
        }
    }

    @Override
    public boolean shared() {
        return false;
    }

    @Override
    public void announce(Session session, String topic) {}

    @Override
    public void follow(Store.Follower follower) {}

    /** SQLite would go on writing to a file that was deleted, and all of that would be lost. */
    @Override
    public void check() {
        if (!identity().equals(identity))
            throw new StoreException("The database " + file + " was replaced. Restart the server to use the new file");
    }

    private List<Object> identity() {
        List<Object> keys = new ArrayList<>();
        for (Path part : List.of(file, file.resolveSibling(file.getFileName() + "-wal"))) {
            try {
                keys.add(Files.readAttributes(part, BasicFileAttributes.class).fileKey());
            } catch (IOException e) {
                throw new StoreException("The file " + part + " is gone");
            }
        }
        return keys;
    }

    @Override
    public void close() {
        synchronized (reader) {
            reader.close();
        }
        synchronized (writer) {
            writer.close();
        }
    }
}
