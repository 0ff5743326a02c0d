package org.sietch.host.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.sietch.host.bundles.Profiles;
import org.sietch.host.util.Json;
import org.sietch.host.util.SetupException;
import org.sietch.kernel.Setup;
import org.sietch.kernel.engine.Library;
import org.sietch.kernel.plugin.Profile;
import org.sietch.testkit.sim.Plan;
import org.sietch.testkit.sim.RandomBot;
import org.sietch.testkit.sim.Report;
import org.sietch.testkit.sim.Simulation;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(name = "simulate", description = "Plays seeded games among bots. Exits with 1 if any game fails.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields
final class Simulate implements Callable<Integer> {

    @Spec
    private CommandSpec spec;

    @Option(names = "--profile", required = true, paramLabel = "ID", description = "The profile to play.")
    private String profile;

    @Option(names = "--rules", defaultValue = "advanced", paramLabel = "basic|advanced", description = "The rule band.")
    private Setup.Band rules;

    @Option(
            names = "--seats",
            paramLabel = "N",
            description = "How many seats. Default: the most that the profile takes.")
    private @Nullable Integer seats;

    @Option(
            names = "--factions",
            split = ",",
            paramLabel = "ID",
            description = "Factions to seat. The rest are drawn for each game.")
    private @Nullable List<String> factions;

    @Option(
            names = "--modules",
            split = ",",
            paramLabel = "ID",
            description = "Modules to switch on, or all, or random.")
    private @Nullable List<String> modules;

    @Option(
            names = "--bots",
            split = ",",
            defaultValue = RandomBot.LEVEL,
            paramLabel = "LEVEL",
            description = "Levels, dealt to the seats in turn.")
    private List<String> bots;

    @Option(names = "--games", defaultValue = "1", paramLabel = "N", description = "How many games.")
    private int games;

    @Option(names = "--seed", defaultValue = "1", paramLabel = "S", description = "The same seed plays the same games.")
    private long seed;

    @Option(names = "--threads", paramLabel = "N", description = "How many games at once. Default: one for each core.")
    private @Nullable Integer threads;

    @Option(names = "--audit", description = "Checks conservation, reloading, refusals and secrecy along the way.")
    private boolean audit;

    @Mixin
    private Installation installation;

    @Option(names = "--json", description = "Prints the report as one JSON object.")
    private boolean json;

    @Override
    public Integer call() throws IOException {
        Report report = installation.withLibrary(this::play);
        PrintWriter out = spec.commandLine().getOut();
        if (json) out.println(Json.write(report));
        else print(report, out);
        out.flush();
        return report.passed() ? ExitCode.OK : Sietch.CHECK_FAILED;
    }

    private Report play(Library library) {
        Profiles profiles = Profiles.knownFrom(installation.knownProfiles());
        Profile found = profiles.find(library, profile)
                .orElseThrow(() -> new SetupException(
                        "There is no profile " + profile + ". The profiles are " + profiles.ids(library)));
        if (!library.missing(found).isEmpty())
            throw new SetupException("The profile " + profile + " needs the bundles " + library.missing(found));
        try {
            return Simulation.run(
                    library,
                    Plan.of(profile)
                            .rules(rules)
                            .seats(Objects.requireNonNullElse(seats, found.maxSeats()))
                            .factions(Objects.requireNonNullElse(factions, List.of()))
                            .modules(Objects.requireNonNullElse(modules, List.of()))
                            .bots(bots)
                            .games(games)
                            .seed(seed)
                            .threads(Objects.requireNonNullElse(
                                    threads, Runtime.getRuntime().availableProcessors()))
                            .audit(audit)
                            .command("sietch simulate" + installation.asOption())
                            .build());
        } catch (IllegalArgumentException unplayable) {
            throw new SetupException(String.valueOf(unplayable.getMessage()), unplayable);
        }
    }

    private static void print(Report report, PrintWriter out) {
        out.printf(
                Locale.ROOT,
                "%d of %d games finished, in %.1f turns on average and %.1f CPU seconds in all%n",
                report.finished(),
                report.games(),
                report.meanTurns(),
                report.cpuSeconds());
        out.printf(
                Locale.ROOT,
                "%d decisions, %d windows, %d battles%n",
                report.decisions(),
                report.windows(),
                report.battles());
        out.println("Wins by faction: " + counts(report.winsByFaction()));
        out.println("Wins by level: " + counts(report.winsByLevel()));
        out.println("Powers used: " + report.powersUsed().size());
        if (!report.powersUnused().isEmpty()) out.println("Powers unused: " + String.join(", ", report.powersUnused()));
        if (!report.unmet().isEmpty()) out.println("Never met: " + String.join(", ", report.unmet()));
        out.println("Digest: " + report.digest());
        for (Report.Failure failure : report.failures()) {
            out.println();
            out.println("Game " + failure.game() + " failed: " + failure.message());
            failure.trace().forEach(frame -> out.println("    at " + frame));
            out.println("  Repeat it with: " + failure.command());
        }
    }

    private static String counts(Map<String, Integer> counts) {
        return counts.entrySet().stream()
                .map(entry -> entry.getKey() + " " + entry.getValue())
                .collect(Collectors.joining(", "));
    }
}
