package org.sietch.variants.discoveries;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.testkit.scenario.Factions.ATREIDES;
import static org.sietch.testkit.scenario.Factions.EMPEROR;
import static org.sietch.testkit.scenario.Factions.FREMEN;
import static org.sietch.testkit.scenario.Factions.GUILD;
import static org.sietch.testkit.scenario.Factions.HARKONNEN;
import static org.sietch.testkit.scenario.Factions.SISTERS;
import static org.sietch.variants.Tables.finish;
import static org.sietch.variants.discoveries.Finds.GAMES;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.sietch.api.board.Territory;
import org.sietch.api.desert.SpiceCard;
import org.sietch.api.nexus.NexusCards;
import org.sietch.api.turn.Phases;
import org.sietch.classic.phase.BlowPhase;
import org.sietch.kernel.Game;
import org.sietch.testkit.scenario.Covers;
import org.sietch.testkit.scenario.Play;
import org.sietch.testkit.scenario.Scenario;
import org.sietch.variants.Tables;

class GreatMakerTest {
    private static final String VOTE = "vote-for-nexus";
    private static final String RIDE = "ride-great-maker";
    private static final String RIDGE = "sihaya-ridge";

    @Test
    @Covers({"ECM-C41", "DISC-22", "DISC-23", "DISC-24", "DISC-25"})
    void aTiedVoteHoldsNoNexusAndTheFremenRideFromReserves() {
        var game = worm(GAMES.basic(ATREIDES, HARKONNEN, FREMEN, EMPEROR, GUILD, SISTERS)
                .turn(4)
                .tanks(FREMEN, 11)
                .forces(FREMEN, 2, RIDGE)
                .forces(GUILD, 2, RIDGE)
                .spiceAt(RIDGE, 6)
                .forces(GUILD, 1, "carthag")
                .forces(EMPEROR, 1, "carthag"));
        game.expect(GUILD).tanks(2);
        assertThat(game.spiceAt(RIDGE)).isZero();
        List.of(ATREIDES, HARKONNEN, FREMEN)
                .forEach(seat -> game.expectAwaited(seat).as(seat).sends(VOTE));
        assertThat(game.fork()
                        .as(EMPEROR)
                        .sends(VOTE)
                        .allPass()
                        .allPass()
                        .as(GUILD)
                        .actions())
                .contains("offer-alliance");
        game.allPass().allPass().allPass().expectAwaited(FREMEN);
        game.as(FREMEN).isRefused(RIDE, "to", "tueks-sietch", "forces", 8);
        game.as(FREMEN).isRefused(RIDE, "to", "carthag", "forces", 1);
        game.as(FREMEN).isRefused(RIDE, "to", "meridian:1", "forces", 1);
        game.as(FREMEN).sends(RIDE, "to", "tueks-sietch", "forces", 7).expectPhaseOver();
        game.expect(FREMEN).forces(7, "tueks-sietch").forces(2, RIDGE).spice(10);
    }

    @Test
    @Covers("DISC-22")
    void itIsSetAsideOnTurnOne() {
        var game = worm(GAMES.basic(FREMEN, GUILD, EMPEROR).turn(1)).expectPhaseOver();
        assertThat(game.faces(SpiceCard.DECK)).contains("great-maker");
    }

    @Test
    @Covers("DISC-23")
    void thereIsNoVoteBesideAnOrdinaryWormNorBetweenTwoSeats() {
        var both = GAMES.basic(HARKONNEN, GUILD, EMPEROR)
                .arrange(GreatMakerTest::lastBlow)
                .spiceDeck("great-maker", "shai-hulud", "oh-gap")
                .at(Phases.BLOW);
        assertThat(finish(both)).contains("offer-alliance").doesNotContain(VOTE);
        assertThat(finish(worm(GAMES.basic(FREMEN, GUILD)))).contains(RIDE).doesNotContain(VOTE);
    }

    @Test
    @Covers("DISC-24")
    void aKaramaOnSurvivalDoesNotStopTheRideButBetrayalDoes() {
        var game = worm(GAMES.basic(FREMEN, GUILD).forces(FREMEN, 2, RIDGE).hand(GUILD, "karama"));
        game.as(GUILD).cancels("fremen.survive-worm").expect(FREMEN).tanks(2);
        game.as(FREMEN).sends(RIDE, "to", "carthag", "forces", 3).expect(FREMEN).forces(3, "carthag");

        var betrayed =
                worm(GAMES.withModule(NexusCards.MODULE).basic(FREMEN, GUILD).nexusCard(GUILD, FREMEN));
        betrayed.as(FREMEN)
                .sends(RIDE, "to", "carthag", "forces", 3)
                .as(GUILD)
                .sends("stop-worm-rides")
                .expect(FREMEN)
                .reserves(20);
    }

    @Test
    @Covers("DISC-25")
    void theRideIsAnEntry() {
        var game = worm(GAMES.advanced(FREMEN, SISTERS).forces(SISTERS, 1, "carthag"));
        game.as(FREMEN).sends(RIDE, "to", "carthag", "forces", 3).expectAwaited(SISTERS);
    }

    @Test
    @Covers({"DISC-24", "NCARD-11"})
    void aBetrayalOfAnEarlierRideStopsThisOneToo() {
        var game = GAMES.withModule(NexusCards.MODULE)
                .basic(FREMEN, GUILD)
                .nexusCard(GUILD, FREMEN)
                .forces(FREMEN, 2, RIDGE)
                .arrange(GreatMakerTest::lastBlow)
                .spiceDeck("shai-hulud", "great-maker", "oh-gap")
                .at(Phases.BLOW);
        Tables.until(game, FREMEN, "ride").as(FREMEN).sends("ride", "to", "carthag", "forces", 2);

        assertThat(finish(game.fork())).contains(RIDE);
        assertThat(finish(game.as(GUILD).sends("stop-worm-rides"))).doesNotContain(RIDE);
    }

    private static Play worm(Scenario scenario) {
        return scenario.arrange(GreatMakerTest::lastBlow)
                .spiceDeck("great-maker", "oh-gap", "red-chasm")
                .at(Phases.BLOW);
    }

    private static void lastBlow(Game game) {
        game.set(new BlowPhase.Pile("a").lastTerritory(), new Territory(RIDGE));
    }
}
