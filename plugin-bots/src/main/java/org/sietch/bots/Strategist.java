package org.sietch.bots;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import org.sietch.api.bidding.Auctions;
import org.sietch.api.bots.Advice;
import org.sietch.api.bots.Filling;
import org.sietch.api.bots.Handbook;
import org.sietch.api.bots.Suggestion;
import org.sietch.api.bots.Tunable;
import org.sietch.bots.judgement.Charts;
import org.sietch.bots.judgement.Mind;
import org.sietch.bots.level.Level;
import org.sietch.bots.level.Weights;
import org.sietch.bots.play.Playbook;
import org.sietch.kernel.Few;
import org.sietch.kernel.Index;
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
    private static final Derived<String, Index<List<Advice>>> HANDBOOKS =
            Derived.lasting((table, any) -> byType(table.all(Handbook.ALL)));

    @Override
    public Optional<Draft> decide(SeatView view, RandomGenerator random) {
        Prompt prompt = view.prompt().orElse(null);
        Few<Draft> asked = prompt == null ? Few.of() : Few.from(prompt.actions());
        boolean window = prompt != null && prompt.window() != null;
        // Most decisions are windows that the seat can only pass.
        if (window && asked.size() == 1 && asked.get(0).complete()) return Optional.of(asked.get(0));
        Table table = view.table();
        boolean absorbed = window || (prompt != null && isOutbid(table));
        Few<Draft> open = absorbed ? asked : asked.concat(view.anytime(type -> hasUseFor(table, type)));
        Draft chosen = choose(new Mind(view, random, level, charts, playbook::usual), asked, open);
        return chosen == null ? Optional.empty() : Optional.of(Filling.finish(chosen, random));
    }

    @Override
    public SortedMap<String, Double> weights() {
        return level.weights().named();
    }

    @Override
    public SortedMap<String, Double> guesses() {
        return Weights.UNTUNED.named();
    }

    @Override
    public Tunable with(Map<String, Double> weights) {
        return new Strategist(level.with(level.weights().with(weights)), playbook, charts);
    }

    private @Nullable Draft choose(Mind mind, Few<Draft> asked, Few<Draft> open) {
        Suggestion first = best(mind, open, false);
        if (first != null && first.worth() > 0) return first.draft();
        Suggestion last = best(mind, open, true);
        if (last != null && last.worth() > 0) return last.draft();
        for (Draft form : asked) {
            if (declines(form)) return form;
        }
        if (asked.isEmpty()) return null;
        Suggestion leastBad = open.size() == asked.size()
                ? better(first, last)
                : better(best(mind, asked, false), best(mind, asked, true));
        // Without advice it picks at random, since always picking the first might never end the round.
        return leastBad != null ? leastBad.draft() : asked.get(mind.random().nextInt(asked.size()));
    }

    private @Nullable Suggestion best(Mind mind, Few<Draft> forms, boolean last) {
        Table table = mind.table();
        Suggestion best = null;
        for (Draft form : forms) {
            Advice own = declines(form) ? null : playbook.adviceOn(mind, form.type());
            if (own != null && own.last() == last && own.appliesIn(table.phase()))
                best = better(best, mind.usual(form).orElse(null));
            for (Advice advice : adviceOn(table, form.type())) {
                if (advice.last() == last && advice.appliesIn(table.phase()))
                    best = better(best, advice.adviser().consider(mind, form).orElse(null));
            }
        }
        return best;
    }

    private boolean hasUseFor(Table table, String type) {
        Advice own = playbook.adviceOn(type);
        return (own != null && own.appliesIn(table.phase()))
                || Few.from(adviceOn(table, type)).anyMatch(advice -> advice.appliesIn(table.phase()));
    }

    private static List<Advice> adviceOn(Table table, String type) {
        return Objects.requireNonNullElse(table.recall(HANDBOOKS, "").get(type), Few.of());
    }

    private static Index<List<Advice>> byType(List<Handbook> handbooks) {
        Index<List<Advice>> byType = new Index<>(256);
        for (Handbook handbook : handbooks) {
            for (Advice advice : handbook.advice()) {
                List<Advice> alike = byType.get(advice.type());
                (alike != null ? alike : byType.put(advice.type(), new ArrayList<>(1))).add(advice);
            }
        }
        return byType;
    }

    private static boolean declines(Draft form) {
        return form.type().equals(Action.PASS) || form.type().equals(DONE);
    }

    /** Whatever else a seat could do in the middle of an auction, it can do when it next opens one. */
    private static boolean isOutbid(Table table) {
        return table.get(Auctions.STANDING).isPresent();
    }

    private static @Nullable Suggestion better(@Nullable Suggestion one, @Nullable Suggestion other) {
        return one == null || (other != null && other.worth() > one.worth()) ? other : one;
    }
}
