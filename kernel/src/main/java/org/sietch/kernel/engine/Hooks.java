package org.sietch.kernel.engine;

import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.IdentityHashMap;
import java.util.List;
import org.sietch.kernel.Seat;
import org.sietch.kernel.hook.Hook;
import org.sietch.kernel.hook.Point;
import org.sietch.kernel.hook.Power;

/** The hooks of a game by point, sorted for one turn order. Load order plays no part. */
final class Hooks {
    private final IdentityHashMap<Point, List<Hook>> byPoint = new IdentityHashMap<>();

    @SuppressWarnings("EnumOrdinal") // stages are declared in the order they run
    Hooks(Collection<Power> powers, List<Seat> order) {
        for (Power power : powers) {
            for (Hook hook : power.hooks())
                byPoint.computeIfAbsent(hook.point(), point -> new ArrayList<>())
                        .add(hook);
        }
        Comparator<Hook> sequence = Comparator.<Hook>comparingInt(
                        hook -> hook.stage().ordinal())
                .thenComparingInt(
                        hook -> hook.power().owner().map(order::indexOf).orElse(-1))
                .thenComparing(hook -> hook.power().id());
        byPoint.values().forEach(hooks -> hooks.sort(sequence));
    }

    List<Hook> at(Point point) {
        return byPoint.getOrDefault(point, List.of());
    }
}
