package org.sietch.kernel.engine;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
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
import org.sietch.kernel.hook.Hook;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.Query;
import org.sietch.kernel.hook.Registry;

/** Reads a state through a filter. Every read of a fact or a place passes {@link #mayKnow} or {@link #exposure}. */
abstract class Reader implements Table {
    final State state;
    private final @Nullable Memo[] memos;

    Reader(State state) {
        this.state = state;
        memos = new Memo[state.hooks.points()];
    }

    abstract boolean mayKnow(Audience audience);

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
        return exposure(place) == Exposure.OPEN ? state.custody.count(place, good) : 0;
    }

    @Override
    public Map<Place, Integer> holdings(String good) {
        Map<Place, Integer> seen = new LinkedHashMap<>();
        state.custody.holdings(good).forEach((place, amount) -> {
            if (exposure(place) == Exposure.OPEN) seen.put(place, amount);
        });
        return seen;
    }

    @Override
    public List<Piece> pieces(Place place) {
        boolean open = exposure(place) == Exposure.OPEN;
        List<Custody.Slot> slots = state.custody.slots(place);
        List<Piece> seen = new ArrayList<>(open ? slots.size() : 0);
        for (Custody.Slot slot : slots) {
            if (open || (slot.shown() != null && mayKnow(slot.shown()))) seen.add(slot.piece());
        }
        return seen;
    }

    @Override
    public int size(Place place) {
        return exposure(place) == Exposure.HIDDEN
                ? 0
                : state.custody.slots(place).size();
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

    /** Queries are pure, so an answer holds until the state changes. */
    @Override
    @SuppressWarnings("unchecked") // answers are stored under their own query
    public <C, V> V query(Query<C, V> query, C context) {
        Hooks.Site site = state.hooks.site(query);
        if (site.hooks().isEmpty()) return query.initial();
        if (!Memo.keeps(context)) return fold(site.hooks(), query, context, List.of());
        Memo memo = memos[site.index()];
        if (memo == null) {
            memo = new Memo();
            memos[site.index()] = memo;
        }
        V answer = (V) memo.find(context, state.version);
        if (answer == null) {
            answer = fold(site.hooks(), query, context, List.of());
            memo.keep(context, answer);
        }
        return answer;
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
    final <C, V> List<Power> decisive(Query<C, V> query, C context, Function<V, ?> aspect, List<Power> ignored) {
        Object actual = aspect.apply(fold(query, context, ignored));
        List<Power> decisive = new ArrayList<>();
        for (Hook hook : state.hooks.at(query)) {
            Power power = hook.power();
            if (power.rule().isEmpty() || decisive.contains(power) || !applies(hook, query.subjectOf(context)))
                continue;
            List<Power> without = new ArrayList<>(ignored);
            without.add(power);
            if (!actual.equals(aspect.apply(fold(query, context, without)))) decisive.add(power);
        }
        return decisive;
    }

    final <C, V> V fold(Query<C, V> query, C context, List<Power> ignored) {
        return fold(state.hooks.at(query), query, context, ignored);
    }

    @SuppressWarnings("unchecked") // Power attaches only modifiers of the query's own types
    private <C, V> V fold(List<Hook> hooks, Query<C, V> query, C context, List<Power> ignored) {
        Seat subject = query.subjectOf(context);
        V value = query.initial();
        for (int i = 0; i < hooks.size(); i++) {
            Hook hook = hooks.get(i);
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
