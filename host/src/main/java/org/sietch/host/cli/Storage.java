package org.sietch.host.cli;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** Where a command finds stored games. */
@SuppressWarnings("NullAway.Init") // picocli fills the fields
final class Storage {
    @Option(
            names = "--data",
            defaultValue = "data",
            paramLabel = "DIR",
            description = "Where games and working files are kept.")
    private Path data;

    @Option(
            names = "--database",
            paramLabel = "JDBC_URL",
            description =
                    "Keeps games in PostgreSQL instead. SIETCH_DATABASE does the same, and hides a password from ps.")
    private @Nullable String database;

    Path data() {
        return data;
    }

    @Nullable
    String database() {
        return database != null ? database : System.getenv("SIETCH_DATABASE");
    }
}
