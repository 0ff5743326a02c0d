package org.sietch.kernel.plugin;

import java.util.Optional;
import java.util.random.RandomGenerator;
import org.sietch.kernel.prompt.Draft;
import org.sietch.kernel.prompt.SeatView;

/** A computer player. It keeps nothing between calls and knows only what its seat knows. */
@FunctionalInterface
public interface Bot {
    /**
     * Returns a complete draft, which must not be empty while the seat is awaited. A seat that is not awaited is also
     * consulted when it has been told something in private, and may then choose an any-time action.
     */
    Optional<Draft> decide(SeatView view, RandomGenerator random);
}
