package org.sietch.kernel.engine;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.sietch.kernel.Audience;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Few;
import org.sietch.kernel.Outcome;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Setup;
import org.sietch.kernel.Table;
import org.sietch.kernel.custody.Exposure;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.custody.Place;
import org.sietch.kernel.custody.PlaceKind;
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

    abstract Exposure exposure(Place place, PlaceKind kind);

    final boolean mayKnow(Audience audience) {
        return audience.everyone() || knowsSecretOf(audience);
    }

    private boolean knowsSecretOf(Audience audience) {
        Memo memo = working();
        if (state.outcome != null || (memo == null && bit == State.TRUTH)) return true;
        int knowers = state.readersAmong(audience);
        boolean knows = (knowers & bit) != 0;
        if (memo != null) memo.serves &= knows ? knowers : ~knowers;
        return knows;
    }

    @Override
    public Exposure exposure(Place place) {
        return bit == State.TRUTH && working() == null ? Exposure.OPEN : exposure(place, state.rules.kindOf(place));
    }

    private Exposure exposure(Custody.Spot spot) {
        if (spot.kind.declared == null) spot.kind.declared = state.rules.kindOf(spot.pile.place);
        return exposure(spot.pile.place, spot.kind.declared);
    }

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
    public Map<Place, Integer> holdings(String good, String kind) {
        Good all = state.custody.good(good);
        List<Map.Entry<Place, Integer>> seen = new ArrayList<>(all.size());
        for (int i = 0; i < all.size(); i++) {
            if (all.place(i).kind().equals(kind) && exposure(all.place(i)) == Exposure.OPEN)
                seen.add(Map.entry(all.place(i), all.amount(i)));
        }
        return new Holdings(seen);
    }

    @Override
    public List<Piece> pieces(Place place) {
        return pieces(state.custody.read(place));
    }

    private Few<Piece> pieces(Custody.Spot spot) {
        Pile pile = spot.pile;
        if (pile.faces.isEmpty() || exposure(spot) == Exposure.OPEN) return pile.faces;
        if (!pile.anyShown) return Few.of();
        return pile.slots
                .filter(slot -> slot.shown() != null && mayKnow(slot.shown()))
                .map(Pile.Slot::piece);
    }

    @Override
    public boolean holds(Place place, Piece piece) {
        Custody.Spot spot = state.custody.read(place);
        return spot.pile.faces.contains(piece) && pieces(spot).contains(piece);
    }

    @Override
    public int size(Place place) {
        Custody.Spot spot = state.custody.read(place);
        int size = spot.pile.faces.size();
        return size == 0 || exposure(spot) == Exposure.HIDDEN ? 0 : size;
    }

    @Override
    public List<Place> places(String kind) {
        return Few.from(state.custody.places(kind)).filter(place -> exposure(place) != Exposure.HIDDEN);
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
        if (!query.isKept() && !Memos.worthKeeping(context)) return fold(site, query, context, Few.of());
        Memo memo = state.memos(site).find(context, this, state.memory);
        if (memo.value == null) work(memo, () -> fold(site, query, context, Few.of()));
        return (V) use(memo);
    }

    @Override
    @SuppressWarnings("unchecked") // values are kept under their own key
    public <C, V> V recall(Derived<C, V> derived, C context) {
        Memo memo = state.memos(derived).find(context, this, state.memory);
        if (memo.value == null) {
            work(memo, () -> derived.from(this, context));
            if (derived.isLasting()) memo.lasting = true;
        }
        return (V) use(memo);
    }

    private void work(Memo memo, Supplier<@Nullable Object> answer) {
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
            outer.note(memo, memo.marks);
            if (outer.reader.bit == bit) outer.serves &= memo.serves;
        }
        return Objects.requireNonNull(memo.value, "A query or derived value has no answer");
    }

    @Override
    public <C, V> List<Power> explain(Query<C, V> query, C context) {
        return decisive(query, context, value -> value, Few.of()).powers();
    }

    @Override
    public <C, V> List<Query.Change<V>> trace(Query<C, V> query, C context) {
        List<Query.Change<V>> changes = new ArrayList<>(0);
        trace(query, context, Few.of(), changes);
        return Few.from(changes);
    }

    /** An answer, and the powers without which some aspect of it would differ. */
    record Decided<V>(V value, Few<Power> powers) {}

    final <C, V> Decided<V> decisive(Query<C, V> query, C context, Function<V, ?> aspect, Few<Power> ignored) {
        List<Query.Change<V>> changes = new ArrayList<>(0);
        V value = trace(query, context, ignored, changes);
        if (changes.isEmpty()) return new Decided<>(value, Few.of());
        Object actual = aspect.apply(value);
        // Leaving out a power that changed nothing on the way cannot change the end.
        Few<Power> powers = Few.from(changes)
                .map(Query.Change::power)
                .distinct()
                .filter(power -> !actual.equals(
                        aspect.apply(fold(state.hooks.site(query), query, context, ignored.with(power)))));
        return new Decided<>(value, powers);
    }

    /** Like {@link #fold}, and collects what each power with a rule changed. */
    @SuppressWarnings("unchecked") // Power attaches only modifiers of the query's own types
    private <C, V> V trace(Query<C, V> query, C context, Few<Power> ignored, List<Query.Change<V>> changes) {
        Hooks.Site site = state.hooks.site(query);
        Seat subject = subject(site, query, context);
        V value = query.initial();
        for (Hook hook : site.hooks) {
            if (!applies(hook, subject) || ignored.contains(hook.power())) continue;
            V next = ((Query.Modifier<C, V>) hook.function()).apply(this, context, value);
            if (hook.power().rule().isPresent() && !Objects.equals(next, value))
                changes.add(new Query.Change<>(hook.power(), value, next));
            value = next;
        }
        return value;
    }

    @SuppressWarnings("unchecked") // Power attaches only modifiers of the query's own types
    private <C, V> V fold(Hooks.Site site, Query<C, V> query, C context, Few<Power> ignored) {
        Seat subject = subject(site, query, context);
        V value = query.initial();
        for (Hook hook : site.hooks) {
            if (applies(hook, subject) && !ignored.contains(hook.power()))
                value = ((Query.Modifier<C, V>) hook.function()).apply(this, context, value);
        }
        return value;
    }

    /** Null if every hook applies, whoever the query is about. */
    private <C> @Nullable Seat subject(Hooks.Site site, Query<C, ?> query, C context) {
        return site.personal || state.facts.anyCancelled() ? query.subjectOf(context) : null;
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
