package org.sietch.api.bots;

import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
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

    /** Fills the next field with the open option that is worth most. */
    public static Optional<Suggestion> bestOption(Draft form, ToDoubleFunction<Option<?>> worth) {
        return Filling.best(form, worth)
                .map(option -> new Suggestion(form.with(option.id()), worth.applyAsDouble(option)));
    }

    /** The same draft, worth this much more. */
    public Suggestion plus(double more) {
        return new Suggestion(draft, worth + more);
    }
}
