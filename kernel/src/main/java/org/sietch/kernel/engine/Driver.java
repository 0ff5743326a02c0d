package org.sietch.kernel.engine;

import java.util.function.Supplier;
import org.sietch.kernel.prompt.Input;

/** Supplies the inputs of a game that is played straight through, with no replay. */
public interface Driver {
    /** The next input. A pause is valid only until this returns, and a refused input ends the run. */
    Input next(Pause pause);

    /** Called before each phase. The supplier is valid only until this returns. */
    default void beforePhase(Supplier<Checkpoint> checkpoint) {}
}
