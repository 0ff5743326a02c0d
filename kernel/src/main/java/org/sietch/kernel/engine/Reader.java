package org.sietch.kernel.engine;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.sietch.kernel.Audience;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Outcome;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Setup;
import org.sietch.kernel.Table;
import org.sietch.kernel.custody.Exposure;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.custody.Place;
import org.sietch.kernel.hook.Derived;
import org.sietch.kernel.hook.Hook;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Query;
import org.sietch.kernel.hook.Registry;

/** Reads a state through a filter. Every read of a fact or a place passes {@link #mayKnow} or {@link #exposure}. */
abstract class Reader implements Table {
    final State state;

    /** Which reader this is, among those that a kept answer serves. */
    final int bit;

    Reader(State state, int bit) {
        this.state = state;
        this.bit = bit;
    }

    abstract boolean mayKnow(Audience audience);

    /** The answer that this reader is working out, if any. What other readers tell it is the same for everyone. */
    final @Nullable Memo working() {
        Memo memo = state.memory.working;
        return memo != null && memo.reader.bit == bit ? memo : null;
    }

    /** No other reader may use the answer that is being worked out. */
    final void keepToItself() {
        Memo memo = working();
        if (memo != null) memo.serves &= bit;
    }

    @Override
    public Setup setup() {
        return state.rules.setup();
    }

    @Override
    public int turn() {
        return state.turn;
    }

    @Override
    public String phase() {
        state.memory.read(state.phases);
        return state.phase;
    }

    @Override
    public List<Seat> seats() {
        return state.seats;
    }

    @Override
    public Optional<Outcome> outcome() {
        return Optional.ofNullable(state.outcome);
    }

    @Override
    public int count(Place place, String good) {
        int count = state.custody.good(good).count(place);
        return count != 0 && exposure(place) == Exposure.OPEN ? count : 0;
    }

    @Override
    public Map<Place, Integer> holdings(String good) {
        Map<Place, Integer> seen = new LinkedHashMap<>();
        Good all = state.custody.good(good);
        for (int i = 0; i < all.size(); i++) {
            if (exposure(all.place(i)) == Exposure.OPEN) seen.put(all.place(i), all.amount(i));
        }
        return seen;
    }

    @Override
    public List<Piece> pieces(Place place) {
        Pile pile = state.custody.pile(place);
        if (pile.faces.isEmpty() || exposure(place) == Exposure.OPEN) return pile.faces;
        if (!pile.anyShown) return List.of();
        List<Piece> seen = new ArrayList<>();
        for (Pile.Slot slot : pile.slots) {
            if (slot.shown() != null && mayKnow(slot.shown())) seen.add(slot.piece());
        }
        return seen;
    }

    @Override
    public boolean holds(Place place, Piece piece) {
        return state.custody.pile(place).faces.contains(piece) && pieces(place).contains(piece);
    }

    @Override
    public int size(Place place) {
        int size = state.custody.pile(place).faces.size();
        return size == 0 || exposure(place) == Exposure.HIDDEN ? 0 : size;
    }

    @Override
    public List<Place> places(String kind) {
        List<Place> known = new ArrayList<>();
        for (Place place : state.custody.places(kind)) {
            if (exposure(place) != Exposure.HIDDEN) known.add(place);
        }
        return known;
    }

    @Override
    public <T> Optional<T> get(Fact<T> fact) {
        return state.facts.get(fact, this);
    }

    @Override
    public <T> List<T> every(Fact<T> fact) {
        return state.facts.every(fact, this);
    }

    @Override
    @SuppressWarnings("unchecked") // answers are kept under their own query
    public <C, V> V query(Query<C, V> query, C context) {
        Hooks.Site site = state.hooks.site(query);
        if (site.hooks.length == 0) return query.initial();
        if (!query.isKept() && !Memos.worthKeeping(context)) return fold(site.hooks, query, context, List.of());
        Memo memo = state.memos(site).find(context, this, state.memory);
        if (memo.value == null) work(memo, () -> fold(site.hooks, query, context, List.of()));
        return (V) use(memo);
    }

