package org.sietch.api.bots;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.sietch.kernel.prompt.Draft;

/** Changes to what a bot would send anyway, such as one more card in its battle plan. */
public final class Amendment {
    private Amendment() {}

    /**
     * The usual suggestion with some values replaced, ranked above it. Empty if nothing changes or a value is refused,
     * as when a command or an earlier answer rules it out.
     *
     * @param changes is given the usual values, by field name
     */
    public static Optional<Suggestion> ofUsual(
            Counsel counsel, Draft form, Function<Map<String, ?>, Map<String, ?>> changes) {
        return counsel.usual(form).flatMap(usual -> {
            Map<String, Object> values = new HashMap<>(usual.draft().input().fields());
            Map<String, ?> changed = changes.apply(values);
            if (changed.isEmpty()) return Optional.empty();
            values.putAll(changed);
            Draft draft = Filling.finish(form, values, counsel.random());
            return values.entrySet().containsAll(draft.input().fields().entrySet())
                    ? Suggestion.of(draft, usual.worth() + 1)
                    : Optional.empty();
        });
    }
}
