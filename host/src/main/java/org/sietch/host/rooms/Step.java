package org.sietch.host.rooms;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.sietch.kernel.Line;
import org.sietch.kernel.Seat;
import org.sietch.kernel.engine.Library;
import org.sietch.kernel.engine.Match;
import org.sietch.kernel.engine.Pause;
import org.sietch.kernel.prompt.Input;

/** Inputs applied to a working copy of a game, to be stored together or dropped together. */
final class Step {
    private final List<Input> accepted = new ArrayList<>();
    private final Players players;
    private final Set<Seat> told;
    private final Set<Seat> passers = new HashSet<>();
    private boolean onlyPasses = true;
    private Match match;
    private int dropped;

    Step(Match match, Players players, List<Seat> told) {
        this.match = match;
        this.players = players;
        this.told = new LinkedHashSet<>(told);
        this.told.retainAll(players.bots());
    }

    /** A game that has just begun, or begun its phase again without this many stored inputs. */
    static Step from(Match match, Players players, int dropped) {
        Step step = new Step(match, players, List.of());
        step.dropped = dropped;
        step.record(0, null);
        return step;
    }

    Match match() {
        return match;
    }

    Players players() {
        return players;
    }

    List<Input> accepted() {
        return accepted;
    }

    int dropped() {
        return dropped;
    }

    /** The bots that have been told something in private since they were last consulted. */
    List<Seat> told() {
        return List.copyOf(told);
    }

    void consulted(Seat bot) {
        told.remove(bot);
    }

    /** A pass that leaves its window open runs no rule, and shows only to its sender. */
    boolean isHiddenFrom(@Nullable Seat viewer) {
        return onlyPasses && !passers.contains(viewer);
    }

    Step apply(Input input) {
        Pause before = match.pause();
        match = match.apply(input);
        onlyPasses &= match.pause().event().equals(before.event())
                && before.window()
                        .filter(window -> window.kind().pass().equals(input.type()))
                        .isPresent();
        if (input.seat() != null) passers.add(input.seat());
        record(before.chronicle().size(), input.seat());
        return this;
    }

    /** Plays the phase that this step has just reached from its start, with other bundles. */
    Step movedTo(Library library) {
        Match.Rewound rewound = Match.rewind(library, match.save(), match.storedLines(0));
        Step moved = new Step(rewound.match(), players, told());
        moved.onlyPasses = false;
        moved.accepted.addAll(accepted.subList(0, accepted.size() - rewound.dropped()));
        moved.accepted.addAll(rewound.match().accepted());
        return moved;
    }

    /** A bot learns nothing from the record of its own action, and would otherwise answer itself. */
    private void record(int firstNewLine, @Nullable Seat sender) {
        accepted.addAll(match.accepted());
        List<Line> chronicle = match.pause().chronicle();
        for (Line line : chronicle.subList(firstNewLine, chronicle.size())) {
            for (Seat seat : line.audience().seats()) {
                if (players.bots().contains(seat) && !seat.equals(sender)) told.add(seat);
            }
        }
    }
}
