package org.sietch.testkit.audit;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.random.RandomGenerator;
import org.sietch.kernel.Seat;
import org.sietch.kernel.engine.GameFailure;
import org.sietch.kernel.engine.Pause;
import org.sietch.kernel.prompt.Input;
import org.sietch.kernel.prompt.Refusal;

/** The third check: a stale, repeated, malformed or illegal answer is refused, with a reason. */
final class Refusals {
    private static final Set<Refusal.Kind> ANY = EnumSet.allOf(Refusal.Kind.class);

    private final List<Input> history = new ArrayList<>();

    void remember(Input input) {
        history.add(input);
    }

    void repeatLast(Pause pause) {
        if (!history.isEmpty())
            refusal(pause::check, new Probes.Probe("a repeat", history.get(history.size() - 1), ANY));
    }

    void probe(Pause pause, RandomGenerator random) {
        List<Probes.Probe> probes = new ArrayList<>();
        for (Seat seat : pause.table().seats()) probes.addAll(Probes.of(pause, seat, random));
        if (!history.isEmpty())
            probes.add(new Probes.Probe("an old answer", history.get(random.nextInt(history.size())), ANY));
        for (Probes.Probe probe : probes)
            Wording.require(pause, refusal(pause::check, probe).reason(), "a refusal");
    }

    /** Sends a probe, and fails unless it is refused for the right kind of reason. */
    static Refusal refusal(Consumer<Input> game, Probes.Probe probe) {
        try {
            game.accept(probe.input());
        } catch (Refusal refusal) {
            if (probe.expected().contains(refusal.kind())) return refusal;
            throw new GameFailure("The game refused " + probe.fault() + " as " + refusal.kind() + ", not as "
                    + probe.expected() + ": " + probe.input());
        }
        throw new GameFailure("The game accepted " + probe.fault() + ": " + probe.input());
    }
}
