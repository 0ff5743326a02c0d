package org.sietch.bots.play;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sietch.api.bots.Advice;
import org.sietch.api.bots.Counsel;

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
                    Diplomacy.advice())
            .flatMap(List::stream)
            .collect(Collectors.toMap(Advice::type, advice -> advice));

    public Optional<Advice> adviceOn(Counsel counsel, String type) {
        return Optional.ofNullable(own.get(type)).or(() -> Manoeuvres.onRoute(counsel, type));
    }
}
