package org.sietch.testkit.audit;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sietch.kernel.Seat;
import org.sietch.kernel.engine.GameFailure;
import org.sietch.kernel.engine.Pause;
import org.sietch.kernel.prompt.Action;
import org.sietch.kernel.prompt.Allocation;
import org.sietch.kernel.prompt.Amount;
import org.sietch.kernel.prompt.Choice;
import org.sietch.kernel.prompt.Draft;
import org.sietch.kernel.prompt.Input;
import org.sietch.kernel.prompt.OneOf;
import org.sietch.kernel.prompt.Option;
import org.sietch.kernel.prompt.Refusal;
import org.sietch.kernel.prompt.SomeOf;
import org.sietch.kernel.prompt.Words;

/** Makes inputs that a game must refuse, out of the forms that it offers. */
final class Probes {
    private static final String UNKNOWN = "no-such-thing";

    private Probes() {}

    /** A bad input, and how it must be refused. */
    record Probe(String fault, Input input, Set<Refusal.Kind> expected) {
        Probe(String fault, Input input, Refusal.Kind kind) {
            this(fault, input, EnumSet.of(kind));
        }
    }

    /** Every form that a seat could send now. */
    static List<Draft> forms(Pause pause, Seat seat) {
        List<Draft> forms = new ArrayList<>(pause.anytime(seat));
        pause.prompt(seat).ifPresent(prompt -> forms.addAll(prompt.actions()));
        return forms;
    }

    static Input filled(Draft draft, RandomGenerator random) {
        try {
            return draft.sampled(random).input();
        } catch (RuntimeException e) {
            GameFailure failure =
                    new GameFailure("The action " + draft.type() + " is offered but cannot be completed: " + e);
            failure.setStackTrace(e.getStackTrace());
            throw failure;
        }
    }

    static List<Probe> of(Pause pause, Seat seat, RandomGenerator random) {
        List<Probe> probes = new ArrayList<>();
        probes.add(new Probe("an unknown event", new Input(seat, UNKNOWN, Action.PASS, Map.of()), Refusal.Kind.STALE));
        if (!pause.over() && !pause.pending().contains(seat)) {
            Input intrusion = new Input(seat, pause.event().orElseThrow(), Action.PASS, Map.of());
            probes.add(new Probe(
                    "a seat that is not awaited", intrusion, EnumSet.of(Refusal.Kind.WRONG_SEAT, Refusal.Kind.STALE)));
        }
        for (Draft form : forms(pause, seat)) spoil(form, filled(form, random), probes);
        return probes;
    }

    private static void spoil(Draft form, Input good, List<Probe> probes) {
        probes.add(new Probe(
                "an unknown type", new Input(good.seat(), good.event(), UNKNOWN, good.fields()), Refusal.Kind.ILLEGAL));
        probes.add(new Probe("an unknown field", changed(good, UNKNOWN, 1), Refusal.Kind.MALFORMED));
        Draft draft = form;
        while (!draft.complete()) {
            String field = draft.field().name();
            if (!draft.optional())
                probes.add(new Probe("no " + field, changed(good, field, null), Refusal.Kind.MALFORMED));
            probes.add(new Probe("a fraction for " + field, changed(good, field, 0.5), Refusal.Kind.MALFORMED));
            for (Object value : forbidden(draft.choice()))
                probes.add(new Probe("a forbidden " + field, changed(good, field, value), Refusal.Kind.ILLEGAL));
            draft = draft.with(Objects.requireNonNull(good.fields().get(field)));
        }
    }

    private static List<?> forbidden(Choice<?> choice) {
        if (choice instanceof Amount amount) return List.of(amount.min() - 1, amount.max() + 1);
        if (choice instanceof Words words) return List.of("x".repeat(words.max() + 1));
        if (choice instanceof SomeOf<?>) return List.of(List.of(UNKNOWN));
        if (choice instanceof Allocation<?> allocation) {
            return Stream.concat(
                            Stream.of(Map.of(UNKNOWN, 1)),
                            allocation.slots().stream()
                                    .limit(1)
                                    .map(slot -> Map.of(slot.option().id(), slot.max() + 1)))
                    .toList();
        }
        Stream<String> closed = ((OneOf<?>) choice)
                .options().stream().filter(option -> !option.open()).limit(1).map(Option::id);
        return Stream.concat(Stream.of(UNKNOWN), closed).toList();
    }

    private static Input changed(Input input, String field, @Nullable Object value) {
        Map<String, Object> fields = new LinkedHashMap<>(input.fields());
        if (value == null) fields.remove(field);
        else fields.put(field, value);
        return new Input(input.seat(), input.event(), input.type(), fields);
    }
}
