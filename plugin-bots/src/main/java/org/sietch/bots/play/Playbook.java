package org.sietch.bots.play;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sietch.api.bots.Advice;
import org.sietch.api.bots.Suggestion;
import org.sietch.bots.judgement.Mind;
import org.sietch.kernel.prompt.Draft;

/** What the bot knows by itself. */
public final class Playbook {
    private final Map<String, Advice> own = Stream.of(
                    Opening.advice(),
                    Desert.advice(),
                    Bidding.advice(),
                    Reviving.advice(),
                    Manoeuvres.advice(),
                    Fighting.advice(),
                    Foresight.advice(),
                    Interference.advice(),
                    Diplomacy.advice(),
                    Bargaining.advice())
            .flatMap(List::stream)
            .collect(Collectors.toMap(Advice::type, advice -> advice));

    public @Nullable Advice adviceOn(Mind mind, String type) {
        Advice advice = own.get(type);
        return advice != null ? advice : Manoeuvres.onRoute(mind, type);
    }

    /** What the bot would do with a form if no bundle advised it. */
    public Optional<Suggestion> usual(Mind mind, Draft form) {
        Advice advice = adviceOn(mind, form.type());
        return advice == null ? Optional.empty() : advice.adviser().consider(mind, form);
    }
}
