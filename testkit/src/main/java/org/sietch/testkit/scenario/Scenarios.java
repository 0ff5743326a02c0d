package org.sietch.testkit.scenario;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.sietch.kernel.Setup;
import org.sietch.kernel.engine.Library;
import org.sietch.kernel.plugin.Plugin;

/** Starts scenarios with some bundles. Make one and keep it, since reading bundles takes time. */
public final class Scenarios {
    private final Library library;
    private final List<String> modules;

    private Scenarios(Library library, List<String> modules) {
        this.library = library;
        this.modules = modules;
    }

    /** With the modules of the first profile that these bundles declare. */
    public static Scenarios of(Plugin... plugins) {
        Library library = Library.of(Stream.concat(Arrays.stream(plugins), Stream.of(new PhaseBreaks()))
                .toArray(Plugin[]::new));
        return new Scenarios(library, library.profiles().get(0).modules()).withModule(PhaseBreaks.ID);
    }

    public Scenarios withModule(String module) {
        return new Scenarios(
                library, Stream.concat(modules.stream(), Stream.of(module)).toList());
    }

    /** A Basic game of these factions, in storm order. */
    public Scenario basic(String... factions) {
        return new Scenario(library, modules, Setup.Band.BASIC, List.of(factions));
    }

    public Scenario advanced(String... factions) {
        return new Scenario(library, modules, Setup.Band.ADVANCED, List.of(factions));
    }
}
