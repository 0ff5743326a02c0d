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
    private static final Site UNUSED = new Site(-1, List.of());

    private final IdentityHashMap<Point, Site> sites = new IdentityHashMap<>();

    /** The hooks of one point, and a number under which readers keep its answers. */
    record Site(int index, List<Hook> hooks) {}

    @SuppressWarnings("EnumOrdinal") // stages are declared in the order they run
    Hooks(Collection<Power> powers, List<Seat> order) {
        for (Power power : powers) {
            for (Hook hook : power.hooks())
                sites.computeIfAbsent(hook.point(), point -> new Site(sites.size(), new ArrayList<>()))
                        .hooks()
                        .add(hook);
        }
        Comparator<Hook> sequence = Comparator.<Hook>comparingInt(
                        hook -> hook.stage().ordinal())
                .thenComparingInt(
                        hook -> hook.power().owner().map(order::indexOf).orElse(-1))
                .thenComparing(hook -> hook.power().id());
        sites.values().forEach(site -> site.hooks().sort(sequence));
    }

    int points() {
        return sites.size();
    }

    Site site(Point point) {
        Site site = sites.get(point);
        return site == null ? UNUSED : site;
    }

    List<Hook> at(Point point) {
        return site(point).hooks();
    }
}
