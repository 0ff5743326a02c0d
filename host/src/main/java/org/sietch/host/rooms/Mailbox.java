package org.sietch.host.rooms;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.Executor;
import java.util.logging.Level;
import java.util.logging.Logger;

/** Runs tasks one at a time, in order, on shared threads. It gives the thread back after each, so rooms take turns. */
final class Mailbox {
    private static final Logger LOG = Logger.getLogger(Mailbox.class.getName());

    private final Executor threads;
    private final Queue<Runnable> waiting = new ArrayDeque<>();
    private boolean running;

    Mailbox(Executor threads) {
        this.threads = threads;
    }

    synchronized void post(Runnable task) {
        waiting.add(task);
        if (!running) next();
    }

    /** Not counting the task that is running. */
    synchronized int waiting() {
        return waiting.size();
    }

    private synchronized void next() {
        Runnable task = waiting.poll();
        running = task != null;
        if (task != null) threads.execute(() -> run(task));
    }

    private void run(Runnable task) {
        try {
            task.run();
        } catch (RuntimeException e) {
            LOG.log(Level.SEVERE, "A room's task failed", e);
        } finally {
            next();
        }
    }
}
