package org.sietch.classic.phase;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.classic.Classic.basic;
import static org.sietch.testkit.scenario.Factions.EMPEROR;
import static org.sietch.testkit.scenario.Factions.GUILD;

import org.junit.jupiter.api.Test;
import org.sietch.api.turn.Phases;
import org.sietch.testkit.scenario.Covers;

class TurnLimitTest {
    @Test
    @Covers("SETUP-5")
    void aShortGameEndsByItsDefaultVictories() {
        var game = basic(GUILD, EMPEROR).turnLimit(4);

        assertThat(game.turn(3).at(Phases.MENTAT).finishPhase().winners()).isEmpty();
        assertThat(game.turn(4).at(Phases.MENTAT).finishPhase().winners()).containsExactly(GUILD);
    }
}
