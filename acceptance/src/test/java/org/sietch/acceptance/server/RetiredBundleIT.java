package org.sietch.acceptance.server;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.lang.ref.WeakReference;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.sietch.acceptance.Distribution;
import org.sietch.host.bundles.Bundles;
import org.sietch.host.bundles.Jar;
import org.sietch.host.bundles.Lease;
import org.sietch.host.testing.Client;
import org.sietch.host.util.Watchdog;
import org.sietch.kernel.Seat;
import org.sietch.kernel.Setup;
import org.sietch.kernel.engine.Checkpoint;
import org.sietch.kernel.engine.Library;
import org.sietch.kernel.engine.Match;
import org.sietch.testkit.sim.RandomBot;

/** The host's own tests free a toy bundle. This shows that the shipped ones leave nothing in the API or the kernel. */
class RetiredBundleIT {
    private static final int CYCLES = 3;
    private static final int ANSWERS = 250;

    @Test
    void theShippedBundlesClassLoadersAreFreedAfterPlay(@TempDir Path cache) throws IOException {
        Map<String, Jar> jars = new HashMap<>();
        for (String name : List.of("plugin-classic", "plugin-richese")) {
            Jar jar = new Jar(Files.readAllBytes(Distribution.bundle(name)));
            jars.put(jar.hash(), jar);
        }
        try (Watchdog watchdog = new Watchdog(Client.PATIENCE);
                Bundles bundles = new Bundles(cache, watchdog)) {
            List<WeakReference<ClassLoader>> retired = new ArrayList<>();
            for (int cycle = 0; cycle < CYCLES; cycle++) {
                try (Lease lease = bundles.lease(jars.keySet(), jars::get)) {
                    List<WeakReference<ClassLoader>> loaders = play(lease.library());
                    assertThat(loaders).hasSize(jars.size());
                    // The JDK keeps the last loader that compared a record.
                    if (cycle < CYCLES - 1) retired.addAll(loaders);
                }
            }

            Client.eventually(() -> {
                System.gc();
                assertThat(retired).allMatch(loader -> loader.refersTo(null));
            });
        }
    }

    private static List<WeakReference<ClassLoader>> play(Library library) {
        RandomGenerator random = new SplittableRandom(1);
        Setup setup = library.setup(
                library.profile("richese").orElseThrow(),
                Setup.Band.ADVANCED,
                Collections.nCopies(4, new Library.Wish(null, true, null)),
                List.of(),
                Setup.Pace.CONFIRM,
                random);
        Match match = Match.start(Checkpoint.prepare(library.rules(setup), "key"));
        for (int answer = 0; answer < ANSWERS && !match.pause().over(); answer++) {
            Seat seat = match.pause().pending().get(0);
            assertThat(match.view(seat)).doesNotContain("\"prompts\":[]");
            match = match.apply(new RandomBot()
                    .decide(match.pause().seatView(seat), random)
                    .orElseThrow()
                    .input());
        }
        return Match.load(library, match.save(), match.storedLines(0)).pause().rules().powers().stream()
                .flatMap(power -> power.hooks().stream())
                .map(hook -> hook.function().getClass().getClassLoader())
                .filter(loader -> !loader.equals(Library.class.getClassLoader()))
                .distinct()
                .map(WeakReference::new)
                .toList();
    }
}
