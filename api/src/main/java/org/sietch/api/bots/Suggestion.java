package org.sietch.api.bots;

import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.sietch.kernel.Few;
import org.sietch.kernel.prompt.Draft;
import org.sietch.kernel.prompt.Option;

/**
 * One way to send an action.
 *
 * @param draft the bot fills any remaining fields
 * @param worth how much better it is than declining, in spice; a stronghold is worth about 10
 */
public record Suggestion(Draft draft, double worth) {
    /** A suggestion, as an adviser returns it. */
    public static Optional<Suggestion> of(Draft draft, double worth) {
        return Optional.of(new Suggestion(draft, worth));
    }

    /** The first of the best. */
    public static Optional<Suggestion> best(Stream<Suggestion> suggestions) {
        return suggestions.reduce((one, other) -> other.worth > one.worth ? other : one);
    }

    /** The same for a list. */
    public static Optional<Suggestion> best(List<Suggestion> suggestions) {
        return Few.from(suggestions).best(Suggestion::worth);
    }

    /** Fills the next field with the open option that is worth most. */
    public static Optional<Suggestion> bestOption(Draft form, ToDoubleFunction<Option<?>> worth) {
        Option<?> best = null;
        double most = Double.NEGATIVE_INFINITY;
        for (Option<?> option : Filling.options(form)) {
            double each = worth.applyAsDouble(option);
            if (best != null && each <= most) continue;
            best = option;
            most = each;
        }
        return best == null ? Optional.empty() : of(form.with(best.id()), most);
    }

    /** The same draft, worth this much more. */
    public Suggestion plus(double more) {
        return new Suggestion(draft, worth + more);
    }
}
