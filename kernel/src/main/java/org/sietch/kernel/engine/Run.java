package org.sietch.kernel.engine;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Supplier;
import org.sietch.kernel.Audience;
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
    private final Map<Seat, Integer> anytimeSent = new HashMap<>();
    private final Map<Seat, Integer> repeatsSent = new HashMap<>();
    private final Map<Seat, String> anytimeEvents = new HashMap<>();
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
        return new Pause(this, null);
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
        anytimeEvents.clear();
        anytimeSent.clear();
        repeatsSent.clear();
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
        Round round = decision(title, () -> wanted.getAsBoolean() ? List.of(seat) : List.of(), asked -> actions.get());
        return await(round).map(this::perform);
    }

    @Override
    public List<Answer> askAll(List<Seat> seats, Text title, Function<Seat, List<Action>> actions) {
        Map<Seat, Answer> answers = new HashMap<>();
        Round round = decision(
                title,
                () -> {
                    List<Seat> silent = new ArrayList<>(seats);
                    silent.removeAll(answers.keySet());
                    return silent;
                },
                actions);
        for (var next = await(round); next.isPresent(); next = await(round)) {
            Answer answer = perform(next.get());
            answers.put(answer.seat(), answer);
        }
        return seats.stream()
                .map(seat -> Objects.requireNonNull(answers.get(seat)))
                .toList();
    }

    @Override
    public void untilReady(Supplier<List<Seat>> waiting, Text title, Function<Seat, List<Action>> actions) {
        Round round = decision(title, waiting, actions);
        for (var next = await(round); next.isPresent(); next = await(round)) perform(next.get());
    }

    @Override
    public Optional<Answer> window(Window window, Function<Seat, List<Action>> responses) {
        settle();
        List<Seat> responders = List.copyOf(window.responders().apply(seenBy(null)));
        if (responders.isEmpty()) return Optional.empty();
        boolean timed = window.kind().timed() && setup().pace() == Setup.Pace.TIMED;
        List<Seat> pending = new ArrayList<>(responders);
        List<Seat> holding = new ArrayList<>();
        Round round =
                new Round(nextRoundId(), window.title(), window, () -> List.copyOf(pending), () -> responders, seat -> {
                    List<Action> actions = new ArrayList<>(responses.apply(seat));
                    actions.add(Round.pass(window));
                    if (timed && !holding.contains(seat)) actions.add(Action.of(Round.HOLD));
                    return actions;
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

    List<Action> anytime(Round round, Seat seat) {
        if (round.window != null) return offers(INSIDE_WINDOW, seat, round.window);
        if (anytimeBans > 0) return List.of();
        List<Action> actions = offers(ANYTIME, seat, state.phase);
        if (round.atRest) actions.addAll(offers(AT_REST, seat, state.phase));
        return actions;
    }

    /** It counts only the seat's own any-time actions, so others' private acts never show in it. */
    String anytimeEvent(Seat seat) {
        return anytimeEvents.computeIfAbsent(
                seat, key -> take.mark(state.serial + "-a" + anytimeSent.getOrDefault(seat, 0)));
    }

    int repeatsSent(Seat seat) {
        return repeatsSent.getOrDefault(seat, 0);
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
            if (!round.awaitsDeadline && round.pending.get().isEmpty()) return Optional.empty();
            if (state.rules.traced)
                note(running, Deed.Kind.ASKED, Audience.ALL, List.of(round.title, round.shown.get()));
            Pause pause = new Pause(this, round);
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
            anytimeSent.merge(seat, 1, Integer::sum);
            anytimeEvents.remove(seat);
            if (chosen.action().isRepeatable()) repeatsSent.merge(seat, 1, Integer::sum);
            withoutAnytime(() -> perform(chosen));
        }
    }

    private void interrupt() {
        if (anytimeBans > 0) return;
        withoutAnytime(() -> poll(INTERRUPT));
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
