package org.sietch.host.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import org.sietch.host.bundles.BadBundle;
import org.sietch.host.bundles.Jar;
import org.sietch.host.bundles.Lease;
import org.sietch.host.bundles.Shelf;
import org.sietch.host.util.Json;
import org.sietch.host.util.SetupException;
import org.sietch.testkit.check.BundleCheck;
import org.sietch.testkit.check.Finding;
import org.sietch.testkit.check.Verdict;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(
        name = "check",
        description = "Loads a bundle beside the installed ones and audits it. Exits with 1 if it finds a fault.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields
final class CheckPlugin implements Callable<Integer> {

    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "JAR", description = "The bundle. Its code is run, so check only what you trust.")
    private Path jar;

    @Option(names = "--games", defaultValue = "8", paramLabel = "N", description = "How many audited games.")
    private int games;

    @Option(names = "--seed", defaultValue = "1", paramLabel = "S", description = "The seed of the first game.")
    private long seed;

    @Mixin
    private Installation installation;

    @Option(names = "--json", description = "Prints the verdict as one JSON object.")
    private boolean json;

    @Override
    public Integer call() throws IOException {
        if (games < 1) throw new SetupException("--games must be at least 1, not " + games);
        Jar bytes = read();
        Verdict verdict = installation.withShelf(shelf -> check(shelf, bytes));
        PrintWriter out = spec.commandLine().getOut();
        out.println(json ? Json.write(verdict) : verdict.describe());
        out.flush();
        return verdict.passed() ? ExitCode.OK : Sietch.CHECK_FAILED;
    }

    private Jar read() {
        if (!Files.isRegularFile(jar))
            throw new SetupException("There is no file " + jar + ". Name the jar that `mvn verify` leaves in target.");
        try {
            if (Files.size(jar) > Jar.MAX_BYTES)
                throw new SetupException(jar + " is larger than " + (Jar.MAX_BYTES >> 20) + " MiB");
            return new Jar(Files.readAllBytes(jar));
        } catch (IOException e) {
            throw new SetupException(jar + " cannot be read: " + Reason.of(e), e);
        }
    }

    private Verdict check(Shelf shelf, Jar bytes) {
        String command = "sietch plugin check " + Installation.quoted(jar) + installation.asOption();
        try (Lease tried = shelf.tryOut(bytes)) {
            return new BundleCheck(tried.bundles().get(0).name(), shelf.libraryWith(tried), command).run(games, seed);
        } catch (BadBundle bad) {
            Finding finding = Finding.of(bad.fault(), null, null, String.valueOf(bad.getMessage()), command);
            return Verdict.of(jar.getFileName().toString(), 0, List.of(finding), List.of());
        } catch (IllegalArgumentException unplayable) {
            throw new SetupException(String.valueOf(unplayable.getMessage()), unplayable);
        }
    }
}
