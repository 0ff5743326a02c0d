package org.sietch.kernel.engine;

import java.util.List;
import java.util.function.Supplier;
import org.sietch.kernel.prompt.Input;
import org.sietch.kernel.prompt.Refusal;

/** Plays a game's stored inputs straight through, to find the checkpoint of the phase in which they run out. */
final class Retracing implements Driver {
    private final List<Input> inputs;
    private Checkpoint checkpoint;
    private int inputsBefore;
    private int played;

    Retracing(Checkpoint opening, List<Input> inputs) {
        checkpoint = opening;
        this.inputs = inputs;
    }

    /** A replay of that last phase. */
    Replay replay(Take take) {
        try {
            checkpoint.play(this);
        } catch (Run.Suspension waiting) {
            // The inputs have run out.
        } catch (Refusal refusal) {
            throw new GameFailure("Replaying the game disagrees with its record after " + played + " answers");
        }
        return new Replay(Match.Progress.at(checkpoint, Orders.NONE, take))
                .then(inputs.subList(inputsBefore, inputs.size()));
    }

    @Override
    public void beforePhase(Supplier<Checkpoint> next) {
        checkpoint = next.get();
        inputsBefore = played;
    }

    @Override
    public Input next(Pause pause) {
        if (played == inputs.size()) throw new Run.Suspension();
        return inputs.get(played++);
    }
}
