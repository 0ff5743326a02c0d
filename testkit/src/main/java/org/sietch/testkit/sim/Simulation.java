package org.sietch.testkit.sim;

import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.BiConsumer;
import java.util.function.IntConsumer;
import org.sietch.kernel.engine.Fault;
import org.sietch.kernel.engine.GameFailure;
import org.sietch.kernel.engine.Library;
import org.sietch.testkit.audit.Diagnosis;

/** Plays a plan's games on several threads, and abandons any that stops making progress. */
public final class Simulation {
    private static final long WATCH_MILLIS = 100;
    private static final int TRACE_DEPTH = 12;

    /** Each costs the plan's whole patience, and leaves a thread spinning. */
    private static final int MOST_STUCK = 3;

    private final Plan plan;
    private final Seating seating;
    private final Tally tally;
    private final BiConsumer<Integer, Trial.Result> results;
    private final AtomicInteger nextGame = new AtomicInteger();
    private int stuck;

    private Simulation(Library library, Plan plan, Casting casting, BiConsumer<Integer, Trial.Result> results) {
        this.results = results;
        this.plan = plan;
        seating = new Seating(library, plan, casting);
        tally = new Tally(plan);
    }

    /** Throws {@link IllegalArgumentException}, in words for the user, if the plan cannot be played at all. */
    public static Report run(Library library, Plan plan) {
        return run(library, plan, done -> {});
    }

    /** The same, telling a listener on this thread, several times a second, how many games are over. */
    public static Report run(Library library, Plan plan, IntConsumer listener) {
        return run(library, plan, Casting.USUAL, (game, result) -> {}, listener);
    }

    static Report run(
            Library library,
            Plan plan,
            Casting casting,
            BiConsumer<Integer, Trial.Result> results,
            IntConsumer listener) {
        return new Simulation(library, plan, casting, results).supervise(listener);
    }

    private Report supervise(IntConsumer listener) {
        List<Worker> workers = new ArrayList<>();
        while (workers.size() < Math.min(plan.threads(), plan.games())) workers.add(hire());
        try {
            while (!tally.awaitAll(WATCH_MILLIS)) {
                workers.replaceAll(worker -> worker.abandonIfStuck() ? afterStuck() : worker);
                listener.accept(tally.recorded());
            }
        } catch (InterruptedException e) {
            nextGame.set(plan.games());
            Thread.currentThread().interrupt();
            throw new IllegalStateException("The simulation was interrupted", e);
        }
        return tally.report();
    }

    private Worker afterStuck() {
        if (++stuck == MOST_STUCK) tally.skipFrom(nextGame.getAndSet(plan.games()));
        return hire();
    }

    private Worker hire() {
        Worker worker = new Worker();
        worker.thread.setDaemon(true);
        worker.thread.start();
        return worker;
    }

    private Report.Failure failure(int game, GameFailure failure, StackTraceElement[] trace) {
        List<String> frames =
                Arrays.stream(trace).limit(TRACE_DEPTH).map(String::valueOf).toList();
        return new Report.Failure(
                game,
                String.valueOf(failure.getMessage()),
                plan.repeating(game),
                failure.fault().orElse(Fault.BROKEN_RULE),
                failure.suspects(),
                frames);
    }

    private static long cpuNanos() {
        return ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
    }

    private final class Worker {
        private static final int IDLE = -1;

        private final Thread thread = new Thread(this::work, "simulation");
        private volatile int game = IDLE;

        /** Counted, since a clock is slow to read. The supervisor times it. */
        private final AtomicLong pauses = new AtomicLong();

        private long pausesSeen = -1;
        private long lastProgress;
        private volatile boolean abandoned;

        private void work() {
            while (!abandoned) {
                int next = nextGame.getAndIncrement();
                if (next >= plan.games()) break;
                pauses.incrementAndGet();
                game = next;
                play(next);
            }
            game = IDLE;
        }

        private void play(int number) {
            long started = cpuNanos();
            try {
                Trial.Result result = new Trial(seating, plan, plan.seedOf(number), this::progress).play();
                tally.spent(cpuNanos() - started + result.borrowedCpuNanos());
                results.accept(number, result);
                tally.add(number, result);
            } catch (Throwable e) { // whatever a bundle throws fails its game and no other
                tally.spent(cpuNanos() - started);
                tally.add(failure(number, Diagnosis.asFailure(e), e.getStackTrace()));
            }
        }

        private void progress() {
            if (abandoned) throw new GameFailure("The game was abandoned");
            pauses.lazySet(pauses.get() + 1);
        }

        /** A bare loop ignores interrupts, so its thread is left behind. */
        boolean abandonIfStuck() {
            int playing = game;
            long reached = pauses.get();
            if (reached != pausesSeen) lastProgress = System.nanoTime();
            pausesSeen = reached;
            if (playing == IDLE
                    || System.nanoTime() - lastProgress < plan.patience().toNanos()) return false;
            String message = "The game is stuck: it reached no pause in "
                    + plan.patience().toMillis() + " ms";
            tally.add(failure(
                    playing, new GameFailure(message).blaming(Fault.DEAD_END, List.of()), thread.getStackTrace()));
            abandoned = true;
            thread.interrupt();
            return true;
        }
    }
}
