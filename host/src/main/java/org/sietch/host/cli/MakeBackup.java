package org.sietch.host.cli;

import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.sietch.host.store.Backup;
import org.sietch.host.store.DataFolder;
import org.sietch.host.store.Store;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "backup",
        description = "Copies every room, game and stored jar into one new file. The server may be running.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields
final class MakeBackup implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "FILE", description = "The file to write. It will hold the secrets of running games.")
    private Path file;

    @Mixin
    private Storage storage;

    @Override
    public Integer call() {
        String database = storage.database();
        if (database == null) {
            Backup.ofSqlite(DataFolder.database(storage.data()), file);
        } else {
            try (Store store = Store.postgres(database)) {
                Backup.of(store, file);
            }
        }
        spec.commandLine().getOut().printf("Wrote %s%n", file).flush();
        return ExitCode.OK;
    }
}
