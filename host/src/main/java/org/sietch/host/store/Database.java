package org.sietch.host.store;

import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.sietch.host.util.Resources;
import org.sietch.host.util.SetupException;

/** One SQLite file in WAL mode with full sync, so that a commit survives a crash or a power cut. */
final class Database implements AutoCloseable {
    /** The number of the last {@code schema-N.sql}. Each brings the schema from N - 1 to N. */
    static final int SCHEMA = 1;

    private final Connection connection;

    @FunctionalInterface
    interface Row<T> {
        T read(ResultSet row) throws SQLException;
    }

    Database(Path file) {
        try {
            connection = DriverManager.getConnection("jdbc:sqlite:" + file.toUri());
        } catch (SQLException e) {
            throw new SetupException("The database " + file + " cannot be opened: " + e.getMessage(), e);
        }
        try {
            prepare(file);
        } catch (StoreException e) {
            close();
            throw new SetupException("The database " + file + " cannot be used: " + e.getMessage(), e);
        }
    }

    private void prepare(Path file) {
        int found = query("PRAGMA user_version", row -> row.getInt(1)).get(0);
        if (found > SCHEMA) {
            close();
            throw new SetupException("The database " + file + " was written by a newer Sietch: it has schema " + found
                    + ", and this version reads up to " + SCHEMA);
        }
        script("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON");
        for (int next = found + 1; next <= SCHEMA; next++) {
            String migration =
                    Resources.text(Database.class, "schema-" + next + ".sql") + "PRAGMA user_version = " + next;
            transaction(() -> script(migration));
        }
    }

    synchronized void transaction(Runnable steps) {
        script("BEGIN IMMEDIATE");
        try {
            steps.run();
            script("COMMIT");
        } catch (RuntimeException | Error e) {
            try {
                script("ROLLBACK");
            } catch (StoreException rolledBackAlready) {
                e.addSuppressed(rolledBackAlready);
            }
            throw e;
        }
    }

    /** Returns how many rows changed. */
    synchronized int update(String sql, Object... values) {
        try (PreparedStatement statement = connection.prepareStatement(sql)) {
            bind(statement, values);
            return statement.executeUpdate();
        } catch (SQLException e) {
            throw new StoreException(e);
        }
    }

    synchronized <T> List<T> query(String sql, Row<T> reader, Object... values) {
        try (PreparedStatement statement = connection.prepareStatement(sql)) {
            bind(statement, values);
            try (ResultSet rows = statement.executeQuery()) {
                List<T> all = new ArrayList<>();
                while (rows.next()) all.add(reader.read(rows));
                return all;
            }
        } catch (SQLException e) {
            throw new StoreException(e);
        }
    }

    <T> Optional<T> find(String sql, Row<T> reader, Object... values) {
        return query(sql, reader, values).stream().findFirst();
    }

    List<String> strings(String sql, Object... values) {
        return query(sql, row -> row.getString(1), values);
    }

    private synchronized void script(String sql) {
        try (Statement statement = connection.createStatement()) {
            statement.executeUpdate(sql);
        } catch (SQLException e) {
            throw new StoreException(e);
        }
    }

    private static void bind(PreparedStatement statement, Object... values) throws SQLException {
        for (int i = 0; i < values.length; i++) statement.setObject(i + 1, values[i]);
    }

    @Override
    public synchronized void close() {
        try {
            connection.close();
        } catch (SQLException e) {
            throw new StoreException(e);
        }
    }
}
