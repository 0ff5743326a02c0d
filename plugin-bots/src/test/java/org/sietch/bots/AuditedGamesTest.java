package org.sietch.bots;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.sietch.choam.ChoamPlugin;
import org.sietch.classic.ClassicPlugin;
import org.sietch.ecaz.EcazPlugin;
import org.sietch.homeworlds.HomeworldsPlugin;
import org.sietch.ixians.IxiansPlugin;
import org.sietch.kernel.Setup;
import org.sietch.kernel.engine.Library;
import org.sietch.kernel.plugin.Profile;
import org.sietch.moritani.MoritaniPlugin;
import org.sietch.nexus.NexusPlugin;
import org.sietch.richese.RichesePlugin;
import org.sietch.testkit.scenario.Covers;
import org.sietch.testkit.sim.Plan;
import org.sietch.testkit.sim.Report;
import org.sietch.testkit.sim.Simulation;
import org.sietch.tleilaxu.TleilaxuPlugin;
import org.sietch.variants.VariantsPlugin;

/** A small seeded share of what {@code sietch simulate --audit} plays. */
class AuditedGamesTest {
    static final Library LIBRARY = Library.of(
            new ClassicPlugin(),
            new RichesePlugin(),
            new ChoamPlugin(),
            new NexusPlugin(),
            new HomeworldsPlugin(),
            new IxiansPlugin(),
            new TleilaxuPlugin(),
            new EcazPlugin(),
            new MoritaniPlugin(),
            new VariantsPlugin(),
            new BotsPlugin());

    private static final List<String> LEVELS = List.of("easy", "hard", "normal", "expert");

    static List<Arguments> tables() {
        List<Arguments> tables = new ArrayList<>();
        for (Profile profile : LIBRARY.profiles()) {
            for (Setup.Band band : Setup.Band.values()) {
                for (int seats = 2; seats <= 6; seats++) {
                    // Each profile meets every level, at one table size or another.
                    for (String level : List.of("random", LEVELS.get(seats % LEVELS.size())))
                        tables.add(Arguments.of(profile.id(), band, seats, level));
                }
            }
        }
        return tables;
    }

    private static void assertPasses(Plan plan) {
        Report report = Simulation.run(LIBRARY, plan);

        assertThat(report.failures()).isEmpty();
        assertThat(report.finished()).isEqualTo(plan.games());
    }

    @ParameterizedTest
    @MethodSource("tables")
    @Covers("SECRET-17")
    void gamesPassTheAudit(String profile, Setup.Band band, int seats, String level) {
        assertPasses(Plan.of(profile)
                .rules(band)
                .seats(seats)
                .bots(List.of(level))
                .modules(List.of(Plan.RANDOM_MODULES))
                .seed(seats)
                .games(2)
                .threads(2)
                .audit(true)
                .build());
    }

    @Test
    void twoRevealedTraitorsDoNotShowTheOrderOfTheirHand() {
        assertPasses(Plan.of("nexus")
                .rules(Setup.Band.ADVANCED)
                .seats(6)
                .bots(List.of("random"))
                .seed(174_999_825_176L)
                .audit(true)
                .build());
    }

    @ParameterizedTest
    @ValueSource(strings = {"classic", "richese", "choam-richese", "ixians-tleilaxu", "ecaz-moritani"})
    void aGamePassesEveryCheckAtEveryPause(String profile) {
        assertPasses(Plan.of(profile)
                .seats(3)
                .bots(List.of("normal", "normal", "random"))
                .scrutiny(Plan.Scrutiny.EVERY_PAUSE)
                .build());
    }
}
