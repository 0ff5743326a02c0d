package org.sietch.testkit.audit;

import java.lang.management.ManagementFactory;
import java.util.Objects;
import java.util.concurrent.Semaphore;
import org.jspecify.annotations.Nullable;
import org.sietch.kernel.engine.Checkpoint;
import org.sietch.kernel.engine.GameFailure;
import org.sietch.kernel.engine.Pause;
import org.sietch.kernel.prompt.Input;

/**
 * A game that goes on one answer at a time, without replaying. Rules wait on their own stack, so it needs a thread; that
 * thread and the caller take turns, and never run together.
 */
final class Stepper implements AutoCloseable {
    private final Semaphore arrived = new Semaphore(0);
    private final Semaphore answered = new Semaphore(0);
    private @Nullable Pause pause;
    private @Nullable Input input;
    private @Nullable Throwable failure;
    private boolean ended;
    private long cpuNanos;

    /** Plays to the first pause. */
    Stepper(Checkpoint start) {
        Thread thread = new Thread(() -> play(start), "twin");
        thread.setDaemon(true);
        thread.start();
        arrived.acquireUninterruptibly();
    }

    /** Throws {@link GameFailure} if the game failed on its way here. */
    Pause pause() {
        if (failure == null) return Objects.requireNonNull(pause);
        throw Diagnosis.asFailure(failure).after("The twin game failed");
    }

    void send(Input next) {
        resume(next);
    }

    /** Known once the game is closed. */
    long cpuNanos() {
        return cpuNanos;
    }

    @Override
    public void close() {
        if (!ended) resume(null);
    }

    private void resume(@Nullable Input next) {
        input = next;
        answered.release();
        arrived.acquireUninterruptibly();
    }

    private void play(Checkpoint start) {
        try {
            pause = start.play(this::await);
        } catch (Throwable e) { // the caller would otherwise wait for ever
            failure = e;
        }
        cpuNanos = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
        ended = true;
        arrived.release();
    }

    private Input await(Pause reached) {
        pause = reached;
        arrived.release();
        answered.acquireUninterruptibly();
        if (input == null) throw new GameFailure("The game was closed");
        return input;
    }
}
