package org.sietch.testkit.audit;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import org.sietch.kernel.Seat;
import org.sietch.kernel.engine.Checkpoint;
import org.sietch.kernel.engine.GameFailure;
import org.sietch.kernel.engine.Library;
import org.sietch.kernel.engine.Match;
import org.sietch.kernel.engine.Pause;
import org.sietch.kernel.engine.Views;
import org.sietch.kernel.prompt.Input;
import org.sietch.kernel.prompt.Refusal;

/** The second check: a game that is saved and loaded is the one that was played straight through, and goes on alike. */
final class Reloading {
    private final Library library;
    private final List<Input> inputs = new ArrayList<>();
    private final List<String> storedLines = new ArrayList<>();
    private @Nullable Checkpoint checkpoint;

    /** The game as it was loaded, until it has taken one more answer and been compared again. */
    private @Nullable Match follower;

    Reloading(Library library) {
        this.library = library;
    }

    void startPhase(Checkpoint next) {
        checkpoint = next;
        inputs.clear();
    }

    int answersInPhase() {
        return inputs.size();
    }

    void reload(Pause pause, RandomGenerator random) {
        Match replayed = replay();
        requireSame(pause, replayed, "Replaying the phase");
        storedLines.addAll(replayed.storedLines(storedLines.size()));
        String save = replayed.save();
        Match loaded = Match.load(library, save, storedLines);
        requireSame(pause, loaded, "Saving and loading");

        List<Seat> seats = pause.table().seats();
        Seat seat = seats.get(random.nextInt(seats.size()));
        for (Probes.Probe probe : Probes.of(pause, seat, random)) Refusals.refusal(loaded::apply, probe);
        Difference.require(save, loaded.save(), "Loading a save and refusing answers changed it");
        for (Seat viewer : Audit.viewers(pause.table().setup())) {
            Difference.require(
                    Views.view(pause, viewer),
                    loaded.view(viewer),
                    "Saving and loading changed the view of " + Audit.nameOf(viewer));
        }
        follower = loaded;
    }

    void follow(Input input) {
        inputs.add(input);
        if (follower == null) return;
        try {
            follower = follower.apply(input);
        } catch (Refusal refusal) {
            throw new GameFailure("After saving and loading, the game refuses " + input + ": " + refusal.getMessage());
        }
    }

    void compareFollower(Pause pause) {
        if (follower != null) requireSame(pause, follower, "One answer after saving and loading");
        follower = null;
    }

    private Match replay() {
        try {
            return Match.resume(Objects.requireNonNull(checkpoint), inputs);
        } catch (Refusal refusal) {
            throw new GameFailure(
                    "Replaying the phase gives another game, which refuses an answer: " + refusal.getMessage());
        }
    }

    private static void requireSame(Pause played, Match match, String what) {
        Pause other = match.pause();
        if (played.digest().equals(other.digest()) && played.chronicle().equals(other.chronicle())) return;
        for (Seat viewer : played.table().seats()) {
            String message = what + " gives another game, as " + viewer.id() + " sees it";
            Difference.require(Views.chronicle(played, viewer, 0), Views.chronicle(other, viewer, 0), message);
            Difference.require(Views.view(played, viewer), match.view(viewer), message);
        }
        throw new GameFailure(what + " gives another game, in something that no seat sees");
    }
}
