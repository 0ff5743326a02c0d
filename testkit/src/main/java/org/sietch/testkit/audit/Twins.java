package org.sietch.testkit.audit;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import org.sietch.kernel.Line;
import org.sietch.kernel.Seat;
import org.sietch.kernel.engine.Checkpoint;
import org.sietch.kernel.engine.Driver;
import org.sietch.kernel.engine.Fault;
import org.sietch.kernel.engine.GameFailure;
import org.sietch.kernel.engine.Pause;
import org.sietch.kernel.engine.Texts;
import org.sietch.kernel.engine.Views;
import org.sietch.kernel.prompt.Draft;
import org.sietch.kernel.prompt.Input;
import org.sietch.kernel.prompt.Refusal;

/**
 * The fourth check: two games that differ only in what a viewer cannot know look the same to it, until a rule discloses
 * the difference.
 */
final class Twins {
    /** How many answers are tried before two games count as having none in common. */
    private static final int ATTEMPTS = 24;

    /** Ends a comparison whose players would never finish the phase; the game itself reports that. */
    private static final int MOST_ANSWERS = 2_000;

    private final Supplier<Driver> standIns;
    private final boolean everyPause;
    private final RandomGenerator random;
    private long borrowedCpuNanos;

    Twins(Supplier<Driver> standIns, boolean everyPause, RandomGenerator random) {
        this.standIns = standIns;
        this.everyPause = everyPause;
        this.random = random;
    }

    long borrowedCpuNanos() {
        return borrowedCpuNanos;
    }

    /** Plays one phase of both games, up to the first pause after it. */
    void compare(Checkpoint checkpoint, @Nullable Seat viewer) {
        Stepper twin = new Stepper(possibleTwin(checkpoint, viewer));
        try (twin) {
            Lockstep lockstep = new Lockstep(twin, viewer);
            lockstep.undisclosedAndAlike(checkpoint.play(lockstep));
        } catch (Finished finished) {
            // Nothing leaked.
        }
        borrowedCpuNanos += twin.cpuNanos();
    }

    /** A redeal can break a limit, such as spice held for an offer. No play leads there, so it is dealt again. */
    private Checkpoint possibleTwin(Checkpoint checkpoint, @Nullable Seat viewer) {
        while (true) {
            // A deck that a phase turns over at once would end every comparison there, so some twins leave pools alone.
            boolean all = random.nextBoolean();
            Map<String, Boolean> mixed = new HashMap<>();
            Checkpoint twin = checkpoint.redealt(
                    viewer, pool -> all || mixed.computeIfAbsent(pool, key -> random.nextBoolean()), random);
            // A limit that the original breaks as well is for the audit of the game itself to report.
            if (keepsLimits(twin) || !keepsLimits(checkpoint)) return twin;
        }
    }

    private static boolean keepsLimits(Checkpoint checkpoint) {
        return Limits.broken(checkpoint.table()).isEmpty();
    }

    /** Drives the original, and hands each answer on to the twin. */
    private final class Lockstep implements Driver {
        private final Stepper twin;
        private final @Nullable Seat viewer;
        private final Driver players = standIns.get();
        private final Witness original;
        private final Witness redealt;
        private int phases;
        private int answers;

        Lockstep(Stepper twin, @Nullable Seat viewer) {
            this.twin = twin;
            this.viewer = viewer;
            original = new Witness(viewer);
            redealt = new Witness(viewer);
        }

        @Override
        public void beforePhase(Supplier<Checkpoint> checkpoint) {
            // A game that never pauses again is for the caller to report.
            if (++phases > MOST_ANSWERS) throw new Finished();
        }

        @Override
        public Input next(Pause pause) {
            try {
                return compareAndAnswer(pause);
            } catch (Finished finished) {
                throw finished;
            } catch (RuntimeException e) {
                throw Diagnosis.at(pause, e, random);
            }
        }

        private Input compareAndAnswer(Pause pause) {
            if (!undisclosedAndAlike(pause) || phases > 1 || ++answers > MOST_ANSWERS) throw new Finished();
            Input input = legalInBoth(pause, twin.pause()).orElseThrow(Finished::new);
            twin.send(input);
            return input;
        }

        /** False once a rule has told the viewer something that differs. Any other difference is a failure. */
        boolean undisclosedAndAlike(Pause pause) {
            Pause other = twin.pause();
            if (!original.newDisclosures(pause).equals(redealt.newDisclosures(other))) return false;
            String leak = "A secret leaks to " + Audit.nameOf(viewer) + " in turn "
                    + pause.table().turn() + ", phase " + pause.table().phase() + ", through ";
            UnaryOperator<GameFailure> blame = failure -> Diagnosis.leak(failure, pause, other, viewer);
            List<Line> lines = original.newLines(pause);
            List<Line> otherLines = redealt.newLines(other);
            if (!lines.equals(otherLines)) {
                Texts texts = pause.rules().texts();
                Difference.require(texts.json(lines), texts.json(otherLines), leak + "the chronicle", blame);
            }
            boolean moved = original.hasMoved(pause);
            boolean otherMoved = redealt.hasMoved(other);
            if (everyPause || moved || otherMoved) {
                Difference.require(Views.view(pause, viewer), Views.view(other, viewer), leak + "the view", blame);
                if (viewer != null) compareReplies(pause, other, viewer, leak, blame);
            }
            return true;
        }

        private void compareReplies(
                Pause pause, Pause other, Seat seat, String leak, UnaryOperator<GameFailure> blame) {
            for (Draft form : Probes.forms(pause, seat)) {
                if (form.complete()) continue;
                Input filled = Probes.filled(form, random);
                Difference.require(
                        draft(pause, filled),
                        draft(other, filled),
                        leak + "the form " + form.type(),
                        failure -> failure.blaming(Fault.LEAK, Diagnosis.offering(pause, form)));
            }
            for (Probes.Probe probe : Probes.of(pause, seat, random)) {
                Difference.require(
                        reply(pause, probe.input()),
                        reply(other, probe.input()),
                        leak + "the refusal of " + probe.fault(),
                        blame);
            }
        }

        /** First what the players would do, then anything at all. */
        private Optional<Input> legalInBoth(Pause pause, Pause other) {
            for (int attempt = 0; attempt < ATTEMPTS; attempt++) {
                Input input = attempt < ATTEMPTS / 4 ? players.next(pause) : anything(pause);
                try {
                    other.check(input);
                    return Optional.of(input);
                } catch (Refusal refusal) {
                    // It needs something that was redealt.
                }
            }
            return Optional.empty();
        }

        private Input anything(Pause pause) {
            List<Seat> pending = pause.pending();
            List<Draft> forms = pause.prompt(pending.get(random.nextInt(pending.size())))
                    .orElseThrow()
                    .actions();
            return Probes.filled(forms.get(random.nextInt(forms.size())), random);
        }
    }

    private static String draft(Pause pause, Input input) {
        return pause.rules().texts().json(pause.form(input).describe(input.fields()));
    }

    private static String reply(Pause pause, Input input) {
        try {
            pause.check(input);
            return "accepted";
        } catch (Refusal refusal) {
            return refusal.kind() + " " + pause.rules().texts().plain(refusal.reason());
        }
    }
}
