package org.sietch.testkit.audit;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import java.util.random.RandomGenerator;
import org.jspecify.annotations.Nullable;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Setup;
import org.sietch.kernel.engine.Checkpoint;
import org.sietch.kernel.engine.Driver;
import org.sietch.kernel.engine.GameFailure;
import org.sietch.kernel.engine.Library;
import org.sietch.kernel.engine.Pause;
import org.sietch.kernel.prompt.Input;

/**
 * Drives one game with another driver's answers, and throws {@link GameFailure} at the first thing wrong with it. It
 * has its own chance, so a game goes the same way with or without it.
 */
public final class Audit implements Driver {
    /** A pause is sampled with a chance of this over its place in the phase, since a reload replays that far. */
    private static final double RELOADS = 0.03;

    private static final double PROBES = 0.06;
    private static final int WITNESSES = 3;
    private static final int HEAD_START = 10;
    private static final double TWINS_PER_PHASE = 0.06;

    private final Library library;
    private final Driver players;
    private final boolean everyPause;
    private final RandomGenerator random;
    private final Limits limits = new Limits();
    private final Wording wording = new Wording();
    private final Refusals refusals = new Refusals();
    private final Reloading reloading;
    private final Twins twins;
    private final Watch watch;

    /**
     * Prepares the audit of one game.
     *
     * @param standIns makes players for the twin games, which are played on the side
     * @param everyPause false to make the costly checks only at a sample of pauses
     * @param watched the powers around whose deeds the costly checks are made in any case
     */
    public Audit(
            Library library,
            Driver players,
            Supplier<Driver> standIns,
            boolean everyPause,
            List<String> watched,
            RandomGenerator random) {
        watch = new Watch(watched);
        this.players = players;
        this.everyPause = everyPause;
        this.random = random;
        this.library = library;
        reloading = new Reloading(library.traced());
        twins = new Twins(standIns, everyPause, random);
    }

    /** Plays the rest of the game and returns its final pause. */
    public Pause play(Checkpoint start) {
        limits.start(start);
        Pause end = start.traced(library).play(this);
        try {
            observe(end);
            wording.checkViews(end, random);
            wording.checkCatalog(end);
            refusals.probe(end, random);
            if (sampled(RELOADS)) reloading.reload(end, random);
        } catch (RuntimeException e) {
            throw Diagnosis.at(end, e, random);
        }
        return end;
    }

    /** The processor time that twin games took on other threads. */
    public long borrowedCpuNanos() {
        return twins.borrowedCpuNanos();
    }

    @Override
    public void beforePhase(Supplier<Checkpoint> next) {
        Checkpoint checkpoint = next.get();
        players.beforePhase(() -> checkpoint);
        reloading.startPhase(checkpoint);
        watch.startPhase(checkpoint);
        List<@Nullable Seat> viewers = viewers(checkpoint.setup());
        if (everyPause) viewers.forEach(viewer -> twins.compare(checkpoint, viewer));
        else if (random.nextDouble() < TWINS_PER_PHASE)
            twins.compare(checkpoint, viewers.get(random.nextInt(viewers.size())));
    }

    @Override
    public Input next(Pause pause) {
        try {
            return checkAndAnswer(pause);
        } catch (RuntimeException e) {
            throw Diagnosis.at(pause, e, random);
        }
    }

    private Input checkAndAnswer(Pause pause) {
        observe(pause);
        List<Checkpoint> notable = watch.notablePhases(pause);
        for (Checkpoint phase : notable) {
            reloading.replayFrom(phase, watch.answersSince(phase), pause);
            if (watch.firstLookAt(phase)) witnesses(phase.setup()).forEach(viewer -> twins.compare(phase, viewer));
        }
        int changes = pause.changes();
        int lines = pause.chronicle().size();
        if (sampled(PROBES) || !notable.isEmpty()) {
            String before = pause.digest();
            wording.checkViews(pause, random);
            refusals.probe(pause, random);
            if (!before.equals(pause.digest())) throw readingChanged();
        }
        if (sampled(RELOADS) || !notable.isEmpty()) reloading.reload(pause, random);
        Input input = players.next(pause);
        if (pause.changes() != changes || pause.chronicle().size() != lines) throw readingChanged();
        refusals.remember(input);
        reloading.follow(input);
        watch.follow(input);
        return input;
    }

    /** Every seat, and null for a spectator. */
    static List<@Nullable Seat> viewers(Setup setup) {
        List<@Nullable Seat> viewers = new ArrayList<>(setup.seats());
        viewers.add(null);
        return viewers;
    }

    /** The first seat, which is where a check puts the watched faction, one other seat, and a spectator. */
    private List<@Nullable Seat> witnesses(Setup setup) {
        List<@Nullable Seat> viewers = viewers(setup);
        while (viewers.size() > WITNESSES) viewers.remove(random.nextInt(1, viewers.size() - 1));
        return viewers;
    }

    static String nameOf(@Nullable Seat viewer) {
        return viewer == null ? "a spectator" : viewer.id();
    }

    private void observe(Pause pause) {
        limits.check(pause);
        wording.checkChronicle(pause);
        refusals.repeatLast(pause);
        reloading.compareFollower(pause);
    }

    private boolean sampled(double rate) {
        return everyPause || random.nextDouble() * (reloading.answersInPhase() + HEAD_START) < rate;
    }

    private static GameFailure readingChanged() {
        return new GameFailure("Building a view or a form, or refusing an answer, changed the game");
    }
}
