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

@Command(name = "restore", description = "Fills a new data folder or an empty database from a backup.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields
final class Restore implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "FILE", description = "A file that `sietch backup` wrote.")
    private Path file;

    @Mixin
    private Storage storage;

    @Override
    public Integer call() {
        try (DataFolder data = new DataFolder(storage.data());
                Store store = data.open(storage.database())) {
            Backup.restore(file, store, data.cache());
        }
        spec.commandLine().getOut().printf("Restored %s%n", file).flush();
        return ExitCode.OK;
    }
}
