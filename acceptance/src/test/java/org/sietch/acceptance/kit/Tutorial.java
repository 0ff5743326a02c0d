package org.sietch.acceptance.kit;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.sietch.acceptance.Distribution;

/** Runs the shell blocks of the tutorial as one reader would: in order, each in the folder where the last one ended. */
final class Tutorial {
    private static final Pattern BLOCK = Pattern.compile("(?ms)^```sh\\n(.*?)^```");

    private final Path folder;
    private final Deque<String> blocks = new ArrayDeque<>();

    Tutorial(Path page, Path folder) throws IOException {
        this.folder = folder;
        BLOCK.matcher(Files.readString(page)).results().forEach(block -> blocks.add(block.group(1)));
        Files.writeString(folder.resolve("shell-state"), "");
    }

    /** Runs the next block, which must hold this command and succeed, and returns what it printed. */
    String next(String command) throws IOException {
        String block = blocks.remove();
        assertThat(block).contains(command);
        Path log = Files.createTempFile(folder, "tutorial", ".log");
        String script = ". \"$1\"\n" + block + "printf \"cd '%s'; export PATH='%s'\" \"$PWD\" \"$PATH\" >\"$1\"";
        ProcessBuilder shell = Distribution.command(List.of())
                .command(
                        "sh", "-ec", script, "sh", folder.resolve("shell-state").toString())
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        shell.environment().remove("SIETCH_HOME");
        shell.environment().merge("MAVEN_OPTS", "-XX:TieredStopAtLevel=1", (given, ours) -> given + " " + ours);
        Process process = shell.start();
        try {
            int status = process.onExit().orTimeout(10, TimeUnit.MINUTES).join().exitValue();
            assertThat(status).as(block + Files.readString(log)).isZero();
            return Files.readString(log);
        } finally {
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly();
        }
    }

    boolean finished() {
        return blocks.isEmpty();
    }
}
