package org.sietch.host.cli;

import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;

/** One line of standard error that shows how many games are over, and is wiped at the end. */
final class ProgressBar implements AutoCloseable {
    private static final int WIDTH = 30;

    private final @Nullable PrintStream terminal;
    private final long total;
    private final long started = System.nanoTime();
    private int written;

    /** With no terminal it shows nothing. */
    ProgressBar(@Nullable PrintStream terminal, long total) {
        this.terminal = terminal;
        this.total = total;
    }

    static ProgressBar onTerminal(long total) {
        return new ProgressBar(isTerminal() ? System.err : null, total);
    }

    void show(int done) {
        if (terminal == null) return;
        int filled = (int) (WIDTH * (long) done / total);
        String line = "[" + "#".repeat(filled) + "-".repeat(WIDTH - filled) + "] " + done + " of " + total + " games";
        if (done > 0)
            line += ", " + Math.round((System.nanoTime() - started) / 1e9 * (total - done) / done) + " s left";
        terminal.print("\r" + line + " ".repeat(Math.max(0, written - line.length())));
        terminal.flush();
        written = line.length();
    }

    @Override
    public void close() {
        if (terminal == null || written == 0) return;
        terminal.print("\r" + " ".repeat(written) + "\r");
        terminal.flush();
    }

    /** A console says nothing of standard error, and from Java 22 there may be one without a terminal. Linux can tell. */
    @SuppressWarnings("SystemConsoleNull") // Java 17 has no other test
    private static boolean isTerminal() {
        try {
            String target = Files.readSymbolicLink(Path.of("/proc/self/fd/2")).toString();
            return target.startsWith("/dev/pts/") || target.startsWith("/dev/tty");
        } catch (IOException | UnsupportedOperationException elsewhere) {
            return System.console() != null;
        }
    }
}
