package org.sietch.kernel;

import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Supplier;
import org.osgi.annotation.versioning.ProviderType;
import org.sietch.kernel.custody.Piece;
import org.sietch.kernel.custody.Place;
import org.sietch.kernel.hook.Event;
import org.sietch.kernel.hook.Offer;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.hook.PowerUse;
import org.sietch.kernel.hook.Query;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Answer;
import org.sietch.kernel.prompt.Window;

/**
 * The verbs of a running game. A rule is an ordinary method that calls them. It may be run many times over with the
 * same answers, so it must read no clock, keep no state outside the game, and iterate in a defined order.
 */
@ProviderType
public interface Game extends Table {
    /** Fired when a phase starts, with its id. */
    Event<String> PHASE_STARTS = Event.named("phase-starts");

    /** Fired when a phase ends, with its id. */
    Event<String> PHASE_ENDS = Event.named("phase-ends");

    /** Fired before the game waits, until nothing changes any more. Carries the turn. Reactions must not ask anything. */
    Event<Integer> SETTLE = Event.named("settle");

    /**
     * Fired after {@link #SETTLE} wherever an any-time action could come, and when a phase is over. Reactions may ask
     * for a decision that has fallen due, and whether they do must be public.
     */
    Event<Integer> INTERRUPT = Event.named("interrupt");

    /** Guards of this event may cancel one use of a cancellable power. */
    Event<PowerUse> POWER_USE = Event.named("power-use");

    /** What a seat may do unasked while the game waits for a decision. The context is the turn. */
    Offer<Integer> ANYTIME = Offer.named("anytime");

    /** Any-time actions that are open only during a question marked with {@link #atRest}. */
    Offer<Integer> AT_REST = Offer.named("at-rest");

    /** The rare any-time actions that a rule allows inside a window. */
    Offer<Window> INSIDE_WINDOW = Offer.named("inside-window");

    /** Brings a piece into the game, at the bottom of a place. Only allowed while the game is being prepared. */
    void create(Piece piece, Place place);

    /** Brings goods into the game. Only allowed while the game is being prepared. */
    void create(String good, int amount, Place place);

    /** Moves the topmost such piece to the top of another place. Whoever was shown it loses sight of it. */
    void move(Piece piece, Place from, Place to);

    void moveUnder(Piece piece, Place from, Place to);

    /** Moves counted goods. Only a bottomless place may go below zero. */
    void transfer(String good, int amount, Place from, Place to);

    void shuffle(Place place);

    /** Lets an audience see the topmost such piece until it moves or its place is shuffled. */
    void show(Piece piece, Place place, Audience audience);

    /** Declares that a rule lets an audience learn something secret by other means than seeing a piece. */
    void disclose(Audience audience, Object secret);

    /** A number from 0 up to but not including the bound, from the game's secret stream. */
    int random(int bound);

    default <T> T pick(List<T> items) {
        return items.get(random(items.size()));
    }

    <T> void set(Fact<T> fact, T value, Audience audience);

    default <T> void set(Fact<T> fact, T value) {
        set(fact, value, Audience.ALL);
    }

    default <T> void append(Fact<List<T>> fact, T item, Audience audience) {
        set(fact, Few.from(list(fact)).with(item), audience);
    }

    void clear(Fact<?> fact);

    /** Drops every fact and cancellation with this lifetime. */
    void expire(Lifetime lifetime);

    void reorder(List<Seat> seats);

    void tell(Audience audience, Text text);

    /** Adds a public line to the chronicle. */
    default void tell(String key, Object... args) {
        tell(Audience.ALL, Text.of(key, args));
    }

    /** Ends the game once the current phase returns. */
    void end(Outcome outcome);

    /**
     * Waits for one seat, runs the action it chose and returns the answer. The actions are built again after every
     * any-time action, so read limits inside the supplier.
     */
    default Answer ask(Seat seat, Text title, Supplier<List<Action>> actions) {
        return askWhile(() -> true, seat, title, actions).orElseThrow();
    }

    /** Like {@link #ask}, but gives up if an any-time action makes the public condition false. */
    Optional<Answer> askWhile(BooleanSupplier wanted, Seat seat, Text title, Supplier<List<Action>> actions);

    /** Takes one answer from each seat in any order, running each action as it comes. Returns them in seat order. */
    List<Answer> askAll(List<Seat> seats, Text title, Function<Seat, List<Action>> actions);

    /** Lets seats act in any order, any number of times, until the supplier names nobody. */
    void untilReady(Supplier<List<Seat>> waiting, Text title, Function<Seat, List<Action>> actions);

    /** Asks all responders at once. The first response closes the window and is run; empty means all passed. */
    Optional<Answer> window(Window window, Function<Seat, List<Action>> responses);

    /** Marks the next question as an ordinary turn, or a wait for readiness, and returns this game. */
    Game atRest();

    /** Runs steps during which no any-time action is allowed. */
    void withoutAnytime(Runnable steps);

    /** Fires {@link #SETTLE} now, for a rule that goes on without waiting. */
    void settle();

    /** Runs every reaction to an event. */
    <E> void fire(Event<E> event, E payload);

    /** Runs the guards of an event, which may open windows or replace it. True if it may go ahead. */
    <E> boolean permit(Event<E> event, E payload);

    /** Guards, then the act, then reactions. False if a guard stopped or replaced it. */
    default <E> boolean happen(Event<E> event, E payload, Runnable act) {
        if (!permit(event, payload)) return false;
        act.run();
        fire(event, payload);
        return true;
    }

    /** The actions that powers add for a seat at this point. */
    <C> List<Action> offers(Offer<C> offer, Seat seat, C context);

    /** Announces one use of a power, and gives others the chance to cancel it. True if it takes effect. */
    boolean invoke(Power power, Seat beneficiary, Text announcement);

    /** Keeps a seat from benefiting from a power for some time. An id that is not in play matches nothing. */
    void cancel(String power, Seat beneficiary, Lifetime howLong);

    /** Answers a query for real: each power that matters to the answer is used, and may be cancelled first. */
    default <C, V> V contest(Query<C, V> query, C context) {
        return contest(query, context, value -> value);
    }

    /** Like {@link #contest(Query, Object)}, where a power matters only if it changes this aspect of the answer. */
    <C, V> V contest(Query<C, V> query, C context, Function<V, ?> aspect);
}
