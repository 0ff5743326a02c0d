package org.sietch.bots.play;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.sietch.api.bots.Advice;
import org.sietch.api.bots.Suggestion;
import org.sietch.bots.judgement.Mind;
import org.sietch.bots.level.Level;
import org.sietch.bots.level.Skill;
import org.sietch.kernel.Few;
import org.sietch.kernel.Index;
import org.sietch.kernel.prompt.Draft;

/** What the bot knows by itself. */
public final class Playbook {
    private final Index<Advice> own = new Index<>(128);

    public Playbook(Level level) {
        Few.of(
                        Opening.advice(),
                        Desert.advice(),
                        Bidding.advice(),
                        Reviving.advice(),
                        Manoeuvres.advice(),
                        Fighting.advice(),
                        Foresight.advice(),
                        Interference.advice(),
                        Diplomacy.advice(),
                        Bargaining.advice(),
                        level.has(Skill.DIPLOMACY) ? Bargaining.offers() : List.<Advice>of())
                .flatMap(advice -> advice)
                .forEach(advice -> own.put(advice.type(), advice));
    }

    /** Its advice on a type of action, apart from those of routes. */
    public @Nullable Advice adviceOn(String type) {
        return own.get(type);
    }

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
