package org.sietch.host.rooms;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.sietch.kernel.Line;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Setup;
import org.sietch.kernel.engine.Checkpoint;
import org.sietch.kernel.engine.Match;
import org.sietch.kernel.engine.Ruleset;
import org.sietch.kernel.prompt.Input;

/** Inputs applied to a working copy of a game, to be stored together or dropped together. */
final class Step {
    private final List<Input> accepted = new ArrayList<>();
    private final Set<Seat> told;
    private Match match;

    Step(Match match, List<Seat> told) {
        this.match = match;
        this.told = new LinkedHashSet<>(told);
    }

    static Step opening(Ruleset rules, String chanceKey) {
        Step step = new Step(Match.start(Checkpoint.prepare(rules, chanceKey)), List.of());
        step.record(0, null);
        return step;
    }

    Match match() {
        return match;
    }

    List<Input> accepted() {
        return accepted;
    }

    /** The bots that have been told something in private since they were last consulted. */
    List<Seat> told() {
        return List.copyOf(told);
    }

    void consulted(Seat bot) {
        told.remove(bot);
    }

    Step apply(Input input) {
        int lines = match.pause().chronicle().size();
        match = match.apply(input);
        record(lines, input.seat());
        return this;
    }

    /** A bot learns nothing from the record of its own action, and would otherwise answer itself. */
    private void record(int firstNewLine, @Nullable Seat sender) {
        accepted.addAll(match.accepted());
        Setup setup = match.pause().rules().setup();
        List<Line> chronicle = match.pause().chronicle();
        for (Line line : chronicle.subList(firstNewLine, chronicle.size())) {
            for (Seat seat : line.audience().seats()) {
                if (setup.isBot(seat) && !seat.equals(sender)) told.add(seat);
            }
        }
    }
}
