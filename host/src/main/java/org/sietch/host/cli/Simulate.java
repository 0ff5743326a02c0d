package org.sietch.host.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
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

    @Option(
            names = "--report",
            paramLabel = "FILE",
            description = "Writes an HTML page that charts wins by faction, game length and use of powers.")
    private @Nullable Path page;

    @Override
    public Integer call() throws IOException {
        if (page != null) Outputs.requireWritable(page);
        Played run = installation.withLibrary(this::play);
        PrintWriter out = spec.commandLine().getOut();
        if (json) out.println(Json.write(run.report));
        else Summary.print(run.report, out);
        out.flush();
        Summary.warn(run.report, spec.commandLine().getErr());
        if (page != null) Outputs.write(page, ReportPage.of(run.plan, run.report, run.names));
        return run.report.passed() ? ExitCode.OK : Sietch.CHECK_FAILED;
    }

    private record Played(Plan plan, Report report, Map<String, String> names) {}

    private Played play(Library library) {
        Profile found = installation.playable(library, profile);
        try (ProgressBar bar = ProgressBar.onTerminal(games)) {
            Plan plan = Plan.of(profile)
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
                    .build();
            Report report = Simulation.run(library, plan, bar::show);
            Map<String, String> names = new HashMap<>();
            report.gamesByFaction().keySet().forEach(id -> names.put(id, library.factionName(id)));
            return new Played(plan, report, names);
        } catch (IllegalArgumentException unplayable) {
            throw new SetupException(String.valueOf(unplayable.getMessage()), unplayable);
        }
    }
}
