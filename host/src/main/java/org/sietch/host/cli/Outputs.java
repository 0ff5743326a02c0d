package org.sietch.host.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.sietch.host.util.SetupException;

/** Files that a command writes after a long run. */
final class Outputs {
    private Outputs() {}

    /** Fails before the run for the commonest reasons. */
    static void requireWritable(Path file) {
        Path folder = file.toAbsolutePath().getParent();
        if (folder == null || Files.isDirectory(file)) throw new SetupException(file + " is a folder, not a file");
        if (!Files.isDirectory(folder)) throw new SetupException("There is no folder " + folder + " to write into");
        if (!Files.isWritable(Files.exists(file) ? file : folder))
            throw new SetupException(file + " cannot be written");
    }

    static void write(Path file, String text) {
        try {
            Files.writeString(file, text);
        } catch (IOException e) {
            throw new SetupException(file + " cannot be written: " + Reason.of(e), e);
        }
    }
}
