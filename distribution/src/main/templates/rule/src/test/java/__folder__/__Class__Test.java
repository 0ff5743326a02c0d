package __package__;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.sietch.testkit.scenario.Factions.ATREIDES;
import static org.sietch.testkit.scenario.Factions.EMPEROR;
import static org.sietch.testkit.scenario.Factions.HARKONNEN;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.sietch.api.turn.Phases;
import org.sietch.bots.BotsPlugin;
import org.sietch.classic.ClassicPlugin;
import org.sietch.testkit.check.BundleCheck;
import org.sietch.testkit.check.Verdict;
import org.sietch.testkit.scenario.Scenario;
import org.sietch.testkit.scenario.Scenarios;

/** A scenario starts on turn 2 with an empty map and 10 spice each, and answers real prompts. */
class __Class__Test {
    private static final Scenarios WITHOUT = Scenarios.of(new ClassicPlugin(), new __Class__Plugin());
    private static final Scenarios WITH = WITHOUT.withModule(__Class__Plugin.ID);

    @Test
    void theAuditFindsNothing() {
        Verdict verdict = BundleCheck.of(new __Class__Plugin(), new ClassicPlugin(), new BotsPlugin()).run(2, 1);

        assertTrue(verdict.passed(), verdict::describe);
    }

    @Test
    void theWallAndTwoStrongholdsWin() {
        assertEquals(List.of(EMPEROR), winners(emperorOnTheWall(WITH)));
    }

    @Test
    void aRivalOnTheWallDeniesIt() {
        assertEquals(List.of(), winners(emperorOnTheWall(WITH).forces(HARKONNEN, 1, "shield-wall:9")));
    }

    @Test
    void roomsThatDoNotSwitchItOnAreUnchanged() {
        assertEquals(List.of(), winners(emperorOnTheWall(WITHOUT)));
    }

    private static Scenario emperorOnTheWall(Scenarios games) {
        return games.basic(EMPEROR, HARKONNEN, ATREIDES)
                .forces(EMPEROR, 1, "arrakeen")
                .forces(EMPEROR, 1, "carthag")
                .forces(EMPEROR, 1, "shield-wall:8");
    }

    private static List<String> winners(Scenario scenario) {
        return scenario.at(Phases.MENTAT).finishPhase().winners();
    }
}
