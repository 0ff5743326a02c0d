package org.sietch.host.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.Function;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;
import org.sietch.host.bundles.Bundles;
import org.sietch.host.bundles.PluginFolder;
import org.sietch.host.bundles.Profiles;
import org.sietch.host.bundles.Shelf;
import org.sietch.host.util.Folders;
import org.sietch.host.util.SetupException;
import org.sietch.host.util.Watchdog;
import org.sietch.kernel.engine.Library;
import org.sietch.kernel.plugin.Profile;
import picocli.CommandLine.Option;

/** Where a command finds bundles. The launcher names the distribution's folder in {@code sietch.home}. */
final class Installation {
    @Option(
            names = "--plugins",
            paramLabel = "DIR",
            description = "The folder of bundles. Default: the distribution's plugins folder.")
    private @Nullable Path plugins;

    Path plugins() {
        return plugins == null ? home().resolve("plugins") : plugins;
    }

    static Path home() {
        return Path.of(System.getProperty("sietch.home", "."));
    }

    Path knownProfiles() {
        return home().resolve("profiles");
    }

    /** A profile whose bundles are all there. */
    Profile playable(Library library, String id) {
        Profiles profiles = Profiles.knownFrom(knownProfiles());
        Profile found = profiles.find(library, id)
                .orElseThrow(() -> new SetupException(
                        "There is no profile " + id + ". The profiles are " + profiles.ids(library)));
        if (!library.missing(found).isEmpty())
            throw new SetupException("The profile " + id + " needs the bundles " + library.missing(found));
        return found;
    }

    /** What a command needs to use these same bundles, as a shell reads it. */
    String asOption() {
        return plugins == null ? "" : " --plugins " + quoted(plugins);
    }

    /** A path as a shell reads it. */
    static String quoted(Path path) {
        return "'" + path.toString().replace("'", "'\\''") + "'";
    }

    /** Loads the bundles for the length of one task. Jars that cannot be used are reported on standard error. */
    <T> T withLibrary(Function<Library, T> task) throws IOException {
        return withShelf(shelf -> task.apply(shelf.library()));
    }

    <T> T withShelf(Function<Shelf, T> task) throws IOException {
        Logger log = Logger.getLogger(Shelf.class.getName());
        log.setLevel(Level.WARNING);
        try {
            return withFramework(bundles -> {
                Shelf shelf = new Shelf(bundles);
                new PluginFolder(plugins(), shelf).close();
                return task.apply(shelf);
            });
        } finally {
            log.setLevel(null);
        }
    }

    /** An empty framework for the length of one task. */
    static <T> T withFramework(Function<Bundles, T> task) throws IOException {
        Path cache = Files.createTempDirectory("sietch");
        try (Watchdog watchdog = new Watchdog(Watchdog.DEFAULT_PATIENCE);
                Bundles bundles = new Bundles(cache, watchdog)) {
            return task.apply(bundles);
        } finally {
            Folders.delete(cache);
        }
    }
}
