package org.sietch.host.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.sietch.host.store.DataFolder;
import org.sietch.host.store.Store;
import org.sietch.host.util.Folders;
import org.sietch.host.util.SetupException;
import org.sietch.kernel.engine.Library;
import org.sietch.kernel.plugin.Profile;

/** A temporary data folder, and the bundles to fill it with. */
public record Lab(Path folder, Path plugins, Library library, String profile) implements AutoCloseable {
    public static Lab open(Path plugins, Library library, String profile) throws IOException {
        if (library.profile(profile)
                .filter(it -> it.status() == Profile.Status.STABLE
                        && library.missing(it).isEmpty())
                .isEmpty()) throw new SetupException("There is no stable profile " + profile + " with all its bundles");
        return new Lab(Files.createTempDirectory("sietch-bench"), plugins, library, profile);
    }

    Path data() {
        return folder.resolve("data");
    }

    Path log() {
        return folder.resolve("server.log");
    }

    Store store() {
        return Store.sqlite(DataFolder.database(data()));
    }

    @Override
    public void close() throws IOException {
        Folders.delete(folder);
    }
}
