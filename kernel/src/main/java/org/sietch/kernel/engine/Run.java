package org.sietch.kernel.engine;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.sietch.kernel.Audience;
import org.sietch.kernel.Few;
import org.sietch.kernel.Game;
import org.sietch.kernel.Lifetime;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Setup;
import org.sietch.kernel.Text;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Answer;
import org.sietch.kernel.prompt.Window;

/** Plays phases from a checkpoint, taking inputs from a driver. This is the {@link Game} that rules are given. */
final class Run extends Dispatcher {
    final Take take;
    private final Driver driver;

    // By the number of a seat, in this phase.
    private final int[] anytimeSent = new int[state.seats.size() + 1];
    private final int[] repeatsSent = new int[anytimeSent.length];
    private final @Nullable String[] anytimeEvents = new String[anytimeSent.length];

    private int anytimeBans;
    private boolean nextAtRest;

    Run(State state, Driver driver, Take take) {
        super(state);
        this.take = take;
        this.driver = driver;
    }

    /** Unwinds the stack of a run that has no more inputs. */
    static final class Suspension extends Error {
        private static final long serialVersionUID = 1;

        Suspension() {
            super("The game is waiting", null, false, false);
        }
    }

    /** Plays until the game ends, and returns its last pause. Whatever the driver throws comes out unchanged. */
    Pause play() {
        guarded(() -> {
            while (state.outcome == null) {
                drive(() -> {
                    driver.beforePhase(this::checkpoint);
                    return true;
                });
                playPhase();
            }
        });
        return new Pause(this, null, Few.of());
    }

    Checkpoint checkpoint() {
        return new Checkpoint(state.rules, state.snapshot(), state.chronicle.copy());
    }

    /** Runs rules' code, and turns whatever goes wrong in it into a failure that names the culprit. */
    void guarded(Runnable rules) {
        try {
            rules.run();
            step();
        } catch (RuntimeException
                | Runaway
                | Escape
                | Suspension
                | StackOverflowError
                | LinkageError
                | AssertionError e) {
            if (frozen instanceof Escape escape) throw escape.unwrap();
            if (frozen instanceof Suspension) throw frozen;
            String culprit = running == null ? "" : ", in " + running.id();
            throw GameFailure.of("A rule failed in turn " + state.turn + ", phase " + state.phase + culprit, e)
                    .blaming(faultOf(e), runningId());
        }
    }

    private static Fault faultOf(Throwable thrown) {
        if (thrown instanceof Runaway || thrown instanceof StackOverflowError) return Fault.DEAD_END;
        if (thrown instanceof Misplaced) return Fault.LOST_PIECE;
        return thrown instanceof IncompatibleClassChangeError ? Fault.WRONG_API_VERSION : Fault.BROKEN_RULE;
    }

    /** At a pause, this is the power that asks. */
    List<String> runningId() {
        return running == null ? List.of() : List.of(running.id());
    }

    private void playPhase() {
        String phase = state.phase;
        rounds = 0;
        state.chronicle.beginPhase();
        Arrays.fill(anytimeEvents, null);
        Arrays.fill(anytimeSent, 0);
        Arrays.fill(repeatsSent, 0);
        fire(PHASE_STARTS, phase);
        Objects.requireNonNull(state.rules.phases.get(phase), "No bundle declares this phase")
                .accept(this);
        if (state.outcome != null) return;
        fire(PHASE_ENDS, phase);
        settle();
        interrupt();
        expire(Lifetime.PHASE);
        state.serial++;
        List<String> sequence = state.rules.openings.contains(phase) ? state.rules.openings : state.rules.turn;
        int next = sequence.indexOf(phase) + 1;
        if (next == sequence.size()) {
            expire(Lifetime.TURN);
            state.turn++;
            state.memory.clear();
        }
        state.phase = next < sequence.size() ? sequence.get(next) : state.rules.turn.get(0);
        state.memory.changed(state.phases);
    }

    @Override
    public Optional<Answer> askWhile(BooleanSupplier wanted, Seat seat, Text title, Supplier<List<Action>> actions) {
        Round round = decision(title, () -> wanted.getAsBoolean() ? Few.of(seat) : Few.of(), asked -> actions.get());
        return await(round).map(this::perform);
    }

    @Override
    public List<Answer> askAll(List<Seat> seats, Text title, Function<Seat, List<Action>> actions) {
        Few<Seat> asked = Few.from(seats);
        Answer[] answers = new Answer[anytimeSent.length];
        Round round = decision(title, () -> asked.filter(seat -> answers[state.numberOf(seat)] == null), actions);
        for (var next = await(round); next.isPresent(); next = await(round)) {
            Answer answer = perform(next.get());
            answers[state.numberOf(answer.seat())] = answer;
        }
        return asked.map(seat -> answers[state.numberOf(seat)]);
    }

    @Override
    public void untilReady(Supplier<List<Seat>> waiting, Text title, Function<Seat, List<Action>> actions) {
        Round round = decision(title, waiting, actions);
        for (var next = await(round); next.isPresent(); next = await(round)) perform(next.get());
    }

