package org.sietch.host.admin;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.sietch.host.bundles.BadBundle;
import org.sietch.host.bundles.BundleStatus;
import org.sietch.host.bundles.Jar;
import org.sietch.host.bundles.Lease;
import org.sietch.host.bundles.Shelf;
import org.sietch.host.bundles.Source;
import org.sietch.host.rooms.Problem;
import org.sietch.host.store.JarStore;

/** The bundles as an admin sees and changes them. Uploads and retirements are stored, so all servers share them. */
public final class BundleDesk {
    private final JarStore jars;
    private final Shelf shelf;

    public BundleDesk(JarStore jars, Shelf shelf) {
        this.jars = jars;
        this.shelf = shelf;
    }

    /** Brings the shelf in step with the store. */
    public synchronized void sync() {
        JarStore.Choices choices = jars.choices();
        shelf.adopt(choices.uploaded(), choices.retired(), jars::jar);
    }

    /** The shelf, then the jars that only unfinished games still keep. */
    public List<BundleStatus> list() {
        Map<String, List<JarStore.Pinned>> pins = jars.pinsOfUnfinishedGames().stream()
                .collect(Collectors.groupingBy(JarStore.Pinned::hash, LinkedHashMap::new, Collectors.toList()));
        List<BundleStatus> all = new ArrayList<>(shelf.statuses());
        pins.forEach((hash, users) -> {
            if (all.stream().noneMatch(status -> hash.equals(status.hash()))) all.add(gone(users.get(0)));
            List<String> ids = users.stream().map(JarStore.Pinned::room).toList();
            all.replaceAll(status -> hash.equals(status.hash()) ? status.usedBy(ids) : status);
        });
        return all;
    }

    /** A jar that cannot be used is refused, and not kept. */
    public BundleStatus upload(Jar jar) {
        try (Lease trial = shelf.tryOut(jar)) {
            jars.upload(JarStore.Named.of(trial.bundles().get(0)));
            sync();
        } catch (BadBundle bad) {
            throw Problem.illegal(String.valueOf(bad.getMessage()));
        }
        return status(jar.hash());
    }

    /** A retired jar is kept from new games. Those that pin it play on. */
    public BundleStatus retire(String hash, boolean retired) {
        if (status(hash).file() == null) throw Problem.conflict("That jar is no longer in the plugins folder.");
        jars.retire(hash, retired);
        sync();
        return status(hash);
    }

    /** The unfinished games with a jar that is not the active one of its name. */
    public List<String> outdatedRooms() {
        try (Lease active = shelf.lease()) {
            List<Source> sources = active.sources();
            return jars.pinsOfUnfinishedGames().stream()
                    .filter(pin -> sources.stream()
                            .anyMatch(source -> source.name().equals(pin.name())
                                    && !source.hash().equals(pin.hash())))
                    .map(JarStore.Pinned::room)
                    .distinct()
                    .sorted()
                    .toList();
        }
    }

    /** The same jar may be both uploaded and in the folder. */
    private BundleStatus status(String hash) {
        return list().stream()
                .filter(status -> hash.equals(status.hash()))
                .min(Comparator.comparing(BundleStatus::state))
                .orElseThrow(() -> Problem.notFound("No jar has that hash."));
    }

    private static BundleStatus gone(JarStore.Pinned jar) {
        return new BundleStatus(
                jar.name(),
                jar.version(),
                jar.hash(),
                null,
                BundleStatus.State.RETIRED,
                List.of(),
                "Its file was removed or replaced. The games that started with it keep it.");
    }
}
