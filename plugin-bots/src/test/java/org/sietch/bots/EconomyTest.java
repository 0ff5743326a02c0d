package org.sietch.bots;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.bots.Seated.CLASSIC;
import static org.sietch.bots.Seated.types;
import static org.sietch.bots.Seated.values;

import java.util.Map;
import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;
import org.sietch.testkit.scenario.Play;

class EconomyTest {
    private static Play auctionOf(String card, int spice) {
        return CLASSIC.basic("atreides", "emperor")
                .spice("atreides", spice)
                .deck(card)
                .at("bidding");
    }

    @Test
    void itBidsForAWeaponThatItHasSeenAndNotForJunk() {
        assertThat(types(auctionOf("crysknife", 10), "atreides")).containsExactly("bid");
        assertThat(types(auctionOf("baliset", 10), "atreides")).containsExactly("pass");
    }

    @Test
    void itLetsACardGoRatherThanSpendEverything() {
        Play play =
                auctionOf("crysknife", 8).as("atreides").bids(1).as("emperor").bids(6);

        assertThat(types(play, "atreides")).containsExactly("pass");
    }

    @Test
    void itPaysAHighBidWithAKaramaAndALowOneWithSpice() {
        IntFunction<Play> winning = bid -> CLASSIC.basic("guild", "fremen")
                .hand("guild", "karama")
                .at("bidding")
                .as("guild")
                .bids(bid)
                .as("fremen")
                .passes();

        assertThat(types(winning.apply(9), "guild")).containsExactly("pay-with-karama");
        assertThat(types(winning.apply(2), "guild")).containsExactly("pay-spice");
    }

    @Test
    void itClaimsCharity() {
        assertThat(types(CLASSIC.basic("guild", "fremen").spice("guild", 0).at("charity"), "guild"))
                .containsExactly("claim-charity");
    }

    @Test
    void itTakesFreeRevivalsAndPaysForMoreOnlyWithSpiceToSpare() {
        IntFunction<Play> revival = spice -> CLASSIC.basic("atreides", "guild")
                .tanks("atreides", 16)
                .spice("atreides", spice)
                .at("revival");

        assertThat(values(revival.apply(3), "atreides", "forces")).containsExactly(Map.of("atreides-forces", 2));
        assertThat(values(revival.apply(15), "atreides", "forces")).containsExactly(Map.of("atreides-forces", 3));
    }
}
