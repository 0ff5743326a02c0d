package org.sietch.host.store;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.ResultSetMetaData;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** One connection, for one thread at a time. It keeps its prepared statements until it is closed. */
final class Session implements AutoCloseable {
    private static final int BATCH = 500;

    private final Connection connection;
    private final Map<String, PreparedStatement> statements = new HashMap<>();

    @FunctionalInterface
    interface Row<T> {
        T read(ResultSet row) throws SQLException;
    }

    Session(Connection connection) {
        this.connection = connection;
    }

    /** Returns how many rows changed. */
    int update(String sql, @Nullable Object... values) {
        try {
            return bound(sql, values).executeUpdate();
        } catch (SQLException e) {
            throw failed(sql, e);
        }
    }

    <T> List<T> query(String sql, Row<T> reader, @Nullable Object... values) {
        try (ResultSet rows = bound(sql, values).executeQuery()) {
            List<T> all = new ArrayList<>();
            while (rows.next()) all.add(reader.read(rows));
            return all;
        } catch (SQLException e) {
            throw failed(sql, e);
        }
    }

    <T> Optional<T> find(String sql, Row<T> reader, @Nullable Object... values) {
        return query(sql, reader, values).stream().findFirst();
    }

    List<String> strings(String sql, @Nullable Object... values) {
        return query(sql, row -> row.getString(1), values);
    }

    long number(String sql, @Nullable Object... values) {
        return query(sql, row -> row.getLong(1), values).get(0);
    }

    void script(String sql) {
        try (Statement statement = connection.createStatement()) {
            statement.executeUpdate(sql);
        } catch (SQLException e) {
            throw new StoreException(e);
        }
    }

    /** Streams every row of a table into the same table of another database. */
    void copy(String table, Session target) {
        try (Statement select = connection.createStatement()) {
            select.setFetchSize(table.equals("jars") ? 1 : BATCH);
            try (ResultSet rows = select.executeQuery("SELECT * FROM " + table)) {
                ResultSetMetaData shape = rows.getMetaData();
                List<String> columns = new ArrayList<>();
                while (columns.size() < shape.getColumnCount()) columns.add(shape.getColumnName(columns.size() + 1));
                String insert = "INSERT INTO " + table + " (" + String.join(", ", columns) + ") VALUES ("
                        + String.join(", ", Collections.nCopies(columns.size(), "?")) + ")";
                Object[] values = new Object[columns.size()];
                while (rows.next()) {
                    for (int i = 0; i < values.length; i++) values[i] = rows.getObject(i + 1);
                    target.update(insert, values);
                }
            }
        } catch (SQLException e) {
            throw new StoreException(e);
        }
    }

    private PreparedStatement bound(String sql, @Nullable Object... values) throws SQLException {
        PreparedStatement statement = statements.get(sql);
        if (statement == null) {
            statement = connection.prepareStatement(sql);
            statements.put(sql, statement);
        }
        for (int i = 0; i < values.length; i++) statement.setObject(i + 1, values[i]);
        return statement;
    }

    /** SQLite's driver may have closed a statement that failed. */
    private StoreException failed(String sql, SQLException cause) {
        PreparedStatement statement = statements.remove(sql);
        try {
            if (statement != null) statement.close();
        } catch (SQLException again) {
            cause.addSuppressed(again);
        }
        return new StoreException(cause);
    }

    @Override
    public void close() {
        try {
            connection.close();
        } catch (SQLException e) {
            throw new StoreException(e);
        }
    }
}
