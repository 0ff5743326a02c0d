package org.sietch.bots;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.random.RandomGenerator;
import org.sietch.api.bots.Advice;
import org.sietch.api.bots.Filling;
import org.sietch.api.bots.Handbook;
import org.sietch.api.bots.Suggestion;
import org.sietch.bots.play.Playbook;
import org.sietch.kernel.plugin.Bot;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Draft;
import org.sietch.kernel.prompt.Prompt;
import org.sietch.kernel.prompt.SeatView;

/** Asks the advice for each open action what it is worth, and sends the best. It looks no further ahead than that. */
final class NormalBot implements Bot {
    private static final List<String> DECLINING = List.of(Action.PASS, "done");

    private final Playbook playbook = new Playbook();

    @Override
    public Optional<Draft> decide(SeatView view, RandomGenerator random) {
        Mind mind = new Mind(view, random, playbook);
        List<Draft> asked = view.prompt().map(Prompt::actions).orElse(List.of());
        List<Draft> open = new ArrayList<>(asked);
        if (view.prompt().map(prompt -> prompt.window() == null).orElse(true)) open.addAll(view.anytime());
        return worthwhile(mind, open, false)
                .or(() -> worthwhile(mind, open, true))
                .or(() -> asked.stream()
                        .filter(form -> DECLINING.contains(form.type()))
                        .findFirst())
                .or(() -> leastBad(mind, asked))
                .map(draft -> Filling.finish(draft, random));
    }

    private Optional<Draft> worthwhile(Mind mind, List<Draft> forms, boolean last) {
        return best(mind, forms, advice -> advice.last() == last)
                .filter(suggestion -> suggestion.worth() > 0)
                .map(Suggestion::draft);
    }

    /** Without advice it picks at random, since always picking the first might never end the round. */
    private Optional<Draft> leastBad(Mind mind, List<Draft> asked) {
        if (asked.isEmpty()) return Optional.empty();
        return best(mind, asked, advice -> true)
                .map(Suggestion::draft)
                .or(() -> Optional.of(asked.get(mind.random().nextInt(asked.size()))));
    }

    private Optional<Suggestion> best(Mind mind, List<Draft> forms, Predicate<Advice> among) {
        List<Suggestion> suggestions = new ArrayList<>();
        for (Draft form : forms) {
            for (Advice advice : adviceOn(mind, form.type())) {
                if (among.test(advice)) advice.adviser().consider(mind, form).ifPresent(suggestions::add);
            }
        }
        return Suggestion.best(suggestions.stream());
    }

    private List<Advice> adviceOn(Mind mind, String type) {
        List<Advice> found = new ArrayList<>();
        playbook.adviceOn(mind, type).ifPresent(found::add);
        for (Handbook handbook : mind.table().all(Handbook.ALL)) {
            for (Advice advice : handbook.advice()) {
                if (advice.type().equals(type)) found.add(advice);
            }
        }
        return found;
    }
}
