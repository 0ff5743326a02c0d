package org.sietch.variants;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.testkit.scenario.Factions.ECAZ;
import static org.sietch.testkit.scenario.Factions.EMPEROR;
import static org.sietch.testkit.scenario.Factions.FREMEN;
import static org.sietch.testkit.scenario.Factions.GUILD;
import static org.sietch.testkit.scenario.Factions.IXIANS;
import static org.sietch.testkit.scenario.Factions.RICHESE;
import static org.sietch.testkit.scenario.Factions.TLEILAXU;

import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.sietch.api.nexus.NexusCards;
import org.sietch.api.turn.Alliances;
import org.sietch.api.turn.Phases;
import org.sietch.kernel.Seat;
import org.sietch.testkit.scenario.Covers;
import org.sietch.testkit.scenario.Play;
import org.sietch.testkit.scenario.Scenarios;

/** Twins of the Nexus windows that the later factions' bundles open. */
class NexusTwinsTest {
    private static final Scenarios NEXUS = Tables.PLAIN.withModule(NexusCards.MODULE);

    @Test
    @Covers("NEXUS-34")
    void theSuboidsWindowHidesItsCard() {
        hides(
                IXIANS,
                IXIANS,
                "strong-suboids",
                card -> NEXUS.advanced(IXIANS, GUILD, EMPEROR)
                        .nexusCard(IXIANS, card)
                        .forces(IXIANS, 4, "carthag")
                        .forces(GUILD, 1, "carthag")
                        .fight());
    }

    @Test
    @Covers("NEXUS-34")
    void theFaceDancerWindowHidesItsCard() {
        hides(GUILD, TLEILAXU, "void-face-dancer", card -> {
            var game = NEXUS.basic(EMPEROR, GUILD, TLEILAXU)
                    .nexusCard(GUILD, card)
                    .traitors(TLEILAXU, "caid", "burseg")
                    .forces(EMPEROR, 6, "carthag")
                    .forces(GUILD, 1, "carthag")
                    .fight();
            Tables.plan(Tables.plan(game, EMPEROR, 2, "caid"), GUILD, 0, "guild-rep");
            return Tables.until(game, TLEILAXU, "reveal-face-dancer")
                    .as(TLEILAXU)
                    .sends("reveal-face-dancer");
        });
    }

    @Test
    @Covers("NEXUS-34")
    void theEvictionWindowHidesItsCard() {
        hides(
                EMPEROR,
                ECAZ,
                "evict-ally",
                card -> NEXUS.basic(EMPEROR, ECAZ, FREMEN)
                        .nexusCard(EMPEROR, card)
                        .allied(ECAZ, FREMEN)
                        .forces(ECAZ, 3, "sietch-tabr")
                        .forces(FREMEN, 5, "sietch-tabr")
                        .at(Phases.REVIVAL)
                        .as(ECAZ)
                        .passes());
    }

    /** The holder passes the window once with the right card and once with an idle one. */
    private static void hides(String holder, String card, String effect, Function<String, Play> opening) {
        Play game = opening.apply(card).expectWindow("nexus." + effect, holder);
        Play twin = opening.apply(RICHESE).expectWindow("nexus." + effect, holder);
        assertThat(game.as(holder).actions()).contains(effect);
        assertThat(twin.as(holder).actions()).doesNotContain(effect);

        game.as(holder).passes();
        twin.as(holder).passes();

        assertThat(game.received(null)).isEqualTo(twin.received(null));
        for (Seat seat : Alliances.others(game.table(), new Seat(holder)))
            assertThat(game.received(seat.id())).isEqualTo(twin.received(seat.id()));
    }
}
