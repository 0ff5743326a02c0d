package org.sietch.host.cli;

import java.io.IOException;
import org.jspecify.annotations.Nullable;
import org.sietch.host.bench.Clicks;
import org.sietch.host.bench.Crash;
import org.sietch.host.bench.Lab;
import org.sietch.host.bench.Load;
import org.sietch.host.bench.Startup;
import org.sietch.host.util.Json;
import org.sietch.host.util.SetupException;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

@Command(
        name = "bench",
        description = "Measures a server of its own, on loopback and a temporary SQLite folder, and prints JSON.")
@SuppressWarnings("NullAway.Init") // picocli fills the fields
final class Bench {

    private static final int HIGHEST_PRICE = 99;

    @Spec
    private CommandSpec spec;

    /** What every benchmark plays. */
    static final class Games {
        @Mixin
        private Installation installation;

        @Option(names = "--profile", defaultValue = "classic", paramLabel = "ID", description = "A stable profile.")
        private String profile;
    }

    @FunctionalInterface
    private interface Measure<T> {
        T in(Lab lab) throws IOException, InterruptedException;
    }

    @Command(name = "load", description = "Plays live six-seat rooms at a fixed rate. Exits with 1 if an action fails.")
    int load(
            @Mixin Games games,
            @Option(names = "--rooms", defaultValue = "1000", paramLabel = "N") int rooms,
            @Option(names = "--rate", defaultValue = "1000", paramLabel = "N", description = "Actions a second.")
                    int rate,
            @Option(names = "--warm-up", defaultValue = "60", paramLabel = "SECONDS") int warmUp,
            @Option(names = "--seconds", defaultValue = "30", paramLabel = "SECONDS") int seconds)
            throws IOException {
        Load.Plan plan = new Load.Plan(
                positive("--rooms", rooms),
                positive("--rate", rate),
                positive("--warm-up", warmUp),
                positive("--seconds", seconds));
        return print(games, lab -> Load.run(lab, plan)).failed() == 0 ? ExitCode.OK : Sietch.CHECK_FAILED;
    }

    @Command(name = "startup", description = "Compares start-up and memory with 100 stored rooms and with many.")
    void startup(@Mixin Games games, @Option(names = "--rooms", defaultValue = "100000", paramLabel = "N") int rooms)
            throws IOException {
        positive("--rooms", rooms);
        print(games, lab -> Startup.run(lab, rooms));
    }

    @Command(
            name = "crash",
            description = "Kills the server under load. Exits with 1 if an action is lost or applied twice.")
    int crash(
            @Mixin Games games,
            @Option(names = "--kills", defaultValue = "200", paramLabel = "N") int kills,
            @Option(names = "--seed", defaultValue = "1", paramLabel = "S") long seed)
            throws IOException {
        positive("--kills", kills);
        return print(games, lab -> Crash.run(lab, kills, seed)).faults().isEmpty() ? ExitCode.OK : Sietch.CHECK_FAILED;
    }

    @Command(
            name = "clicks",
            description = "Counts the clicks that a seat needs in a whole six-seat game. It starts no server.")
    void clicks(
            @Mixin Games games,
            @Option(names = "--games", defaultValue = "200", paramLabel = "N") int count,
            @Option(names = "--no-orders", description = "Without the usual standing orders.") boolean none,
            @Option(
                            names = "--pass-above",
                            paramLabel = "PRICE",
                            description = "Every seat also sets this price limit.")
                    @Nullable
                    Integer limit)
            throws IOException {
        positive("--games", count);
        if (limit != null && (limit < 0 || limit > HIGHEST_PRICE))
            throw new SetupException("--pass-above must be from 0 to " + HIGHEST_PRICE + ", not " + limit);
        print(games, lab -> Clicks.run(lab.library(), lab.profile(), count, new Clicks.Habits(!none, limit)));
    }

    private <T> T print(Games games, Measure<T> measure) throws IOException {
        T result = games.installation.withLibrary(library -> {
            try (Lab lab = Lab.open(games.installation.plugins(), library, games.profile)) {
                return measure.in(lab);
            } catch (IOException | InterruptedException e) {
                throw new SetupException("The benchmark broke off: " + e, e);
            }
        });
        spec.commandLine().getOut().printf("%s%n", Json.write(result)).flush();
        return result;
    }

    private static int positive(String option, int value) {
        if (value < 1) throw new SetupException(option + " must be at least 1, not " + value);
        return value;
    }
}
