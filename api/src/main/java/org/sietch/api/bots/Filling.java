package org.sietch.api.bots;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import org.sietch.kernel.Few;
import org.sietch.kernel.prompt.Amount;
import org.sietch.kernel.prompt.Choice;
import org.sietch.kernel.prompt.Draft;
import org.sietch.kernel.prompt.OneOf;
import org.sietch.kernel.prompt.Option;
import org.sietch.kernel.prompt.Refusal;
import org.sietch.kernel.prompt.SomeOf;

/** Fills forms without ever giving a value that they would refuse. */
public final class Filling {
    private Filling() {}

    /** Completes a draft with presets, and at random where there is none. */
    public static Draft finish(Draft draft, RandomGenerator random) {
        return finish(draft, Map.of(), random);
    }

    /** The same, but with these JSON values, by field name, wherever they are allowed. */
    public static Draft finish(Draft form, Map<String, ?> wanted, RandomGenerator random) {
        Draft draft = form;
        while (!draft.complete()) {
            Choice<?> choice = draft.choice();
            Optional<Draft> next = attempt(draft, wanted.get(draft.field().name()));
            draft = next.isPresent() ? next.get() : draft.with(choice.preset().orElseGet(() -> choice.sample(random)));
        }
        return draft;
    }

    /** The draft with one more value, unless that is refused. */
    public static Optional<Draft> attempt(Draft draft, @Nullable Object json) {
        if (json == null || draft.complete()) return Optional.empty();
        try {
            return Optional.of(draft.with(json));
        } catch (Refusal refusal) {
            return Optional.empty();
        }
    }

    /** The open options of the next field; none if it is no choice among options. */
    public static List<Option<?>> options(Draft draft) {
        if (draft.complete()) return Few.of();
        if (draft.choice() instanceof OneOf<?> one) return Few.from(one.open());
        if (!(draft.choice() instanceof SomeOf<?> some)) return Few.of();
        return Few.<Option<?>>from(some.options()).filter(Option::open);
    }

    /** The first of the open options with the highest score. */
    public static Optional<Option<?>> best(Draft draft, ToDoubleFunction<Option<?>> score) {
        return Few.from(options(draft)).best(score);
    }

    /** Fills a number field with the allowed number nearest to this one. */
    public static Draft nearest(Draft draft, int wanted) {
        Amount amount = (Amount) draft.choice();
        return draft.with(Math.max(amount.min(), Math.min(amount.max(), wanted)));
    }
}
