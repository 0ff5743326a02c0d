package org.sietch.classic.phase;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.classic.Classic.advanced;
import static org.sietch.classic.Classic.basic;
import static org.sietch.classic.Classic.order;
import static org.sietch.testkit.scenario.Factions.ATREIDES;
import static org.sietch.testkit.scenario.Factions.EMPEROR;
import static org.sietch.testkit.scenario.Factions.FREMEN;
import static org.sietch.testkit.scenario.Factions.GUILD;
import static org.sietch.testkit.scenario.Factions.HARKONNEN;

import java.util.Map;
import org.junit.jupiter.api.Test;
import org.sietch.api.turn.Phases;
import org.sietch.kernel.Seat;
import org.sietch.kernel.prompt.Input;
import org.sietch.testkit.scenario.Play;

class StandingOrdersTest {
    private static Play order(Play game, String seat, Map<String, Object> fields) {
        return game.apply(new Input(new Seat(seat), "orders-0", "routine-order", fields));
    }

    private static Play order(Play game, String seat, String routine) {
        return order(game, seat, Map.of("routine", routine, "until", "game"));
    }

    @Test
    void charityIsClaimedOrPassedAtOnceSoThatTheWaitTellsNothing() {
        var game = basic(ATREIDES, EMPEROR, GUILD).spice(ATREIDES, 0).at(Phases.CHARITY);

        order(order(game, ATREIDES, "charity"), EMPEROR, "charity");

        game.expectAwaited(GUILD).expect(ATREIDES).spice(2);
    }

    @Test
    void aPriceLimitPassesOnlyAboveItself() {
        var game = basic(EMPEROR, GUILD).spice(GUILD, 0).at(Phases.BIDDING);
        order(game, GUILD, Map.of("routine", "pass-above", "until", "game", "limit", 3));
        var higher = game.fork();

        game.as(EMPEROR).bids(2);
        higher.as(EMPEROR).bids(3);

        game.expectAwaited(GUILD);
        higher.expect(EMPEROR).spice(7);
    }

    @Test
    void aSeatThatStaysOutIsAskedOnceForEachCard() {
        var game = basic(EMPEROR, GUILD, FREMEN).spice(FREMEN, 10).at(Phases.BIDDING);
        order(game, EMPEROR, "stay-out");

        game.as(EMPEROR).passes();
        game.as(GUILD).bids(1);
        game.as(FREMEN).bids(2);
        game.expectAwaited(GUILD).as(GUILD).passes();
        game.passWindows().as(GUILD).passes();
        game.as(FREMEN).passes();

        game.expectAwaited(EMPEROR).expect(FREMEN).spice(8);
    }

    @Test
    void theGuildCanWaitForEveryoneWithoutBeingAsked() {
        var game = advanced(GUILD, EMPEROR, FREMEN).at(Phases.SHIPMENT);

        order(game, GUILD, "ship-last")
                .expectAwaited(EMPEROR)
                .allPass()
                .expectAwaited(FREMEN)
                .allPass();

        game.expectAwaited(GUILD);
    }

    @Test
    void freeRevivalsAreTakenAndTheSeatIsAskedOnlyIfMoreCouldFollow() {
        var game = basic(ATREIDES, HARKONNEN, EMPEROR)
                .tanks(ATREIDES, 5)
                .tanks(HARKONNEN, 2)
                .tanks(EMPEROR, 5)
                .at(Phases.REVIVAL);

        order(order(game, ATREIDES, "free-revivals"), HARKONNEN, "free-revivals");
        order(game, EMPEROR, "free-revivals-only");

        game.expectAwaited(ATREIDES);
        game.expect(ATREIDES).tanks(3).spice(10);
        game.expect(HARKONNEN).tanks(0);
        game.expect(EMPEROR).tanks(4).spice(10);
    }

    @Test
    void aFreeRevivalGoesToAnEliteFirst() {
        var game = advanced(EMPEROR, GUILD)
                .tanks(EMPEROR, 2)
                .elitesInTanks(EMPEROR, 2)
                .at(Phases.REVIVAL);

        order(game, EMPEROR, "free-revivals");

        assertThat(game.chronicle(null)).contains("1 Sardaukar");
    }
}
