package org.sietch.bots;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import org.sietch.api.bots.Advice;
import org.sietch.api.bots.Filling;
import org.sietch.api.bots.Handbook;
import org.sietch.api.bots.Suggestion;
import org.sietch.api.bots.Tunable;
import org.sietch.bots.judgement.Charts;
import org.sietch.bots.judgement.Mind;
import org.sietch.bots.level.Level;
import org.sietch.bots.play.Playbook;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Draft;
import org.sietch.kernel.prompt.Prompt;
import org.sietch.kernel.prompt.SeatView;

/** Asks the advice for each open action what it is worth, and sends the best. */
record Strategist(Level level, Playbook playbook, Charts charts) implements Tunable {
    private static final String DONE = "done";

    @Override
    public Optional<Draft> decide(SeatView view, RandomGenerator random) {
        Prompt prompt = view.prompt().orElse(null);
        List<Draft> asked = prompt == null ? List.of() : prompt.actions();
        boolean window = prompt != null && prompt.window() != null;
        // Most decisions are windows that the seat can only pass.
        if (window && asked.size() == 1 && asked.get(0).complete()) return Optional.of(asked.get(0));
        List<Draft> open = new ArrayList<>(asked);
        if (!window) open.addAll(view.anytime());
        Mind mind = new Mind(view, random, level, charts, playbook::usual);
        Draft chosen = choose(mind, asked, open);
        return chosen == null ? Optional.empty() : Optional.of(Filling.finish(chosen, random));
    }

    @Override
    public SortedMap<String, Double> weights() {
        return level.weights().named();
    }

    @Override
    public Tunable with(Map<String, Double> weights) {
        return new Strategist(level.with(level.weights().with(weights)), playbook, charts);
    }

    private @Nullable Draft choose(Mind mind, List<Draft> asked, List<Draft> open) {
        Suggestion first = best(mind, open, false);
        if (first != null && first.worth() > 0) return first.draft();
        Suggestion last = best(mind, open, true);
        if (last != null && last.worth() > 0) return last.draft();
        for (Draft form : asked) {
            if (form.type().equals(Action.PASS) || form.type().equals(DONE)) return form;
        }
        if (asked.isEmpty()) return null;
        Suggestion leastBad = better(best(mind, asked, false), best(mind, asked, true));
        // Without advice it picks at random, since always picking the first might never end the round.
        return leastBad != null ? leastBad.draft() : asked.get(mind.random().nextInt(asked.size()));
    }

    private @Nullable Suggestion best(Mind mind, List<Draft> forms, boolean last) {
        Suggestion best = null;
        for (Draft form : forms) {
            Advice own = playbook.adviceOn(mind, form.type());
            if (own != null && own.last() == last) best = better(best, own, mind, form);
            for (Handbook handbook : mind.table().all(Handbook.ALL)) {
                for (Advice advice : handbook.advice()) {
                    if (advice.last() == last && advice.type().equals(form.type()))
                        best = better(best, advice, mind, form);
                }
            }
        }
        return best;
    }

    private static @Nullable Suggestion better(@Nullable Suggestion best, Advice advice, Mind mind, Draft form) {
        return better(best, advice.adviser().consider(mind, form).orElse(null));
    }

    private static @Nullable Suggestion better(@Nullable Suggestion one, @Nullable Suggestion other) {
        return one == null || (other != null && other.worth() > one.worth()) ? other : one;
    }
}
