package org.sietch.host.verify;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.sietch.kernel.engine.Checkpoint;
import org.sietch.kernel.engine.Driver;
import org.sietch.kernel.engine.GameFailure;
import org.sietch.kernel.engine.Library;
import org.sietch.kernel.engine.Pause;
import org.sietch.kernel.prompt.Input;
import org.sietch.kernel.prompt.Refusal;

/** Feeds a game its recorded inputs, and moves it to other bundles where its room did. */
public final class Playback implements Driver {
    private final Iterator<Input> inputs;
    private final Deque<Move> moves;
    private final Witness witness;
    private int played;
    private boolean moved;

    /** From the start of this phase on, the game has these bundles. */
    public record Move(int turn, String phase, Library library) {}

    /** Watches the game go by. {@code played} counts the inputs so far. */
    @FunctionalInterface
    public interface Witness {
        void pause(Pause pause, int played);

        /** A phase is about to begin. {@code moved} says whether other bundles have just taken over. */
        default void phase(Checkpoint next, int played, boolean moved) {}
    }

    /** Unwinds the play at a checkpoint where other jars take over. */
    private static final class Handover extends RuntimeException {
        private static final long serialVersionUID = 1;

        private final transient Checkpoint at;

        Handover(Checkpoint at) {
            super(null, null, false, false);
            this.at = at;
        }
    }

    public Playback(List<Input> inputs, List<Move> moves, Witness witness) {
        this.inputs = inputs.iterator();
        this.moves = new ArrayDeque<>(moves);
        this.witness = witness;
    }

    /** Returns the end of the game. Throws {@link Verifier.Mismatch} unless the inputs lead exactly there. */
    public Pause play(Checkpoint start) {
        Checkpoint from = start;
        try {
            while (true) {
                try {
                    Pause end = from.play(this);
                    if (inputs.hasNext())
                        throw new Verifier.Mismatch(
                                "The game is over after " + played + " inputs, and the export has more");
                    return end;
                } catch (Handover handover) {
                    from = handover.at.under(moves.remove().library());
                    moved = true;
                }
            }
        } catch (Refusal | GameFailure e) {
            throw new Verifier.Mismatch("The rules do not accept input " + played + ": " + e.getMessage());
        }
    }

    @Override
    public void beforePhase(Supplier<Checkpoint> next) {
        Checkpoint checkpoint = next.get();
        Move move = moves.peek();
        if (move != null
                && checkpoint.turn() == move.turn()
                && checkpoint.phase().equals(move.phase())) throw new Handover(checkpoint);
        witness.phase(checkpoint, played, moved);
        moved = false;
    }

    @Override
    public Input next(Pause pause) {
        witness.pause(pause, played);
        if (!inputs.hasNext()) throw new Verifier.Mismatch("The inputs end before the game does");
        played++;
        Input input = inputs.next();
        if (input == null
                || Stream.of(input.event(), input.type(), input.fields()).anyMatch(Objects::isNull))
            throw new Verifier.Mismatch("Input " + played + " is incomplete");
        return input;
    }
}
