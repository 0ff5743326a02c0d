package org.sietch.kernel.engine;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.sietch.kernel.prompt.Input;
import org.sietch.kernel.prompt.Refusal;

/** Feeds a run its known inputs, then the new ones, then standing orders, and stops it when none is left. */
final class Replay implements Driver {
    /** Far more than orders give in a row, unless a routine's answer leads back to its own question. */
    private static final int MOST_ORDERED_ANSWERS = 1_000;

    private final Orders orders;
    private final Take take;
    private final List<Input> inputs;
    private final List<String> digests;
    private final Deque<Input> fresh = new ArrayDeque<>();
    private final List<Input> accepted = new ArrayList<>();
    private Checkpoint checkpoint;
    private boolean checkAll;
    private @Nullable Pause pause;
    private boolean started;
    private int position;
    private int orderedAnswers;
    private boolean orderShown;
    private int revealedBefore = Integer.MAX_VALUE;

    Replay(Match.Progress known) {
        checkpoint = known.checkpoint();
        orders = known.orders();
        take = known.take();
        inputs = new ArrayList<>(known.inputs());
        digests = new ArrayList<>(known.digests());
    }

    Replay checkingAll() {
        checkAll = true;
        return this;
    }

    /** Adds inputs in their stored form. */
    Replay then(List<Input> more) {
        fresh.addAll(more);
        return this;
    }

    Match play() {
        try {
            arrive(checkpoint.run(this, take).play());
            if (position < inputs.size()) throw disagreement();
            if (!fresh.isEmpty()) throw Pause.stale();
        } catch (Run.Suspension waiting) {
            // The frozen pause is the result.
        } catch (Refusal refusal) {
            // Until a new input is taken, only a stored one can have been refused, and no sender is at fault.
            throw accepted.isEmpty() && position > 0 ? disagreement() : refusal;
        }
        Pause reached = Objects.requireNonNull(pause);
        return new Match(
                new Match.Progress(checkpoint, List.copyOf(inputs), List.copyOf(digests), orders, take),
                reached,
                List.copyOf(accepted),
                orderShown || reached.revelations() > revealedBefore);
    }

    @Override
    public void beforePhase(Supplier<Checkpoint> next) {
        if (started) {
            if (position < digests.size()) throw disagreement();
            checkpoint = next.get();
            inputs.clear();
            digests.clear();
            position = 0;
        }
        started = true;
    }

    @Override
    public Input next(Pause reached) {
        arrive(reached);
        if (position == inputs.size()) {
            if (accepted.isEmpty()) revealedBefore = reached.revelations();
            Input input = fresh.isEmpty() ? take.unmark(ordered(reached)) : fresh.remove();
            inputs.add(input);
            accepted.add(input);
        }
        return take.mark(inputs.get(position++));
    }

    private Input ordered(Pause reached) {
        if (++orderedAnswers > MOST_ORDERED_ANSWERS) throw new Run.Suspension();
        Input input = Match.reading(() -> orders.answer(reached)).orElseThrow(Run.Suspension::new);
        // Everyone sees a routine's answer, so the sender learns of another seat's order, such as its price limit.
        orderShown |= reached.window().isEmpty()
                && !accepted.isEmpty()
                && !Objects.equals(input.seat(), accepted.get(0).seat());
        return input;
    }

    private void arrive(Pause reached) {
        pause = reached;
        if (position == digests.size()) {
            digests.add(Match.reading(reached::digest));
        } else if ((checkAll || position == digests.size() - 1)
                && !Match.reading(reached::digest).equals(digests.get(position))) {
            throw disagreement();
        }
    }

    private GameFailure disagreement() {
        return new GameFailure("Replaying turn " + checkpoint.turn() + ", phase " + checkpoint.phase()
                + " disagrees with the saved game after " + position + " answers");
    }
}
