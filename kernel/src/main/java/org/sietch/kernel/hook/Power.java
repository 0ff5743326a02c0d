package org.sietch.kernel.hook;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.sietch.kernel.Few;
import org.sietch.kernel.Game;
import org.sietch.kernel.Lifetime;
import org.sietch.kernel.Named;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Setup;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.prompt.Action;

/**
 * A named bundle of hooks: a faction's advantage, a card's effect or a general rule. The dispatcher applies its gate,
 * decides who wields it and leaves it out where it was cancelled, so its hooks check none of that.
 */
public final class Power implements Named {
    /** The seats that an owner's shared powers also serve. */
    public static final Query<Seat, List<Seat>> PARTNERS = Query.perSeat("partners", Few.of());

    /** The ids of the cancellable powers that a seat cannot benefit from for now, as if they had been cancelled. */
    public static final Query<Seat, List<String>> BARRED = Query.perSeat("barred-powers", Few.of());

    private final String id;
    private final @Nullable String rule;
    private final @Nullable Seat owner;
    private final List<Hook> hooks = new ArrayList<>(2);
    private Predicate<Setup> gate = setup -> true;
    private boolean shared;
    private @Nullable Lifetime extent;

    /** Bundles get their powers from {@link Rules}. */
    public Power(String id, @Nullable String rule, @Nullable Seat owner) {
        this.id = id;
        this.rule = rule;
        this.owner = owner;
    }

    /** Keeps this power out of games that do not meet a condition. */
    public Power onlyIf(Predicate<Setup> condition) {
        gate = gate.and(condition);
        return this;
    }

    public Power advanced() {
        return onlyIf(Setup::advanced);
    }

    public Power sharedWithAlly() {
        shared = true;
        return this;
    }

    /** Others may cancel one use. */
    public Power cancellable() {
        return cancellable(Lifetime.USE);
    }

    /** Others may cancel it, and that seat then goes without it for this long. */
    public Power cancellable(Lifetime howLong) {
        extent = howLong;
        return this;
    }

    /** Changes a query whenever its subject wields this power. */
    public <C, V> Power modify(Query<C, V> query, Enum<?> stage, Query.Modifier<C, V> modifier) {
        if (owner != null && !query.hasSubject()) {
            throw new IllegalArgumentException(query + " is about no seat, so " + id + " must influence it");
        }
        return add(query, stage, Hook.Role.MODIFIER, modifier);
    }

    public <C, V> Power modify(Query<C, V> query, Query.Modifier<C, V> modifier) {
        return modify(query, Stage.ADJUST, modifier);
    }

    /** Adds items to a query that collects a list, whenever its subject wields this power. */
    public <C, T> Power extend(Query<C, List<T>> query, Enum<?> stage, BiFunction<Table, C, List<T>> items) {
        return modify(query, stage, appending(items));
    }

    public <C, T> Power extend(Query<C, List<T>> query, BiFunction<Table, C, List<T>> items) {
        return extend(query, Stage.ADJUST, items);
    }

    /** Changes a query whoever it is about. */
    public <C, V> Power influence(Query<C, V> query, Enum<?> stage, Query.Modifier<C, V> modifier) {
        return add(query, stage, Hook.Role.INFLUENCE, modifier);
    }

    public <C, V> Power influence(Query<C, V> query, Query.Modifier<C, V> modifier) {
        return influence(query, Stage.ADJUST, modifier);
    }

    public <E> Power guard(Event<E> event, Event.Guard<E> guard) {
        return guard(event, Stage.ADJUST, guard);
    }

    public <E> Power guard(Event<E> event, Enum<?> stage, Event.Guard<E> guard) {
        return add(event, stage, Hook.Role.GUARD, guard);
    }

    public <E> Power on(Event<E> event, Event.Reaction<E> reaction) {
        return on(event, Stage.ADJUST, reaction);
    }

    public <E> Power on(Event<E> event, Enum<?> stage, Event.Reaction<E> reaction) {
        return add(event, stage, Hook.Role.REACTION, reaction);
    }

    public Power atStartOf(String phase, Consumer<Game> step) {
        return on(Game.PHASE_STARTS, during(phase, step));
    }

    public Power atEndOf(String phase, Consumer<Game> step) {
        return on(Game.PHASE_ENDS, during(phase, step));
    }

    /** Offers actions to the seats that wield this power. */
    public <C> Power offer(Offer<C> offer, Offer.Source<C> source) {
        return add(offer, Stage.ADJUST, Hook.Role.SOURCE, source);
    }

    public Power anytime(BiFunction<Game, Seat, List<Action>> actions) {
        return offer(Game.ANYTIME, (game, seat, turn) -> actions.apply(game, seat));
    }

    /** The same for actions of one type, which are then not built for a bot that has no use for them. */
    public Power anytime(String type, BiFunction<Game, Seat, List<Action>> actions) {
        return offer(Game.ANYTIME, new Offer.Typed<>(type, (game, seat, turn) -> actions.apply(game, seat)));
    }

    /** Whether a seat may benefit from this power, cancellations aside. Everyone wields a power with no owner. */
    public boolean isWieldedBy(Table table, Seat seat) {
        return owner == null
                || owner.equals(seat)
                || (shared && table.query(PARTNERS, owner).contains(seat));
    }

    @Override
    public String id() {
        return id;
    }

    @Override
    public Text text() {
        return Text.ref("power", id);
    }

    /** The rule behind it. General rules have none, and do not count as powers in statistics. */
    public Optional<String> rule() {
        return Optional.ofNullable(rule);
    }

    public Optional<Seat> owner() {
        return Optional.ofNullable(owner);
    }

    /** The owner of a faction's advantage. */
    public Seat holder() {
        return Objects.requireNonNull(owner, () -> id + " has no owner");
    }

    public boolean isCancellable() {
        return extent != null;
    }

    /** How long a cancellation lasts, if it can be cancelled. */
    public Optional<Lifetime> extent() {
        return Optional.ofNullable(extent);
    }

    public boolean appliesTo(Setup setup) {
        return gate.test(setup);
    }

    public List<Hook> hooks() {
        return Collections.unmodifiableList(hooks);
    }

    @Override
    public String toString() {
        return id;
    }

    private Power add(Point point, Enum<?> stage, Hook.Role role, Object function) {
        point.requireStage(stage);
        hooks.add(new Hook(this, point, stage, role, function));
        return this;
    }

    private static Event.Reaction<String> during(String phase, Consumer<Game> step) {
        return (game, current) -> {
            if (current.equals(phase)) step.accept(game);
        };
    }

    private static <C, T> Query.Modifier<C, List<T>> appending(BiFunction<Table, C, List<T>> items) {
        return (table, context, list) -> {
            return Few.from(list).concat(items.apply(table, context));
        };
    }
}
