package org.sietch.kernel.engine;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.sietch.kernel.Audience;
import org.sietch.kernel.Fact;
import org.sietch.kernel.Few;
import org.sietch.kernel.Lifetime;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Text;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.custody.Place;
import org.sietch.kernel.hook.Event;
import org.sietch.kernel.hook.Hook;
import org.sietch.kernel.hook.Offer;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.PowerUse;
import org.sietch.kernel.hook.Query;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Answer;

/** Runs hooks. It alone knows about cancellation, so no power has to. */
abstract class Dispatcher extends Ledger {
    /** How often each power took effect, by id. */
    final Map<String, Integer> uses = new LinkedHashMap<>();

    final Slots<int[]> fired = new Slots<>(64);

    /** The power whose hook is running, to name in a failure. */
    @Nullable
    Power running;

    /** Recorded only in a traced game. */
    final List<Deed> deeds = new ArrayList<>();

    private final Idleness idleness = new Idleness(this);
    private int settledAt = -1;
    private boolean settling;

    Dispatcher(State state) {
        super(state);
    }

    @Override
    public <E> void fire(Event<E> event, E payload) {
        step();
        int[] times = fired.get(event);
        (times != null ? times : fired.put(event, new int[1]))[0]++;
        for (Hook hook : state.hooks.at(event)) {
            if (hook.role() == Hook.Role.REACTION) react(hook, payload);
        }
    }

    /** Fires an event that comes at every pause. A reaction that did nothing is not run again until what it read changes. */
    final void poll(Event<Integer> event) {
        step();
        Hook[] hooks = state.hooks.at(event);
        Memo[] idle = idleness.at(event, hooks.length);
        for (int i = 0; i < hooks.length; i++) {
            Hook hook = hooks[i];
            if (hook.role() != Hook.Role.REACTION || idleness.holds(idle[i], hook)) continue;
            idleness.run(idle[i], hook, () -> {
                long before = effects();
                react(hook, state.turn);
                return effects() == before;
            });
        }
    }

    @SuppressWarnings("unchecked") // Power attaches only functions of the point's own type
    private <E> void react(Hook hook, E payload) {
        Power outer = running;
        running = hook.power();
        int moves = state.custody.moves();
        ((Event.Reaction<E>) hook.function()).run(this, payload);
        noteMovesSince(moves);
        running = outer;
    }

    @Override
    @SuppressWarnings("unchecked")
    public <E> boolean permit(Event<E> event, E payload) {
        step();
        Power outer = running;
        boolean allowed = true;
        for (Hook hook : state.hooks.at(event)) {
            if (!allowed || hook.role() != Hook.Role.GUARD) continue;
            running = hook.power();
            int moves = state.custody.moves();
            allowed = ((Event.Guard<E>) hook.function()).allows(this, payload);
            noteMovesSince(moves);
        }
        running = outer;
        return allowed;
    }

    @Override
    public <C> List<Action> offers(Offer<C> offer, Seat seat, C context) {
        Few<Action> actions = Few.of();
        for (Hook hook : state.hooks.at(offer)) actions = actions.concat(offered(hook, seat, context));
        return actions;
    }

    /** The offers of some types at a point that comes at every pause. Like a reaction, a source is skipped while it is idle. */
    final Few<Action> poll(Offer<Integer> offer, Seat seat, Predicate<String> types) {
        Hook[] hooks = state.hooks.at(offer);
        Memo[] idle = idleness.at(offer, hooks.length * (state.seats.size() + 1));
        List<Action> actions = new ArrayList<>();
        for (int i = 0, first = hooks.length * state.numberOf(seat); i < hooks.length; i++) {
            Hook hook = hooks[i];
            if (idleness.holds(idle[first + i], hook)
                    || (hook.function() instanceof Offer.Typed<?> typed && !types.test(typed.type()))) continue;
            idleness.run(idle[first + i], hook, () -> !actions.addAll(offered(hook, seat, state.turn)));
        }
        return Few.from(actions).filter(action -> types.test(action.type()));
    }

    @SuppressWarnings("unchecked") // Power attaches only functions of the point's own type
    private <C> Few<Action> offered(Hook hook, Seat seat, C context) {
        if (!applies(hook, seat)) return Few.of();
        Few<Action> actions = Few.from(((Offer.Source<C>) hook.function()).actions(this, seat, context));
        for (Action action : actions) {
            if (action.power().isEmpty()) action.creditedTo(hook.power());
        }
        return actions;
    }

