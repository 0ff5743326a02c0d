package org.sietch.host.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.Callable;
import org.sietch.host.bundles.Profiles;
import org.sietch.host.util.Json;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(name = "profiles", description = "Lists the game profiles, and the bundles that each still lacks.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields
final class ListProfiles implements Callable<Integer> {
    private static final String ROW = "%-18s %-8s %-28s %s%n";

    @Spec
    private CommandSpec spec;

    @Mixin
    private Installation installation;

    @Option(names = "--json", description = "Prints what GET /api/profiles returns.")
    private boolean json;

    @Override
    public Integer call() throws IOException {
        List<Profiles.Listing> profiles =
                installation.withLibrary(Profiles.knownFrom(installation.knownProfiles())::list);
        PrintWriter out = spec.commandLine().getOut();
        if (json) {
            out.println(Json.write(profiles));
        } else {
            out.printf(ROW, "PROFILE", "STATUS", "AVAILABLE", "NAME");
            for (Profiles.Listing profile : profiles) {
                String available = profile.available() ? "yes" : "needs " + String.join(", ", profile.missing());
                out.printf(
                        ROW, profile.id(), profile.status().name().toLowerCase(Locale.ROOT), available, profile.name());
            }
        }
        out.flush();
        return ExitCode.OK;
    }
}
