package org.sietch.testkit.audit;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Objects;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import org.sietch.kernel.Seat;
import org.sietch.kernel.engine.Checkpoint;
import org.sietch.kernel.engine.Fault;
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

    /** Plays again from an earlier checkpoint, for a deed that no pause of its own phase came after. */
    void replayFrom(Checkpoint start, List<Input> answers, Pause pause) {
        Iterator<Input> script = answers.iterator();
        try {
            start.play(again -> {
                if (script.hasNext()) return scripted(again, script.next(), pause);
                requireSame(pause, again, "Replaying the phase");
                throw new Finished();
            });
        } catch (Finished finished) {
            return;
        }
        throw new GameFailure("Replaying the phase gives another game, which ends")
                .blaming(Fault.NONDETERMINISM, Diagnosis.latest(pause));
    }

    private static Input scripted(Pause again, Input input, Pause played) {
        try {
            again.check(input);
            return input;
        } catch (Refusal refusal) {
            throw refused(refusal).blaming(Fault.NONDETERMINISM, Diagnosis.diverging(played, again));
        }
    }

    private static GameFailure refused(Refusal refusal) {
        return new GameFailure(
                "Replaying the phase gives another game, which refuses an answer: " + refusal.getMessage());
    }

    void reload(Pause pause, RandomGenerator random) {
        Match replayed = replay(pause);
        requireSame(pause, replayed.pause(), "Replaying the phase");
        storedLines.addAll(replayed.storedLines(storedLines.size()));
        String save = replayed.save();
        Match loaded = Match.load(library, save, storedLines);
        requireSame(pause, loaded.pause(), "Saving and loading");

        List<Seat> seats = pause.table().seats();
        Seat seat = seats.get(random.nextInt(seats.size()));
        for (Probes.Probe probe : Probes.of(pause, seat, random)) Refusals.refusal(loaded::apply, probe);
        Difference.require(save, loaded.save(), "Loading a save and refusing answers changed it");
        for (Seat viewer : Audit.viewers(pause.table().setup())) {
            Difference.require(
                    Views.view(pause, viewer),
                    loaded.view(viewer),
                    "Saving and loading changed the view of " + Audit.nameOf(viewer),
                    failure -> failure.blaming(Fault.NONDETERMINISM, Diagnosis.latest(pause)));
        }
        follower = loaded;
    }

    void follow(Input input) {
        inputs.add(input);
        if (follower == null) return;
        try {
            follower = follower.apply(input);
        } catch (Refusal refusal) {
            throw new GameFailure("After saving and loading, the game refuses " + input + ": " + refusal.getMessage())
                    .blaming(Fault.NONDETERMINISM, List.of());
        }
    }

    void compareFollower(Pause pause) {
        if (follower != null) requireSame(pause, follower.pause(), "One answer after saving and loading");
        follower = null;
    }

    private Match replay(Pause pause) {
        try {
            return Match.resume(Objects.requireNonNull(checkpoint), inputs);
        } catch (Refusal refusal) {
            throw refused(refusal).blaming(Fault.NONDETERMINISM, Diagnosis.latest(pause));
        }
    }

    private static void requireSame(Pause played, Pause other, String what) {
        if (played.digest().equals(other.digest()) && played.chronicle().equals(other.chronicle())) return;
        try {
            for (Seat viewer : played.table().seats()) {
                String message = what + " gives another game, as " + viewer.id() + " sees it";
                Difference.require(Views.chronicle(played, viewer, 0), Views.chronicle(other, viewer, 0), message);
                Difference.require(Views.view(played, viewer), Views.view(other, viewer), message);
            }
            throw new GameFailure(what + " gives another game, in something that no seat sees");
        } catch (GameFailure failure) {
            throw failure.blaming(Fault.NONDETERMINISM, Diagnosis.diverging(played, other));
        }
    }
}
