package org.sietch.kernel.engine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.sietch.kernel.Few;
import org.sietch.kernel.Seat;
import org.sietch.kernel.hook.Hook;
import org.sietch.kernel.hook.Point;
import org.sietch.kernel.hook.Power;

/** The hooks of a game by point, sorted for one turn order. Load order plays no part. */
final class Hooks {
    private static final Site UNUSED = new Site(-1, new Hook[0]);

    private final List<Seat> order;
    private final Slots<Site> sites;
    private final int points;

    /** The points at which two seats have hooks in one stage. No other depends on the turn order. */
    private final List<Point> contested;

    /** The hooks of one point, and a number under which a state keeps its answers. */
    static final class Site {
        final int index;
        final Hook[] hooks;

        /** Whether it matters who a query is about, while no power stands cancelled. */
        final boolean personal;

        Site(int index, Hook[] hooks) {
            this.index = index;
            this.hooks = hooks;
            personal = Few.of(hooks)
                    .anyMatch(hook ->
                            hook.power().isCancellable() || hook.power().owner().isPresent());
        }
    }

    /** The powers come in the order of their ids, which stable sorts keep as the last resort. */
    Hooks(Collection<Power> powers, List<Seat> order) {
        IdentityHashMap<Point, List<Hook>> byPoint = new IdentityHashMap<>(128);
        for (Power power : powers) {
            for (Hook hook : power.hooks())
                byPoint.computeIfAbsent(hook.point(), point -> new ArrayList<>(4))
                        .add(hook);
        }
        this.order = order;
        sites = new Slots<>(512);
        contested = new ArrayList<>();
        int index = 0;
        for (Map.Entry<Point, List<Hook>> point : byPoint.entrySet()) {
            Site site = sorted(index++, point.getValue().toArray(new Hook[0]), order);
            sites.put(point.getKey(), site);
            if (isContested(site.hooks)) contested.add(point.getKey());
        }
        points = index;
    }

    private Hooks(Hooks other, List<Seat> order) {
        this.order = order;
        points = other.points;
        contested = other.contested;
        sites = new Slots<>(other.sites);
        for (Point point : contested)
            sites.put(point, sorted(other.site(point).index, other.at(point).clone(), order));
    }

    Hooks sortedFor(List<Seat> seats) {
        return order.equals(seats) ? this : new Hooks(this, seats);
    }

    int points() {
        return points;
    }

    Site site(Point point) {
        Site site = sites.get(point);
        return site == null ? UNUSED : site;
    }

    Hook[] at(Point point) {
        return site(point).hooks;
    }

    private static boolean isContested(Hook[] sorted) {
        for (int i = 1; i < sorted.length; i++) {
            Optional<Seat> before = sorted[i - 1].power().owner();
            if (sorted[i].stage() == sorted[i - 1].stage()
                    && before.isPresent()
                    && !before.equals(sorted[i].power().owner())) return true;
        }
        return false;
    }

    @SuppressWarnings("EnumOrdinal") // stages are declared in the order they run
    private static Site sorted(int index, Hook[] hooks, List<Seat> order) {
        Arrays.sort(hooks, (one, other) -> {
            int byStage = one.stage().ordinal() - other.stage().ordinal();
            return byStage != 0 ? byStage : place(one, order) - place(other, order);
        });
        return new Site(index, hooks);
    }

    private static int place(Hook hook, List<Seat> order) {
        Optional<Seat> owner = hook.power().owner();
        return owner.isEmpty() ? -1 : order.indexOf(owner.get());
    }
}