    @Override
    public Optional<Answer> window(Window window, Function<Seat, List<Action>> responses) {
        settle();
        Few<Seat> responders = Few.from(window.responders().apply(seenBy(null)));
        if (responders.isEmpty()) return Optional.empty();
        boolean timed = window.kind().timed() && setup().pace() == Setup.Pace.TIMED;
        List<Seat> pending = new ArrayList<>(responders);
        List<Seat> holding = new ArrayList<>(0);
        Action pass = Round.pass(window);
        Round round =
                new Round(nextRoundId(), window.title(), window, () -> Few.from(pending), () -> responders, seat -> {
                    Few<Action> actions =
                            Few.<Action>from(responses.apply(seat)).with(pass);
                    return timed && !holding.contains(seat) ? actions.with(Action.of(Round.HOLD)) : actions;
                });
        round.awaitsDeadline = timed;
        while (round.awaitsDeadline || !pending.isEmpty()) {
            Optional<Pause.Choosing> next = await(round);
            if (next.isEmpty()) {
                pending.retainAll(holding);
                continue;
            }
            Answer answer = next.get().answer();
            if (answer.type().equals(Round.HOLD)) holding.add(answer.seat());
            else if (answer.type().equals(window.kind().pass())) pending.remove(answer.seat());
            else return next.map(this::perform);
        }
        return Optional.empty();
    }

    @Override
    public Game atRest() {
        step();
        nextAtRest = true;
        return this;
    }

    @Override
    public void withoutAnytime(Runnable steps) {
        step();
        anytimeBans++;
        steps.run();
        step();
        anytimeBans--;
    }

    Few<Action> anytime(Round round, Seat seat, Predicate<String> types) {
        if (round.window != null)
            return Few.from(offers(INSIDE_WINDOW, seat, round.window)).filter(action -> types.test(action.type()));
        if (anytimeBans > 0) return Few.of();
        Few<Action> actions = poll(ANYTIME, seat, types);
        return round.atRest ? actions.concat(poll(AT_REST, seat, types)) : actions;
    }

    /** It counts only the seat's own any-time actions, so others' private acts never show in it. */
    String anytimeEvent(Seat seat) {
        int number = state.numberOf(seat);
        String event = anytimeEvents[number];
        if (event == null) event = take.mark(state.serial + "-a" + anytimeSent[number]);
        anytimeEvents[number] = event;
        return event;
    }

    int repeatsSent(Seat seat) {
        return repeatsSent[state.numberOf(seat)];
    }

    private Round decision(Text title, Supplier<List<Seat>> pending, Function<Seat, List<Action>> actions) {
        Round round = new Round(nextRoundId(), title, null, pending, pending, actions);
        round.atRest = nextAtRest;
        nextAtRest = false;
        return round;
    }

    private String nextRoundId() {
        step();
        return take.mark(state.serial + "-" + rounds++);
    }

    /** The round's next answer, after any any-time actions. Empty when nobody is awaited, or at a deadline. */
    private Optional<Pause.Choosing> await(Round round) {
        while (true) {
            step();
            settle();
            if (round.window == null) interrupt();
            Few<Seat> pending = Few.from(round.pending.get());
            if (!round.awaitsDeadline && pending.isEmpty()) return Optional.empty();
            if (state.rules.traced)
                note(running, Deed.Kind.ASKED, Audience.ALL, List.of(round.title, round.shown.get()));
            Pause pause = new Pause(this, round, pending);
            Optional<Pause.Choosing> accepted = drive(() -> pause.accept(driver.next(pause)));
            steps = 0;
            if (accepted.isEmpty()) {
                round.awaitsDeadline = false;
                return accepted;
            }
            Pause.Choosing chosen = accepted.get();
            Seat seat = chosen.answer().seat();
            if (!chosen.anytime()) {
                round.answeredBy(seat);
                return accepted;
            }
            int number = state.numberOf(seat);
            anytimeSent[number]++;
            anytimeEvents[number] = null;
            if (chosen.action().isRepeatable()) repeatsSent[number]++;
            withoutAnytime(() -> perform(chosen));
        }
    }

    private void interrupt() {
        if (anytimeBans > 0) return;
        anytimeBans++;
        poll(INTERRUPT);
        anytimeBans--;
        settle();
    }

    private Answer perform(Pause.Choosing chosen) {
        perform(chosen.action(), chosen.answer());
        return chosen.answer();
    }

    /** Calls the driver. If it throws, the game freezes and the stack unwinds past any catch in a rule. */
    private <T> T drive(Supplier<T> call) {
        try {
            return call.get();
        } catch (Suspension suspension) {
            frozen = suspension;
        } catch (RuntimeException | AssertionError e) {
            frozen = new Escape(e);
        }
        throw frozen;
    }

    private static final class Escape extends Error {
        private static final long serialVersionUID = 1;

        Escape(Throwable cause) {
            super("The driver stopped", cause, false, false);
        }

        RuntimeException unwrap() {
            if (getCause() instanceof Error error) throw error;
            return (RuntimeException) Objects.requireNonNull(getCause());
        }
    }
}
