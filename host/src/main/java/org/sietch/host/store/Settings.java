package org.sietch.host.store;

import java.util.Optional;

/** Named values that hold for the whole installation. */
public final class Settings {
    private final Database database;

    Settings(Database database) {
        this.database = database;
    }

    public Optional<String> get(String name) {
        return database.read(
                session -> session.find("SELECT value FROM settings WHERE name = ?", row -> row.getString(1), name));
    }

    public void set(String name, String value) {
        change(
                "INSERT INTO settings VALUES (?, ?) ON CONFLICT (name) DO UPDATE SET value = excluded.value",
                name,
                value);
    }

    /** False if it has a value already, as when another server was quicker. */
    public boolean setIfAbsent(String name, String value) {
        return change("INSERT INTO settings VALUES (?, ?) ON CONFLICT DO NOTHING", name, value);
    }

    public void remove(String name) {
        change("DELETE FROM settings WHERE name = ?", name);
    }

    private boolean change(String sql, Object... values) {
        return database.write(session -> {
            database.announce(session, Store.SHARED);
            return session.update(sql, values) > 0;
        });
    }
}
