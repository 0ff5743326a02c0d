package org.sietch.host.bundles;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.logging.Logger;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sietch.kernel.engine.Library;

/** The bundles on offer to new games: of the uploads and the files in the plugins folder, the newest usable version of each name. */
public final class Shelf {
    private static final Logger LOG = Logger.getLogger(Shelf.class.getName());

    /** No file's name has a slash. */
    private static final String UPLOAD = "uploaded/";

    private static final int SHORT_HASH = 12;

    private final Bundles bundles;

    /** Guards the four fields below it. It is held while bundles start, so leasing never waits for it. */
    private final Object editing = new Object();

    // Files are in order of arrival.
    private final Map<String, LoadedBundle> files = new LinkedHashMap<>();
    private final Map<String, BundleStatus> rejected = new TreeMap<>();
    private final List<LoadedBundle> leaving = new ArrayList<>();

    private List<String> retired = List.of();
    private Lease offered;
    private volatile List<BundleStatus> statuses = List.of();

    public Shelf(Bundles bundles) {
        this.bundles = bundles;
        offered = bundles.lease(List.of());
    }

    /** The bundles that are active now. */
    public synchronized Lease lease() {
        return bundles.lease(offered.bundles());
    }

    /** For names and profiles only. Running a bundle's code needs a {@link #lease}. */
    public synchronized Library library() {
        return offered.library();
    }

    public List<BundleStatus> statuses() {
        return statuses;
    }

    /** Takes in the uploaded jars that it lacks, and keeps the retired ones from new games. Both go by hash. */
    public void adopt(List<String> uploaded, List<String> retiredNow, Function<String, Jar> source) {
        editing(() -> {
            for (String hash : uploaded) {
                String file = UPLOAD + hash.substring(0, SHORT_HASH);
                if (!files.containsKey(file) && !rejected.containsKey(file)) put(file, source.apply(hash));
            }
            retired = retiredNow;
            publish();
        });
    }

    /** Starts a jar beside the active bundles, without offering it. Throws {@link BadBundle}. */
    public Lease tryOut(Jar jar) {
        Lease alone = bundles.lease(List.of(jar.hash()), hash -> jar);
        try (Lease active = lease()) {
            List<LoadedBundle> together = new ArrayList<>(active.bundles());
            together.removeIf(
                    bundle -> bundle.name().equals(alone.bundles().get(0).name()));
            together.addAll(alone.bundles());
            Bundles.library(together);
            Bundles.requireKnownNames(alone.bundles().get(0), together);
            return alone;
        } catch (BadBundle clash) {
            alone.close();
            throw clash;
        }
    }

    /** The active bundles, with one from {@link #tryOut} in place of its namesake. */
    public Library libraryWith(Lease tried) {
        List<LoadedBundle> together = new ArrayList<>(tried.bundles());
        try (Lease active = lease()) {
            active.bundles().stream()
                    .filter(bundle ->
                            !bundle.name().equals(tried.bundles().get(0).name()))
                    .forEach(together::add);
        }
        return Bundles.library(together);
    }

    void editing(Runnable edits) {
        synchronized (editing) {
            edits.run();
        }
    }

    /** If the jar is bad, what this file held before stays on offer: an upgrade may be only half copied. */
    void put(String file, Jar jar) {
        try {
            LoadedBundle bundle = bundles.hold(jar.hash(), hash -> jar);
            remove(file);
            files.put(file, bundle);
        } catch (BadBundle bad) {
            reject(file, jar.hash(), String.valueOf(bad.getMessage()));
        }
    }

    void reject(String file, @Nullable String hash, String problem) {
        rejected.put(file, new BundleStatus(file, null, hash, file, BundleStatus.State.FAILED, List.of(), problem));
    }

    void remove(String file) {
        rejected.remove(file);
        LoadedBundle gone = files.remove(file);
        if (gone != null) leaving.add(gone);
    }

    /** Makes the changes since the last call visible, all at once. */
    void publish() {
        Map<String, BundleStatus> reports = new TreeMap<>();
        Lease next = bundles.lease(choose(reports));
        Lease previous;
        synchronized (this) {
            previous = offered;
            offered = next;
        }
        List<BundleStatus> all = Stream.concat(reports.values().stream(), rejected.values().stream())
                .toList();
        log(all);
        statuses = all;
        previous.close();
        leaving.forEach(bundles::release);
        leaving.clear();
    }

    /** Names that were active choose first, so a newcomer whose ids clash never displaces a working bundle. */
    private List<LoadedBundle> choose(Map<String, BundleStatus> reports) {
        Map<String, LoadedBundle> chosen = new LinkedHashMap<>();
        Set<String> names = new LinkedHashSet<>();
        for (LoadedBundle active : offered.bundles()) {
            names.add(active.name());
            if (files.containsValue(active) && !isRetired(active)) chosen.put(active.name(), active);
        }
        files.values().forEach(bundle -> names.add(bundle.name()));
        for (String name : names) {
            String winner = null;
            for (Map.Entry<String, LoadedBundle> candidate : newestFirst(name)) {
                String file = candidate.getKey();
                if (isRetired(candidate.getValue())) {
                    reports.put(
                            file,
                            status(
                                    candidate,
                                    BundleStatus.State.RETIRED,
                                    "An admin retired it. The games that pin it keep it."));
                    continue;
                }
                if (winner != null) {
                    reports.put(
                            file,
                            status(candidate, BundleStatus.State.SUPERSEDED, "New games use " + winner + " instead."));
                    continue;
                }
                try {
                    Map<String, LoadedBundle> trial = new LinkedHashMap<>(chosen);
                    trial.put(name, candidate.getValue());
                    Bundles.library(trial.values());
                    Bundles.requireKnownNames(candidate.getValue(), files.values());
                    chosen = trial;
                    winner = file;
                    reports.put(file, status(candidate, BundleStatus.State.ACTIVE, null));
                } catch (BadBundle clash) {
                    reports.put(file, status(candidate, BundleStatus.State.FAILED, clash.getMessage()));
                }
            }
        }
        return List.copyOf(chosen.values());
    }

    private boolean isRetired(LoadedBundle bundle) {
        return retired.contains(bundle.jar().hash());
    }

    /** Of two builds of one version, the later arrival comes first. */
    private List<Map.Entry<String, LoadedBundle>> newestFirst(String name) {
        List<Map.Entry<String, LoadedBundle>> versions = new ArrayList<>(files.entrySet());
        versions.removeIf(entry -> !entry.getValue().name().equals(name));
        versions.sort(Comparator.comparing(entry -> entry.getValue().version));
        Collections.reverse(versions);
        return versions;
    }

    private static BundleStatus status(
            Map.Entry<String, LoadedBundle> file, BundleStatus.State state, @Nullable String problem) {
        LoadedBundle bundle = file.getValue();
        return new BundleStatus(
                bundle.name(), bundle.version(), bundle.jar().hash(), file.getKey(), state, List.of(), problem);
    }

    private void log(List<BundleStatus> now) {
        for (BundleStatus status : statuses) {
            if (now.stream().noneMatch(other -> Objects.equals(other.file(), status.file())))
                LOG.info(status.file() + " was removed");
        }
        for (BundleStatus status : now) {
            if (statuses.contains(status)) continue;
            if (status.state() == BundleStatus.State.ACTIVE)
                LOG.info(status.name() + " " + status.version() + " is active");
            else LOG.warning(status.file() + " is not used. " + status.problem());
        }
    }
}
