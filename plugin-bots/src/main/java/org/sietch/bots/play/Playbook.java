package org.sietch.bots.play;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.sietch.api.bots.Advice;
import org.sietch.api.bots.Counsel;

/** Finds the advice for a type of action. What a bundle in the game says comes before the bot's own. */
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
        return counsel.table()
                .find(Advice.ALL, type)
                .or(() -> Optional.ofNullable(own.get(type)))
                .or(() -> Manoeuvres.onRoute(counsel, type));
    }
}
