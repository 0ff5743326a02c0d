package org.sietch.homeworlds.world;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.homeworlds.WorldGames.WORLDS;
import static org.sietch.testkit.scenario.Factions.ATREIDES;
import static org.sietch.testkit.scenario.Factions.CHOAM;
import static org.sietch.testkit.scenario.Factions.EMPEROR;
import static org.sietch.testkit.scenario.Factions.GUILD;

import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.sietch.api.board.Territory;
import org.sietch.api.turn.Phases;
import org.sietch.classic.phase.BlowPhase;
import org.sietch.testkit.scenario.Covers;
import org.sietch.testkit.scenario.Scenario;

class TupileTest {
    @Test
    @Covers({"HOME-C27", "WORLD-34", "WORLD-35", "WORLD-36"})
    void beingLowOpensTheMarketAndOneQuestion() {
        var game = WORLDS.basic(CHOAM, ATREIDES, GUILD)
                .tanks(CHOAM, 9)
                .hand(CHOAM, "baliset", "shield", "shield")
                .hand(ATREIDES, "lasgun", "stunner", "snooper")
                .spice(ATREIDES, 17)
                .at(Phases.SHIPMENT)
                .passWindows();
        var high = game.fork().allPass().allPass().allPass();
        high.as(CHOAM).isRefused("sell-worthless");
        high.as(CHOAM).sends("sell-duplicate").passWindows().expect(CHOAM).spice(13);

        game.as(CHOAM).isRefused("tupile-question");
        game.as(CHOAM).sends("ship-to-world", "to", "caladan", "forces", 1).passWindows();
        assertThat(game.as(CHOAM).options("tupile-question", "target")).containsExactly(ATREIDES);
        game.as(CHOAM).sends("tupile-question", "counted", "weapons").as(CHOAM).isRefused("tupile-question");
        assertThat(game.chronicle(CHOAM)).contains("has 17 spice. Its weapons: 2");
        assertThat(game.chronicle(ATREIDES)).contains("CHOAM questions").doesNotContain("weapons");
        game.allPass()
                .allPass()
                .allPass()
                .as(CHOAM)
                .sends("sell-worthless")
                .passWindows()
                .expect(CHOAM)
                .spice(11);
    }

    @Test
    @Covers({"HOME-C21", "WORLD-37", "WORLD-38"})
    void occupiersHoldOneMoreCardUntilTupileIsRetaken() {
        Supplier<Scenario> occupied = () -> WORLDS.basic(CHOAM, EMPEROR, GUILD)
                .allied(EMPEROR, GUILD)
                .forces(EMPEROR, 1, "tupile")
                .occupier(EMPEROR, "tupile")
                .tanks(CHOAM, 15)
                .spice(CHOAM, 0)
                .hand(EMPEROR, "shield", "shield", "snooper", "snooper", "hajr")
                .hand(GUILD, "shield", "shield", "snooper", "snooper", "kulon");
        var revival = occupied.get().at(Phases.REVIVAL);
        assertThat(revival.as(CHOAM).actions()).doesNotContain("revive-forces", "tupile-question");
        occupied.get().at(Phases.CHARITY).passWindows().expect(CHOAM).spice(6);

        var game = occupied.get()
                .fight()
                .as(CHOAM)
                .plans(1, "frankos-aru")
                .as(EMPEROR)
                .plans(0, "bashar")
                .allPass()
                .expectAwaited(EMPEROR, GUILD);
        game.as(EMPEROR).sends("discard-down", "card", "hajr").as(GUILD).sends("discard-down", "card", "kulon");
        game.expect(EMPEROR).hand("shield", "shield", "snooper", "snooper");
        game.expect(GUILD).handSize(4);
    }

    @Test
    @Covers("WORLD-37")
    void aFormerAllyDiscardsAtOnce() {
        var game = WORLDS.basic(CHOAM, EMPEROR, GUILD)
                .allied(EMPEROR, GUILD)
                .forces(EMPEROR, 1, "tupile")
                .tanks(CHOAM, 20)
                .occupier(EMPEROR, "tupile")
                .hand(GUILD, "shield", "shield", "snooper", "snooper", "kulon")
                .arrange(it -> it.set(new BlowPhase.Pile("a").lastTerritory(), new Territory("sihaya-ridge")))
                .spiceDeck("shai-hulud", "oh-gap")
                .at(Phases.BLOW);
        game.as(EMPEROR).sends("break-alliance").expectAwaited(GUILD).as(GUILD).sends("discard-down", "card", "kulon");
        game.expectAwaited(CHOAM, EMPEROR, GUILD).expect(GUILD).handSize(4);
    }
}
