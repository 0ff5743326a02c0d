package org.sietch.bots;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.bots.Seated.types;
import static org.sietch.testkit.scenario.Factions.EMPEROR;
import static org.sietch.testkit.scenario.Factions.FREMEN;
import static org.sietch.testkit.scenario.Factions.GUILD;
import static org.sietch.testkit.scenario.Factions.HARKONNEN;
import static org.sietch.testkit.scenario.Factions.SISTERS;

import java.util.function.Function;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sietch.api.nexus.NexusCards;
import org.sietch.classic.ClassicPlugin;
import org.sietch.nexus.NexusPlugin;
import org.sietch.testkit.scenario.Play;
import org.sietch.testkit.scenario.Scenarios;

/** The upper levels save a Nexus card for a moment that matters. */
class PatienceTest {
    private static final Scenarios GAMES =
            Scenarios.of(new ClassicPlugin(), new NexusPlugin()).withModule(NexusCards.MODULE);

    @ParameterizedTest
    @ValueSource(strings = {"hard", "expert"})
    void itStopsTheVoiceInAStrongholdAndNotInEmptySand(String level) {
        Function<String, Play> voiced = where -> GAMES.basic(SISTERS, GUILD, FREMEN)
                .nexusCard(GUILD, SISTERS)
                .forces(SISTERS, 4, where)
                .forces(GUILD, 4, where)
                .fight()
                .as(SISTERS)
                .sends("voice", "command", "do-not-play", "subject", "lasgun");

        assertThat(types(level, voiced.apply("carthag"), GUILD)).containsExactly("stop-voice");
        assertThat(types(level, voiced.apply("red-chasm"), GUILD)).containsExactly("pass");
        assertThat(types(voiced.apply("red-chasm"), GUILD)).containsExactly("stop-voice");
    }

    @ParameterizedTest
    @ValueSource(strings = {"hard", "expert"})
    void itKeepsTheCardThatBetraysAContenderAndSwapsOneThatDoesNot(String level) {
        Function<String, Play> asked = card -> {
            Play play = GAMES.basic(GUILD, EMPEROR, HARKONNEN, FREMEN)
                    .allied(EMPEROR, FREMEN)
                    .nexusCard(GUILD, card)
                    .forces(HARKONNEN, 5, "carthag")
                    .forces(HARKONNEN, 5, "arrakeen")
                    .turn(1)
                    .spiceDeck("red-chasm", "shai-hulud", "oh-gap")
                    .at("blow")
                    .idleUntil(2, "blow");
            while (!play.as(GUILD).actions().contains("draw-nexus-card"))
                play.as(play.awaited().get(0)).passes();
            return play;
        };

        assertThat(types(level, asked.apply(HARKONNEN), GUILD)).containsExactly("pass");
        assertThat(types(level, asked.apply(EMPEROR), GUILD)).containsExactly("draw-nexus-card");
    }
}
