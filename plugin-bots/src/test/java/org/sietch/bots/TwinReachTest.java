package org.sietch.bots;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.sietch.api.battle.Battles;
import org.sietch.api.bidding.Auctions;
import org.sietch.api.cards.Cards;
import org.sietch.api.desert.Worms;
import org.sietch.api.forces.Arrival;
import org.sietch.classic.ClassicPlugin;
import org.sietch.kernel.Audience;
import org.sietch.kernel.Setup;
import org.sietch.kernel.Text;
import org.sietch.kernel.engine.Library;
import org.sietch.kernel.hook.Event;
import org.sietch.kernel.hook.Stage;
import org.sietch.kernel.plugin.Contents;
import org.sietch.kernel.plugin.Plugin;
import org.sietch.testkit.sim.Plan;
import org.sietch.testkit.sim.Report;
import org.sietch.testkit.sim.Simulation;

/** Twins that parted at their first difference would pass anything, so leaks are planted deep inside real phases. */
class TwinReachTest {
    private record Leaky(Event<?> moment, Enum<?> stage) implements Plugin {
        @Override
        public String name() {
            return "leaky";
        }

        @Override
        public void describe(Contents contents) {
            contents.profiles("leaky-profiles.json");
            contents.module(
                    "leak",
                    rules -> rules.rule("leak")
                            .on(
                                    moment,
                                    stage,
                                    (game, payload) -> game.tell(
                                            Audience.ALL,
                                            Text.from(game.pieces(
                                                    Cards.hand(game.seats().get(0)))))));
        }
    }

    static List<Plugin> leaks() {
        return List.of(
                new Leaky(Auctions.AFTER_ROW, Auctions.Closing.LAST_WORD),
                new Leaky(Worms.AFTER_NEXUS, Stage.ADJUST),
                new Leaky(Arrival.ARRIVED, Arrival.Reaction.TOLL),
                new Leaky(Battles.CONCLUDED, Battles.Aftermath.RELEASE));
    }

    @ParameterizedTest
    @MethodSource("leaks")
    void twinsFindAHandShownLateInAPhase(Plugin leak) {
        Report report = Simulation.run(
                Library.of(new ClassicPlugin(), new BotsPlugin(), leak),
                Plan.of("leaky")
                        .rules(Setup.Band.BASIC)
                        .seats(4)
                        .games(2)
                        .threads(2)
                        .scrutiny(Plan.Scrutiny.EVERY_PAUSE)
                        .build());

        assertThat(report.failures())
                .isNotEmpty()
                .allSatisfy(failure -> assertThat(failure.message()).contains("A secret leaks"));
    }
}
