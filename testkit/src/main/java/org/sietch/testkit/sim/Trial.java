package org.sietch.testkit.sim;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Setup;
import org.sietch.kernel.engine.Checkpoint;
import org.sietch.kernel.engine.Driver;
import org.sietch.kernel.engine.GameFailure;
import org.sietch.kernel.engine.Pause;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.prompt.Input;

/** One seeded game, played straight through. */
final class Trial implements Driver {
    /** Many times what the longest phase and the longest game need. */
    private static final int MOST_DECISIONS_IN_A_PHASE = 10_000;

    private static final int MOST_PHASES = 2_000;
    private static final String BATTLE_EVENT = "battle-ends";

    private final Runnable progress;
    private final Checkpoint start;
    private final Map<Seat, String> levels;
    private final Players players;
    private int decisions;
    private int decisionsInPhase;
    private int phases;
    private final Set<String> windows = new HashSet<>();

    record Result(
            int decisions,
            int windows,
            int battles,
            int turns,
            Map<Seat, String> levels,
            List<Seat> winners,
            Map<String, Integer> powersUsed,
            List<String> powersInPlay,
            String digest) {}

    Trial(Seating seating, Plan plan, long seed, Runnable progress) {
        this.progress = progress;
        SplittableRandom random = new SplittableRandom(seed);
        Setup setup = seating.setup(random.split());
        start = Checkpoint.prepare(seating.library().rules(setup), "simulation " + seed);
        levels = seating.levels(setup, seed);
        players = new Players(levels, seating.library().bots(), random.split());
    }

    Result play() {
        Pause end = start.play(this);
        return new Result(
                decisions,
                windows.size(),
                end.timesFired(BATTLE_EVENT),
                end.table().turn(),
                levels,
                end.table().outcome().orElseThrow().winners(),
                end.powersUsed(),
                end.rules().powers().stream().map(Power::id).toList(),
                end.digest() + "/" + decisions);
    }

    @Override
    public void beforePhase(Supplier<Checkpoint> checkpoint) {
        progress.run();
        decisionsInPhase = 0;
        if (++phases > MOST_PHASES) throw new GameFailure("The game has not ended after " + MOST_PHASES + " phases");
    }

    @Override
    public Input next(Pause pause) {
        progress.run();
        try {
            count(pause);
            return players.next(pause);
        } catch (RuntimeException e) {
            GameFailure failure = new GameFailure("In turn " + pause.table().turn() + ", phase "
                    + pause.table().phase() + ", at decision " + decisions + ": "
                    + (e instanceof GameFailure ? e.getMessage() : e));
            failure.setStackTrace(e.getStackTrace());
            throw failure;
        }
    }

    private void count(Pause pause) {
        decisions++;
        if (++decisionsInPhase > MOST_DECISIONS_IN_A_PHASE)
            throw new GameFailure("The phase has not ended after " + MOST_DECISIONS_IN_A_PHASE + " decisions");
        if (pause.window().isPresent()) windows.add(pause.event().orElseThrow());
    }
}
