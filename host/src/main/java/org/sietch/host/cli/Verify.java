package org.sietch.host.cli;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.sietch.host.bundles.BadBundle;
import org.sietch.host.bundles.Bundles;
import org.sietch.host.bundles.Jar;
import org.sietch.host.bundles.PluginFolder;
import org.sietch.host.bundles.Source;
import org.sietch.host.util.SetupException;
import org.sietch.host.verify.Verifier;
import org.sietch.kernel.engine.Library;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "verify",
        description = "Plays an exported game again and confirms every draw. Exits with 1 if it differs.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields
final class Verify implements Callable<Integer> {
    private static final int MAX_MEBIBYTES = 64;

    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "GAME.json", description = "The export of a finished game.")
    private Path file;

    @Option(
            names = "--hash",
            paramLabel = "SHA-256",
            description = "The hash of the key, as the room showed it at the start.")
    private @Nullable String hash;

    @Mixin
    private Installation installation;

    @Override
    public Integer call() throws IOException {
        String export = read();
        Map<String, Jar> jars = PluginFolder.jarsIn(installation.plugins());
        try {
            Verifier.Result result = Installation.withFramework(
                    bundles -> Verifier.verify(export, hash, sources -> library(sources, jars, bundles)));
            spec.commandLine()
                    .getOut()
                    .printf(
                            "Confirmed: %d inputs give these %d lines, from the key with the hash %s%n",
                            result.inputs(), result.lines(), result.keyHash())
                    .flush();
            return ExitCode.OK;
        } catch (Verifier.Mismatch mismatch) {
            spec.commandLine()
                    .getOut()
                    .printf("Not confirmed. %s.%n", mismatch.getMessage())
                    .flush();
            return Sietch.CHECK_FAILED;
        }
    }

    private String read() {
        try {
            if (Files.size(file) > MAX_MEBIBYTES << 20)
                throw new SetupException(file + " is larger than " + MAX_MEBIBYTES + " MiB");
            return Files.readString(file);
        } catch (IOException e) {
            throw new SetupException(file + " cannot be read: " + Reason.of(e), e);
        }
    }

    /** The lease ends with the framework. */
    private Library library(List<Source> sources, Map<String, Jar> jars, Bundles bundles) {
        for (Source source : sources) {
            if (!jars.containsKey(source.hash()))
                throw new SetupException("The game was played with " + source.name() + " " + source.version()
                        + ", whose jar has the SHA-256 " + source.hash() + ". No jar in " + installation.plugins()
                        + " has");
        }
        try {
            return bundles.lease(
                            sources.stream().map(Source::hash).toList(),
                            wanted -> Objects.requireNonNull(jars.get(wanted)))
                    .library();
        } catch (BadBundle bad) {
            throw new SetupException("The game's jars cannot be loaded. " + bad.getMessage(), bad);
        }
    }
}
