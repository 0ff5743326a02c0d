package org.sietch.classic.diplomacy;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.classic.Classic.basic;
import static org.sietch.testkit.scenario.Factions.ATREIDES;
import static org.sietch.testkit.scenario.Factions.EMPEROR;
import static org.sietch.testkit.scenario.Factions.FREMEN;
import static org.sietch.testkit.scenario.Factions.GUILD;

import org.junit.jupiter.api.Test;
import org.sietch.api.turn.Phases;
import org.sietch.testkit.scenario.Covers;
import org.sietch.testkit.scenario.Play;

class SecretSalesTest {
    private static Play offered(String card) {
        return basic(GUILD, EMPEROR, FREMEN)
                .hand(GUILD, "lasgun", "baliset")
                .at(Phases.CHARITY)
                .as(GUILD)
                .sends("sell-secret", "target", EMPEROR, "secret", "hand/" + card, "asks", 3);
    }

    @Test
    @Covers("ALLY-17")
    void theBuyerPaysABribeAndIsShownTheTrueCard() {
        var game = offered("lasgun");
        assertThat(game.received(EMPEROR)).isEqualTo(offered("baliset").received(EMPEROR));

        game.as(EMPEROR).sends("accept-deal").expect(EMPEROR).spice(7);

        game.expect(GUILD).bribes(3).hand("lasgun", "baliset");
        assertThat(game.chronicle(EMPEROR)).contains("Lasgun").doesNotContain("Baliset");
        assertThat(game.as(EMPEROR).actions()).doesNotContain("accept-deal", "cancel-deal");
    }

    @Test
    @Covers("ALLY-17")
    void othersLearnTheSeatsThePriceAndThePlaceButNotTheCard() {
        var one = offered("lasgun").as(EMPEROR).sends("accept-deal");
        var other = offered("baliset").as(EMPEROR).sends("accept-deal");

        assertThat(one.received(FREMEN)).isEqualTo(other.received(FREMEN));
        assertThat(one.received(null)).isEqualTo(other.received(null));
        assertThat(one.chronicle(FREMEN)).contains("a card in the hand of", "a bribe of");
    }

    @Test
    @Covers("ALLY-17")
    void onlyWhatTheSellerKnowsCanBeSold() {
        var game = basic(ATREIDES, EMPEROR, FREMEN)
                .hand(EMPEROR, "kulon")
                .traitors(ATREIDES, "stilgar")
                .deck("lasgun")
                .at(Phases.BIDDING)
                .passWindows();

        assertThat(game.as(ATREIDES).options("sell-secret", "secret", "target", FREMEN))
                .containsExactly("lot/lasgun", "traitors/stilgar");
        assertThat(game.as(EMPEROR).options("sell-secret", "secret", "target", FREMEN))
                .containsExactly("hand/kulon");
        assertThat(game.as(FREMEN).actions()).doesNotContain("sell-secret");
    }

    @Test
    @Covers("ALLY-17")
    void anOfferOutlastsItsCard() {
        var game = basic(GUILD, EMPEROR, FREMEN)
                .hand(GUILD, "tleilaxu-ghola")
                .tanks(GUILD, 1)
                .at(Phases.CHARITY)
                .as(GUILD)
                .sends("sell-secret", "target", EMPEROR, "secret", "hand/tleilaxu-ghola")
                .as(GUILD)
                .sends("ghola")
                .passWindows();

        game.expect(GUILD).handSize(0);
        assertThat(game.as(EMPEROR).sends("accept-deal").chronicle(EMPEROR)).contains("as of", " shows ");
    }

    @Test
    @Covers({"ALLY-16", "ALLY-17"})
    void anAllyIsShownASecretForNothing() {
        var guild = basic(GUILD, EMPEROR, FREMEN)
                .allied(GUILD, EMPEROR)
                .hand(GUILD, "lasgun")
                .at(Phases.CHARITY)
                .as(GUILD);

        assertThat(guild.draft("sell-secret", "target", FREMEN)).contains("asks");
        assertThat(guild.draft("sell-secret", "target", EMPEROR)).doesNotContain("asks");
        var game = guild.sends("sell-secret", "target", EMPEROR).as(EMPEROR).sends("accept-deal");
        assertThat(game.chronicle(EMPEROR)).contains("Lasgun");
    }

    @Test
    @Covers("ALLY-17")
    void termsThatReplaceAnOfferShowNothing() {
        var game = offered("lasgun").as(GUILD).sends("offer-deal", "target", EMPEROR, "terms", "Peace");

        assertThat(game.view(GUILD)).doesNotContain("\"secret\":[");
        assertThat(game.as(EMPEROR).sends("accept-deal").chronicle(EMPEROR)).doesNotContain("Lasgun");
    }
}
