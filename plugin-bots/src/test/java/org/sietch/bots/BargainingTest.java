package org.sietch.bots;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.bots.Seated.CLASSIC;
import static org.sietch.bots.Seated.acts;
import static org.sietch.bots.Seated.types;
import static org.sietch.bots.Seated.values;
import static org.sietch.testkit.scenario.Factions.ATREIDES;
import static org.sietch.testkit.scenario.Factions.FREMEN;
import static org.sietch.testkit.scenario.Factions.GUILD;
import static org.sietch.testkit.scenario.Factions.HARKONNEN;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.sietch.testkit.scenario.Play;
import org.sietch.testkit.scenario.Scenario;

class BargainingTest {
    private static Scenario table() {
        return CLASSIC.basic(HARKONNEN, GUILD, FREMEN)
                .bot(HARKONNEN)
                .traitors(GUILD, "feyd-rautha")
                .forces(HARKONNEN, 5, "carthag")
                .forces(GUILD, 5, "carthag");
    }

    private static Play offered(Play play, int price) {
        return play.as(GUILD)
                .sends("sell-secret", "target", HARKONNEN, "secret", "traitors/feyd-rautha", "asks", price);
    }

    @ParameterizedTest
    @ValueSource(strings = {"hard", "expert"})
    void anUpperLevelBuysItsOpponentsTraitorCheaplyAndUsesIt(String level) {
        Play play = offered(table().fight(), 1);

        assertThat(types(level, offered(table().fight(), 8), HARKONNEN)).doesNotContain("accept-deal");
        assertThat(values(level, table().fight(), HARKONNEN, "leader")).contains("feyd-rautha");
        assertThat(acts(level, play, HARKONNEN).type()).isEqualTo("accept-deal");
        assertThat(values(level, play, HARKONNEN, "leader")).doesNotContain("feyd-rautha");
        assertThat(types(level, offered(play, 1), HARKONNEN)).doesNotContain("accept-deal");
    }

    @ParameterizedTest
    @ValueSource(strings = {"easy", "expert"})
    void outsideABattleASecretIsWelcomeOnlyAsAGift(String level) {
        assertThat(types(level, offered(table().at("charity"), 0), HARKONNEN)).containsExactly("accept-deal");
        assertThat(types(level, offered(table().at("charity"), 1), HARKONNEN)).containsExactly("drop-deal-offer");
    }

    /** The Atreides see the card, and open the bidding. */
    private static Play auctionOf(String card) {
        return CLASSIC.basic(ATREIDES, GUILD, FREMEN)
                .bot(ATREIDES)
                .bot(GUILD)
                .spice(GUILD, 20)
                .deck(card)
                .at("bidding")
                .passWindows();
    }

    @ParameterizedTest
    @ValueSource(strings = {"hard", "expert"})
    void anUpperLevelSellsALookAtACardThatItDoesNotWantOnce(String level) {
        Play play = auctionOf("baliset");

        assertThat(types(level, auctionOf("crysknife"), ATREIDES)).containsExactly("bid");
        assertThat(types("normal", play, ATREIDES)).doesNotContain("sell-secret");
        assertThat(acts(level, play, ATREIDES).fields())
                .containsEntry("target", GUILD)
                .containsEntry("asks", 1);
        assertThat(types(level, play, ATREIDES)).doesNotContain("sell-secret", "drop-deal-offer");
    }

    @ParameterizedTest
    @ValueSource(strings = {"hard", "expert"})
    void itBuysALookAndThenLetsJunkGo(String level) {
        Play play = auctionOf("baliset");
        acts(level, play, ATREIDES);

        assertThat(acts(level, play, GUILD).type()).isEqualTo("accept-deal");
        assertThat(types(level, play.as(ATREIDES).bids(1), GUILD)).containsExactly("pass");
        assertThat(types(level, auctionOf("baliset").as(ATREIDES).bids(1), GUILD))
                .containsExactly("bid");
    }

    @Test
    void itBuysOneLookATurnFromASeller() {
        Play play = CLASSIC.basic(ATREIDES, FREMEN, GUILD)
                .bot(GUILD)
                .spice(GUILD, 20)
                .deck("baliset", "crysknife")
                .at("bidding")
                .passWindows();
        play.as(ATREIDES).sends("sell-secret", "target", GUILD, "secret", "lot/baliset", "asks", 1);
        assertThat(acts("expert", play, GUILD).type()).isEqualTo("accept-deal");
        play.as(ATREIDES).bids(1).as(FREMEN).passes().as(GUILD).passes().passWindows();

        play.as(ATREIDES).sends("sell-secret", "target", GUILD, "secret", "lot/crysknife", "asks", 1);
        assertThat(types("expert", play, GUILD)).containsExactly("drop-deal-offer");
    }

    @Test
    void itTakesNoSpiceForWordsThatItCannotKeep() {
        Play play = table().at("charity")
                .as(GUILD)
                .sends("offer-deal", "target", HARKONNEN, "terms", "deal.shows", "gives", 9);

        assertThat(types("expert", play, HARKONNEN)).containsExactly("drop-deal-offer");
    }
}
