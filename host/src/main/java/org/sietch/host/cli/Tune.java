package org.sietch.host.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Properties;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import org.sietch.host.util.SetupException;
import org.sietch.kernel.engine.Library;
import org.sietch.testkit.sim.Plan;
import org.sietch.testkit.sim.Report;
import org.sietch.testkit.sim.Tuning;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(name = "tune", description = "Improves the weights of a bot level by self-play, and writes them to a file.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields
final class Tune implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Option(names = "--level", required = true, paramLabel = "LEVEL", description = "The level to tune.")
    private String level;

    @Option(names = "--out", required = true, paramLabel = "FILE", description = "Gets the weights after every round.")
    private Path out;

    @Option(
            names = "--from",
            paramLabel = "FILE",
            description = "Weights to start from. Default: the level's untuned ones.")
    private @Nullable Path from;

    @Option(
            names = "--profile",
            split = ",",
            defaultValue = "classic",
            paramLabel = "ID",
            description = "The profiles to play, in Advanced games with the most seats and every module they allow.")
    private List<String> profiles;

    @Option(names = "--rounds", defaultValue = "20", paramLabel = "N", description = "How often the weights move.")
    private int rounds;

    @Option(
            names = "--games",
            defaultValue = "200",
            paramLabel = "N",
            description = "Games of each profile in a round.")
    private int games;

    @Option(
            names = "--seed",
            defaultValue = "1000000",
            paramLabel = "S",
            description = "Each profile of each round takes the next seed.")
    private long seed;

    @Option(names = "--threads", paramLabel = "N", description = "How many games at once. Default: one for each core.")
    private @Nullable Integer threads;

    @Mixin
    private Installation installation;

    private boolean passed = true;

    @Override
    public Integer call() throws IOException {
        if (profiles.isEmpty()) throw new SetupException("--profile must name at least one profile");
        Outputs.requireWritable(out);
        Map<String, Double> start = from == null ? Map.of() : read(from);
        return installation.withLibrary(library -> tune(library, start));
    }

    private int tune(Library library, Map<String, Double> start) {
        try {
            List<Plan> plans = profiles.stream()
                    .map(id -> Plan.of(id)
                            .seats(installation.playable(library, id).maxSeats())
                            .modules(List.of(Plan.ALL_MODULES))
                            .bots(List.of(level))
                            .games(games)
                            .seed(seed)
                            .threads(Objects.requireNonNullElse(
                                    threads, Runtime.getRuntime().availableProcessors()))
                            .build())
                    .toList();
            Tuning.run(library, level, start, plans, rounds, this::record);
            return passed ? ExitCode.OK : Sietch.CHECK_FAILED;
        } catch (IllegalArgumentException unplayable) {
            throw new SetupException(String.valueOf(unplayable.getMessage()), unplayable);
        }
    }

    private void record(Tuning.Round round) {
        StringBuilder file =
                new StringBuilder("# Written by sietch tune, after round " + round.number() + " of " + rounds + ".\n");
        round.weights().forEach((name, value) -> file.append(String.format(Locale.ROOT, "%s=%.4g\n", name, value)));
        Outputs.write(out, file.toString());
        PrintWriter progress = spec.commandLine().getOut();
        int finished = round.reports().stream().mapToInt(Report::finished).sum();
        progress.println("Round " + round.number() + " of " + rounds + ": " + finished + " games finished");
        for (Report report : round.reports()) {
            passed &= report.passed();
            report.failures().forEach(failure -> progress.println("  A game failed: " + failure.message()));
            Summary.warn(report, spec.commandLine().getErr());
        }
        progress.flush();
    }

    private static Map<String, Double> read(Path file) {
        Map<String, Double> weights = new TreeMap<>();
        try {
            Properties lines = new Properties();
            lines.load(new StringReader(Files.readString(file)));
            lines.stringPropertyNames().forEach(name -> weights.put(name, number(name, lines.getProperty(name))));
        } catch (IOException | IllegalArgumentException e) {
            throw new SetupException("The weights in " + file + " cannot be read: " + Reason.of(e), e);
        }
        return weights;
    }

    private static double number(String name, String text) {
        try {
            return Double.parseDouble(text);
        } catch (NumberFormatException e) {
            throw new SetupException("The weight " + name + " must be a number, not " + text, e);
        }
    }
}
