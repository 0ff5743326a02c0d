package org.sietch.api.bots;

import java.util.Optional;
import java.util.function.ToDoubleFunction;
import org.sietch.kernel.prompt.Draft;

/**
 * When and how a bot should send one type of action. A bot declines an optional action that has no advice.
 *
 * @param last whether to consider it only once nothing else is worth doing, as for a move that forfeits a shipment
 */
public record Advice(String type, Adviser adviser, boolean last) {
    /** It must keep nothing between calls, and take chance only from the counsel. */
    @FunctionalInterface
    public interface Adviser {
        /** Empty if the action is of no use now. */
        Optional<Suggestion> consider(Counsel counsel, Draft form);
    }

    /** Advice that fills the form of an action. */
    public static Advice on(String type, Adviser adviser) {
        return new Advice(type, adviser, false);
    }

    /** For an action whose fields, if it has any, do not matter. */
    public static Advice worth(String type, ToDoubleFunction<Counsel> worth) {
        return on(type, (counsel, form) -> Suggestion.of(form, worth.applyAsDouble(counsel)));
    }

    /** The same advice, held back until nothing else is worth doing. */
    public Advice afterOthers() {
        return new Advice(type, adviser, true);
    }
}
