package org.sietch.ixians.forces;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.ixians.IxianGames.PLAIN;
import static org.sietch.ixians.IxianGames.WORLDS;
import static org.sietch.ixians.IxianGames.troops;
import static org.sietch.testkit.scenario.Factions.GUILD;
import static org.sietch.testkit.scenario.Factions.IXIANS;

import java.util.Map;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.sietch.api.turn.Phases;
import org.sietch.testkit.scenario.Covers;
import org.sietch.testkit.scenario.Play;
import org.sietch.testkit.scenario.Scenario;

class CyborgsTest {
    @Test
    @Covers({"IXT-C7", "IX-18", "IX-38"})
    void aCyborgTakesItsGroupTwoTerritories() {
        var game = group(PLAIN.basic(IXIANS, GUILD).hand(GUILD, "karama"));
        game.as(IXIANS)
                .isRefused("move", "from", "polar-sink", "to", "carthag", "forces", Map.of("suboid@polar-sink", 4));
        assertThat(game.as(IXIANS).options("move", "to")).doesNotContain("sietch-tabr:14");
        game.fork().as(IXIANS).moves(5, "polar-sink", "arsunt:11").expectAwaited(IXIANS);
        game.as(IXIANS).sends("move", "to", "carthag", "forces", 1, "followers", 4);
        game.fork().allPass().expect(IXIANS).forces(5, "carthag");

        game.as(GUILD).cancels("ixians.cyborg-range").expect(IXIANS).forces(5, "polar-sink");
        game.as(IXIANS).isRefused("move", "from", "polar-sink", "to", "carthag", "forces", 1);
        game.as(IXIANS).moves(5, "polar-sink", "arsunt:11").expect(IXIANS).forces(5, "arsunt");
    }

    @Test
    @Covers({"IX-18", "IX-38"})
    void ornithoptersGiveThreeAndNeedNoCyborg() {
        var game = group(PLAIN.basic(IXIANS, GUILD).hand(GUILD, "karama").forces(IXIANS, 1, "arrakeen"));

        game.as(IXIANS).isRefused("move", "from", "polar-sink", "to", "red-chasm", "forces", 5);
        game.as(IXIANS)
                .moves(5, "polar-sink", "sietch-tabr")
                .expectAwaited(IXIANS)
                .expect(IXIANS)
                .forces(5, "sietch-tabr");
    }

    @Test
    @Covers({"IXT-C8", "IX-19"})
    void aCyborgCarriesThreeSpice() {
        Function<String, Play> collected = other -> PLAIN.basic(IXIANS, GUILD)
                .hand(GUILD, "karama")
                .elites(IXIANS, 2, "red-chasm")
                .forces(IXIANS, 1, "red-chasm")
                .forces(IXIANS, 1, other)
                .spiceAt("red-chasm", 12)
                .at(Phases.COLLECTION)
                .expectPhaseOver();

        collected.apply("polar-sink").expect(IXIANS).spice(18);
        collected.apply("carthag").expect(IXIANS).spice(19);
    }

    @Test
    @Covers({"IX-20", "IX-3"})
    void cyborgsCostThreeAndAreNotRationed() {
        var game = PLAIN.advanced(IXIANS, GUILD)
                .hand(GUILD, "karama")
                .elitesInTanks(IXIANS, 4)
                .tanks(IXIANS, 4)
                .at(Phases.REVIVAL);

        game.as(IXIANS).isRefused("revive-forces", "forces", troops(2, 2));
        revives(game.fork(), 3, 0).expect(IXIANS).spice(4).tanks(5);
        revives(game.fork(), 1, 2).expect(IXIANS).spice(6);
        revives(revives(game, 0, 1), 1, 1).expect(IXIANS).spice(5).tanks(5);
    }

    @Test
    @Covers("WORLD-27")
    void onAHighIxSuboidsFollowEachPaidCyborg() {
        IntFunction<Play> withReserves = count -> WORLDS.basic(IXIANS, GUILD)
                .elitesInTanks(IXIANS, 7)
                .tanks(IXIANS, 3)
                .forces(IXIANS, 10 - count, "polar-sink")
                .at(Phases.REVIVAL);
        var game = revives(withReserves.apply(5), 1, 0);
        game.expect(IXIANS).tanks(9);

        revives(game, 1, 0).expect(IXIANS).tanks(6).spice(7);
        revives(game, 1, 0).expect(IXIANS).tanks(4).spice(4).reserves(11);
        revives(withReserves.apply(4), 3, 0).expect(IXIANS).tanks(7).spice(7);
    }

    private static Play revives(Play game, int cyborgs, int suboids) {
        return game.as(IXIANS).sends("revive-forces", "forces", troops(cyborgs, suboids));
    }

    private static Play group(Scenario scenario) {
        return scenario.elites(IXIANS, 1, "polar-sink")
                .forces(IXIANS, 4, "polar-sink")
                .at(Phases.SHIPMENT);
    }
}
