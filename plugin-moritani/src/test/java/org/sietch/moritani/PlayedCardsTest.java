package org.sietch.moritani;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.moritani.BattlesTest.once;
import static org.sietch.moritani.Games.GAMES;
import static org.sietch.moritani.Games.NEXUS;
import static org.sietch.moritani.Games.advanced;
import static org.sietch.moritani.Games.basic;
import static org.sietch.testkit.scenario.Factions.CHOAM;
import static org.sietch.testkit.scenario.Factions.EMPEROR;
import static org.sietch.testkit.scenario.Factions.GUILD;
import static org.sietch.testkit.scenario.Factions.MORITANI;
import static org.sietch.testkit.scenario.Factions.RICHESE;

import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.Test;
import org.sietch.api.cards.Karama;
import org.sietch.api.content.Card;
import org.sietch.api.nexus.NexusCards;
import org.sietch.richese.trade.Cache;
import org.sietch.testkit.scenario.Covers;
import org.sietch.testkit.scenario.Play;

/** What the Moritani do to the cards of a plan. */
class PlayedCardsTest {
    private static final String DICTATE = "dictate-cards";

    @Test
    @Covers({"MOR-35", "MOR-38", "ECM-C34"})
    void aBeatenAllyKeepsOneCardThatAWinnerCould() {
        var game = GAMES.withModule("choam-richese-cards")
                .basic(GUILD, EMPEROR, MORITANI)
                .allied(GUILD, MORITANI)
                .forces(GUILD, 1, "carthag")
                .forces(EMPEROR, 5, "carthag")
                .hand(GUILD, "cheap-hero", "artillery-strike", "shield")
                .hand(EMPEROR, "karama", "lasgun")
                .fight()
                .passWindows()
                .as(GUILD)
                .plans(0, "cheap-hero", "weapon", "artillery-strike", "defense", "shield");
        game.fork()
                .as(EMPEROR)
                .plans(1, "caid", "weapon", "lasgun")
                .passWindows()
                .allPass()
                .expectPhaseOver()
                .expect(GUILD)
                .hand();

        game.as(EMPEROR).plans(1, "caid").passWindows().allPass();
        assertThat(game.as(GUILD).options("salvage-card", "card")).containsExactly("shield");
        game.as(GUILD)
                .sends("salvage-card")
                .fork()
                .as(EMPEROR)
                .cancels("moritani.ally-keeps-card")
                .expect(GUILD)
                .hand();
        game.allow("moritani.ally-keeps-card").expect(GUILD).hand("shield");
    }

    @Test
    @Covers("MOR-35")
    void aDefeatByTraitorCountsButNotTheMoritanisOwn() {
        basic(GUILD, EMPEROR, MORITANI)
                .allied(GUILD, MORITANI)
                .forces(GUILD, 1, "carthag")
                .forces(EMPEROR, 5, "carthag")
                .hand(GUILD, "shield", "stunner")
                .traitors(EMPEROR, "guild-rep")
                .fight()
                .as(GUILD)
                .plans(0, "guild-rep", "weapon", "stunner", "defense", "shield")
                .as(EMPEROR)
                .plans(0, "caid")
                .as(EMPEROR)
                .sends("call-traitor")
                .allPass()
                .as(GUILD)
                .sends("salvage-card", "card", "stunner")
                .passWindows()
                .expect(GUILD)
                .hand("stunner");
        once(basic(MORITANI, EMPEROR, GUILD))
                .allied(GUILD, MORITANI)
                .hand(MORITANI, "shield")
                .fight()
                .as(MORITANI)
                .plans(0, "vando-terboli", "defense", "shield")
                .as(EMPEROR)
                .plans(0, "caid")
                .allPass()
                .expectPhaseOver()
                .expect(MORITANI)
                .hand();
    }

    @Test
    @Covers("NEXUS-C65")
    void aKeptCardIsNotThereToInspect() {
        var game = NEXUS.basic(GUILD, EMPEROR, MORITANI, RICHESE)
                .allied(GUILD, MORITANI)
                .nexusCard(EMPEROR, CHOAM)
                .forces(GUILD, 1, "carthag")
                .forces(EMPEROR, 5, "carthag")
                .hand(GUILD, "cheap-hero", "stunner", "portable-snooper")
                .arrange(it -> it.set(Cache.CIRCULATING, List.of(Card.piece("portable-snooper"))))
                .fight()
                .passWindows()
                .as(GUILD)
                .plans(0, "cheap-hero", "weapon", "stunner")
                .as(EMPEROR)
                .plans(1, "caid");
        game.as(GUILD)
                .sends("portable-snooper")
                .passWindows()
                .allPass()
                .as(GUILD)
                .sends("salvage-card", "card", "stunner")
                .as(EMPEROR)
                .sends("inspect-card");
        game.expect(GUILD).hand("stunner");
        assertThat(game.faces(NexusCards.DISCARD)).containsExactly(CHOAM);
        assertThat(game.chronicle(EMPEROR)).contains("has no unused card to see");
    }

    @Test
    @Covers({"MOR-36", "MOR-37"})
    void theSpecialKaramaDecidesBeforeTheWinnerDoes() {
        Function<String, Play> holding = card -> once(advanced(MORITANI, EMPEROR))
                .hand(MORITANI, card)
                .hand(EMPEROR, "cheap-hero", "stunner", "shield")
                .fight()
                .passWindows()
                .as(MORITANI)
                .plans(0, "vando-terboli")
                .as(EMPEROR)
                .plans(1, "cheap-hero", "weapon", "stunner", "defense", "shield", "spice", 1)
                .allPass()
                .expectWindow("moritani.special-karama", MORITANI);
        var game = holding.apply("karama");
        assertThat(game.received(EMPEROR)).isEqualTo(holding.apply("kulon").received(EMPEROR));
        assertThat(game.as(MORITANI).options(DICTATE, "must-keep")).containsExactlyInAnyOrder("stunner", "shield");

        game.fork()
                .as(MORITANI)
                .sends(DICTATE, "must-discard", List.of("stunner"), "must-keep", List.of("shield"))
                .expectPhaseOver()
                .expect(EMPEROR)
                .hand("shield");
        game.as(MORITANI)
                .sends(DICTATE, "must-discard", List.of("shield"))
                .as(EMPEROR)
                .sends("keep-cards")
                .expect(EMPEROR)
                .hand("stunner");
        assertThat(game.table().is(Karama.SPECIAL_USED.about(Moritani.SEAT))).isTrue();
    }
}
