package org.sietch.kernel.engine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import org.sietch.kernel.Seat;
import org.sietch.kernel.hook.Hook;
import org.sietch.kernel.hook.Point;
import org.sietch.kernel.hook.Power;

/** The hooks of a game by point, sorted for one turn order. Load order plays no part. */
final class Hooks {
    private static final Site UNUSED = new Site(-1, new Hook[0]);

    private final List<Seat> order;
    private final IdentityHashMap<Point, Site> sites;

    /** The hooks of one point, and a number under which a state keeps its answers. */
    static final class Site {
        final int index;
        final Hook[] hooks;

        Site(int index, Hook[] hooks) {
            this.index = index;
            this.hooks = hooks;
        }
    }

    /** For no turn order yet. The powers come in the order of their ids, which stable sorts keep as the last resort. */
    Hooks(Collection<Power> powers) {
        IdentityHashMap<Point, List<Hook>> byPoint = new IdentityHashMap<>(128);
        for (Power power : powers) {
            for (Hook hook : power.hooks())
                byPoint.computeIfAbsent(hook.point(), point -> new ArrayList<>(4))
                        .add(hook);
        }
        order = List.of();
        sites = new IdentityHashMap<>(byPoint.size());
        byPoint.forEach((point, hooks) -> sites.put(point, new Site(sites.size(), hooks.toArray(new Hook[0]))));
    }

    private Hooks(Hooks other, List<Seat> order) {
        this.order = order;
        sites = new IdentityHashMap<>(other.sites);
        sites.replaceAll(
                (point, site) -> site.hooks.length == 1 ? site : sorted(site.index, site.hooks.clone(), order));
    }

    Hooks sortedFor(List<Seat> seats) {
        return order.equals(seats) ? this : new Hooks(this, seats);
    }

    int points() {
        return sites.size();
    }

    Site site(Point point) {
        Site site = sites.get(point);
        return site == null ? UNUSED : site;
    }

    Hook[] at(Point point) {
        return site(point).hooks;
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
