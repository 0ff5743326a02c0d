package org.sietch.bots;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.sietch.api.bidding.Auctions;
import org.sietch.api.bots.Advice;
import org.sietch.api.bots.Filling;
import org.sietch.api.bots.Handbook;
import org.sietch.api.bots.Suggestion;
import org.sietch.api.bots.Tunable;
import org.sietch.api.turn.Phases;
import org.sietch.bots.judgement.Charts;
import org.sietch.bots.judgement.Mind;
import org.sietch.bots.level.Level;
import org.sietch.bots.play.Playbook;
import org.sietch.kernel.Table;
import org.sietch.kernel.hook.Derived;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Draft;
import org.sietch.kernel.prompt.Prompt;
import org.sietch.kernel.prompt.SeatView;

/** Asks the advice for each open action what it is worth, and sends the best. */
record Strategist(Level level, Playbook playbook, Charts charts) implements Tunable {
    private static final String DONE = "done";
    /** The bundles' advice, by type of action. */
    private static final Derived<String, Map<String, List<Advice>>> HANDBOOKS =
            Derived.of((table, any) -> table.all(Handbook.ALL).stream()
                    .flatMap(handbook -> handbook.advice().stream())
                    .collect(Collectors.groupingBy(Advice::type)));

    @Override
    public Optional<Draft> decide(SeatView view, RandomGenerator random) {
        Prompt prompt = view.prompt().orElse(null);
        List<Draft> asked = prompt == null ? List.of() : prompt.actions();
        boolean window = prompt != null && prompt.window() != null;
        // Most decisions are windows that the seat can only pass.
        if (window && asked.size() == 1 && asked.get(0).complete()) return Optional.of(asked.get(0));
        List<Draft> open = new ArrayList<>(asked);
        if (!window && (prompt == null || !isOutbid(view.table()))) open.addAll(view.anytime());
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
        Map<String, List<Advice>> handbooks = mind.table().recall(HANDBOOKS, "");
        Suggestion best = null;
        for (Draft form : forms) {
            Advice own = playbook.adviceOn(mind, form.type());
            if (own != null && own.last() == last)
                best = better(best, mind.usual(form).orElse(null));
            for (Advice advice : handbooks.getOrDefault(form.type(), List.of())) {
                if (advice.last() == last)
                    best = better(best, advice.adviser().consider(mind, form).orElse(null));
            }
        }
        return best;
    }

    /** Whatever else a seat could do in the middle of an auction, it can do when it next opens one. */
    private static boolean isOutbid(Table table) {
        return table.phase().equals(Phases.BIDDING)
                && table.get(Auctions.STANDING).isPresent();
    }

    private static @Nullable Suggestion better(@Nullable Suggestion one, @Nullable Suggestion other) {
        return one == null || (other != null && other.worth() > one.worth()) ? other : one;
    }
}