    @Override
    public boolean invoke(Power power, Seat beneficiary, Text announcement) {
        if (cancelled(power, beneficiary)) return false;
        tell(Audience.ALL, announcement);
        Lifetime extent = power.extent().orElse(null);
        if (extent == null || permit(POWER_USE, new PowerUse(power, beneficiary, announcement))) {
            count(power);
            return true;
        }
        if (!extent.equals(Lifetime.USE)) cancel(power.id(), beneficiary, extent);
        return false;
    }

    @Override
    public void cancel(String power, Seat beneficiary, Lifetime howLong) {
        change();
        state.facts.cancel(power, beneficiary, howLong);
    }

    @Override
    public <C, V> V contest(Query<C, V> query, C context, Function<V, ?> aspect) {
        Few<Power> used = Few.of();
        Few<Power> stopped = Few.of();
        // Cancelling one power can make another matter, so look again after each.
        while (true) {
            Decided<V> decided = decisive(query, context, aspect, stopped);
            Few<Power> settled = used;
            Power next =
                    decided.powers().first(power -> !settled.contains(power)).orElse(null);
            if (next == null) return decided.value();
            if (takesEffect(next, query.subjectOf(context))) used = used.with(next);
            else stopped = stopped.with(next);
        }
    }

    @Override
    public void settle() {
        if (settling) return;
        settling = true;
        while (settledAt != state.version) {
            settledAt = state.version;
            poll(SETTLE);
        }
        settling = false;
    }

    final void forget() {
        idleness.forget();
        state.forget();
    }

    /** Runs an accepted action. A cancellable power is counted when it is invoked, and not here. */
    final void perform(Action action, Answer answer) {
        Power outer = running;
        running = action.power().orElse(outer);
        action.power().ifPresent(power -> {
            if (!power.isCancellable()) count(power);
            note(power, Deed.Kind.ACTED, Audience.of(answer.seat()), action.type());
        });
        int moves = state.custody.moves();
        action.perform(answer);
        noteMovesSince(moves);
        running = outer;
    }

    @Override
    public void tell(Audience audience, Text text) {
        super.tell(audience, text);
        note(running, Deed.Kind.TOLD, audience, text);
    }

    @Override
    public <T> void set(Fact<T> fact, T value, Audience audience) {
        int before = state.version;
        super.set(fact, value, audience);
        if (state.rules.traced && state.version != before)
            note(running, Deed.Kind.SET, audience, List.of(fact.name(), fact.subject(), value));
    }

    @Override
    public void move(Piece piece, Place from, Place to) {
        super.move(piece, from, to);
        noteMove(from, to);
    }

    @Override
    public void moveUnder(Piece piece, Place from, Place to) {
        super.moveUnder(piece, from, to);
        noteMove(from, to);
    }

    @Override
    public void transfer(String good, int amount, Place from, Place to) {
        super.transfer(good, amount, from, to);
        noteMove(from, to);
    }

    final void note(@Nullable Power power, Deed.Kind kind, Audience audience, Object what) {
        if (power != null && state.rules.traced) deeds.add(new Deed(state.serial, power.id(), kind, audience, what));
    }

    private void noteMove(Place from, Place to) {
        if (state.rules.traced) note(running, Deed.Kind.MOVED, Audience.NOBODY, List.of(from, to));
    }

    /** This also catches a hook that reached past the verbs. */
    private void noteMovesSince(int before) {
        if (state.rules.traced && state.custody.moves() != before)
            note(running, Deed.Kind.MOVED, Audience.ALL, state.custody.moves() - before);
    }

    private boolean takesEffect(Power power, @Nullable Seat subject) {
        if (!power.isCancellable()) {
            count(power);
            return true;
        }
        Seat owner =
                power.owner().orElseThrow(() -> new IllegalStateException(power + " is cancellable but has no owner"));
        Seat beneficiary = subject != null ? subject : owner;
        boolean lent = !beneficiary.equals(owner) && power.isWieldedBy(this, beneficiary);
        return invoke(power, beneficiary, Text.of(lent ? "power.lent" : "power.used", owner, power, beneficiary));
    }

    private void count(Power power) {
        note(power, Deed.Kind.ACTED, Audience.NOBODY, power.id());
        if (power.rule().isPresent()) uses.merge(power.id(), 1, Integer::sum);
    }
}
