package org.sietch.testkit.audit;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.sietch.kernel.engine.Checkpoint;
import org.sietch.kernel.engine.Deed;
import org.sietch.kernel.engine.Pause;
import org.sietch.kernel.prompt.Input;

/** Picks the moments at which watched powers have just done something, since a sample would miss most of them. */
final class Watch {
    /** For each power and kind of deed in a game. Later ones are left to the sample. */
    private static final int LOOKS = 2;

    private final List<String> powers;
    private final Map<List<Object>, Integer> looks = new HashMap<>();
    private final List<Input> answers = new ArrayList<>();

    /** By serial, since an audit starts with the first. */
    private final List<Phase> phases = new ArrayList<>();

    private final Set<Checkpoint> compared = new HashSet<>();
    private int deedsRead;

    private record Phase(Checkpoint start, int firstAnswer) {}

    Watch(List<String> powers) {
        this.powers = powers;
    }

    void startPhase(Checkpoint start) {
        if (!powers.isEmpty()) phases.add(new Phase(start, answers.size()));
    }

    void follow(Input input) {
        if (!powers.isEmpty()) answers.add(input);
    }

    /** The starts of the phases in which there has been such a deed since the last pause. */
    List<Checkpoint> notablePhases(Pause pause) {
        if (powers.isEmpty()) return List.of();
        Set<Checkpoint> notable = new LinkedHashSet<>();
        for (List<Deed> deeds = pause.deeds(); deedsRead < deeds.size(); deedsRead++) {
            Deed deed = deeds.get(deedsRead);
            if (powers.contains(deed.power())
                    && looks.merge(List.of(deed.power(), deed.kind()), 1, Integer::sum) <= LOOKS)
                notable.add(phases.get(deed.serial()).start());
        }
        return List.copyOf(notable);
    }

    boolean firstLookAt(Checkpoint start) {
        return compared.add(start);
    }

    List<Input> answersSince(Checkpoint start) {
        Phase phase = phases.stream()
                .filter(each -> each.start().equals(start))
                .findFirst()
                .orElseThrow();
        return answers.subList(phase.firstAnswer(), answers.size());
    }
}
