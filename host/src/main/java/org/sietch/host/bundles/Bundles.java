package org.sietch.host.bundles;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.sietch.host.util.Watchdog;
import org.sietch.kernel.engine.Fault;
import org.sietch.kernel.engine.Library;
import org.sietch.kernel.plugin.BadData;

/**
 * Counts who uses each jar, and uninstalls a bundle when its last user goes. Uninstalling sooner would break classes
 * that a game has not loaded yet. No bundle's code runs under this object's lock.
 */
public final class Bundles implements AutoCloseable {
    private final Container container;
    private final Map<String, Counted<LoadedBundle>> byHash = new HashMap<>();

    /** A library's JSON caches hold its bundles' classes, so each set has its own, which goes with the set. */
    private final Map<Set<String>, Counted<Library>> libraries = new HashMap<>();

    private static final class Counted<T> {
        final T value;
        int users;

        Counted(T value) {
            this.value = value;
        }
    }

    public Bundles(Path cache, Watchdog watchdog) {
        container = new Container(cache, watchdog);
    }

    /** Leases these jars, loading any that is not running. Throws {@link BadBundle}. */
    public Lease lease(Collection<String> hashes, Function<String, Jar> source) {
        List<LoadedBundle> held = new ArrayList<>();
        try {
            for (String hash : hashes) held.add(hold(hash, source));
            return lease(held);
        } finally {
            held.forEach(this::release);
        }
    }

    /** Leases bundles that the caller already holds. Throws {@link BadBundle} if their ids clash. */
    public synchronized Lease lease(List<LoadedBundle> held) {
        List<LoadedBundle> bundles = List.copyOf(held);
        Set<String> hashes = bundles.stream().map(bundle -> bundle.jar().hash()).collect(Collectors.toSet());
        Counted<Library> library = libraries.computeIfAbsent(hashes, key -> new Counted<>(library(bundles)));
        library.users++;
        bundles.forEach(this::share);
        return new Lease(bundles, library.value, () -> {
            synchronized (this) {
                if (--library.users == 0) libraries.remove(hashes);
            }
            bundles.forEach(this::release);
        });
    }

    static Library library(Collection<LoadedBundle> bundles) {
        try {
            return new Library(bundles.stream().map(bundle -> bundle.manifest).toList());
        } catch (IllegalArgumentException clash) {
            throw new BadBundle(Fault.CLASHING_ID, clash.getMessage() + ".");
        }
    }

    /** Throws {@link BadBundle} if a bundle's data names a territory, or the like, that the others rule out. */
    static void requireKnownNames(LoadedBundle bundle, Collection<LoadedBundle> others) {
        try {
            bundle.manifest.requireKnownNames(
                    others.stream().map(other -> other.manifest).toList());
        } catch (BadData unknown) {
            throw BadBundle.of(unknown);
        }
    }

    /** The caller must {@link #release} the result. */
    LoadedBundle hold(String hash, Function<String, Jar> source) {
        synchronized (this) {
            Counted<LoadedBundle> running = byHash.get(hash);
            if (running != null) return share(running.value);
        }
        Jar jar = source.apply(hash);
        if (!jar.hash().equals(hash)) throw new BadBundle("The stored copy of the jar " + hash + " is damaged.");
        LoadedBundle fresh = container.load(jar);
        LoadedBundle kept = share(fresh);
        if (!kept.equals(fresh)) container.unload(fresh); // another thread loaded the same jar first
        return kept;
    }

    void release(LoadedBundle bundle) {
        synchronized (this) {
            String hash = bundle.jar().hash();
            if (--Objects.requireNonNull(byHash.get(hash)).users > 0) return;
            byHash.remove(hash);
        }
        container.unload(bundle);
    }

    private synchronized LoadedBundle share(LoadedBundle bundle) {
        Counted<LoadedBundle> counted = byHash.computeIfAbsent(bundle.jar().hash(), hash -> new Counted<>(bundle));
        counted.users++;
        return counted.value;
    }

    @Override
    public void close() {
        container.close();
    }
}
