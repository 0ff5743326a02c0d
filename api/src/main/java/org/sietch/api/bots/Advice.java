package org.sietch.api.bots;

import java.util.Optional;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;
import org.sietch.kernel.prompt.Draft;

/**
 * When and how a bot should send one type of action. A bot declines an optional action that has no advice.
 *
 * @param last whether to consider it only once nothing else is worth doing, as for a move that forfeits a shipment
 * @param phase the only phase in which it applies, if there is one
 */
public record Advice(
        String type,
        Adviser adviser,
        boolean last,
        @Nullable String phase) {
    /** It must keep nothing between calls, and take chance only from the counsel. */
    @FunctionalInterface
    public interface Adviser {
        /** Empty if the action is of no use now. */
        Optional<Suggestion> consider(Counsel counsel, Draft form);
    }

    /** Advice for any phase. */
    public Advice(String type, Adviser adviser, boolean last) {
        this(type, adviser, last, null);
    }

    /** Advice that fills the form of an action. */
    public static Advice on(String type, Adviser adviser) {
        return new Advice(type, adviser, false, null);
    }

    /** For an action whose fields, if it has any, do not matter. */
    public static Advice worth(String type, ToDoubleFunction<Counsel> worth) {
        return on(type, (counsel, form) -> Suggestion.of(form, worth.applyAsDouble(counsel)));
    }

    /** The same advice, held back until nothing else is worth doing. */
    public Advice afterOthers() {
        return new Advice(type, adviser, true, phase);
    }

    /** The same advice for one phase. In the others, an any-time action of its type need not be built. */
    public Advice onlyIn(String id) {
        return new Advice(type, adviser, last, id);
    }

    /** Whether a bot considers it in a phase. */
    public boolean appliesIn(String current) {
        return phase == null || phase.equals(current);
    }
}
