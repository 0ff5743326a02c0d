package org.sietch.bots;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.bots.Seated.CLASSIC;
import static org.sietch.bots.Seated.acts;
import static org.sietch.bots.Seated.values;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.sietch.api.board.Territory;
import org.sietch.api.forces.Forces;
import org.sietch.api.turn.Victory;
import org.sietch.kernel.Seat;
import org.sietch.testkit.scenario.Play;

class ManoeuvresTest {
    private static void takesItsTurn(Play play, String faction) {
        while (play.passWindows().awaited().equals(List.of(faction))) acts(play, faction);
    }

    private static int strongholds(Play play, String faction) {
        return play.table().query(Victory.STRONGHOLDS, new Seat(faction));
    }

    @Test
    void itTakesTheStrongholdThatWinsAndKeepsTheOthers() {
        Play play = CLASSIC.basic("harkonnen", "emperor", "atreides")
                .forces("harkonnen", 5, "carthag")
                .forces("harkonnen", 5, "arrakeen")
                .forces("emperor", 15, "tueks-sietch")
                .at("shipment");
        takesItsTurn(play, "harkonnen");

        assertThat(strongholds(play, "harkonnen")).isGreaterThanOrEqualTo(3);
    }

    @Test
    void anUpperLevelAttacksARivalThatIsAboutToWinRatherThanTakeAnEmptyStronghold() {
        Play play = CLASSIC.basic("emperor", "harkonnen", "atreides")
                .forces("harkonnen", 8, "carthag")
                .forces("harkonnen", 8, "arrakeen")
                .forces("harkonnen", 3, "sietch-tabr")
                .at("shipment");

        assertThat(values(Seated.HARD_AT_BEST, play, "emperor", "to")).containsExactly("sietch-tabr:14");
    }

    @Test
    void itMovesOutToCollectSpiceAndLeavesAGarrison() {
        Play play = CLASSIC.basic("harkonnen", "emperor", "atreides")
                .forces("harkonnen", 14, "carthag")
                .forces("emperor", 20, "arrakeen")
                .forces("atreides", 20, "sietch-tabr")
                .spice("harkonnen", 0)
                .spiceAt("broken-land:12", 8)
                .at("shipment");
        takesItsTurn(play, "harkonnen");

        assertThat(Forces.territories(play.table(), new Seat("harkonnen")))
                .extracting(Territory::id)
                .containsExactlyInAnyOrder("carthag", "broken-land");
    }
}
