package org.sietch.bots.play;

import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.ToDoubleFunction;
import org.sietch.api.bots.Advice;
import org.sietch.api.bots.Suggestion;
import org.sietch.bots.judgement.Mind;
import org.sietch.kernel.prompt.Draft;

/** Advice that draws on the whole of the bot's judgement, which a bundle's advice does not see. */
final class Tips {
    private Tips() {}

    static Advice on(String type, BiFunction<Mind, Draft, Optional<Suggestion>> adviser) {
        return Advice.on(type, (counsel, form) -> adviser.apply((Mind) counsel, form));
    }

    static Advice worth(String type, ToDoubleFunction<Mind> worth) {
        return on(type, (mind, form) -> Suggestion.of(form, worth.applyAsDouble(mind)));
    }
}
