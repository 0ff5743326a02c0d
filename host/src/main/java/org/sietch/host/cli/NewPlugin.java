package org.sietch.host.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.sietch.host.kit.ProjectName;
import org.sietch.host.kit.Scaffold;
import org.sietch.host.util.SetupException;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

@Command(name = "new", description = "Writes a Maven project with a small bundle that already works.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields
final class NewPlugin implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "ID", description = "The id of the faction or rule, such as salt-traders.")
    private String id;

    @Option(names = "--dir", paramLabel = "DIR", description = "A new or empty folder for the project. Default: ID.")
    private @Nullable Path dir;

    @Option(
            names = "--kind",
            defaultValue = "faction",
            paramLabel = "faction|rule",
            description = "A faction, or a house rule.")
    private Scaffold.Kind kind;

    @Mixin
    private Installation installation;

    @Override
    public Integer call() throws IOException {
        Scaffold scaffold = new Scaffold(Installation.home(), new ProjectName(id), kind);
        Path folder = dir == null ? Path.of(id) : dir;
        Scaffold.requireEmpty(folder);
        installation.withLibrary(scaffold::clashIn).ifPresent(clash -> {
            throw new SetupException("The id " + id + " is taken: " + clash + ". Choose another.");
        });
        scaffold.writeTo(folder);
        PrintWriter out = spec.commandLine().getOut();
        out.println("Wrote " + folder + ". In that folder, run:");
        out.println("  mvn verify");
        out.println("  sietch plugin check target/plugin-" + id + "-1.0.0.jar");
        out.println("The tutorial is "
                + Installation.home().resolve("docs/modding.md").normalize());
        out.flush();
        return ExitCode.OK;
    }
}
