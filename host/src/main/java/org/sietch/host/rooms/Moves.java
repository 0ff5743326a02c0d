package org.sietch.host.rooms;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.logging.Level;
import java.util.logging.Logger;
import org.jspecify.annotations.Nullable;
import org.sietch.host.bundles.Lease;
import org.sietch.host.store.GameStore;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.engine.GameFailure;
import org.sietch.kernel.engine.Pause;
import org.sietch.kernel.prompt.Input;

/** Takes a room's game forward, for a person, its bots or a deadline. */
final class Moves {
    private static final Logger LOG = Logger.getLogger(Moves.class.getName());

    /** A deadline that is served later than this fell in an outage, when nobody could have answered. */
    private static final Duration OUTAGE = Duration.ofSeconds(5);

    /** The most that a decision's deadline is put off by, after an outage. */
    private static final Duration GRACE = Duration.ofMinutes(10);

    private final RoomState state;
    private final Services services;

    /** A step's end under other bundles, with a lease on them that the receiver must close. */
    private record Moved(Position.Change change, Lease jars) {}

    Moves(RoomState state, Services services) {
        this.state = state;
        this.services = services;
    }

    /** A person's input, and the receipt to store with it. */
    record Sent(Input input, Function<Position, GameStore.@Nullable Receipt> receipt) {}

    /** Returns where it led, once that is stored. */
    Position play(Charter charter, Sent sent) {
        return play(charter, step -> step.apply(sent.input()), sent);
    }

    private Position play(Charter charter, UnaryOperator<Step> inputs, @Nullable Sent sent) {
        Position now = state.position();
        List<String> upgrade = charter.oversight().upgrade();
        Supplier<Step> stepping = () -> now.wording(() ->
                inputs.apply(now.step(lines -> services.store().games().lines(state.id(), lines))));
        if (upgrade.isEmpty()) return store(charter, services.guarded(() -> now.after(stepping.get())), null, sent);

        Step step = services.guarded(stepping);
        Charter next = charter;
        if (!step.match().sharesPhaseWith(now.match()) && !step.match().pause().over()) {
            Optional<Moved> moved = move(now, step, upgrade);
            if (moved.isPresent()) {
                try (Lease target = moved.get().jars()) {
                    Table reached = step.match().pause().table();
                    Export.Upgrade done = new Export.Upgrade(
                            reached.turn(), reached.phase(), state.lease().sources());
                    return store(
                            charter.with(Upgrades.record(charter.oversight(), done)),
                            moved.get().change(),
                            target,
                            sent);
                }
            }
            next = charter.with(charter.oversight()
                    .awaiting(List.of())
                    .telling("The move to newer rules failed, so the game keeps its own."));
        }
        return store(next, services.guarded(() -> now.after(step)), null, sent);
    }

    /** It stores nothing, so that a failure here can never lead to a step being stored twice. */
    private Optional<Moved> move(Position now, Step step, List<String> upgrade) {
        try (Lease target = services.lease(upgrade)) {
            Position.Change change = services.guarded(() -> now.after(step.movedTo(target.library())));
            return Optional.of(new Moved(change, services.bundles().lease(target.bundles())));
        } catch (GameFailure failure) {
            LOG.log(Level.WARNING, "The room " + state.id() + " stays with its bundles", failure);
            return Optional.empty();
        }
    }

    private Position store(Charter charter, Position.Change change, @Nullable Lease jars, @Nullable Sent sent) {
        Position reached = change.position();
        if (sent == null) state.advance(charter, change, jars, null);
        else
            state.advance(
                    remembering(charter, sent.input(), reached),
                    change,
                    jars,
                    sent.receipt().apply(reached));
        return reached;
    }

    /** A standing order is no answer: it is not among the accepted inputs, and is withdrawn instead of undone. */
    private Charter remembering(Charter charter, Input input, Position reached) {
        List<Input> accepted = reached.match().accepted();
        if (accepted.isEmpty() || !accepted.get(0).type().equals(input.type())) return charter;

        return charter.with(charter.trail().answered(Objects.requireNonNull(input.seat()), state.position(), reached));
    }

    /** Does what has fallen due, unless another server has done so. */
    void serve(Agenda due) {
        state.wake();
        Charter charter = state.charter();
        if (!charter.agenda().equals(due)) return;
        long now = System.currentTimeMillis();
        boolean missed = now - Objects.requireNonNull(due.due()) > OUTAGE.toMillis();
        switch (Objects.requireNonNull(due.next())) {
            case BOTS -> consult(charter.with(due.withoutBots()), (bots, step) -> bots.play(step, charter.bots()));
            case WINDOW -> {
                if (missed) state.amend(charter.with(due.withoutWindow()));
                else play(charter, step -> step.apply(Input.deadline(Objects.requireNonNull(due.window()))), null);
            }
            case DEADLINE -> {
                long grace = Math.min(1000L * charter.house().deadline(), GRACE.toMillis());
                if (missed) state.amend(charter.with(due.answeredBy(now + grace)));
                else answerForTheLate(charter.with(due.answeredBy(0)));
            }
        }
    }

    /** The table is told who was late, except in a window, where that would show who has passed. */
    private void answerForTheLate(Charter charter) {
        Pause pause = state.position().pause();
        Charter told = charter;
        List<Seat> late = new ArrayList<>();
        for (int index = 0; index < charter.seats().size(); index++) {
            Chair chair = charter.chair(index);
            if (!chair.attended() || !pause.pending().contains(chair.seat())) continue;
            late.add(chair.seat());
            if (pause.window().isEmpty())
                told = told.telling(index, chair.label(index) + " ran out of time, so a bot answered.");
        }
        consult(told, (bots, step) -> bots.answerFor(step, late));
    }

    private void consult(Charter charter, BiFunction<Bots, Step, Step> moves) {
        state.consulting(bots -> play(charter, step -> moves.apply(bots, step), null));
    }
}
