package org.sietch.kernel.prompt;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sietch.kernel.Few;
import org.sietch.kernel.Text;

/**
 * What one seat is awaited for.
 *
 * @param window the kind of window, or null for an ordinary decision
 */
public record Prompt(String event, Text title, @Nullable String window, List<Draft> actions) {
    public Optional<Draft> action(String type) {
        return Few.from(actions).first(action -> action.type().equals(type));
    }
}
