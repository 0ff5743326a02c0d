package org.sietch.testkit.audit;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sietch.api.audit.Invariant;
import org.sietch.kernel.Table;
import org.sietch.kernel.engine.Checkpoint;
import org.sietch.kernel.engine.Deed;
import org.sietch.kernel.engine.Fault;
import org.sietch.kernel.engine.GameFailure;
import org.sietch.kernel.engine.Inventory;
import org.sietch.kernel.engine.Pause;

/** The first check: pieces are conserved, no bundle's limit is broken, and someone can act. */
final class Limits {
    private Inventory inventory = new Inventory(Map.of(), Map.of());
    private int checkedAt = -1;
    private int countedAt = -1;
    private int deedsRead;

    void start(Checkpoint start) {
        inventory = start.inventory();
    }

    void check(Pause pause) {
        if (!pause.over() && !pause.awaitsDeadline() && pause.pending().isEmpty())
            throw new GameFailure("The game waits, but for nobody").blaming(Fault.DEAD_END, pause.asking());
        // Most answers are passes, which leave nothing new to count.
        if (pause.changes() == checkedAt) return;
        checkedAt = pause.changes();
        List<Deed> fresh = pause.deeds().subList(deedsRead, pause.deeds().size());
        deedsRead = pause.deeds().size();
        try {
            requireLimits(pause);
        } catch (GameFailure failure) {
            throw failure.blaming(Fault.LOST_PIECE, Diagnosis.movers(fresh, pause));
        }
    }

    private void requireLimits(Pause pause) {
        if (pause.moves() != countedAt) {
            countedAt = pause.moves();
            Inventory now = pause.inventory();
            requireConserved(inventory.pieces(), now.pieces());
            requireConserved(inventory.goods(), now.goods());
        }
        broken(pause.table()).ifPresent(invariant -> {
            throw new GameFailure("The invariant " + invariant.id() + " is broken");
        });
    }

    /** The first of the bundles' limits that does not hold. */
    static Optional<Invariant> broken(Table table) {
        return table.all(Invariant.ALL).stream()
                .filter(invariant -> !invariant.holds().test(table))
                .findFirst();
    }

    private static <T> void requireConserved(Map<T, Integer> before, Map<T, Integer> now) {
        if (before.equals(now)) return;
        throw new GameFailure(Stream.concat(before.keySet().stream(), now.keySet().stream())
                .distinct()
                .filter(thing -> !Objects.equals(before.get(thing), now.get(thing)))
                .map(thing ->
                        thing + " went from " + before.getOrDefault(thing, 0) + " to " + now.getOrDefault(thing, 0))
                .sorted()
                .collect(Collectors.joining(", ", "Pieces are not conserved: ", "")));
    }
}
