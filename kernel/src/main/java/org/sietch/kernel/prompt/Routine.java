package org.sietch.kernel.prompt;

import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sietch.kernel.Named;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Table;
import org.sietch.kernel.Text;
import org.sietch.kernel.hook.Registry;

/**
 * A decision that a standing order can make for a seat. Its name is the text {@code routine.ID}, and what it does is
 * told by {@code routine.ID.about}.
 *
 * @param usual whether it is among the orders that one tap gives
 * @param limits the numbers that a seat may set it to, or null if it takes none
 */
public record Routine(String id, boolean usual, @Nullable Amount limits, Answering answering) implements Named {
    public static final Registry<Routine> ALL = Registry.of("routine", Routine::id);

    /** Gives an order's answer. Everyone sees that it came at once, so whether there is one must be public. */
    @FunctionalInterface
    public interface Answering {
        /**
         * A complete draft of one of the prompt's actions, or empty to leave the decision to the seat.
         *
         * @param known the table as a spectator knows it
         */
        Optional<Draft> answer(Table known, Seat seat, Prompt prompt, int limit);
    }

    @Override
    public Text text() {
        return Text.ref("routine", id);
    }
}
