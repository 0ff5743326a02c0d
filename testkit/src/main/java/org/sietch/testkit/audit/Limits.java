package org.sietch.testkit.audit;

import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sietch.api.audit.Invariant;
import org.sietch.kernel.engine.Checkpoint;
import org.sietch.kernel.engine.GameFailure;
import org.sietch.kernel.engine.Pause;

/** The first check: pieces are conserved, no bundle's limit is broken, and someone can act. */
final class Limits {
    private Map<String, Integer> inventory = Map.of();
    private int checkedAt = -1;

    void start(Checkpoint start) {
        inventory = start.inventory();
    }

    void check(Pause pause) {
        if (!pause.over() && !pause.awaitsDeadline() && pause.pending().isEmpty())
            throw new GameFailure("The game waits, but for nobody");
        // Most answers are passes, which leave nothing new to count.
        if (pause.changes() == checkedAt) return;
        checkedAt = pause.changes();
        Map<String, Integer> now = pause.inventory();
        if (!now.equals(inventory)) throw new GameFailure("Pieces are not conserved: " + difference(now));
        for (Invariant invariant : pause.table().all(Invariant.ALL)) {
            if (!invariant.holds().test(pause.table()))
                throw new GameFailure("The invariant " + invariant.id() + " is broken");
        }
    }

    private String difference(Map<String, Integer> now) {
        return Stream.concat(inventory.keySet().stream(), now.keySet().stream())
                .distinct()
                .sorted()
                .filter(id -> !Objects.equals(inventory.get(id), now.get(id)))
                .map(id -> id + " went from " + inventory.getOrDefault(id, 0) + " to " + now.getOrDefault(id, 0))
                .collect(Collectors.joining(", "));
    }
}
