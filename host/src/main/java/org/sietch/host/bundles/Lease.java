package org.sietch.host.bundles;

import java.util.Comparator;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import org.sietch.kernel.Setup;
import org.sietch.kernel.engine.Library;
import org.sietch.kernel.plugin.Profile;

/** A hold on a set of bundles. None of them is uninstalled until it is closed. */
public final class Lease implements AutoCloseable {
    private final List<LoadedBundle> bundles;
    private final Library library;
    private final Runnable release;
    private final AtomicBoolean closed = new AtomicBoolean();

    Lease(List<LoadedBundle> bundles, Library library, Runnable release) {
        this.bundles = bundles;
        this.library = library;
        this.release = release;
    }

    public Library library() {
        return library;
    }

    public List<LoadedBundle> bundles() {
        return bundles;
    }

    /** Sorted. */
    public List<String> hashes() {
        return bundles.stream().map(bundle -> bundle.jar().hash()).sorted().toList();
    }

    /** By name. */
    public List<Source> sources() {
        return bundles.stream()
                .map(bundle ->
                        new Source(bundle.name(), bundle.version(), bundle.jar().hash()))
                .sorted(Comparator.comparing(Source::name))
                .toList();
    }

    /** Those of these bundles that a game must pin. */
    public List<LoadedBundle> neededBy(Profile profile, Setup setup) {
        return bundles.stream()
                .filter(bundle -> profile.bundles().contains(bundle.name()) || bundle.manifest.serves(setup))
                .toList();
    }

    @Override
    public void close() {
        if (closed.compareAndSet(false, true)) release.run();
    }
}
