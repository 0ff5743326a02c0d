package org.sietch.testkit.check;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.sietch.kernel.engine.Fault;
import org.sietch.kernel.engine.GameFailure;
import org.sietch.kernel.engine.Library;
import org.sietch.kernel.engine.Manifest;
import org.sietch.kernel.hook.Power;
import org.sietch.kernel.plugin.Plugin;
import org.sietch.testkit.sim.Report;
import org.sietch.testkit.sim.Simulation;

/** Checks one bundle beside others. A bundle's own tests run it as {@code sietch plugin check} does. */
public final class BundleCheck {
    private final Manifest bundle;
    private final Library library;
    private final String command;

    /**
     * Prepares a check.
     *
     * @param library holds the bundle too
     * @param command runs this check, such as {@code sietch plugin check my.jar}
     */
    public BundleCheck(String name, Library library, String command) {
        bundle = library.bundles().stream()
                .filter(each -> each.name().equals(name))
                .findFirst()
                .orElseThrow();
        this.library = library;
        this.command = command;
    }

    /** For a test. One of the others must bring an open profile, as the base game does. */
    public static BundleCheck of(Plugin plugin, Plugin... others) {
        Library library = Library.of(
                Stream.concat(Stream.of(plugin), Arrays.stream(others)).toArray(Plugin[]::new));
        return new BundleCheck(plugin.name(), library, "mvn verify");
    }

    /**
     * Inspects the bundle, and if it is sound plays games with seeds in a row, up to the first that fails. Throws
     * {@link IllegalArgumentException} if there is no game to play it in.
     */
    public Verdict run(int games, long firstSeed) {
        if (games < 1) throw new IllegalArgumentException("There must be at least 1 game, not " + games);
        Tables tables = new Tables(bundle, library);
        Declarations own;
        try {
            own = new Declarations(bundle, library);
        } catch (RuntimeException | LinkageError e) {
            GameFailure failure = GameFailure.of("Its rules cannot be declared", e);
            Fault fault = e instanceof LinkageError ? Fault.WRONG_API_VERSION : Fault.BROKEN_RULE;
            return Verdict.of(
                    bundle.name(),
                    0,
                    List.of(Finding.of(fault, null, placeOf(e), String.valueOf(failure.getMessage()), command)),
                    List.of());
        }
        List<Finding> findings = new Inspection(bundle, own, library, command).findings();
        return findings.isEmpty()
                ? play(own, tables, games, firstSeed)
                : Verdict.of(bundle.name(), 0, findings, List.of());
    }

    private Verdict play(Declarations own, Tables tables, int games, long firstSeed) {
        List<String> watched = own.powers().stream().map(Power::id).toList();
        List<String> unused = new ArrayList<>(own.powers().stream()
                .filter(power -> power.rule().isPresent())
                .map(Power::id)
                .toList());
        for (int game = 0; game < games; game++) {
            long seed = firstSeed + game;
            Report report = Simulation.run(
                    library, tables.plan(seed).audit(true).watched(watched).build());
            unused.removeAll(report.powersUsed().keySet());
            if (report.passed()) continue;
            // Only the command line has options that pick one game.
            String again = command.startsWith("sietch") ? command + " --seed " + seed + " --games 1" : command;
            return Verdict.of(
                    bundle.name(),
                    game + 1,
                    List.of(new Culprits(bundle, own).explain(report.failures().get(0), again)),
                    unused);
        }
        return Verdict.of(bundle.name(), games, List.of(), unused);
    }

    private static @Nullable String placeOf(Throwable thrown) {
        return Arrays.stream(thrown.getStackTrace())
                .filter(frame -> Declarations.inABundle(frame.getClassName()))
                .map(frame -> frame.getFileName() + ":" + frame.getLineNumber())
                .findFirst()
                .orElse(null);
    }
}
