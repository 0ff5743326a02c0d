package __package__;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertNotEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.sietch.testkit.scenario.Factions.EMPEROR;
import static org.sietch.testkit.scenario.Factions.HARKONNEN;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.sietch.api.turn.Phases;
import org.sietch.bots.BotsPlugin;
import org.sietch.classic.ClassicPlugin;
import org.sietch.homeworlds.HomeworldsPlugin;
import org.sietch.kernel.custody.Piece;
import org.sietch.nexus.NexusPlugin;
import org.sietch.testkit.check.BundleCheck;
import org.sietch.testkit.check.Verdict;
import org.sietch.testkit.scenario.Play;
import org.sietch.testkit.scenario.Scenario;
import org.sietch.testkit.scenario.Scenarios;

/** A scenario starts on turn 2 with an empty map and 10 spice each, and answers real prompts. */
class __Class__Test {
    private static final String US = __Class__Plugin.ID;
    private static final Scenarios GAMES =
            Scenarios.of(new ClassicPlugin(), new NexusPlugin(), new HomeworldsPlugin(), new __Class__Plugin());

    @Test
    void theAuditFindsNothing() {
        Verdict verdict = BundleCheck.of(
                        new __Class__Plugin(),
                        new ClassicPlugin(),
                        new NexusPlugin(),
                        new HomeworldsPlugin(),
                        new BotsPlugin())
                .run(2, 1);

        assertTrue(verdict.passed(), verdict::describe);
    }

    @Test
    void caravansCarryTheAllyFurther() {
        Play game = GAMES.basic(EMPEROR, US, HARKONNEN)
                .allied(EMPEROR, US)
                .forces(EMPEROR, 3, "red-chasm")
                .at(Phases.SHIPMENT);

        game.as(EMPEROR).moves(3, "red-chasm", "tueks-sietch").passWindows();

        game.expect(EMPEROR).forces(3, "tueks-sietch");
    }

    @Test
    void karamaStopsACaravan() {
        Play game = GAMES.basic(US, HARKONNEN)
                .forces(US, 3, "red-chasm")
                .hand(HARKONNEN, "karama")
                .at(Phases.SHIPMENT);

        game.as(US).moves(3, "red-chasm", "tueks-sietch");
        game.as(HARKONNEN).cancels(Caravans.POWER);

        game.expect(US).forces(3, "red-chasm");
    }

    @Test
    void aCachePaysForEachStronghold() {
        Play game = holding("3", GAMES)
                .forces(US, 1, "habbanya-sietch")
                .forces(US, 1, "sietch-tabr")
                .at(Phases.COLLECTION);

        game.as(US).sends("__id__-open");

        game.expect(US).spice(16);
        assertEquals(List.of("3"), game.faces(Caches.SPENT));
        assertEquals(1, game.faces(Caches.HELD).size());
    }

    @Test
    void onlyItsOwnerLearnsWhichCacheItHolds() {
        Play poor = holding("1", GAMES).at(Phases.COLLECTION).finishPhase();
        Play rich = holding("3", GAMES).at(Phases.COLLECTION).finishPhase();

        assertEquals(poor.received(HARKONNEN), rich.received(HARKONNEN));
        assertNotEquals(poor.received(US), rich.received(US));
    }

    @Test
    void aHighHomeworldCountsAsAStrongholdForACache() {
        Play game = holding("2", GAMES.withModule("homeworlds")).at(Phases.COLLECTION);

        game.as(US).sends("__id__-open");

        game.expect(US).spice(12).forces(20, "__id__-prime");
    }

    @Test
    void windfallPaysItsOwnFaction() {
        Play game = GAMES.withModule("nexus").basic(US, HARKONNEN).nexusCard(US, US).at(Phases.SHIPMENT);

        game.as(US).sends("__id__-windfall");

        game.expect(US).spice(14);
    }

    @Test
    void anAmbushEndsTheCaravans() {
        Play game = GAMES.withModule("nexus")
                .basic(US, HARKONNEN)
                .forces(US, 3, "red-chasm")
                .nexusCard(HARKONNEN, US)
                .at(Phases.SHIPMENT);

        game.as(HARKONNEN).sends("__id__-ambush").passWindows();

        assertFalse(game.as(US).options("move", "to", "from", "red-chasm").contains("tueks-sietch:5"));
    }

    @Test
    void theModuleBringsTheCardToGamesWithoutTheFaction() {
        Play game = GAMES.withModule("nexus")
                .withModule("__id__-nexus-card")
                .basic(EMPEROR, HARKONNEN)
                .nexusCard(EMPEROR, US)
                .at(Phases.SHIPMENT);

        game.as(EMPEROR).sends("__id__-favor");

        game.expect(EMPEROR).spice(12);
    }

    private static Scenario holding(String cache, Scenarios games) {
        return games.basic(US, HARKONNEN).arrange(game -> {
            game.move(game.pieces(Caches.HELD).get(0), Caches.HELD, Caches.STOCK);
            game.move(new Piece("__id__-cache", cache), Caches.STOCK, Caches.HELD);
        });
    }
}
