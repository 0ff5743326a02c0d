package org.sietch.host.store;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.sietch.host.util.SetupException;

/** A backup is one SQLite file, whichever database it came from. Every method throws {@link SetupException}. */
public final class Backup {
    /** Each after those that it refers to. */
    private static final List<String> TABLES = List.of(
            "settings",
            "rooms",
            "games",
            "lines",
            "inputs",
            "receipts",
            "messages",
            "papers",
            "jars",
            "pins",
            "uploads",
            "retirements",
            "audit");

    private Backup() {}

    /** It takes no lock and migrates nothing, so a server of any version may be running on the file. */
    public static void ofSqlite(Path database, Path backup) {
        if (!Files.isRegularFile(database)) throw new SetupException("There is no database " + database);
        writeNew(backup, part -> {
            try (Session session = Sqlite.connect(database)) {
                Sqlite.format(session, database);
                session.update("VACUUM INTO ?", part.toString());
            }
        });
    }

    public static void of(Store store, Path backup) {
        writeNew(backup, part -> {
            try (Sqlite copy = new Sqlite(part)) {
                copy(store.database, copy);
            }
        });
    }

    /** Fills a store that has no room yet, in one transaction. The backup itself is only read. */
    public static void restore(Path backup, Store store, Path scratch) {
        if (!Files.isRegularFile(backup)) throw new SetupException("There is no file " + backup);
        try {
            Path working = Files.copy(backup, scratch.resolve("restoring.db"));
            try (Session session = Sqlite.connect(working)) {
                if (Sqlite.format(session, backup) == 0
                        || !session.strings("PRAGMA quick_check").equals(List.of("ok")))
                    throw new SetupException(backup + " is no backup of Sietch, or is damaged");
            }
            try (Sqlite source = new Sqlite(working)) {
                copy(source, store.database);
            }
            Files.delete(working);
        } catch (IOException | StoreException e) {
            throw new SetupException(backup + " cannot be restored: " + e.getMessage(), e);
        }
    }

    private static void copy(Database from, Database to) {
        to.change(target -> {
            if (target.number(
                            "SELECT (SELECT count(*) FROM rooms) + (SELECT count(*) FROM jars) + (SELECT count(*) FROM audit)")
                    > 0)
                throw new SetupException(
                        "That database is in use. Restore into a new one, so that nothing is overwritten");
            for (String table : List.of("settings", "retirements")) target.update("DELETE FROM " + table);
            from.snapshot(source -> {
                TABLES.forEach(table -> source.copy(table, target));
                return true;
            });
            if (to instanceof Postgres)
                target.strings("SELECT setval(pg_get_serial_sequence('audit', 'n'), max(n)) FROM audit");
        });
    }

    /** The file appears whole or not at all, and only its owner can read it. */
    private static void writeNew(Path backup, Consumer<Path> write) {
        if (Files.exists(backup))
            throw new SetupException(backup + " exists already. A backup never overwrites a file");
        try {
            Path part = Files.createTempFile(
                    Objects.requireNonNull(backup.toAbsolutePath().getParent()), ".backup", ".part");
            try {
                write.accept(part);
                try (FileChannel channel = FileChannel.open(part, StandardOpenOption.WRITE)) {
                    channel.force(true);
                }
                Files.move(part, backup);
            } finally {
                Files.deleteIfExists(part);
            }
        } catch (IOException | StoreException e) {
            throw new SetupException("The backup " + backup + " cannot be written: " + e, e);
        }
    }
}
