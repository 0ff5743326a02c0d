package org.sietch.nexus.card;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.nexus.Games.advanced;
import static org.sietch.nexus.Games.atPause;
import static org.sietch.nexus.Games.atWindow;
import static org.sietch.nexus.Games.basic;
import static org.sietch.nexus.Games.bidInTurn;
import static org.sietch.nexus.Games.cardOf;
import static org.sietch.nexus.card.Lots.cacheSale;
import static org.sietch.nexus.card.Lots.row;
import static org.sietch.nexus.card.Lots.seal;
import static org.sietch.testkit.scenario.Factions.CHOAM;
import static org.sietch.testkit.scenario.Factions.EMPEROR;
import static org.sietch.testkit.scenario.Factions.GUILD;
import static org.sietch.testkit.scenario.Factions.RICHESE;

import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.sietch.api.turn.Phases;
import org.sietch.testkit.scenario.Covers;
import org.sietch.testkit.scenario.Play;
import org.sietch.testkit.scenario.Scenario;

/** Twins of the pauses that a Nexus card shares with another rule, and of each way into the Richese Betrayal. */
class SharedPausesTest {
    @Test
    @Covers({"NEXUS-34", "NCHOAM-6"})
    void theCollectionWaitHidesTheTrade() {
        atPause(
                GUILD,
                CHOAM,
                holder -> basic(GUILD, EMPEROR)
                        .arrange(holder)
                        .hand(GUILD, "baliset")
                        .at(Phases.COLLECTION));
    }

    @Test
    @Covers({"NEXUS-34", "NCHOAM-26"})
    void choamsWindowsHideItsCunning() {
        cunning("baliset", it -> it.at(Phases.SHIPMENT).as(GUILD).moves(1, "pasty-mesa", "red-chasm"));
        cunning(
                "kull-wahad",
                it -> it.hand(GUILD, "karama").at(Phases.SHIPMENT).as(GUILD).sends("half-price-shipment"));
        cunning("la-la-la", it -> it.at(Phases.REVIVAL));
        cunning("trip-to-gamont", it -> it.at(Phases.MENTAT).allow("nexus.exchange-traitors"));
    }

    @Test
    @Covers({"NEXUS-34", "NCHOAM-24", "NCHOAM-26", "NCHOAM-27"})
    void anyCardSheltersOneTerritoryUnlessCancelled() {
        var game = cunning(
                "jubba-cloak",
                it -> it.storm(5)
                        .forces(CHOAM, 3, "pasty-mesa:8")
                        .forces(CHOAM, 4, "the-minor-erg:6")
                        .hand(GUILD, "karama")
                        .at(Phases.STORM)
                        .as(GUILD)
                        .sends("dial-storm")
                        .as(CHOAM)
                        .sends("dial-storm")
                        .allow(Phases.STORM));
        assertThat(game.as(CHOAM).options("any-jubba-cloak", "territory"))
                .containsExactlyInAnyOrder("red-chasm", "the-minor-erg");
        game.as(CHOAM).sends("any-jubba-cloak", "territory", "the-minor-erg");
        game.fork()
                .as(GUILD)
                .cancels("choam.jubba-cloak")
                .expect(CHOAM)
                .tanks(6)
                .hand("lasgun");
        game.allow("choam.jubba-cloak")
                .expect(CHOAM)
                .tanks(2)
                .forces(4, "the-minor-erg")
                .hand();
        assertThat(cardOf(game, CHOAM)).isEmpty();
    }

    @Test
    @Covers({"NEXUS-34", "NRICH-94"})
    void everyWayIntoTheBetrayalHidesItsHolder() {
        betrayal(it -> cacheSale(it, EMPEROR, 6));
        betrayal(it -> seal(
                it.hand(RICHESE, "baliset").at(Phases.BIDDING).as(RICHESE).sends("black-market", "method", "silent"),
                EMPEROR,
                6));
        betrayal(it -> bidInTurn(row(it, "distrans"), 3, 0, 0));
        betrayal(it -> it.hand(RICHESE, "karama")
                .at(Phases.BIDDING)
                .allPass()
                .as(RICHESE)
                .sends("announce-cache-lot", "timing", "last")
                .as(RICHESE)
                .sends("buy-with-karama"));
        betrayal(it ->
                it.hand(RICHESE, "karama").at(Phases.CHARITY).as(RICHESE).sends("buy-from-cache", "card", "distrans"));
    }

    private static void betrayal(Function<Scenario, Play> opening) {
        atWindow(
                "betray-richese",
                GUILD,
                RICHESE,
                holder -> opening.apply(advanced(RICHESE, GUILD, EMPEROR).arrange(holder)));
    }

    private static Play cunning(String card, Function<Scenario, Play> opening) {
        return atPause(
                CHOAM,
                CHOAM,
                holder -> opening.apply(basic(GUILD, CHOAM)
                                .arrange(holder)
                                .hand(CHOAM, "lasgun")
                                .forces(CHOAM, 2, "red-chasm")
                                .forces(GUILD, 1, "pasty-mesa:7"))
                        .expectWindow(card));
    }
}