    @Override
    @SuppressWarnings("unchecked") // values are kept under their own key
    public <C, V> V recall(Derived<C, V> derived, C context) {
        Memo memo = state.memos(derived).find(context, this, state.memory);
        if (memo.value == null) work(memo, () -> derived.from(this, context));
        return (V) use(memo);
    }

    final void work(Memo memo, Supplier<@Nullable Object> answer) {
        Memo outer = state.memory.begin(memo);
        try {
            memo.value = answer.get();
        } finally {
            state.memory.working = outer;
        }
    }

    private Object use(Memo memo) {
        Memo outer = state.memory.working;
        if (outer != null) {
            outer.note(memo);
            if (outer.reader.bit == bit) outer.serves &= memo.serves;
        }
        return Objects.requireNonNull(memo.value, "A query or derived value has no answer");
    }

    @Override
    public <C, V> List<Power> explain(Query<C, V> query, C context) {
        return decisive(query, context, value -> value, List.of());
    }

    @Override
    @SuppressWarnings("unchecked") // Power attaches only modifiers of the query's own types
    public <C, V> List<Query.Change<V>> trace(Query<C, V> query, C context) {
        List<Query.Change<V>> changes = new ArrayList<>();
        V value = query.initial();
        for (Hook hook : state.hooks.at(query)) {
            if (!applies(hook, query.subjectOf(context))) continue;
            V next = ((Query.Modifier<C, V>) hook.function()).apply(this, context, value);
            if (hook.power().rule().isPresent() && !next.equals(value))
                changes.add(new Query.Change<>(hook.power(), value, next));
            value = next;
        }
        return changes;
    }

    /** The powers, besides the ignored ones, without which this aspect of the answer would differ. */
    @SuppressWarnings("unchecked") // Power attaches only modifiers of the query's own types
    final <C, V> List<Power> decisive(Query<C, V> query, C context, Function<V, ?> aspect, List<Power> ignored) {
        // Leaving out a power that changed nothing on the way cannot change the end.
        List<Power> candidates = new ArrayList<>(2);
        Seat subject = query.subjectOf(context);
        V value = query.initial();
        for (Hook hook : state.hooks.at(query)) {
            Power power = hook.power();
            if (!applies(hook, subject) || ignored.contains(power)) continue;
            V next = ((Query.Modifier<C, V>) hook.function()).apply(this, context, value);
            if (power.rule().isPresent() && !Objects.equals(next, value) && !candidates.contains(power))
                candidates.add(power);
            value = next;
        }
        if (candidates.isEmpty()) return candidates;
        Object actual = aspect.apply(value);
        candidates.removeIf(power -> {
            List<Power> without = new ArrayList<>(ignored);
            without.add(power);
            return actual.equals(aspect.apply(fold(query, context, without)));
        });
        return candidates;
    }

    final <C, V> V fold(Query<C, V> query, C context, List<Power> ignored) {
        return fold(state.hooks.at(query), query, context, ignored);
    }

    @SuppressWarnings("unchecked") // Power attaches only modifiers of the query's own types
    private <C, V> V fold(Hook[] hooks, Query<C, V> query, C context, List<Power> ignored) {
        Seat subject = query.subjectOf(context);
        V value = query.initial();
        for (Hook hook : hooks) {
            if (applies(hook, subject) && (ignored.isEmpty() || !ignored.contains(hook.power()))) {
                value = ((Query.Modifier<C, V>) hook.function()).apply(this, context, value);
            }
        }
        return value;
    }

    final boolean applies(Hook hook, @Nullable Seat subject) {
        if (subject == null) return true;
        Power power = hook.power();
        return (hook.role() == Hook.Role.INFLUENCE || power.isWieldedBy(this, subject)) && !cancelled(power, subject);
    }

    @Override
    public boolean cancelled(Power power, Seat beneficiary) {
        return state.facts.cancelled(power, beneficiary)
                || (power.isCancellable() && query(Power.BARRED, beneficiary).contains(power.id()));
    }

    @Override
    public <T> List<T> all(Registry<T> registry) {
        return state.rules.all(registry);
    }

    @Override
    public <T> Optional<T> find(Registry<T> registry, String id) {
        return state.rules.find(registry, id);
    }

    @Override
    public <P> P use(Class<P> procedure) {
        return state.rules.procedure(procedure);
    }
}
