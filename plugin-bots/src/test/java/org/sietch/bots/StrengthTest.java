package org.sietch.bots;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.sietch.classic.ClassicPlugin;
import org.sietch.kernel.Setup;
import org.sietch.kernel.engine.Library;
import org.sietch.testkit.sim.Plan;
import org.sietch.testkit.sim.Report;
import org.sietch.testkit.sim.Simulation;

class StrengthTest {
    private static final int GAMES = 24;

    /** It has one seat in four, so equal play would give it about a quarter of the wins. */
    @ParameterizedTest
    @EnumSource(Setup.Band.class)
    void oneNormalBotBeatsThreeRandomOnes(Setup.Band band) {
        Report report = Simulation.run(
                Library.of(new ClassicPlugin(), new BotsPlugin()),
                Plan.of("classic")
                        .rules(band)
                        .seats(4)
                        .bots(List.of("normal", "random", "random", "random"))
                        .games(GAMES)
                        .threads(2)
                        .build());

        assertThat(report.failures()).isEmpty();
        assertThat(report.fallbacks()).isEmpty();
        assertThat(report.winsByLevel().get("normal")).isGreaterThanOrEqualTo(GAMES * 3 / 4);
    }
}
