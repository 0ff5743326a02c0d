package org.sietch.bots;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.bots.Seated.CLASSIC;
import static org.sietch.bots.Seated.acts;
import static org.sietch.bots.Seated.consulted;
import static org.sietch.bots.Seated.types;
import static org.sietch.bots.Seated.values;

import java.util.function.Function;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sietch.api.turn.Alliances;
import org.sietch.kernel.Seat;
import org.sietch.testkit.scenario.Play;
import org.sietch.testkit.scenario.Scenario;

class DiplomacyTest {
    private static Scenario table() {
        return CLASSIC.basic("emperor", "harkonnen", "atreides", "guild")
                .forces("emperor", 5, "sietch-tabr")
                .forces("harkonnen", 5, "carthag")
                .forces("harkonnen", 5, "arrakeen");
    }

    private static Play nexus(Scenario scenario) {
        Play play =
                scenario.turn(1).spiceDeck("red-chasm", "shai-hulud", "oh-gap").at("blow");
        while (!play.as("emperor").actions().contains("done")
                || !play.table().phase().equals("blow")) {
            if (play.phaseOver()) play.nextPhase();
            else if (play.table().phase().equals("storm"))
                acts(play, play.awaited().get(0));
            else play.allPass();
        }
        return play;
    }

    @Test
    void itCourtsThePartnerWithMostStrongholds() {
        assertThat(values(nexus(table()), "emperor", "target")).containsExactly("harkonnen");
    }

    @Test
    void itAcceptsAUsefulOfferEvenAfterSayingItIsDoneAndIgnoresAnEmptyOne() {
        Play play = nexus(table()).as("harkonnen").passes().as("guild").sends("offer-alliance", "target", "harkonnen");
        assertThat(consulted(play, "harkonnen", 1)).isEmpty();

        play.as("emperor").sends("offer-alliance", "target", "harkonnen");
        acts(play, "harkonnen");
        assertThat(Alliances.allyOf(play.table(), new Seat("harkonnen"))).contains(new Seat("emperor"));
    }

    @Test
    void itLeavesAnAllyThatStandsBetweenItAndVictory() {
        Play play = nexus(table().forces("harkonnen", 5, "tueks-sietch").allied("harkonnen", "guild"));

        assertThat(types(play, "harkonnen")).containsExactly("break-alliance");
        assertThat(types(play, "guild")).containsExactly("done");
    }

    @Test
    void itTurnsDownADealAtOnce() {
        Play play = table().bot("guild")
                .at("charity")
                .as("emperor")
                .sends("offer-deal", "target", "guild", "terms", "Peace", "asks", 3);

        assertThat(types(play, "guild")).containsExactly("drop-deal-offer");
    }

    @ParameterizedTest
    @ValueSource(strings = {"hard", "expert"})
    void anUpperLevelAsksTheBetterPartnerBeforeItTakesAnOffer(String level) {
        Play play = nexus(table().forces("atreides", 5, "tueks-sietch"))
                .as("atreides")
                .sends("offer-alliance", "target", "emperor");

        assertThat(values(level, play, "emperor", "target")).containsExactly("harkonnen");
        assertThat(values(play, "emperor", "target")).containsExactly("atreides");
    }

    @ParameterizedTest
    @ValueSource(strings = {"hard", "expert"})
    void anUpperLevelLeavesASpentAllyForAStrongOneUnlessItHasJustChosenIt(String level) {
        Play stale = nexus(table().tanks("guild", 20).allied("emperor", "guild"));
        Play fresh = nexus(table().tanks("guild", 20))
                .as("guild")
                .sends("offer-alliance", "target", "emperor")
                .as("emperor")
                .sends("accept-alliance");

        assertThat(types(level, stale, "emperor")).containsExactly("break-alliance");
        assertThat(types(level, fresh, "emperor")).containsExactly("done");
    }

    @Test
    void anUpperLevelPledgesItsSurplusToAnAllyThatHasYetToShip() {
        IntFunction<Play> bidding = spice -> CLASSIC.basic("guild", "emperor", "fremen")
                .allied("guild", "emperor")
                .spice("guild", spice)
                .hand("guild", "stunner", "shield", "chaumas", "snooper")
                .at("bidding");

        assertThat(types("hard", bidding.apply(60), "guild")).containsExactly("pledge");
        assertThat(consulted("hard", bidding.apply(5), "guild", 1)).isEmpty();
    }

    @Test
    void theLowerLevelsHearAPersonOutWhereTheyWouldIgnoreABot() {
        Function<Scenario, Play> offered =
                scenario -> nexus(scenario).as("harkonnen").sends("offer-alliance", "target", "emperor");

        assertThat(types("easy", offered.apply(table()), "emperor")).containsExactly("accept-alliance");
        assertThat(types("easy", offered.apply(table().bot("harkonnen")), "emperor"))
                .doesNotContain("accept-alliance");
    }
}
