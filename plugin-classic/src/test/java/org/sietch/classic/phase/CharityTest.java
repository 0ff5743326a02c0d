package org.sietch.classic.phase;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.classic.Classic.advanced;
import static org.sietch.classic.Classic.basic;
import static org.sietch.testkit.scenario.Factions.EMPEROR;
import static org.sietch.testkit.scenario.Factions.FREMEN;
import static org.sietch.testkit.scenario.Factions.GUILD;
import static org.sietch.testkit.scenario.Factions.SISTERS;

import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.sietch.api.turn.Phases;
import org.sietch.testkit.scenario.Covers;
import org.sietch.testkit.scenario.Play;

class CharityTest {
    @Test
    @Covers({"CHARITY-1", "CHARITY-2"})
    void everyoneIsAskedAndOnlyThePoorMayClaim() {
        var game = basic(GUILD, EMPEROR, FREMEN)
                .spice(GUILD, 0)
                .spice(EMPEROR, 1)
                .spice(FREMEN, 2)
                .at(Phases.CHARITY)
                .expectAwaited(GUILD, EMPEROR, FREMEN);
        game.as(FREMEN).isRefused("claim-charity");
        game.as(EMPEROR)
                .sends("claim-charity")
                .as(GUILD)
                .sends("claim-charity")
                .as(GUILD)
                .isRefused("claim-charity");
        game.expect(GUILD).spice(2);
        game.expect(EMPEROR).spice(2);
        assertThat(game.chronicle(null)).contains("Emperor claims 1 spice");
    }

    @Test
    @Covers({"BASE-C13", "BG-11", "CHARITY-3"})
    void theAdvancedSistersAlwaysGetTwo() {
        IntFunction<Play> with = spice -> advanced(GUILD, SISTERS)
                .spice(SISTERS, spice)
                .hand(GUILD, "karama")
                .at(Phases.CHARITY);
        with.apply(1)
                .allow("bene-gesserit.charity")
                .expectAwaited(GUILD)
                .expect(SISTERS)
                .spice(3);
        with.apply(9).allow("bene-gesserit.charity").expect(SISTERS).spice(11);
        with.apply(1)
                .as(GUILD)
                .cancels("bene-gesserit.charity")
                .as(SISTERS)
                .sends("claim-charity")
                .expect(SISTERS)
                .spice(2);
        with.apply(9)
                .as(GUILD)
                .cancels("bene-gesserit.charity")
                .finishPhase()
                .expect(SISTERS)
                .spice(9);
    }
}
