package org.sietch.bots.judgement;

import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sietch.api.board.Location;
import org.sietch.api.board.Territory;
import org.sietch.api.bots.Filling;
import org.sietch.api.bots.Suggestion;
import org.sietch.api.content.Faction;
import org.sietch.api.content.ForceKind;
import org.sietch.api.forces.Forces;
import org.sietch.api.forces.Stack;
import org.sietch.api.shipping.Movement;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.prompt.Allocation;
import org.sietch.kernel.prompt.Draft;
import org.sietch.kernel.prompt.Option;

/** Searches the forms that ship, move or carry forces for the best position. */
public final class Deployment {
    /** How many destinations are tried with every number of forces. */
    private static final int SHORTLIST = 4;

    /** Keeps forces from shuffling about for nothing. */
    private static final double INERTIA = 0.15;

    private final Table table;
    private final Seat seat;
    private final RandomGenerator random;
    private final Position position;
    private final Worlds worlds;

    public Deployment(Table table, Seat seat, RandomGenerator random) {
        this.table = table;
        this.seat = seat;
        this.random = random;
        worlds = new Worlds(table, seat);
        position = new Position(table, seat, worlds);
    }

    public double shipmentWorth(Location to, int forces, int price) {
        String ordinary = Faction.of(table, seat).forces().get(0).id();
        return position.gain(null, to, forces, price) + worlds.reserves(Map.of(ordinary, -forces), price);
    }

    public double moveWorth(Movement.Terms terms) {
        double best = 0;
        for (Stack stack : table.query(Forces.STACKS, seat)) {
            for (Location to : Movement.of(table).reach(table, stack, terms).keySet()) {
                best = Math.max(best, rough(stack.at(), to, stack.count()));
            }
        }
        return best;
    }

    public Optional<Suggestion> fill(Draft form) {
        if (!form.field().equals(Forces.FROM)) return toBestPlace(form, null, Forces.inReserve(table, seat));
        return Suggestion.best(Filling.options(form).stream().flatMap(from -> {
            List<Stack> stacks = Forces.in(table, seat, new Territory(from.id()));
            return toBestPlace(form.with(from.id()), largest(stacks), Stack.total(stacks)).stream();
        }));
    }

    private Optional<Suggestion> toBestPlace(Draft form, @Nullable Location from, int available) {
        if (form.complete() || !form.field().equals(Forces.TO)) return Optional.empty();
        Map<Location, Double> promise = new LinkedHashMap<>();
        for (Option<?> option : Filling.options(form)) {
            if (option.value() instanceof Location to) promise.put(to, rough(from, to, available));
        }
        return Suggestion.best(promise.entrySet().stream()
                .sorted(Map.Entry.<Location, Double>comparingByValue().reversed())
                .limit(from == null ? 2 * SHORTLIST : SHORTLIST)
                .flatMap(entry -> withBestForces(form.with(entry.getKey().id()), entry.getKey()).stream()));
    }

    private double rough(@Nullable Location from, Location to, int available) {
        double few = position.gain(from, to, Math.min(2, available), 0);
        return available <= 2
                ? few
                : Math.max(few, position.gain(from, to, from == null ? Math.min(6, available) : available, 0));
    }

    private Optional<Suggestion> withBestForces(Draft form, Location to) {
        if (form.complete() || !(form.choice() instanceof Allocation<?> forces)) return Optional.empty();
        List<Stack> stacks = forces.slots().stream()
                .map(slot -> slot.option().value())
                .filter(Stack.class::isInstance)
                .map(Stack.class::cast)
                .toList();
        Location from = stacks.isEmpty() ? null : largest(stacks);
        Allocation<?> ordered = elitesFirst(table, forces);
        return Suggestion.best(IntStream.rangeClosed(Math.max(1, forces.min()), forces.max())
                .boxed()
                .flatMap(count -> from == null
                        ? Stream.of(ordered.fill(count), sparing(ordered, count))
                        : Stream.of(ordered.fill(count)))
                .distinct()
                .map(load -> {
                    Draft draft = Filling.finish(form.with(load), random);
                    int price = draft.price().orElse(0);
                    double home = from == null ? worlds.reserves(negated(load), price) : 0;
                    return new Suggestion(draft, position.gain(from, to, Forces.total(load), price) + home - INERTIA);
                }));
    }

    /** A load that leaves every world High, if there is one. */
    private Map<String, Integer> sparing(Allocation<?> reserves, int count) {
        Map<String, Integer> load = new LinkedHashMap<>();
        for (Allocation.Slot<?> slot : reserves.slots()) {
            String kind = slot.option().id();
            int taken = Math.min(count - Forces.total(load), Math.min(slot.max(), worlds.spare(kind)));
            if (taken > 0) load.put(kind, taken);
        }
        return Forces.total(load) == count ? load : reserves.fill(count);
    }

    private static Map<String, Integer> negated(Map<String, Integer> load) {
        Map<String, Integer> change = new LinkedHashMap<>(load);
        change.replaceAll((kind, count) -> -count);
        return change;
    }

    /** The same choice, with its slots in the order in which to bring them into play. */
    public static <T> Allocation<T> elitesFirst(Table table, Allocation<T> forces) {
        Predicate<Allocation.Slot<T>> ordinary = slot -> table.find(
                        ForceKind.ALL,
                        slot.option().value() instanceof Stack stack
                                ? stack.kind()
                                : slot.option().id())
                .filter(ForceKind::elite)
                .isEmpty();
        return new Allocation<>(
                forces.slots().stream()
                        .sorted(Comparator.comparing(ordinary::test))
                        .toList(),
                forces.min(),
                forces.max());
    }

    private static Location largest(List<Stack> stacks) {
        return Collections.max(stacks, Comparator.comparingInt(Stack::count)).at();
    }
}
