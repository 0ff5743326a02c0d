package org.sietch.testkit.sim;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SplittableRandom;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.sietch.api.battle.Battles;
import org.sietch.api.turn.Victory;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Setup;
import org.sietch.kernel.engine.Checkpoint;
import org.sietch.kernel.engine.Driver;
import org.sietch.kernel.engine.Fault;
import org.sietch.kernel.engine.GameFailure;
import org.sietch.kernel.engine.Library;
import org.sietch.kernel.engine.Pause;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.plugin.Bot;
import org.sietch.kernel.prompt.Input;
import org.sietch.testkit.audit.Audit;
import org.sietch.testkit.audit.Diagnosis;

/** One seeded game, played straight through. */
final class Trial implements Driver {
    /** Many times what the longest phase and the longest game need. */
    private static final int MOST_DECISIONS_IN_A_PHASE = 10_000;

    private static final int MOST_PHASES = 2_000;

    private final Runnable progress;
    private final Checkpoint start;
    private final Map<Seat, String> levels;
    private final Players players;
    private final @Nullable Audit audit;
    private int windows;
    private String lastWindow = "";
    private int decisions;
    private int decisionsInPhase;
    private int phases;
    private int lastTurn;
    private String lastPhase = "";

    record Result(
            int decisions,
            int windows,
            int battles,
            int turns,
            Map<Seat, String> levels,
            List<String> modules,
            List<Seat> winners,
            Optional<Victory.Rank> ending,
            Map<String, Stopwatch> times,
            List<String> lapses,
            Map<String, Integer> powersUsed,
            List<String> powersInPlay,
            String digest,
            long borrowedCpuNanos) {
        boolean endedByDefault() {
            return ending.filter(rank -> rank != Victory.Rank.STRONGHOLDS && rank != Victory.Rank.USURP)
                    .isPresent();
        }
    }

    Trial(Seating seating, Plan plan, long seed, Runnable progress) {
        this.progress = progress;
        Library library = seating.library();
        SplittableRandom random = new SplittableRandom(seed);
        Setup setup = seating.setup(random.split());
        start = Checkpoint.prepare(library.rules(setup), "simulation " + seed);
        levels = seating.levels(setup, seed);
        Map<Seat, Bot> bots = seating.bots(levels, seed);
        boolean forgiving = plan.scrutiny() == Plan.Scrutiny.NONE;
        Supplier<Players> seated = () -> new Players(levels, bots, forgiving, random.split(), progress);
        players = seated.get();
        audit = plan.scrutiny() == Plan.Scrutiny.NONE
                ? null
                : new Audit(
                        library,
                        this,
                        seated::get,
                        plan.scrutiny() == Plan.Scrutiny.EVERY_PAUSE,
                        plan.watched(),
                        random.split());
    }

    Result play() {
        Pause end;
        try {
            end = audit == null ? start.play(this) : audit.play(start);
        } catch (RuntimeException e) {
            String where = lastPhase.isEmpty() ? "" : ", the last in turn " + lastTurn + ", phase " + lastPhase;
            throw Diagnosis.asFailure(e).after("After " + decisions + " decisions" + where);
        }
        return new Result(
                decisions,
                windows,
                end.timesFired(Battles.CONCLUDED),
                end.table().turn(),
                levels,
                start.setup().modules(),
                end.table().outcome().orElseThrow().winners(),
                end.table().query(Victory.CLAIM, end.table().turn()).map(Victory.Claim::rank),
                players.times(),
                players.lapses(),
                end.powersUsed(),
                end.rules().powers().stream().map(Power::id).toList(),
                end.digest() + "/" + decisions,
                audit == null ? 0 : audit.borrowedCpuNanos());
    }

    @Override
    public void beforePhase(Supplier<Checkpoint> checkpoint) {
        progress.run();
        decisionsInPhase = 0;
        if (++phases > MOST_PHASES)
            throw new GameFailure("The game has not ended after " + MOST_PHASES + " phases")
                    .blaming(Fault.DEAD_END, List.of());
    }

    @Override
    public Input next(Pause pause) {
        lastTurn = pause.table().turn();
        lastPhase = pause.table().phase();
        if (++decisionsInPhase > MOST_DECISIONS_IN_A_PHASE) {
            throw new GameFailure("The phase has not ended after " + MOST_DECISIONS_IN_A_PHASE + " decisions")
                    .blaming(Fault.DEAD_END, Diagnosis.latest(pause));
        }
        if (pause.window().isPresent() && !pause.event().orElseThrow().equals(lastWindow)) {
            windows++;
            lastWindow = pause.event().orElseThrow();
        }
        Input input = players.next(pause);
        decisions++;
        return input;
    }
}
