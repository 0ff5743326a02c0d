package org.sietch.ecaz;

import static org.assertj.core.api.Assertions.assertThat;
import static org.sietch.ecaz.Games.TRIGGER;
import static org.sietch.ecaz.Games.basic;
import static org.sietch.ecaz.Games.enter;
import static org.sietch.ecaz.PurchaseTest.SPARE;
import static org.sietch.ecaz.PurchaseTest.allied;
import static org.sietch.ecaz.PurchaseTest.buyFor;
import static org.sietch.ecaz.PurchaseTest.holding;
import static org.sietch.testkit.scenario.Factions.ATREIDES;
import static org.sietch.testkit.scenario.Factions.CHOAM;
import static org.sietch.testkit.scenario.Factions.ECAZ;
import static org.sietch.testkit.scenario.Factions.EMPEROR;
import static org.sietch.testkit.scenario.Factions.FREMEN;
import static org.sietch.testkit.scenario.Factions.GUILD;
import static org.sietch.testkit.scenario.Factions.HARKONNEN;
import static org.sietch.testkit.scenario.Factions.RICHESE;

import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.sietch.api.cards.Cards;
import org.sietch.api.spice.Spice;
import org.sietch.ecaz.ambassador.Ambassador;
import org.sietch.ecaz.ambassador.Ambassadors;
import org.sietch.kernel.Game;
import org.sietch.testkit.scenario.Covers;
import org.sietch.testkit.scenario.Play;

/** The Richese Ambassador where spice, room or cards are short. */
class FailedPurchaseTest {
    @Test
    @Covers({"AMB-4", "ECM-C12"})
    void theLimitIsTheBeneficiarysOwn() {
        buyFor(allied(CHOAM, 6, 4), CHOAM).passWindows().expect(CHOAM).spice(3).handSize(5);
        buyFor(allied(FREMEN, 6, 4), FREMEN)
                .passWindows()
                .expect(FREMEN)
                .spice(6)
                .handSize(4);
    }

    @Test
    @Covers({"AMB-6", "AMB-7", "AMB-8", "ECAZ-18", "ECM-C14"})
    void nobodyLearnsWhyAnAllyBoughtNothing() {
        List<Play> games = List.of(offer(2, 1), offer(9, 4), offer(2, 4), offer(9, 1));
        assertThat(games.stream()
                        .map(game -> game.as(ECAZ).draft(TRIGGER, "beneficiary", FREMEN))
                        .distinct())
                .hasSize(1);
        assertThat(games.stream().map(game -> game.received(ECAZ)).distinct()).hasSize(1);

        games.forEach(
                game -> game.as(ECAZ).sends(TRIGGER, "beneficiary", FREMEN).passWindows());

        for (String viewer : Arrays.asList(ECAZ, ATREIDES, EMPEROR, null))
            assertThat(games.subList(0, 3).stream()
                            .map(game -> game.received(viewer))
                            .distinct())
                    .hasSize(1);
        assertThat(games).allMatch(game -> game.faces(Ambassadors.USED).equals(List.of(RICHESE)));
        games.get(0).expect(FREMEN).spice(2).handSize(1);
        games.get(1).expect(FREMEN).spice(9).handSize(4);
        games.get(1).expect(EMPEROR).spice(10);
        games.get(3).expect(FREMEN).spice(6).handSize(2);
    }

    @Test
    @Covers({"AMB-5", "AMB-6", "AMB-7", "ECM-C15"})
    void neitherAPledgeNorABribePays() {
        var game = enter(
                allied(FREMEN, 6, 0).spice(ECAZ, 2).arrange(it -> {
                    it.transfer(Spice.GOOD, 4, Spice.BANK, Spice.bribes(Ecaz.SEAT));
                    it.transfer(Spice.GOOD, 4, Spice.BANK, Spice.pledgeTo(Ecaz.SEAT));
                }),
                Ambassador.RICHESE);
        assertThat(game.as(ECAZ).draft(TRIGGER, "beneficiary", ECAZ)).contains("nothing would be bought");

        game.as(ECAZ)
                .sends(TRIGGER, "beneficiary", ECAZ)
                .expect(ECAZ)
                .spice(2)
                .bribes(4)
                .hand();

        assertThat(Spice.pledged(game.table(), Ecaz.SEAT)).isEqualTo(4);
        assertThat(game.faces(Ambassadors.USED)).containsExactly(RICHESE);
    }

    @Test
    @Covers({"AMB-4", "AMB-14", "AMB-18", "ECM-C16"})
    void theDiscardsAreReshuffledOnlyAfterTheTrigger() {
        var game = enter(
                basic(ATREIDES, ECAZ, RICHESE)
                        .arrange(FailedPurchaseTest::emptyDeck)
                        .discarded("distrans"),
                Ambassador.RICHESE);
        assertThat(game.faces(Cards.DISCARD)).containsExactly("distrans");
        game.as(ECAZ).sends(TRIGGER).expect(ECAZ).hand("distrans").spice(7);
        game.expect(RICHESE).spice(10);
    }

    @Test
    @Covers({"AMB-6", "AMB-10", "ECM-C17"})
    void withNoCardLeftNothingIsPaid() {
        var game = buyFor(allied(HARKONNEN, 5, 2).arrange(FailedPurchaseTest::emptyDeck), HARKONNEN)
                .passWindows();
        game.expect(HARKONNEN).spice(5).handSize(2);
        game.expect(EMPEROR).spice(10);
        assertThat(game.faces(Ambassadors.USED)).containsExactly(RICHESE);
    }

    /** The Guild holds the cards that the ally does not, so that the deck is the same. */
    private static Play offer(int spice, int cards) {
        return enter(
                holding(basic(ATREIDES, ECAZ, EMPEROR, FREMEN, GUILD), FREMEN, spice, cards)
                        .allied(ECAZ, FREMEN)
                        .hand(GUILD, Arrays.copyOfRange(SPARE, cards, 5)),
                Ambassador.RICHESE);
    }

    private static void emptyDeck(Game game) {
        game.pieces(Cards.DECK).forEach(card -> game.move(card, Cards.DECK, Cards.REMOVED));
    }
}
